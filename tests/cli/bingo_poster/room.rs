//! What gives way on a sheet that is short of room, and what never does.

use std::fs;

use super::{STYLES, dressed, setting::assert_well_set};
use crate::{
    bingo_print::{text_of, tool},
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

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_long_name_is_abbreviated_and_never_refuses_a_run() {
    let (home, print) = (dressed("--formato 75", 1), "imprimir festa --saida c.pdf --cartelas 1-4");
    let name = "Maria Aparecida da Conceição Albuquerque de Vasconcelos Lima";
    home.bingo(&format!("vender festa 1 --para '{name}'\nfolha festa --numero 75,90,20,5"));
    assert_has(&home.bingo(print), "saíram abreviados");
    assert_has(&text_of(&home, "c.pdf"), "Maria Aparecida da Conceição Albuquerque de V. Lima");

    let (long, word) = (format!("Ana{} Reis", " Wanderwalmor".repeat(14)), "W".repeat(200));
    home.bingo(&format!(
        "vender festa 2 --para '{long}'\nvender festa 3 --para {word}
         vendedor adicionar festa 'Rui {long}'\nentregar festa 4 --vendedor 'Rui {long}'
         folha festa --numero 55,88,40,9"
    ));
    for style in STYLES {
        home.bingo(&format!("folha festa --modelo {style}\n{print} --por-pagina 4"));
        let seller = (style != "arte").then_some("Rui");
        let given = ["Maria", "Lima", "Ana", "Reis"].into_iter().chain(seller).map(String::from);
        assert_well_set(&home, &Vec::from_iter(given), style);
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_small_box_for_the_serial_is_refused_when_placed_and_prints_once_stored() {
    let home = dressed("--formato 75", 1);
    let place = "folha festa --numero 85,92,10,2.1";
    home.refuses(place, "O lugar do número na arte é pequeno demais");
    // The same box is taller on upright artwork.
    home.bingo("folha festa --numero 85,92,10,3\nvender festa 1 --para Ana");
    crate::bingo_pictures::picture(&home, "larga.png", (99, 70), 200);
    home.bingo("folha festa --arte larga.png\nfolha festa --grade 5,5,40,60");
    assert_has(&home.bingo("imprimir festa --saida c.pdf"), "O código do celular ficou de fora");
    assert_well_set(&home, &["Nº 0001".into()], "arte");
    assert!(!text_of(&home, "c.pdf").contains("código"));
}
