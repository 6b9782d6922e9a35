//! A data file of format 1, which every later version must open whole. Never write it again.

use std::fs;

use serde_json::Value;

use crate::{
    home::{Home, assert_has, assert_holds, fixture},
    server::Server,
};

fn opened() -> Home {
    Home::with_data_file(&fs::read(fixture("format-1/quermesse.sqlite")).unwrap())
}

fn stored(name: &str) -> String {
    fs::read_to_string(fixture(&format!("format-1/{name}"))).unwrap()
}

#[test]
fn the_bingos_give_the_same_reports_and_go_on() {
    let home = opened();
    let reports: Value = serde_json::from_str(&stored("reports.json")).unwrap();
    for event in ["festa", "grafica"] {
        assert_holds(&home.report(event), &reports[event], event);
    }
    home.bingo("exportar festa --saida cards.csv\nsortear festa --ate-o-fim");
    assert_eq!(fs::read_to_string(home.path("cards.csv")).unwrap(), stored("cards.csv"));
    assert_holds(&home.round(), &reports["last round, played out"], "the last round");

    fs::write(home.path("ata.json"), stored("ata.json")).unwrap();
    assert_has(&home.bingo("verificar ata.json"), "A ata confere");
    let restored = Home::new();
    restored.bingo(&format!("restaurar '{}'", home.path("dados/quermesse.sqlite").display()));
    assert_eq!(restored.report("grafica"), home.report("grafica"));
}

#[test]
fn what_the_browser_stored_is_all_there() {
    let home = opened();
    assert_has(&home.typing("touros", ""), "Seu recorde neste nível: 1 tentativa.");
    let server = Server::start(&home, "");
    let data = rusqlite::Connection::open(home.path("dados/quermesse.sqlite")).unwrap();
    let sql = "SELECT player FROM touros_round WHERE token = ?1 \
               UNION SELECT player FROM bixo_game WHERE token = ?1";
    let owner = |game: &str| data.query_row(sql, [game], |row| row.get::<_, String>(0)).ok();
    for line in stored("pages.txt").lines() {
        let [request, form, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        match owner(request.rsplit('/').next().unwrap()) {
            Some(player) => server.play(&player, request, form),
            None => server.organise(request, form),
        }
        .says(200, expected);
    }
}
