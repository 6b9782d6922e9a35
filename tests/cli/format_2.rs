//! A data file of format 2, which every later version must open whole. Never write it again.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;

use crate::{
    home::{DATA_FILE, Home, assert_has, assert_holds, fixture},
    server::Server,
};

fn stored(name: &str) -> Vec<u8> {
    fs::read(fixture(&format!("format-2/{name}"))).unwrap()
}

fn lines(name: &str) -> Vec<String> {
    String::from_utf8(stored(name)).unwrap().lines().map(Into::into).collect()
}

fn opened() -> Home {
    Home::with_data_file(&stored("quermesse.sqlite"))
}

/// Runs the recorded commands about one event.
fn assert_answers(home: &Home, event: &str) {
    let all = lines("answers.jsonl").into_iter();
    let all = all.map(|line| serde_json::from_str::<(String, Value)>(&line).unwrap());
    let own: Vec<_> = all.filter(|(command, _)| command.contains(event)).collect();
    assert!(!own.is_empty());
    for (command, then) in own {
        assert_holds(&home.json(&format!("bingo {command}")), &then, &command);
    }
}

#[test]
fn it_has_rows_in_every_table_that_the_format_made() {
    let home = opened();
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let migration = include_str!("../../crates/app/src/store/migrations/002_second_format.sql");
    for table in migration.split("CREATE TABLE ").skip(1).filter_map(|rest| rest.split(' ').next())
    {
        let rows = data
            .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0));
        assert!(rows.unwrap() > 0, "{table}");
    }
}

#[test]
fn the_bingos_give_the_same_answers_and_go_on() {
    let home = opened();
    assert_answers(&home, "festa");
    assert_answers(&home, "aula");
    assert_has(&home.bingo("imprimir festa --saida folhas.pdf\nsortear festa"), "3ª bola");
    home.bingo("encerrar festa\nata festa --saida depois.json\nverificar depois.json");
}

#[test]
fn its_backup_restores_and_its_record_verifies() {
    let home = Home::new();
    for name in ["backup.sqlite", "ata.html"] {
        fs::write(home.path(name), stored(name)).unwrap();
    }
    assert_has(&home.bingo("restaurar backup.sqlite\nverificar ata.html"), "A ata confere");
    assert_answers(&home, "festa");
}

#[test]
fn what_the_browser_stored_is_all_there() {
    let home = opened();
    let server = Server::start(&home, "");
    for line in lines("pages.txt") {
        let [request, cookie, form, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        match cookie {
            "" => server.organise(request, form),
            _ => server.request(request, &[&format!("Cookie: {cookie}")], form),
        }
        .says(200, expected);
    }
}
