//! How a win stands among other players' wins. Every player weighs the same, however busy.

use model::Day;
use quermesse_touros::Level;

use crate::{Result, Token, store::Tables};

/// How many lengths of game are told apart. The last also holds every longer game.
const BUCKETS: usize = 15;

/// A player's weight. Whole numbers let a player be taken out of the sum exactly.
const WEIGHT: u64 = 1 << 32;

const PLAYERS_KEPT: usize = 100_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Comparison {
    pub players: usize,
    /// The others' share of wins in 1 guess, in 2, and so on; the last is "or more".
    pub shares: Vec<f64>,
    /// Where this win falls in `shares`.
    pub own: usize,
}

impl Comparison {
    /// The share of the others' wins that took more guesses.
    pub fn beaten(&self) -> f64 {
        self.shares[self.own + 1..].iter().sum()
    }

    /// The share of the others' wins under the same bar.
    pub fn matched(&self) -> f64 {
        self.shares[self.own]
    }

    /// Wins under the last bar are of many lengths, so they are no tie.
    pub fn is_in_the_tail(&self) -> bool {
        self.own + 1 == self.shares.len()
    }
}

struct Tally {
    players: usize,
    weights: Vec<u64>,
}

impl Tally {
    fn of(tables: Tables, level: Level) -> Result<Self> {
        let (players, mut weights) = tables.touros_tally(level)?.unwrap_or_default();
        weights.resize(BUCKETS, 0);
        Ok(Self { players, weights })
    }

    fn beside(&self, guesses: usize) -> Option<Comparison> {
        let total = self.weights.iter().sum::<u64>() as f64;
        (self.players > 0).then(|| Comparison {
            players: self.players,
            shares: self.weights.iter().map(|&weight| weight as f64 / total).collect(),
            own: bucket(guesses),
        })
    }

    fn add(&mut self, wins: &[u64]) {
        self.players += 1;
        self.weights.iter_mut().zip(scaled(wins)).for_each(|(sum, part)| *sum += part);
    }

    fn remove(&mut self, wins: Option<&[u64]>) {
        let Some(wins) = wins else { return };
        self.players = self.players.saturating_sub(1);
        for (sum, part) in self.weights.iter_mut().zip(scaled(wins)) {
            *sum = sum.saturating_sub(part);
        }
    }
}

fn scaled(wins: &[u64]) -> impl Iterator<Item = u64> {
    let total = wins.iter().sum::<u64>().max(1);
    wins.iter().map(move |count| count.saturating_mul(WEIGHT) / total)
}

fn bucket(guesses: usize) -> usize {
    guesses.clamp(1, BUCKETS) - 1
}

pub(super) fn add_win(tables: Tables, level: Level, player: Token, guesses: usize) -> Result<()> {
    let mut tally = Tally::of(tables, level)?;
    let before = tables.touros_wins(level, player)?;
    tally.remove(before.as_deref());
    let mut wins = before.unwrap_or_default();
    wins.resize(BUCKETS, 0);
    wins[bucket(guesses)] += 1;
    tally.add(&wins);
    tables.save_touros_wins(level, player, &wins)?;
    if tally.players > PLAYERS_KEPT {
        tally.remove(tables.take_oldest_touros_wins(level)?.as_deref());
    }
    Ok(tables.save_touros_tally(level, tally.players, &tally.weights)?)
}

/// `None` when nobody else has won at this level.
pub(super) fn compare(
    tables: Tables,
    level: Level,
    player: Token,
    guesses: usize,
) -> Result<Option<Comparison>> {
    let mut others = Tally::of(tables, level)?;
    others.remove(tables.touros_wins(level, player)?.as_deref());
    Ok(others.beside(guesses))
}

/// Compares a win with those of the others who found one day's number.
pub(super) fn compare_day(
    tables: Tables,
    day: Day,
    level: Level,
    player: Token,
    guesses: usize,
) -> Result<Option<Comparison>> {
    let mut others = Tally { players: 0, weights: vec![0; BUCKETS] };
    for (guesses, players) in tables.wins_of_day(day, level, player)? {
        others.players += players;
        others.weights[bucket(guesses)] += players as u64;
    }
    Ok(others.beside(guesses))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::App;

    #[test]
    fn only_other_players_count_and_each_counts_once() {
        let [me, busy, casual] = [1, 2, 3].map(|byte| Token([byte; 16]));
        let story = |tables: Tables| {
            add_win(tables, Level::Three, me, 5)?;
            add_win(tables, Level::Four, busy, 5)?;
            assert_eq!(compare(tables, Level::Three, me, 5)?, None);

            for guesses in [3, 5].repeat(50) {
                add_win(tables, Level::Three, busy, guesses)?;
            }
            add_win(tables, Level::Three, casual, 40)?;
            compare(tables, Level::Three, me, 5)
        };
        let found = App::in_memory().unwrap().write(story).unwrap().unwrap();
        assert_eq!((found.players, found.beaten(), found.matched()), (2, 0.5, 0.25));
    }
}
