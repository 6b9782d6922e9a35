//! What a press and a home printer make of a PDF.

use super::{STYLES, dressed, page::drawn_pages};
use crate::{
    bingo_pictures::picture,
    bingo_print::{series_and_serials_of, tool},
    home::Home,
};

#[test]
fn black_and_grey_are_never_made_of_three_colours() {
    let home = dressed("--formato 75", 2);
    home.bingo("serie alterar festa Principal --cor azul");
    let sheets = STYLES.map(|style| format!("folha festa --modelo {style}\nimprimir festa"));
    for command in sheets.iter().map(String::as_str).chain(["programa festa", "relatorio festa"]) {
        home.bingo(&format!("{command} --saida c.pdf"));
        let operators = drawn_pages(&home.read("c.pdf")).remove(0).operators;
        assert!(operators.iter().any(|line| line.ends_with(" G")), "{command}");
        for line in operators {
            if let [red, green, blue, "RG" | "rg"] = Vec::from_iter(line.split(' '))[..] {
                assert!(red != green || green != blue, "{command}: {line}");
            }
        }
    }
}

/// The blank margins of the first page in millimetres: left, top, right and bottom.
fn margins(home: &Home) -> [f32; 4] {
    tool(home, "pdftoppm -r 127 -png -singlefile c.pdf page");
    let page = image::open(home.path("page.png")).unwrap().into_luma8();
    let mut margins = [u32::MAX; 4];
    for (x, y, _) in page.enumerate_pixels().filter(|(.., grey)| grey[0] < 250) {
        let own = [x, y, page.width() - 1 - x, page.height() - 1 - y];
        margins = std::array::from_fn(|side| margins[side].min(own[side]));
    }
    margins.map(|pixels| pixels as f32 / 5.0)
}

#[test]
#[ignore = "needs pdftoppm and zbarimg; scripts/test runs it"]
fn ink_stays_where_a_home_printer_reaches() {
    let home = dressed("--formato 75", 1);
    let sheets = [("simples", 4), ("simples", 6), ("cartaz", 1), ("economico", 4), ("arte", 1)];
    let sheets = sheets.map(|(style, count)| {
        format!("folha festa --modelo {style}\nimprimir festa --por-pagina {count}")
    });
    for command in sheets.iter().map(String::as_str).chain(["programa festa", "relatorio festa"]) {
        home.bingo(&format!("{command} --saida c.pdf"));
        let [left, top, right, bottom] = margins(&home);
        assert!(left.min(top).min(right) > 4.5 && bottom >= 12.7, "{command}: {bottom}");
    }
    picture(&home, "deitada.png", (99, 70), 200);
    home.bingo("folha festa --arte deitada.png\nimprimir festa --saida c.pdf");
    let [left, top, right, bottom] = margins(&home);
    assert_eq!(series_and_serials_of(&home, "c.pdf"), ["010000001"]);
    assert!(left.min(right) >= 12.7 && top.min(bottom) > 4.5, "{left} {right}");
}
