//! The manual's `console` examples, run as they are written.

use std::{fs, path::Path};

use crate::{
    home::{Home, assert_has},
    server::Server,
};

/// Each page's commands share a folder. A line under a command must be part of what it prints.
#[test]
fn every_example_in_the_manual_holds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages.chain([root.join("README.md")]).filter(|page| page.is_file()) {
        let (text, home, mut printed) =
            (fs::read_to_string(page).unwrap(), Home::new(), String::new());
        let examples =
            text.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
        for line in examples.flat_map(str::lines) {
            match line.strip_prefix("$ quermesse ") {
                Some(command) => (printed, commands) = (home.typing(command, ""), commands + 1),
                None => assert_has(&printed, line),
            }
        }
    }
    assert!(commands > 20);
}

#[test]
fn the_guide_is_served_with_its_pictures_and_its_links_lead_somewhere() {
    let home = Home::new();
    let server = Server::start(&home, "");
    assert_has(&server.organise("GET /organizador", "").body, "href=\"/guia\"");
    let page = server.get("/guia").body;
    let all = |start| {
        page.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()).collect::<Vec<_>>()
    };
    let (pictures, anchors) = (all("<img src=\""), all("href=\"#"));
    assert!(pictures.len() >= 3 && anchors.len() >= 3);
    pictures.iter().for_each(|picture| server.get(picture).says(200, "PNG"));
    anchors.iter().for_each(|anchor| assert_has(&page, &format!("id=\"{anchor}\"")));
}
