//! A day in Brasília, where the day's number turns.

use std::{fmt, str::FromStr};

use jiff::Timestamp;

const SECONDS: i64 = 24 * 60 * 60;
/// Fixed, so that machines with older and newer time zone tables agree.
const BEHIND_UTC: i64 = 3 * 60 * 60;

/// A day, counted from 1 January 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

impl Day {
    pub fn at(moment: Timestamp) -> Self {
        Self((moment.as_second() - BEHIND_UTC).div_euclid(SECONDS))
    }

    pub fn number(self) -> i64 {
        self.0
    }

    pub fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    /// `24/06/2026`
    pub fn in_words(self) -> String {
        self.written("%d/%m/%Y")
    }

    fn written(self, pattern: &str) -> String {
        Timestamp::from_second(self.0 * SECONDS).unwrap_or_default().strftime(pattern).to_string()
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let noon = format!("{text}T12:00Z").parse().ok().map(Self::at);
        noon.filter(|day| day.to_string() == text)
            .ok_or("Use uma data que exista, como 2026-06-24: ano, mês e dia.")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written("%Y-%m-%d"))
    }
}
