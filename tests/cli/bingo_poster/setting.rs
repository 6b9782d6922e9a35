//! Text is whole, inside its box, and large enough to read.

use std::fs;

use fastrand::Rng;

use super::{
    STYLES,
    page::{overlap, pages},
};
use crate::{
    bingo_pictures::picture,
    bingo_print::{text_of, tool},
    home::{Home, assert_has, times},
};

/// None starts like a word of the program's own.
const WORDS: [&str; 14] = [
    "Liquidificador",
    "Eletrodomésticos",
    "Pindamonhangaba",
    "Otorrinolaringologista",
    "CHURRASQUEIRA",
    "Bicicleta",
    "Fogão",
    "Pix",
    "junino",
    "com",
    "Maçã",
    "Wi-Fi",
    "220V",
    "1.500",
];

fn amount(random: &mut Rng) -> String {
    let reais = ["5", "50", "500", "1.250", "25.000"][random.usize(..5)];
    format!("R$ {reais},{:02}", random.u8(..100))
}

/// Of up to so many words and amounts, which are added to `given`.
fn phrase(random: &mut Rng, most: usize, given: &mut Vec<String>) -> String {
    let count = random.usize(1..=most);
    let word = |_| match random.u8(..4) {
        0 => amount(random),
        _ => WORDS[random.usize(..WORDS.len())].into(),
    };
    let words = Vec::from_iter((0..count).map(word));
    given.extend(words.iter().cloned());
    words.join(" ")
}

