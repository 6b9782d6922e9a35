//! Seeded properties of a round, held against a naive model.

mod allowed;
mod hall;
mod model;
mod night;
mod tables;

use hall::{Wish, wishes};
use model::{Step, Table};
use night::Night;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use quermesse_bingo::*;
use tables::{dictated_tables, secret, start, tables};

/// Then plays it to its end, seals it, and checks its record.
fn run(table: Table, wishes: Vec<Wish>, pick: Index) {
    let mut night = Night::new(table);
    wishes.into_iter().for_each(|wish| night.grant(wish));
    for _ in 0..400 {
        match night.round.phase() {
            Phase::Over => break,
            Phase::Claims(_) => night.grant(Wish::Confirm),
            Phase::OutOfBalls if night.model.can_win(&night.model.outcome()).is_empty() => {
                night.play(Action::End);
            }
            Phase::OutOfBalls => night.grant(Wish::Shout(u16::MAX, pick)),
            Phase::Drawing | Phase::Stones(_) => night.draw(pick),
        }
    }
    night.play(Action::Seal);
    allowed::assert_offers_are_true(&night.round);
    night.round = Record::of(&night.round, secret(0)).unwrap().verify().unwrap();
    night.assert_agreement();
}

fn drawn_to_the_end(mut round: Round) -> Round {
    for _ in 0..round.deck().format().range().size() {
        if round.phase() != Phase::Over {
            round.draw().unwrap();
        }
    }
    round
}

fn config() -> ProptestConfig {
    ProptestConfig {
        // `PROPTEST_CASES` asks for more.
        cases: 128,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn automatic_rounds_match_the_model(table in tables(), wishes in wishes(), pick: Index) {
        run(table, wishes, pick);
    }

    #[test]
    fn shouted_rounds_match_the_model(table in tables(), wishes in wishes(), pick: Index) {
        run(Table { by_shout: true, ..table }, wishes, pick);
    }

    #[test]
    fn dictated_rounds_match_the_model(table in dictated_tables(), wishes in wishes(), pick: Index) {
        run(table, wishes, pick);
    }

    #[test]
    fn a_late_word_draws_as_an_early_one_and_none_follows_a_ball(table in tables(), seed: u64) {
        let word = || "milho".parse::<Name>().unwrap();
        let mut late = start(&table, Source::Program(secret(seed), None));
        let mut undone = late.clone();
        late.take_word(word(), WordOrigin::Room).unwrap();
        prop_assert_eq!(late.take_word(word(), WordOrigin::Room), Err(Refusal::DrawIsFixed));
        let mut late = drawn_to_the_end(late);
        let early = drawn_to_the_end(start(&table, Source::Program(secret(seed), Some(word()))));
        prop_assert_eq!(late.ledger().log(), early.ledger().log());
        late.play(Action::Seal).unwrap();
        prop_assert!(Record::of(&late, secret(seed)).unwrap().verify().is_ok());

        undone.draw().unwrap();
        undone.play(Action::Undo).unwrap();
        prop_assert_eq!(undone.take_word(word(), WordOrigin::Room), Err(Refusal::DrawIsFixed));
    }

    #[test]
    fn first_balls_come_first_and_all_come_out(table in tables(), seed: u64, mask: u16) {
        let picked = table.format.range().balls().filter(|ball| mask >> (ball.get() % 16) & 1 == 1);
        let first = Vec::from_iter(picked);
        let source = Source::ProgramWithFirst { secret: secret(seed), word: None, first: first.clone() };
        let (plain, round) = (start(&table, Source::Program(secret(seed), None)), start(&table, source));
        prop_assert_eq!(round.ledger().setup() == plain.ledger().setup(), first.is_empty());
        let mut ended = round.clone();
        ended.play(Action::End).unwrap();
        prop_assert_eq!(ended.phase(), Phase::Over);

        let mut round = drawn_to_the_end(round);
        let mut out = round.ledger().balls()[..first.len()].to_vec();
        out.sort();
        prop_assert_eq!(out, first);
        round.play(Action::Seal).unwrap();
        prop_assert!(Record::of(&round, secret(seed)).unwrap().verify().is_ok());
    }

    #[test]
    fn the_programs_draw_ends_and_is_the_same_after_undoing_it(table in tables(), seed: u64) {
        let first = drawn_to_the_end(start(&table, Source::Program(secret(seed), None)));
        prop_assert_eq!(first.phase(), Phase::Over);
        let mut second = first.clone();
        while second.play(Action::Undo).is_ok() {}
        prop_assert!(second.ledger().balls().is_empty());
        let second = drawn_to_the_end(second);
        prop_assert_eq!(second.ledger().balls(), first.ledger().balls());
        prop_assert_eq!(second.ledger().prizes(), first.ledger().prizes());

        // The model has other stones, so only shared prizes must agree to the card.
        if table.tie_rule == TieRule::Share {
            let mut night = Night { round: first, ..Night::new(table) };
            for &ball in night.round.ledger().balls() {
                night.model.play(Step::Ball(ball));
            }
            night.assert_agreement();
        }
    }
}
