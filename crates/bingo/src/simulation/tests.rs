//! A simulated round goes as the real one does with the same secret.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{CardMaker, Format, Pattern, Round};

const PATTERNS: [&str; 10] = [
    "cheia",
    "quina",
    "linha",
    "linha,coluna",
    "duas-linhas",
    "cantos,diagonal",
    "x",
    "acertos:1",
    "acertos:3",
    "acertos:4,linha",
];

fn formats() -> Vec<Format> {
    let free = |range: &str, count, grid: Option<&str>| {
        Format::free(range.parse().unwrap(), count, grid.map(|grid| grid.parse().unwrap())).unwrap()
    };
    let small =
        [free("0-11", 4, Some("2x2")), free("1-20", 9, Some("3x3")), free("700-999", 5, None)];
    [Format::SEVENTY_FIVE, Format::NINETY].into_iter().chain(small).collect()
}

fn played(mut round: Round) -> Vec<Closing> {
    let mut closings = Vec::new();
    while round.draw().is_ok() {
        let ledger = round.ledger();
        for prize in ledger.prizes()[closings.len()..].iter().take_while(|prize| !prize.is_open()) {
            let ties = prize.awards().iter().filter(|won| won.tied.len() > won.places as usize);
            closings.push(Closing {
                balls: ledger.balls().len(),
                first_win: prize.winners().next().map(|winner| winner.after_balls.into()),
                tied: ties.map(|award| award.tied.len()).max().unwrap_or(0),
            });
        }
    }
    closings
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_prize_closes_as_in_a_real_round(
        format in select(formats()),
        cards in prop_oneof![1..8usize, 8..200usize],
        wished in prop::collection::vec((select(&PATTERNS[..]), 1..4u32), 1..6),
        tie_rule in select(&[TieRule::HighestStone, TieRule::Share][..]),
        batch in 0..1000usize,
    ) {
        let mut deck = Deck::new(format);
        let made = CardMaker::new(format, Secret::from_seed("", &batch.to_string())).make(cards);
        for (serial, card) in (1..).zip(made.unwrap()) {
            deck.insert(Serial::try_from(serial).unwrap(), &card);
        }
        let prize = |(pattern, places): (&str, u32)| {
            let pattern = pattern.parse().ok().filter(|own: &Pattern| own.check(format).is_ok());
            Prize::new("Bolo".parse().unwrap(), pattern.unwrap_or(Pattern::full()), places).unwrap()
        };
        let prizes = Vec::from_iter(wished.into_iter().map(prize));
        let rules = Rules::new(format, tie_rule, Checking::Automatic);
        let real = |number| {
            let source = Source::Program(secret_of(batch * Simulation::BATCH + number), None);
            Round::start(rules, prizes.clone(), deck.clone(), source)
        };
        match Simulation::new(&deck, &prizes, tie_rule) {
            Ok(simulation) => for (number, round) in simulation.batch(batch).into_iter().enumerate().step_by(9) {
                prop_assert_eq!(round, played(real(number).unwrap()));
            },
            Err(missing) => prop_assert_eq!(Some(missing), real(0).err()),
        }
    }
}
