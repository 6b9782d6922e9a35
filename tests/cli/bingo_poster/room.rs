//! What gives way on a sheet that is short of room, and what never does.

use std::fs;

use crate::{
    bingo_print::tool,
    home::{Home, assert_has},
};

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_number_grouped_with_spaces_stays_on_one_line() {
    let home = Home::new();
    fs::write(home.path("l.txt"), "1 000 000 000\nsão 12 500,75 m\nA\nB\nC\nD\nE\nF\nG").unwrap();
    home.bingo("criar festa --palavras l.txt --grade 2x3\ngerar festa 8");
    home.bingo("imprimir festa --saida c.pdf");
    let text = tool(&home, "pdftotext -raw c.pdf -");
    assert_has(&text, "1 000 000 000");
    assert_has(&text, "12 500,75");
}
