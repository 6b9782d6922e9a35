//! The rules of a round.

use std::collections::{BTreeMap, BTreeSet};

use quermesse_touros::{Clue, Code, GuessError, InvalidCode, Level, Round, Status};

fn round(secret: &str) -> Round {
    Round::new(secret.parse().unwrap())
}

#[test]
fn consecutive_rolls_give_every_secret_once() {
    for (level, count) in [(Level::Three, 720), (Level::Four, 5040)] {
        let secrets: BTreeSet<Code> = (0..count).map(|roll| level.secret(roll + 99_999)).collect();
        assert_eq!(secrets.len() as u64, count);
        assert!(secrets.iter().all(|secret| secret.to_string().parse() == Ok(*secret)));
        assert!(level.secrets().eq(secrets));
    }
}

#[test]
fn a_first_guess_splits_the_secrets_as_counting_predicts() {
    let mut sizes = BTreeMap::new();
    for secret in Level::Four.secrets() {
        let clue = Clue::between("0123".parse().unwrap(), secret);
        *sizes.entry(clue).or_insert(0) += 1;
    }
    let sizes: Vec<u32> = sizes.into_values().collect();
    assert_eq!(sizes, [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]);
}

#[test]
fn bad_guesses_are_not_counted() {
    let mut round = round("072");
    round.guess("123").unwrap();
    assert_eq!(round.guess("72"), Err(InvalidCode::WrongLength(Level::Three).into()));
    assert_eq!(round.guess("0722"), Err(InvalidCode::WrongLength(Level::Three).into()));
    assert_eq!(round.guess("077"), Err(InvalidCode::Repeated(7).into()));
    assert_eq!(round.guess("-12"), Err(InvalidCode::NotDigits.into()));
    assert_eq!(round.guess("1 2 3").unwrap_err().to_string(), "Você já tentou 123: deu 1 quase.");
    assert_eq!(round.turns().len(), 1);
}

#[test]
fn giving_up_takes_two_steps_in_a_row() {
    let mut round = round("072");
    round.give_up();
    round.guess("oops").unwrap_err();
    round.give_up();
    assert_eq!((round.status(), round.revealed()), (Status::AboutToGiveUp, None));
    round.give_up();
    assert_eq!(round.revealed().unwrap().to_string(), "072");
    assert_eq!(round.guess("072"), Err(GuessError::Over));
    assert_eq!(round.status(), Status::GaveUp);
}

#[test]
fn the_timer_ends_an_open_round_but_not_a_won_one() {
    let (mut open, mut won) = (round("072"), round("072"));
    won.guess("072").unwrap();
    open.run_out_of_time();
    won.run_out_of_time();
    assert_eq!((open.status(), won.status()), (Status::OutOfTime, Status::Won));
}
