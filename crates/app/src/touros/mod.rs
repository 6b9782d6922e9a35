//! Touros e vacas: secrets, timers and the terminal's records.

mod challenge;
mod comparison;
mod daily;
mod duel;
mod guessing;
mod lesson;
mod nickname;
mod online;
mod progress;
mod review;
mod sharing;
mod stage;
mod unfinished;

use std::{str::FromStr, time::Duration};

use quermesse_touros::{Code, Level};
use sha2::{Digest, Sha256};

pub use self::{
    challenge::{Attempt, Score, Scoreboard, carried_challenge},
    comparison::Comparison,
    daily::playable_day,
    duel::{Board, DuelMove, DuelView, Ending, Entry, Phase, Rematch, computer_game},
    guessing::{mistakes_in_words, read_clue},
    nickname::LONGEST_NICKNAME,
    online::{Opened, Origin, RoundMove, RoundView},
    progress::{Outcome, Progress},
    review::{Review, still_open},
    unfinished::Unfinished,
};
use super::{App, Result, random_bytes};

/// A time limit that the player chose.
#[derive(Debug, Clone, Copy)]
pub struct Timer(Duration);

impl Timer {
    pub fn length(self) -> Duration {
        self.0
    }
}

impl FromStr for Timer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = text.trim().parse().ok().filter(|seconds| (1..=86_400).contains(seconds));
        seconds.map(Duration::from_secs).map(Self).ok_or("O tempo vai de 1 a 86.400 segundos.")
    }
}

/// A random number, or a seed's roll number `index`, which is the same in every release.
pub fn roll(seed: Option<i128>, index: usize) -> Result<u64> {
    let Some(seed) = seed else { return Ok(u64::from_be_bytes(random_bytes()?)) };
    let digest = Sha256::digest(format!("touros {seed} {index}"));
    Ok(digest[..8].iter().fold(0, |roll, &byte| roll << 8 | u64::from(byte)))
}

fn random_secret(level: Level) -> Result<Code> {
    Ok(level.secret(roll(None, 0)?))
}

impl App {
    pub fn touros_record(&self, level: Level) -> Result<Option<usize>> {
        self.read(|tables| Ok(tables.touros_record(level)?))
    }

    /// Keeps a win if it is the best so far, and returns the record that stood before it.
    pub fn record_touros_win(&self, level: Level, guesses: usize) -> Result<Option<usize>> {
        self.write(|tables| {
            let before = tables.touros_record(level)?;
            if before.is_none_or(|best| guesses < best) {
                tables.set_touros_record(level, guesses)?;
            }
            Ok(before)
        })
    }
}
