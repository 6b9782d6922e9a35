//! How long reviews take, and how often they are wholly exact, for several kinds of player.

#![expect(clippy::print_stdout, reason = "a benchmark reports its figures")]

use std::time::Instant;

use fastrand::Rng;
use quermesse_touros::{Clue, Code, Level, Round};

/// Chooses a guess, given the secrets that are still possible.
type Player = fn(&mut Rng, Level, &[Code]) -> Code;

fn careful(random: &mut Rng, _: Level, possible: &[Code]) -> Code {
    possible[random.usize(..possible.len())]
}

fn careless(random: &mut Rng, level: Level, _: &[Code]) -> Code {
    level.secret(random.u64(..))
}

fn human(random: &mut Rng, level: Level, possible: &[Code]) -> Code {
    (if random.bool() { careful } else { careless })(random, level, possible)
}

/// Only ever uses the digits 0 to 4, which keeps the sets as large as can be.
fn stubborn(random: &mut Rng, level: Level, possible: &[Code]) -> Code {
    let guesses = std::iter::repeat_with(|| careless(random, level, possible));
    guesses.take(100_000).find(|guess| guess.digits().iter().all(|&digit| digit < 5)).unwrap()
}

fn game(random: &mut Rng, level: Level, player: Player) -> Round {
    let secret = level.secret(random.u64(..));
    let (mut round, mut possible) = (Round::new(secret), Vec::from_iter(level.secrets()));
    while round.is_open() && round.turns().len() < 60 {
        let guess = player(random, level, &possible);
        if let Ok(clue) = round.guess(&guess.to_string()) {
            possible.retain(|&other| Clue::between(guess, other) == clue);
        }
    }
    round.run_out_of_time();
    round
}

fn main() {
    let players: [(&str, Player, usize); 4] = [
        ("careful", careful, 200),
        ("half careless", human, 200),
        ("careless", careless, 100),
        ("stubborn", stubborn, 20),
    ];
    for (level, (name, player, games)) in
        [Level::Three, Level::Four].into_iter().flat_map(|l| players.map(|p| (l, p)))
    {
        let (mut random, mut times, mut good) = (Rng::with_seed(1), Vec::new(), 0);
        for _ in 0..games {
            let (round, started) = (game(&mut random, level, player), Instant::now());
            let is_exact = round.review().unwrap().iter().all(|judgement| judgement.is_exact);
            times.push(started.elapsed().as_millis());
            good += usize::from(is_exact && started.elapsed().as_millis() <= 250);
        }
        times.sort_unstable();
        println!(
            "review, {} digits, {games} {name} games: {}% exact within 250 ms; median {} ms, worst {} ms",
            level.digits(),
            good * 100 / games,
            times[games / 2],
            times[games - 1],
        );
    }
}
