//! Random small nights, and the round that each starts as.

use proptest::{prelude::*, sample::Index};
use quermesse_bingo::*;

use crate::model::{Goal, Table};

const LOOSE: &[&str] = &["cheia", "acertos:1", "acertos:2", "acertos:3"];
const ROWS: &[&str] = &["cheia", "linha", "quina", "duas-linhas", "acertos:4"];
const SQUARE: &[&str] = &[
    "cheia",
    "linha",
    "coluna",
    "diagonal",
    "quina",
    "duas-linhas",
    "cantos",
    "x",
    "linha,cantos",
    "acertos:4",
];

pub(crate) fn secret(seed: u64) -> Secret {
    Secret::from_seed(&seed.to_string(), "teste")
}

/// Few balls for many cards, so that ties are the rule. Some cards are twins.
pub(crate) fn tables() -> impl Strategy<Value = Table> {
    let free = |range: &str, count, grid: Option<&str>| {
        Format::free(range.parse().unwrap(), count, grid.map(|grid| grid.parse().unwrap())).unwrap()
    };
    let formats = prop::sample::select(vec![
        (free("0-9", 4, None), LOOSE),
        (free("1-12", 4, None), LOOSE),
        (free("1-14", 9, Some("3x3")), SQUARE),
        (
            free("1-14", 9, Some("3x3")),
            &["desenho:XXX/.X./.X.", "desenho:XXX/.../...", "linha"][..],
        ),
        (Format::SEVENTY_FIVE, SQUARE),
        (Format::NINETY, ROWS),
    ]);
    tables_of(formats, false)
}

/// Patterns that are equal or share no shape, since a part of a card says nothing about another.
pub(crate) fn dictated_tables() -> impl Strategy<Value = Table> {
    let formats = vec![
        (Format::SEVENTY_FIVE, &["quina", "cantos", "cheia"][..]),
        (Format::SEVENTY_FIVE, &["linha", "coluna"]),
        (Format::NINETY, &["linha", "cheia"]),
    ];
    tables_of(prop::sample::select(formats), true)
}

fn tables_of(
    formats: impl Strategy<Value = (Format, &'static [&'static str])>,
    is_dictated: bool,
) -> impl Strategy<Value = Table> {
    let prizes = prop::collection::vec((any::<Index>(), 1..=3usize), 1..=3);
    let jackpot = any::<(Index, Index)>();
    (formats, prizes, 0..6usize, any::<u64>(), any::<bool>(), jackpot).prop_map(
        move |((format, patterns), prizes, spare, seed, shares, (with, limit))| {
            let goal = |(at, (pick, places)): (usize, &(Index, usize))| Goal {
                name: format!("P{at}"),
                pattern: (*pick.get(patterns)).into(),
                places: *places,
            };
            let prizes: Vec<Goal> = prizes.iter().enumerate().map(goal).collect();
            let count = prizes.iter().map(|prize| prize.places).sum::<usize>() + spare;
            let mut cards = CardMaker::new(format, secret(seed)).make(count).unwrap();
            if seed % 3 == 0 && !is_dictated {
                cards[0] = cards[count - 1].clone();
            }
            let serials = (1..).map(|n| Serial::try_from(n * 3).unwrap());
            // Two parts of one paper are two cards to the engine, and draw their stones apart.
            let shares = shares
                || is_dictated && prizes.iter().any(|prize| prize.pattern != prizes[0].pattern);
            Table {
                format,
                tie_rule: if shares { TieRule::Share } else { TieRule::HighestStone },
                by_shout: is_dictated,
                is_dictated,
                cards: serials.zip(cards.iter().map(|card| card.numbers().to_vec())).collect(),
                unsold: if is_dictated { 0 } else { spare / 2 },
                jackpot: (seed % 4 > 0).then(|| {
                    (with.get(&prizes).pattern.clone(), 1 + limit.index(format.range().size()))
                }),
                prizes,
            }
        },
    )
}

pub(crate) fn prize(goal: &Goal) -> Prize {
    Prize::new(goal.name.parse().unwrap(), goal.pattern.parse().unwrap(), goal.places as u32)
        .unwrap()
}

pub(crate) fn start(table: &Table, source: Source) -> Round {
    let mut deck = Deck::new(table.format);
    for (serial, numbers) in
        table.cards[..table.cards.len() - table.unsold].iter().filter(|_| !table.is_dictated)
    {
        deck.insert(*serial, &Card::new(table.format, numbers).unwrap());
    }
    let rules = match (table.is_dictated, table.by_shout) {
        (true, _) => Rules::cardless(table.format, table.tie_rule),
        (_, true) => Rules::new(table.format, table.tie_rule, Checking::ByShout),
        _ => Rules::new(table.format, table.tie_rule, Checking::Automatic),
    };
    let jackpot = table.jackpot.as_ref().map(|(pattern, balls)| {
        Jackpot::new("Pix".parse().unwrap(), pattern.parse().unwrap(), *balls as u16)
    });
    Round::start_with_jackpot(
        rules,
        table.prizes.iter().map(prize).collect(),
        jackpot,
        deck,
        source,
    )
    .unwrap()
}
