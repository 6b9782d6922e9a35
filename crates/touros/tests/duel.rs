//! The duel's rules, and the computer as a rival.

use quermesse_touros::{Seat::*, *};

fn duel(guesses: &str) -> Duel {
    let mut duel = Duel::new(["072", "915"].map(|secret| secret.parse().unwrap())).unwrap();
    for guess in guesses.split_whitespace() {
        duel.guess(duel.to_play().unwrap(), guess).unwrap();
    }
    duel
}

#[test]
fn both_seats_get_the_same_number_of_turns() {
    for (guesses, verdict) in [
        ("123 123 072", None),
        ("123 123 072 456", Some(Verdict::Won(First))),
        ("123 123 072 915", Some(Verdict::Draw)),
        ("123 915", Some(Verdict::Won(Second))),
    ] {
        assert_eq!(duel(guesses).verdict(), verdict, "{guesses}");
    }
    let misses = Level::Three.secrets().skip(100).take(Duel::MOST_TURNS);
    let endless: String = misses.map(|miss| format!("{miss} {miss} ")).collect();
    assert_eq!(duel(&endless).verdict(), Some(Verdict::Draw));
}

#[test]
fn a_refused_guess_spends_no_turn_and_a_secret_waits_for_the_end() {
    let mut duel = duel("072");
    assert_eq!(duel.guess(First, "456"), Err(DuelError::OutOfTurn));
    assert!(duel.guess(Second, "112").is_err());
    assert_eq!((duel.to_play(), duel.round(Second).revealed()), (Some(Second), None));
    duel.resign(First);
    duel.resign(Second);
    assert_eq!(duel.verdict(), Some(Verdict::Resigned(Second)));
    assert_eq!(duel.round(Second).revealed(), "915".parse().ok());
    assert_eq!(duel.guess(Second, "915"), Err(GuessError::Over.into()));
    assert!(Duel::new(["072", "9150"].map(|secret| secret.parse().unwrap())).is_err());
}

fn played(rival: Rival, secret: Code, random: &mut fastrand::Rng) -> Round {
    let mut round = Round::new(secret);
    while let Some(guess) = rival.guess(secret.level(), round.turns(), random.u64(..)) {
        round.guess(&guess.to_string()).unwrap();
    }
    assert_eq!(round.status(), Status::Won);
    round
}

#[test]
fn the_perfect_rival_scores_100_and_the_gentle_one_can_be_beaten() {
    let mut random = fastrand::Rng::with_seed(1);
    for level in [Level::Three, Level::Four] {
        let secrets: Vec<_> = (0..200).map(|_| level.secret(random.u64(..))).collect();
        for &secret in &secrets[..25] {
            let review = played(Rival::Perfect, secret, &mut random).review().unwrap();
            assert_eq!(Score::of(&review).map(Score::points), Some(100), "{review:?}");
        }
        let gentle = secrets.iter().map(|&secret| played(Rival::Gentle, secret, &mut random));
        let mean = gentle.map(|round| round.turns().len()).sum::<usize>() as f64 / 200.0;
        assert!((6.3..9.0).contains(&mean), "{mean}");
    }
}
