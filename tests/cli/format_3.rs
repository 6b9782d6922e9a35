//! A data file of format 3, which every later version must open whole. Never write it again.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;

use crate::{
    frozen::{Frozen, tables_made_by},
    home::{DATA_FILE, Home, assert_has, assert_holds},
};

const FORMAT: Frozen = Frozen("format-3");

fn migration() -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/app/src/store/migrations/003");
    let scripts = fs::read_dir(folder).unwrap().map(|script| script.unwrap().path());
    let scripts = scripts.filter(|path| path.extension().is_some_and(|ending| ending == "sql"));
    scripts.map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Each with its table.
fn columns_added_by(migration: &str) -> Vec<(&str, &str)> {
    let mut added = Vec::new();
    for rest in migration.split("ALTER TABLE ").skip(1) {
        let words: Vec<&str> = rest.split_whitespace().take(4).collect();
        if let [table, "ADD", "COLUMN", column] = words[..] {
            added.push((table, column));
        }
    }
    added
}

/// The stored secret fixes the balls that the half played round has yet to draw.
fn assert_plays_out_the_same(home: &Home) {
    home.bingo("sortear noite --ate-o-fim");
    let then: Value = serde_json::from_slice(&FORMAT.stored("played-out.json")).unwrap();
    assert_holds(&home.report("noite")["rodadas"][2], &then, "the last round");
}

#[test]
fn it_fills_every_table_and_column_that_the_format_made() {
    let migration = migration();
    let (tables, added) = (tables_made_by(&migration), columns_added_by(&migration));
    assert_eq!((tables.len(), added.len()), (10, 14));
    FORMAT.assert_rows_in(&tables);

    let home = FORMAT.opened();
    let data = Connection::open(home.path(DATA_FILE)).unwrap();
    let number = |sql: &str| data.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    assert_eq!(number("PRAGMA user_version"), 3);
    let sql = "SELECT name, coalesce(dflt_value, '0') FROM pragma_table_info(?)";
    let mut columns = data.prepare(sql).unwrap();
    let mut defaults_of = |table: &str| -> Vec<(String, String)> {
        let rows = columns.query_map([table], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
        rows.map(Result::unwrap).collect()
    };
    // A null is never unequal, so it fills nothing.
    let assert_filled = |table: &str, (column, default): (String, String)| {
        let rows = number(&format!("SELECT count(*) FROM {table} WHERE {column} != {default}"));
        assert!(rows > 0, "{table}.{column}");
    };
    for table in tables {
        for column in defaults_of(table) {
            assert_filled(table, column);
        }
    }
    for (table, name) in added {
        let column = defaults_of(table).into_iter().find(|(own, _)| own == name);
        assert_filled(table, column.unwrap_or_else(|| panic!("no {table}.{name}")));
    }
}

#[test]
fn the_bingos_give_the_same_answers_and_go_on() {
    let home = FORMAT.opened();
    for event in ["noite", "aula", "grafica"] {
        FORMAT.assert_answers(&home, event);
    }
    home.bingo("imprimir noite --serie Extra --saida folhas.pdf");
    assert_plays_out_the_same(&home);
    let checked = home.bingo("ata noite --saida depois.json\nverificar depois.json");
    assert_has(&checked, "A ata confere");
}

#[test]
fn the_review_asks_first_what_the_class_missed() {
    let home = FORMAT.opened();
    home.bingo("iniciar aula-revisao");
    let asked = home.bingo("sortear aula-revisao\nrevelar aula-revisao\nsortear aula-revisao");
    assert_has(&asked, "Quem late?");
    assert_has(&asked, "Quem pia?");
}

/// The bar codes are those of printed sheets. `festa` came from release 2, and takes both kinds.
#[test]
fn its_stubs_still_scan_and_its_book_goes_on() {
    let home = FORMAT.opened();
    for line in FORMAT.lines("commands.txt") {
        let (command, expected) = line.split_once(" | ").unwrap();
        assert_has(&home.bingo(command), expected);
    }
}

#[test]
fn its_backup_restores_and_its_records_verify() {
    let home = FORMAT.home_with(&["backup.sqlite", "ata.html", "ata.json"]);
    home.bingo("restaurar backup.sqlite");
    for record in ["ata.html", "ata.json"] {
        assert_has(&home.bingo(&format!("verificar {record}")), "A ata confere");
    }
    FORMAT.assert_answers(&home, "noite");
    assert_plays_out_the_same(&home);
}

#[test]
fn what_the_browser_stored_is_all_there() {
    FORMAT.assert_pages();
}
