//! A player's streak, spread and scores, from the outcomes of their rounds.

use std::{collections::BTreeMap, fmt, str::FromStr};

use model::{
    Day,
    words::{count, or_blank},
};
use quermesse_touros::Level;

/// How many lengths of game are told apart. The last also holds every longer game.
const SPREAD: usize = 10;

/// A round that has ended. Browsers keep it as text, `3_5_93_2026-06-24`, so that form is for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub level: Level,
    /// `None` unless it was won.
    pub guesses: Option<usize>,
    pub score: Option<u8>,
    /// The day, for a day's number that was played on its day.
    pub day: Option<Day>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    pub streak: usize,
    pub best_streak: usize,
    /// Wins in 1 guess, in 2, and so on.
    pub spread: [usize; SPREAD],
    /// The rounds' scores, oldest first.
    pub scores: Vec<u8>,
}

impl Progress {
    pub fn of(outcomes: &[Outcome], level: Level, today: Day) -> Self {
        let own = || outcomes.iter().filter(move |outcome| outcome.level == level);
        let days: BTreeMap<Day, bool> =
            own().filter_map(|outcome| Some((outcome.day?, outcome.guesses.is_some()))).collect();
        let mut streaks = BTreeMap::new();
        for (day, is_won) in days {
            let before = streaks.get(&day.previous()).copied().unwrap_or(0);
            streaks.insert(day, if is_won { before + 1 } else { 0 });
        }
        let mut spread = [0; SPREAD];
        for guesses in own().filter_map(|outcome| outcome.guesses) {
            spread[guesses.clamp(1, SPREAD) - 1] += 1;
        }
        Self {
            // A streak lives on while today's number is still to be played.
            streak: streaks.get(&today).or(streaks.get(&today.previous())).copied().unwrap_or(0),
            best_streak: streaks.into_values().max().unwrap_or(0),
            spread,
            scores: own().filter_map(|outcome| outcome.score).collect(),
        }
    }

    /// `None` before the first day that was won.
    pub fn streak_in_words(&self) -> Option<String> {
        let (streak, best) = (count(self.streak, "dia"), self.best_streak);
        (self.best_streak > 0).then(|| format!("Sequência: {streak} · melhor:\u{a0}{best}"))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (guesses, score) = (or_blank(self.guesses), or_blank(self.score));
        write!(f, "{}_{guesses}_{score}_{}", self.level.digits(), or_blank(self.day))
    }
}

impl FromStr for Outcome {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [level, guesses, score, day] = text.split('_').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        Ok(Self {
            level: level.parse().map_err(drop)?,
            guesses: guesses.parse().ok(),
            score: score.parse().ok().filter(|&score| score <= 100),
            day: day.parse().ok(),
        })
    }
}
