//! The computer as a guesser, and the review.

use std::collections::BTreeMap;

use quermesse_touros::*;

/// How many guesses each secret takes. Games that are alike so far are played together.
fn lengths(guesser: &Guesser, secrets: Vec<Code>) -> Vec<usize> {
    let Step::Ask(guess) = guesser.step() else {
        assert_eq!(secrets.into_iter().map(Step::Found).collect::<Vec<_>>(), [guesser.step()]);
        return vec![guesser.turns().len()];
    };
    let mut groups: BTreeMap<Clue, Vec<Code>> = BTreeMap::new();
    secrets.into_iter().for_each(|s| groups.entry(Clue::between(guess, s)).or_default().push(s));
    let follow = |(clue, group)| {
        let mut guesser = guesser.clone();
        guesser.answer(clue);
        lengths(&guesser, group)
    };
    groups.into_iter().flat_map(follow).collect()
}

fn played(secret: Code, guesses: impl IntoIterator<Item = Code>) -> Vec<Judgement> {
    let mut round = Round::new(secret);
    for guess in guesses {
        let _ = round.guess(&guess.to_string());
    }
    round.run_out_of_time();
    round.review().unwrap()
}

fn review(game: &str) -> Vec<Judgement> {
    let mut codes = game.split(' ').map(|code| code.parse().unwrap());
    played(codes.next().unwrap(), codes)
}

#[test]
fn the_guesser_plays_every_secret_optimally() {
    for (level, total) in [(Level::Three, 3575), (Level::Four, 26274)] {
        let lengths = lengths(&Guesser::new(level), level.secrets().collect());
        assert_eq!((lengths.iter().sum::<usize>(), lengths.iter().max()), (total, Some(&7)));
    }
}

#[test]
fn a_wrong_clue_is_found_out_and_can_be_corrected() {
    let mut random = fastrand::Rng::with_seed(1);
    for level in [Level::Three, Level::Four].repeat(10) {
        let (secret, mut guesser) = (level.secret(random.u64(..)), Guesser::new(level));
        let lie = Clue::new(level, 0, 2).unwrap();
        while let Step::Ask(guess) = guesser.step() {
            guesser.answer(if guesser.turns().is_empty() {
                lie
            } else {
                Clue::between(guess, secret)
            });
        }
        let mistakes: Vec<_> = guesser.mistakes(secret).collect();
        assert_eq!(guesser.step() == Step::Contradiction, !mistakes.is_empty());
        mistakes.into_iter().for_each(|(turn, clue)| guesser.correct(turn, clue));
        while let Step::Ask(guess) = guesser.step() {
            guesser.answer(Clue::between(guess, secret));
        }
        assert_eq!(guesser.step(), Step::Found(secret));
    }
}

#[test]
fn a_review_of_an_endgame_worked_by_hand() {
    // After 012 gives three quase, the secret is 120 or 201. Guessing 345 tells nothing.
    let [_, idle, unlucky, last] = review("201 012 345 120 201")[..] else { panic!() };
    assert_eq!((idle.before, idle.after, idle.contradicts), (2, 2, Some(0)));
    assert_eq!((idle.expected, idle.best_expected, idle.luck), (2.5, 1.5, 0.0));
    assert!(["120", "201"].contains(&idle.best_guess.to_string().as_str()));
    assert_eq!(
        (unlucky.contradicts, unlucky.best_guess, unlucky.luck),
        (None, unlucky.turn.guess(), -0.5)
    );
    assert_eq!((last.expected, last.luck), (1.0, 0.0));
}

#[test]
fn any_opening_is_exact_and_its_best_guess_is_as_good_as_it_says() {
    let mut random = fastrand::Rng::with_seed(2);
    for (level, total) in
        [(Level::Three, 3575.0 / 720.0), (Level::Four, 26274.0 / 5040.0)].repeat(8)
    {
        let [secret, first, second, third] = [(); 4].map(|()| level.secret(random.u64(..)));
        let review = played(secret, [first, second, third]);
        assert_eq!((review[0].expected, review[0].best_guess), (total, first));
        for (turn, judgement) in review.iter().enumerate().skip(1) {
            assert!(judgement.is_exact || level == Level::Four && turn > 1);
            let better = [first, second].into_iter().take(turn).chain([judgement.best_guess]);
            let retried = played(secret, better)[turn];
            assert_eq!(
                (retried.expected, retried.best_guess),
                (judgement.best_expected, judgement.best_guess)
            );
        }
    }
}
