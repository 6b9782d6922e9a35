//! The sheet as a poster or on artwork, read back from its PDF.

mod page;
mod press;
mod room;
mod setting;

use std::fs;

use crate::{
    bingo_pictures::picture,
    bingo_print::{series_and_serials_of, text_of, tool},
    home::{Home, assert_has},
    server::Server,
};

const STYLES: [&str; 5] = ["simples", "cartaz", "destaque", "economico", "arte"];

/// Ten sheets, with a round for each grid; the first has a photo.
fn dressed(format: &str, grids: usize) -> Home {
    let home = Home::new();
    picture(&home, "logo.png", (30, 10), 0);
    picture(&home, "foto.png", (10, 30), 100);
    picture(&home, "arte.png", (70, 99), 200);
    home.bingo(&format!(
        "criar festa {format} --titulo 'São João' --data 'Dia vinte' --hora 19h --local Salão --preco 5 --logo logo.png --regras 'Sem rasuras.' --autorizacao ABC
         serie alterar festa Principal --grades {grids}
         gerar festa 10
         patrocinador adicionar festa Padaria --logo logo.png
         patrocinador adicionar festa Oficina
         premio adicionar festa Fogão --foto foto.png --doador Zeca
         folha festa --arte arte.png
         exportar festa --saida cartelas.csv"
    ));
    (2..=grids).for_each(|round| {
        drop(home.bingo(&format!("premio adicionar festa Brinde --rodada {round}")));
    });
    home
}

