//! The manual's `console` examples, run as they are written.

use std::{fs, path::Path};

use crate::home::{Home, assert_has};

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
