//! A data file of format 2, which every later version must open whole. Never write it again.

use crate::{
    frozen::{Frozen, tables_made_by},
    home::assert_has,
};

const FORMAT: Frozen = Frozen("format-2");

#[test]
fn it_has_rows_in_every_table_that_the_format_made() {
    let migration = include_str!("../../crates/app/src/store/migrations/002_second_format.sql");
    FORMAT.assert_rows_in(&tables_made_by(migration));
}

#[test]
fn the_bingos_give_the_same_answers_and_go_on() {
    let home = FORMAT.opened();
    FORMAT.assert_answers(&home, "festa");
    FORMAT.assert_answers(&home, "aula");
    assert_has(&home.bingo("imprimir festa --saida folhas.pdf\nsortear festa"), "3ª bola");
    home.bingo("encerrar festa\nata festa --saida depois.json\nverificar depois.json");
}

#[test]
fn its_backup_restores_and_its_record_verifies() {
    let home = FORMAT.home_with(&["backup.sqlite", "ata.html"]);
    assert_has(&home.bingo("restaurar backup.sqlite\nverificar ata.html"), "A ata confere");
    FORMAT.assert_answers(&home, "festa");
}

#[test]
fn what_the_browser_stored_is_all_there() {
    FORMAT.assert_pages();
}