/// Each sheet's serial, its code, and the words that follow them.
fn sheets_in(home: &Home, file: &str) -> Vec<(u32, String, Vec<String>)> {
    let text = text_of(home, file);
    let words: Vec<&str> = text.split(' ').collect();
    let sheet = |at: usize| {
        let after = words[at + 2..].iter().map(ToString::to_string);
        (words[at - 1].parse().unwrap(), words[at + 1].into(), after.take(200).collect())
    };
    (0..words.len()).filter(|&at| words[at] == "código").map(sheet).collect()
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn every_style_prints_the_stored_numbers_and_codes() {
    for (format, grids) in [("--formato 75", 1), ("--formato 75", 5), ("--formato 90", 3), ("", 2)]
    {
        let home = dressed(format, grids);
        let stored = fs::read_to_string(home.path("cartelas.csv")).unwrap();
        let header: Vec<&str> = stored.lines().next().unwrap().split(';').collect();
        let first = header.iter().position(|title| *title == "Vendedor").unwrap() + 1;
        let rows: Vec<Vec<&str>> =
            stored.lines().skip(1).map(|row| row.split(';').skip(first).collect()).collect();
        let server = Server::start(&home, "");
        let codes: Vec<String> = (1..=10).map(|serial| server.code_of(serial)).collect();
        let other = if grids > 2 { "--sangria" } else { "--sangria --por-pagina 2" };
        for (style, options) in STYLES.into_iter().flat_map(|style| [(style, ""), (style, other)]) {
            home.bingo(&format!(
                "folha festa --modelo {style}\nimprimir festa --saida c.pdf {options}"
            ));
            let sheets = sheets_in(&home, "c.pdf");
            assert_eq!(sheets.len(), 10, "{format} {style} {options}");
            for (index, (serial, code, words)) in sheets.iter().enumerate() {
                let numbers = rows[index * grids..][..grids].concat();
                assert_eq!((*serial as usize, code), (index + 1, &codes[index]));
                assert_eq!(words[..numbers.len()], numbers, "{format} {style} {options}");
            }
        }
    }
}

#[test]
#[ignore = "needs Poppler and zbarimg; scripts/test runs it"]
fn a_poster_says_everything_holds_each_picture_once_and_scans() {
    let home = dressed("--formato 75", 2);
    home.bingo("rodada alterar festa 2 --nome Final --acumulado Pix --ate-bola 50\nfolha festa --modelo cartaz\nimprimir festa --saida c.pdf");
    let text = text_of(&home, "c.pdf");
    for expected in [
        "São João",
        "R$ 5,00",
        "Dia vinte, às 19h Salão",
        "1ª rodada cartela cheia Fogão Doação: Zeca",
        "2ª rodada – Final",
        "Até a 50ª bola, leva o acumulado: Pix",
        "Oficina",
        "ganha a maior",
        "Sem rasuras.",
        "Autorização nº ABC",
        "Telefone",
    ] {
        assert_has(&text, expected);
    }
    // The event and the bakery have the same logo.
    assert_eq!(String::from_utf8_lossy(&home.read("c.pdf")).matches("/DCTDecode").count(), 2);
    for (style, per_page) in [("cartaz", 1), ("destaque", 2), ("arte", 1)] {
        home.bingo(&format!(
            "folha festa --modelo {style} --numero 55,88,40,9 --numero 5,5,40,9
             imprimir festa --saida c.pdf --cartelas 1-{per_page} --por-pagina {per_page}"
        ));
        let twice = (1..=per_page).flat_map(|serial| vec![format!("01{serial:07}"); 2]);
        assert_eq!(series_and_serials_of(&home, "c.pdf"), Vec::from_iter(twice), "{style}");
    }
}

#[test]
#[ignore = "needs Poppler; scripts/test runs it"]
fn a_print_shop_gets_bleed_and_stacks_that_are_in_order_once_cut() {
    let home = dressed("--formato 75", 1);
    for style in ["simples", "cartaz"] {
        home.bingo(&format!(
            "folha festa --modelo {style}\nimprimir festa --saida c.pdf --por-pagina 4 --pilhas"
        ));
        let serials: Vec<u32> = sheets_in(&home, "c.pdf").iter().map(|sheet| sheet.0).collect();
        assert_eq!(serials, [1, 4, 7, 10, 2, 5, 8, 3, 6, 9]);
    }
    home.bingo("imprimir festa --saida c.pdf --por-pagina 1 --sangria");
    let boxes = tool(&home, "pdfinfo -box c.pdf").split_whitespace().collect::<Vec<_>>().join(" ");
    // A4, 11 mm from the page's corner; and 3 mm more all round.
    assert_has(&boxes, "BleedBox: 22.68 22.68 634.96 881.57 TrimBox: 31.18 31.18 626.46 873.07");
}

#[test]
fn an_event_prints_plain_cards_until_it_has_something_for_a_poster() {
    let home =
        Home::with("criar festa --data Hoje --preco 5\npremio adicionar festa Bolo --doador Zeca");
    assert_has(&home.bingo("folha festa"), "Modelo: simples.");
    assert_has(&home.bingo("patrocinador adicionar festa Loja\nfolha festa"), "Modelo: cartaz.");
    assert_has(
        &home.bingo("folha festa --modelo simples\nalterar festa --local Salão\nfolha festa"),
        "Modelo: simples.",
    );
}

#[test]
fn nothing_on_artwork_may_cover_a_number_or_be_too_small_to_read() {
    let home = dressed("--formato 75", 2);
    home.refuses("folha festa --grade 5,5,40,40", "2 grades");
    home.refuses("folha festa --grade 5,5,40,40 --grade 44,5,40,40", "a 2ª grade cobre a 1ª grade");
    home.refuses("folha festa --numero 5,40,30,9", "o número cobre a 1ª grade");
    home.fails("bingo folha festa --numero 80,90,30,9", 2, "sai da arte");
    home.refuses("folha festa --grade 5,5,40,40 --grade 50,5,6,6", "aumente o lugar");
    assert_has(&home.bingo("folha festa --arte ''"), "no modelo cartaz");
    home.refuses("folha festa --modelo arte", "Ainda não há arte");
}

/// Whether the first page has just these squares filled, one beside another.
fn shows_the_drawing(home: &Home, drawing: &str) -> bool {
    let fills = page::drawn_pages(&home.read("c.pdf")).remove(0).fills;
    fills.iter().any(|&[left, top, right, _]| {
        let side = right - left;
        let is_filled = |row: usize, column: usize| {
            let (x, y) = (left + side * column as f32, top + side * row as f32);
            let cell = [x, y, x + side, y + side];
            fills.iter().any(|fill| fill.iter().zip(cell).all(|(a, b)| (a - b).abs() < 0.1))
        };
        let mut rows = drawing.split('/').enumerate();
        rows.all(|(row, marks)| {
            marks.char_indices().all(|(at, mark)| is_filled(row, at) == (mark == 'X'))
        })
    })
}

#[test]
fn a_drawn_pattern_is_drawn_on_every_sheet_and_for_the_caller() {
    const DRAWINGS: [&str; 3] = [
        "XXXXX/X..../XXX../X..../X....",
        "X..../X..../X..../X..../XXXX.",
        "X...X/...../...../...../..X..",
    ];
    for grids in [1, 6] {
        let home = dressed("--formato 75", grids);
        home.bingo(&format!("premio adicionar festa Frango --padrao desenho:{}", DRAWINGS[0]));
        home.bingo(&format!(
            "premio adicionar festa Bolo --rodada {grids} --padrao desenho:{},desenho:{}",
            DRAWINGS[1], DRAWINGS[2]
        ));
        let sheets = STYLES.map(|style| format!("folha festa --modelo {style}\nimprimir festa"));
        for command in sheets.iter().map(String::as_str).chain(["programa festa"]) {
            home.bingo(&format!("{command} --saida c.pdf"));
            assert!(DRAWINGS.iter().all(|own| shows_the_drawing(&home, own)), "{grids}: {command}");
        }
    }
}
