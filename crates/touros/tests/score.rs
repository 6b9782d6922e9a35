//! The score is 100 just when every guess was optimal.

use std::{collections::BTreeMap, env};

use quermesse_touros::*;
use rayon::prelude::*;

fn score(guesses: &[Code], secret: Code) -> Option<Score> {
    let mut round = Round::new(secret);
    for guess in guesses {
        round.guess(&guess.to_string()).unwrap();
    }
    round.run_out_of_time();
    Score::of(&round.review().unwrap())
}

fn codes(game: &str) -> Vec<Code> {
    game.split(' ').map(|code| code.parse().unwrap()).collect()
}

/// The guesser's game for each of these secrets.
fn games(guesser: &Guesser, secrets: Vec<Code>) -> Vec<Vec<Code>> {
    let Step::Ask(guess) = guesser.step() else {
        return vec![guesser.turns().iter().map(|turn| turn.guess()).collect()];
    };
    let mut groups: BTreeMap<Clue, Vec<Code>> = BTreeMap::new();
    secrets.into_iter().for_each(|s| groups.entry(Clue::between(guess, s)).or_default().push(s));
    let follow = |(clue, group)| {
        let mut guesser = guesser.clone();
        guesser.answer(clue);
        games(&guesser, group)
    };
    groups.into_iter().flat_map(follow).collect()
}

/// A sample of them, unless `EVERY_GAME` is set.
#[test]
fn the_games_of_the_optimal_strategies_score_100() {
    let solved = Size::new(3, 10).unwrap().solve(None, |_, _| ()).unwrap().to_string();
    let mut all: Vec<_> = solved.lines().map(codes).collect();
    for level in [Level::Three, Level::Four] {
        all.extend(games(&Guesser::new(level), level.secrets().collect()));
    }
    assert_eq!(all.len(), 720 + 720 + 5040);
    let step = if env::var_os("EVERY_GAME").is_some() { 1 } else { 41 };
    all.par_iter().step_by(step).for_each(|game| {
        let score = score(game, *game.last().unwrap()).unwrap();
        assert_eq!((score.points(), score.is_exact()), (100, true), "{game:?}");
    });
}

#[test]
fn one_useless_guess_in_a_perfect_game_costs_a_whole_guess() {
    let mut random = fastrand::Rng::with_seed(1);
    for level in [Level::Three, Level::Four] {
        let mut spoiled = 0;
        for game in games(&Guesser::new(level), level.secrets().collect()) {
            if random.usize(..level.secrets().count()) >= 40 {
                continue;
            }
            let (secret, at) = (*game.last().unwrap(), random.usize(..game.len()));
            let alike = |a, b, guess| Clue::between(guess, a) == Clue::between(guess, b);
            let fits = |&other: &Code| game[..at].iter().all(|&old| alike(other, secret, old));
            let left: Vec<_> = level.secrets().filter(fits).collect();
            let is_useless = |&guess: &Code| {
                !game.contains(&guess) && left.iter().all(|&other| alike(other, secret, guess))
            };
            let Some(useless) = level.secrets().find(is_useless) else { continue };
            let game = [&game[..at], &[useless], &game[at..]].concat();
            assert_eq!(score(&game, secret).map(Score::points), Some(83), "{game:?}");
            spoiled += 1;
        }
        assert!(spoiled >= 5, "{spoiled}");
    }
}

#[test]
fn luck_changes_nothing_and_a_round_that_was_not_won_has_no_score() {
    let secret = "201".parse().unwrap();
    for game in ["201", "012 201", "012 120 201"] {
        assert_eq!(score(&codes(game), secret).map(Score::points), Some(100));
    }
    assert_eq!([score(&codes("012 120"), secret), score(&[], secret)], [None, None]);
}
