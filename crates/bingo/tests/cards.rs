//! Formats, patterns and generated cards.

use std::collections::BTreeSet;

use quermesse_bingo::*;

fn make(format: Format, count: usize) -> Result<Vec<Card>, TooManyCards> {
    CardMaker::new(format, Secret::from_seed("cartelas", "teste")).make(count)
}

fn set(card: &Card) -> BTreeSet<Ball> {
    card.numbers().iter().copied().collect()
}

#[test]
fn generated_cards_are_valid_and_all_different() {
    let grid = Format::free("0-30".parse().unwrap(), 6, "2x3".parse().ok()).unwrap();
    for format in [grid, Format::SEVENTY_FIVE, Format::NINETY] {
        let cards = make(format, 3000).unwrap();
        assert!(cards.iter().all(|card| Card::new(format, card.numbers()).as_ref() == Ok(card)));
        assert_eq!(cards.iter().map(set).collect::<BTreeSet<_>>().len(), 3000);
    }
}

#[test]
fn a_strip_of_six_holds_every_number_once_with_columns_ascending() {
    for strip in make(Format::NINETY, 600).unwrap().chunks(6) {
        assert_eq!(strip.iter().flat_map(set).collect::<BTreeSet<_>>().len(), 90);
        for card in strip {
            for column in 0..9 {
                let in_column = |&&n: &&Ball| Format::NINETY.column_of(n) == Some(column);
                let numbers: Vec<_> = card.numbers().iter().filter(in_column).collect();
                assert!(!numbers.is_empty() && numbers.is_sorted(), "{card:?}");
            }
        }
    }
}

#[test]
fn every_card_that_exists_can_be_made_and_no_more() {
    let format = Format::free("1-10".parse().unwrap(), 3, None).unwrap();
    assert_eq!(make(format, 120).unwrap().iter().map(set).collect::<BTreeSet<_>>().len(), 120);
    assert!(make(format, 121).unwrap_err().to_string().contains("120 cartelas"));
}

#[test]
fn a_75_card_reads_the_same_by_row_and_by_column() {
    let by_row = "1 16 31 46 61 2 17 32 47 62 3 18 livre 48 63 4 19 34 49 64 5 20 35 50 65";
    let by_column = "1 2 3 4 5 16 17 18 19 20 31 32 34 35 46 47 48 49 50 61 62 63 64 65";
    let read = |text: &str| Card::parse(Format::SEVENTY_FIVE, text.split(' '));
    assert_eq!(read(by_row).unwrap(), read(by_column).unwrap());
    let misplaced = read(&by_row.replace("46", "45")).unwrap_err();
    assert_eq!(misplaced.to_string(), "O número 45 não cabe na coluna G, que vai de 46 a 60.");
}

#[test]
fn a_wrong_number_costs_a_draft_only_its_own_slot() {
    let mut draft = CardDraft::new(Format::free("1-9".parse().unwrap(), 4, None).unwrap());
    assert_eq!(draft.fill(&["1", "77", "1", "4"]).unwrap().len(), 2);
    assert_eq!(draft.open_slots(), [1, 2]);
    assert!(draft.fill(&["2", "3", "5"]).is_err());
    assert_eq!(draft.fill(&["2", "3"]), Ok(vec![]));
    assert!(draft.card().unwrap().numbers().iter().map(|n| n.get()).eq(1..=4));
}

#[test]
fn patterns_fit_only_the_formats_that_can_hold_them() {
    let free = |grid: &str| Format::free("1-60".parse().unwrap(), 10, grid.parse().ok()).unwrap();
    let names = [
        "cheia",
        "linha",
        "coluna",
        "diagonal",
        "quina",
        "duas-linhas",
        "cantos",
        "x",
        "acertos:15",
    ];
    let fitting = |format| {
        let fits = |name: &&str| name.parse::<Pattern>().unwrap().check(format).is_ok();
        names.into_iter().filter(fits).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(fitting(free("")), "cheia");
    assert_eq!(fitting(free("2x5")), "cheia linha coluna quina duas-linhas cantos");
    assert_eq!(fitting(Format::NINETY), "cheia linha quina duas-linhas acertos:15");
    assert_eq!(fitting(Format::SEVENTY_FIVE), names.join(" "));
    let only_the_free_centre: Pattern = "desenho:...../...../..X../...../.....".parse().unwrap();
    assert!(only_the_free_centre.check(Format::SEVENTY_FIVE).is_err());
}
