//! Random seasons of selling, held after each step against a book kept naively.

mod book;
mod steps;

use std::collections::BTreeMap;

use fastrand::Rng;

use self::book::{Book, CARDS, Price, SELLERS, SERIES};
use crate::home::{Home, assert_holds, times};

fn assert_same_sums(home: &Home, book: &Book, story: &str) {
    assert_holds(&home.accounts(), &book.accounts(), story);
}

fn assert_same_places(home: &Home, book: &Book, story: &str) {
    let listing =
        SERIES.map(|name| home.bingo(&format!("cartela listar festa --serie {name}"))).concat();
    let rows = listing.lines().map(str::trim).filter(|row| row.starts_with(char::is_numeric));
    let states = rows.map(|row| {
        row.split("  ").map(str::trim).find(|cell| cell.starts_with(char::is_lowercase)).unwrap()
    });
    let expected = (0..2 * CARDS).map(|card| book.state_of(card));
    assert_eq!(Vec::from_iter(states), Vec::from_iter(expected), "{story}");
}

#[test]
fn every_card_is_in_one_place_and_every_centavo_is_accounted_for() {
    let mut tried = BTreeMap::<_, [usize; 2]>::new();
    for seed in 0..times("SEASONS", 2) {
        let price = "--preco 10 --pacote '3 por 25'";
        let home = Home::with(&format!(
            "criar festa {price}\ngerar festa {CARDS}
             serie adicionar festa Azul {price}\ngerar festa {CARDS} --serie Azul"
        ));
        SELLERS
            .iter()
            .for_each(|name| drop(home.bingo(&format!("vendedor adicionar festa {name}"))));
        let prices = [Price { each: 1000, bundle: Some((3, 2500)) }; 2];
        let mut book = Book { lines: Vec::new(), prices, tabs: Vec::new(), sheet: String::new() };
        let (mut rng, mut story) = (Rng::with_seed(seed as u64), format!("seed {seed}\n"));
        for _ in 0..100 {
            let (command, lines) = book.step(&mut rng);
            if command.starts_with("importar") {
                std::fs::write(home.path("vendas.csv"), &book.sheet).unwrap();
                story += &book.sheet;
            }
            let output = home.run(&format!("bingo {command}"), "");
            story += &format!("{command}\n{}{}", output.out, output.err);
            assert_eq!(output.status, Some(lines.is_none().into()), "{story}");
            tried.entry(command.split(' ').next().unwrap().to_owned()).or_default()
                [usize::from(lines.is_none())] += 1;
            book.lines.extend(lines.into_iter().flatten());
            book.join_open_tabs();
            assert_same_sums(&home, &book, &story);
            assert_same_places(&home, &book, &story);
        }
        home.bingo("backup festa --saida copia.sqlite\nrestaurar copia.sqlite --substituir");
        assert_same_sums(&home, &book, &story);
        assert_same_places(&home, &book, &story);
    }
    for command in
        ["entregar", "vender", "canhoto", "devolver", "acertar", "receber", "estornar", "importar"]
    {
        assert!(!tried[command].contains(&0), "never both done and refused: {tried:?}");
    }
}
