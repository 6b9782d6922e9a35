//! What gives way on a sheet that is short of room, and what never does.

use std::fs;

use super::{
    STYLES, dressed,
    page::{Page, pages},
    setting::assert_well_set,
};
use crate::{
    bingo_print::{text_of, tool},
    home::{Home, assert_has},
    server::Server,
};

const DRAWING: &str = "desenho:X...X/X...X/X...X/X...X/XXXXX";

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

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_drawn_pattern_on_artwork_leaves_the_grids_in_line() {
    let home = dressed("--formato 75", 2);
    home.bingo(&format!(
        "premio adicionar festa Frango --padrao {DRAWING}
         folha festa --grade 5,35,44,40 --grade 51,35,44,40\nimprimir festa --saida c.pdf"
    ));
    let page = pages(&home, "c.pdf").remove(0);
    let tops = page.words.iter().filter(|(word, _)| word == "G").map(|(_, place)| place[1]);
    assert!(matches!(Vec::from_iter(tops)[..], [left, right] if left == right));
    assert!((3.0..8.0).contains(&gap_before(&page, "Frango")));
}

/// From the nearest cell of a pattern on the left of a word.
fn gap_before(page: &Page, word: &str) -> f32 {
    let (_, [left, top, ..]) = page.words.iter().find(|(own, _)| own == word).expect(word);
    let cells = page.fills.iter().filter(|cell| (2.0..6.0).contains(&(cell[2] - cell[0])));
    let beside = cells.filter(|cell| cell[2] < *left && (cell[1] - top).abs() < 6.0);
    beside.map(|cell| left - cell[2]).fold(f32::MAX, f32::min)
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_plain_card_lists_each_prize_once_beside_its_own_drawing() {
    let prizes = ["Bolo", "Frango", "Pudim", "Leitoa"];
    let home = Home::with("criar festa --formato 75 --preco 5\ngerar festa 1");
    for (round, prize) in (1..).zip(prizes) {
        home.bingo(&format!("premio adicionar festa {prize} --rodada {round} --padrao {DRAWING}"));
    }
    home.bingo("imprimir festa --saida c.pdf --por-pagina 6");
    assert_well_set(&home, &prizes.map(String::from), "simples");
    let (text, page) = (text_of(&home, "c.pdf"), pages(&home, "c.pdf").remove(0));
    assert_eq!(prizes.map(|prize| text.matches(prize).count()), [1; 4]);
    assert!(["1ª", "2ª", "3ª", "4ª"].iter().all(|round| gap_before(&page, round) < 8.0));
    let left = |word| page.words.iter().find(|(own, _)| own == word).unwrap().1[0];
    assert!(left("2ª") > left("1ª") + 30.0);

    let home = Home::with(&format!(
        "criar festa --formato 75\ngerar festa 1\npremio adicionar festa Bolo --padrao quina
         premio adicionar festa Frango --padrao {DRAWING}\npremio adicionar festa Pudim
         imprimir festa --saida c.pdf"
    ));
    assert!(gap_before(&pages(&home, "c.pdf")[0], "Frango") < 8.0);
}

/// A poster with a round for each grid, and that many donated prizes in each.
fn donated(format: u8, grids: usize, prizes: usize) -> Home {
    let home = dressed(&format!("--formato {format}"), grids);
    for round in (1..=grids).flat_map(|round| vec![round; prizes]) {
        home.bingo(&format!(
            "premio adicionar festa 'Liquidificador turbo' --rodada {round} \
             --doador 'Materiais de Construção São José e Nossa Senhora Aparecida'"
        ));
    }
    home
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_prize_in_a_tight_panel_keeps_its_name_in_bold() {
    let home = donated(90, 6, 3);
    home.bingo("folha festa --modelo cartaz\nimprimir festa --saida c.pdf --cartelas 1");
    assert_well_set(&home, &vec!["Liquidificador".into(); 18], "cartaz");
    let page = Server::start(&home, "").tab("/folha").body;
    let lines = Vec::from_iter(
        page.split("data-text=\"").filter(|rest| rest.starts_with("Liquidificador")),
    );
    assert_eq!(lines.len(), 18);
    assert!(lines.iter().all(|line| line.split("</g>").next().unwrap().contains("LilitaOne")));
}

#[test]
fn a_small_poster_needs_no_prize() {
    let home = Home::with("criar festa --formato 75 --local Salão\ngerar festa 6");
    assert_has(&home.bingo("imprimir festa --saida c.pdf --por-pagina 6"), "em 1 página");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn the_donors_are_left_off_before_a_run_is_refused() {
    let (home, print) = (donated(90, 3, 2), "imprimir festa --saida c.pdf --cartelas 1");
    assert!(!home.bingo(&format!("folha festa --modelo cartaz\n{print}")).contains("doadores"));
    assert_has(&text_of(&home, "c.pdf"), "Doação: Zeca");
    assert_has(
        &home.bingo(&format!("{print} --por-pagina 4")),
        "Os doadores dos prêmios ficaram de fora",
    );
    assert_well_set(&home, &vec!["Liquidificador".into(); 6], "cartaz");
    assert!(!text_of(&home, "c.pdf").contains("Doação"));
}

#[test]
fn a_refusal_blames_the_list_of_prizes_and_says_how_many_sheets_fit() {
    let home = Home::with("criar festa --formato 90 --titulo 'São João'\ngerar festa 1");
    for round in (1..=5).flat_map(|round| [round; 3]) {
        home.bingo(&format!("premio adicionar festa 'Cesta de café da manhã' --rodada {round}"));
    }
    let print = "imprimir festa --saida c.pdf --por-pagina";
    home.refuses(&format!("{print} 6"), "Não há lugar para a lista de prêmios");
    home.refuses(&format!("{print} 6"), "ponha menos cartelas por página: cabem 4.");
    home.bingo(&format!("{print} 4"));
}
