//! Every character prints as itself, or is refused by name.

use std::fs;

use super::{text_of, tool};
use crate::{
    data_file::edit,
    deadline::InTime,
    home::{Home, assert_has},
    server::Server,
};

/// For private use, so no computer prints it.
const FONTLESS: &str = "\u{f8ff}";

/// Runs a bingo command on a computer that has no fonts, where Fontconfig says which there are.
fn without_fonts(home: &Home, line: &str) -> std::process::Output {
    fs::write(home.path("fonts.conf"), "<fontconfig><dir>/nowhere</dir></fontconfig>").unwrap();
    let mut command = home.command(&format!("bingo {line}"));
    command.env("FONTCONFIG_FILE", home.path("fonts.conf")).finish()
}

fn fonts_of(home: &Home) -> Vec<String> {
    let listing = tool(home, "pdffonts c.pdf");
    let mut names = Vec::from_iter(
        listing.lines().skip(2).map(|line| line[7..].split(' ').next().unwrap().to_owned()),
    );
    names.sort();
    names
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn mathematics_symbols_and_emoji_print_as_themselves_with_no_font_installed() {
    const ITEMS: &str = "Ⅱ Ⅲ Ⅳ Ⅸ Ⅻ I 100℃ ⅒ 4㎡ 4m² ℝ ℕ R 3∈ℕ ∛27 A∪B A∩B ∠A △ ✓ ★ ♥ x̄ v⃗ \
                         🌽 ❤️ 👍🏽 👩‍🏫 🇧🇷 5️⃣";
    let home = Home::new();
    fs::write(home.path("l.txt"), ITEMS.replace(' ', "\n")).unwrap();
    for line in [
        "criar festa --palavras l.txt --grade 5x5 --titulo 'Arraiá 🌽 São João ★'",
        "gerar festa 30",
        "imprimir festa --saida c.pdf",
        "chamada festa --saida f.pdf",
    ] {
        assert!(without_fonts(&home, line).status.success(), "{line}");
    }
    for text in ["c.pdf", "f.pdf"].map(|file| text_of(&home, file)) {
        assert_has(&text, "Arraiá 🌽 São João ★");
        assert!(!text.contains('?') && !text.contains("U+"), "{text}");
        for item in ITEMS.split(' ') {
            assert!(text.split(' ').any(|word| word == item), "{item} in {text}");
        }
    }
}

#[test]
#[ignore = "needs pdffonts; scripts/test runs it"]
fn a_pdf_holds_only_the_fonts_that_it_uses() {
    let home = Home::with("criar festa --formato 75 --titulo 'São João'\ngerar festa 1");
    home.bingo("imprimir festa --saida c.pdf");
    assert_eq!(fonts_of(&home), ["FiraSansCondensedRegular", "LilitaOne"]);
    home.bingo("alterar festa --titulo 'São João ❤️'\nimprimir festa --saida c.pdf");
    assert_eq!(fonts_of(&home), ["FiraSansCondensedRegular", "LilitaOne", "NotoEmojiRegular"]);
}

/// The outlines that the preview draws a line with, from left to right.
fn glyphs_of(page: &str, line: &str) -> Vec<String> {
    let (_, group) = page.split_once(&format!("data-text=\"{line}\"")).expect(line);
    let uses = group.split("</g>").next().unwrap().split("href=\"#").skip(1);
    uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

/// How the preview draws each of these titles.
fn drawn<const N: usize>(titles: [&str; N]) -> [Vec<String>; N] {
    let home = Home::with("criar festa --formato 75");
    let server = Server::start(&home, "");
    titles.map(|title| {
        home.bingo(&format!("alterar festa --titulo '{title}'"));
        glyphs_of(&server.tab("/folha").body, title)
    })
}

#[test]
fn an_emoji_of_several_characters_is_one_picture() {
    let all = drawn(["❤️", "👍🏽", "👩‍🏫", "👩", "🇧🇷", "🇵🇹", "5️⃣", "5"]);
    for (index, glyphs) in all.iter().enumerate() {
        assert!(glyphs.len() == 1 && !all[..index].contains(glyphs), "{index}: {glyphs:?}");
    }
}

#[test]
#[ignore = "needs Poppler, and a font of Hebrew and Arabic such as DejaVu; scripts/test runs it"]
fn other_scripts_take_the_computers_fonts_and_their_own_order_and_shapes() {
    let [shin, mem, word, beh, joined] = drawn(["ש", "ם", "Aשם", "ب", "ببب"]);
    assert_eq!(word[1..], [mem, shin.clone()].concat());
    let [listed] = drawn(["ש|ם"]);
    assert!(listed.starts_with(&shin), "{listed:?}");
    assert!(joined.len() == 3 && !joined.contains(&beh[0]), "{joined:?}");

    let home = Home::with("criar festa --formato 75 --titulo 'Festa שלום'\ngerar festa 1");
    home.bingo("imprimir festa --saida c.pdf");
    assert_has(&tool(&home, "pdftotext c.pdf -"), "שלום");
    assert_eq!(fonts_of(&home).len(), 3);
}

#[test]
fn what_no_font_draws_is_refused_where_it_is_typed() {
    let home = Home::with(
        "criar festa --formato 75 --preco 5\ngerar festa 2\npremio adicionar festa Bolo
         participante adicionar festa Ana\npatrocinador adicionar festa Loja",
    );
    let before = home.event();
    for command in [
        "criar outra --titulo",
        "alterar festa --titulo",
        "alterar festa --data",
        "alterar festa --local",
        "alterar festa --regras",
        "alterar festa --autorizacao",
        "premio adicionar festa",
        "premio alterar festa Bolo --nome",
        "premio alterar festa Bolo --doador",
        "rodada alterar festa 1 --nome",
        "rodada alterar festa 1 --ate-bola 50 --acumulado",
        "patrocinador adicionar festa",
        "patrocinador alterar festa Loja --nome",
        "serie adicionar festa",
        "serie alterar festa Principal --nome",
        "participante adicionar festa",
        "participante alterar festa Ana --nome",
        "cartela alterar festa 1 --para",
        "vender festa 1 --para",
        "vender festa 1 --vendedor",
    ] {
        let cause = "não há como imprimir um caractere especial (U+F8FF) depois de “São”";
        home.refuses(&format!("{command} 'São {FONTLESS}'"), cause);
    }
    home.refuses(
        "premio adicionar festa 'Um bolo \u{f0b7} fubá'",
        "(U+F0B7) entre “bolo” e “fubá”;",
    );
    home.refuses("premio adicionar festa '\u{f0b7}Bolo bom'", "(U+F0B7) antes de “Bolo”;");
    home.refuses("alterar festa --titulo 🇦🇦", "“🇦🇦” (U+1F1E6 U+1F1E6)");
    let server = Server::start(&home, "");
    let prize = "rodada=1&numero=1&ganhadores=1&posicao=1&padrao=cheia&nome=%EF%A3%BF";
    assert_has(&server.fill("/premios", "alterar-premio-1-1", prize).body, "(U+F8FF)");
    assert_eq!(home.event(), before);
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_stored_name_with_no_font_prints_as_its_code_and_is_still_served() {
    let home = Home::with("criar festa --formato 75\ngerar festa 2\nvender festa 1 --para Ana");
    edit(
        &home,
        &format!("UPDATE participant SET name = 'Ana {FONTLESS}', name_key = 'ana {FONTLESS}'"),
    );
    home.bingo(&format!("vender festa 2 --para 'Ana {FONTLESS}'\npremio adicionar festa Bolo\niniciar festa\nsortear festa"));
    for command in ["imprimir", "relatorio"] {
        assert_has(&home.bingo(&format!("{command} festa --saida c.pdf")), "(U+F8FF); no lugar");
        assert_has(&text_of(&home, "c.pdf"), "Ana [U+F8FF]");
    }
    assert_has(&text_of(&home, "c.pdf"), "vai o código de um caractere");
    Server::start(&home, "").tab("/folha").says(200, "(U+F8FF); no lugar");
}

#[test]
fn a_repeating_decimal_is_in_one_face_with_its_bar_over_the_digit() {
    let home = Home::with("criar festa --formato 75 --titulo '0,3\u{305}'");
    let page = Server::start(&home, "").tab("/folha").body;
    let glyphs = glyphs_of(&page, "0,3\u{305}");
    assert_eq!(glyphs[..3], drawn(["0,3"])[0]);
    let group = page.split("data-text=\"0,3").nth(1).unwrap().split("</g>").next().unwrap();
    let places = group.split(" x=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let places = Vec::from_iter(places.map(|x| x.parse::<f32>().unwrap()));
    // In thousandths of an em: the digit is 528 wide, and a bar reaches 208 each way.
    let is_over = |x: &f32| (200.0..328.0).contains(&(x - places[2]));
    assert!(places.len() > 3 && places[3..].iter().all(is_over), "{places:?}");
}