/// Checks `c.pdf`, which must show each of these words and amounts, as often as it is given.
#[track_caller]
pub(super) fn assert_well_set(home: &Home, given: &[String], case: &str) {
    let text = tool(home, "pdftotext -raw c.pdf -").replace("Wi-\nFi", "Wi-Fi").replace("-\n", "");
    for own in given {
        let times = given.iter().filter(|other| *other == own).count();
        assert!(text.matches(own).count() >= times, "{case}: {own} in\n{text}");
    }
    for word in
        text.split_whitespace().filter(|word| word.len() > 3 && word.parse::<u32>().is_err())
    {
        let is_a_piece =
            WORDS.iter().any(|whole| whole.len() > word.len() && whole.starts_with(word));
        assert!(!is_a_piece, "{case}: {word} in\n{text}");
    }
    for rest in text.split("R$").skip(1) {
        let figure = rest.strip_prefix(' ').unwrap_or_default().split_whitespace().next();
        let cents = figure.and_then(|figure| figure.split(',').nth(1)?.get(..2));
        assert!(cents.is_some(), "{case}: an amount is cut in\n{text}");
    }
    for page in pages(home, "c.pdf") {
        let smallest = page.sizes.iter().copied().reduce(f32::min).unwrap();
        assert!(smallest >= 6.0 && !page.words.is_empty(), "{case}: {smallest} pt");
        // Artwork lies under everything.
        let pictures = page.pictures.iter().filter(|_| !case.contains("arte"));
        for (index, (word, own)) in page.words.iter().enumerate() {
            let earlier = page.words[..index].iter().map(|(_, other)| other);
            let mut others = page.rules.iter().chain(pictures.clone()).chain(earlier);
            let crossed = others.find(|other| overlap(*own, **other));
            assert_eq!(crossed, None, "{case}: {word} at {own:?}");
        }
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn random_texts_are_whole_legible_and_in_their_boxes_on_every_sheet() {
    // With one more than twelve, every style goes on in a second piece of paper.
    let counts = [1, 3, 6, 13, 2, 4, 5, 7, 8, 9, 10, 11, 12];
    for (seed, grids) in (0..times("SHEETS", 4) as u64).zip(counts.into_iter().cycle()) {
        let (random, home) = (&mut Rng::with_seed(seed), Home::new());
        picture(&home, "foto.png", (30, 20), 100);
        picture(&home, "arte.png", (70, 99), 200);
        let (mut everywhere, mut posters, mut holder) = (Vec::new(), Vec::new(), Vec::new());
        let (format, price) = ([75, 90][random.usize(..2)], amount(random));
        let mut script = format!(
            "criar festa --formato {format} --titulo '{}' --local '{}' --preco '{price}'
             serie alterar festa Principal --grades {grids} --pacote '2 por {price}'
             patrocinador adicionar festa '{}'
             gerar festa 1
             vender festa 1 --para '{}'
             folha festa --arte arte.png",
            phrase(random, 8, &mut everywhere),
            phrase(random, 4, &mut posters),
            phrase(random, 3, &mut posters),
            phrase(random, 2, &mut holder),
        );
        for round in (1..=grids).chain([random.usize(1..=grids)]) {
            let photo = ["", "--foto foto.png"][random.usize(..2)];
            let patterns =
                ["cheia", "linha", "duas-linhas", "desenho:XXXXX/..X../..X../..X../..X.."];
            let pattern = patterns[random.usize(..if format == 75 { 4 } else { 3 })];
            let name = phrase(random, 4, &mut everywhere);
            script += &format!(
                "\npremio adicionar festa '{name}' --rodada {round} --padrao {pattern} {photo}"
            );
        }
        home.bingo(&script);
        for style in STYLES {
            let given = match style {
                "arte" => holder.clone(),
                "simples" => [&everywhere[..], &holder].concat(),
                _ => [&everywhere[..], &holder, &posters, std::slice::from_ref(&price)].concat(),
            };
            let case = format!("seed {seed}, {grids} grids of {format}, {style}");
            home.bingo(&format!("folha festa --modelo {style}\nimprimir festa --saida c.pdf"));
            assert_well_set(&home, &given, &case);
            // Only a number that was asked for may be refused.
            let count = [2, 4, 6][random.usize(..3)];
            let output =
                home.run(&format!("bingo imprimir festa --saida c.pdf --por-pagina {count}"), "");
            match output.status {
                Some(0) => assert_well_set(&home, &given, &format!("{case}, {count} a page")),
                _ => assert_has(&output.err, "ponha menos cartelas por página"),
            }
        }
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_poster_of_three_grids_keeps_its_amounts_whole() {
    assert_poster_shows(3, &["R$ 500,00"], "");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_poster_of_six_grids_keeps_its_patterns_legible() {
    assert_poster_shows(
        6,
        &["Fogão", "Bicicleta", "Pix", "Liquidificador"],
        "--doador Zeca --foto foto.png",
    );
}

/// With those prizes in every round.
fn assert_poster_shows(grids: usize, prizes: &[&str], options: &str) {
    let home = Home::with(&format!(
        "criar festa --formato 75 --local Salão
         serie alterar festa Principal --grades {grids}
         gerar festa 1"
    ));
    picture(&home, "foto.png", (30, 20), 100);
    let mut given = Vec::new();
    for round in 1..=grids {
        for &prize in prizes {
            home.bingo(&format!("premio adicionar festa '{prize}' --rodada {round} {options}"));
            given.push(prize.into());
        }
    }
    home.bingo("imprimir festa --saida c.pdf");
    assert_well_set(&home, &given, "cartaz");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn every_other_paper_keeps_long_texts_whole() {
    let (home, title, given) = (Home::new(), WORDS.join(" "), WORDS.map(String::from));
    fs::write(home.path("l.txt"), WORDS[..9].join("\n")).unwrap();
    home.bingo(&format!(
        "criar festa --palavras l.txt --grade 2x3 --titulo '{title} R$ 25.000,00'
         serie alterar festa Principal --preco 25000
         gerar festa 3
         vender festa 1-3 --para '{title}' --vendedor 'Otorrinolaringologista Pindamonhangaba'
         premio adicionar festa '{title}' --doador 'Fogão R$ 1.250,00'
         iniciar festa --conferencia automatica\nsortear festa --ate-o-fim"
    ));
    for command in ["imprimir", "programa", "chamada", "relatorio", "contas"] {
        home.bingo(&format!("{command} festa --saida c.pdf"));
        assert_well_set(&home, &given, command);
    }
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn what_has_no_room_is_refused_or_given_more_and_never_cut_short() {
    let home = Home::with("criar festa --formato 90\ngerar festa 1");
    let name = WORDS.join(" ");
    for round in 1..=4 {
        home.bingo(&format!("premio adicionar festa '{name} fim{round}' --rodada {round}"));
    }
    let line = "imprimir festa --saida c.pdf";
    home.refuses(
        &format!("{line} --por-pagina 6"),
        "6 pontos, as menores que se leem; encurte o texto, ou ponha menos",
    );
    home.bingo(line);
    assert_has(&text_of(&home, "c.pdf"), "1.500 fim4");

    for round in 5..=60 {
        home.bingo(&format!("premio adicionar festa '{name}' --rodada {round}"));
        // Through every size of type, and both numbers of columns.
        if round % 4 == 0 {
            home.bingo("programa festa --saida c.pdf");
        }
    }
    assert_has(&home.bingo("programa festa --saida c.pdf"), "em 2 páginas");
    assert_well_set(&home, &vec!["Otorrinolaringologista".into(); 60], "programa");
}

#[test]
#[ignore = "needs pdftotext; scripts/test runs it"]
fn a_word_longer_than_any_line_takes_hyphens_at_its_syllables() {
    let word = "Pindamonhangaba".repeat(13);
    let home = super::dressed("--formato 75", 3);
    home.bingo(&format!("premio alterar festa Fogão --nome {word}\nfolha festa --modelo cartaz"));
    home.bingo("imprimir festa --saida c.pdf --cartelas 1");
    assert_well_set(&home, &[word], "cartaz");
    let text = tool(&home, "pdftotext -raw c.pdf -");
    let heads = Vec::from_iter(text.lines().filter_map(|line| line.strip_suffix('-')));
    let is_whole =
        |head: &&str| ["Pin", "da", "mo", "nhan", "ga", "ba"].iter().any(|end| head.ends_with(end));
    assert!(heads.len() > 2 && heads.iter().all(is_whole), "{text}");
}
