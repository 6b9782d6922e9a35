//! How a command says which person, series, card or prize it means.

use std::{fmt, str::FromStr};

use model::{CardNumber, ScannedSeries, words::pieces};
use quermesse_bingo::{InvalidName, Name, Serial};

use crate::{Error, Result, refuse};

#[derive(Debug, Clone)]
pub enum PersonRef {
    /// `#3`. A number is never given to anyone else.
    Numbered(u32),
    Named(Name),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum SeriesRef {
    /// None was picked: the first, or whichever a round or a file already has.
    #[default]
    Usual,
    Numbered(u32),
    Named(Name),
    /// The series of the last round that has started.
    InPlay,
    /// The series of the next round to start, or else of the last.
    Next,
    /// The series that a bar code names, which may be another event's.
    Scanned(ScannedSeries),
}

#[derive(Debug, Clone)]
pub struct CardRef {
    pub series: SeriesRef,
    pub serial: Serial,
}

#[derive(Debug, Clone)]
pub enum PrizeRef {
    /// A number that stays with a prize wherever it moves, and is never given to another.
    Key {
        round: u32,
        number: u32,
    },
    /// `#3`: the third in the event's list, as it is now. A round may narrow the search.
    Listed(u32, Option<u32>),
    Named(Name, Option<u32>),
}

/// Whose shout or prize is meant.
#[derive(Debug, Clone)]
pub enum Claimant {
    Card(Serial),
    /// The holder of a print shop's card, which has no serial.
    Person(PersonRef),
}

/// `#3` is 3.
pub(super) fn numbered(text: &str) -> Option<u32> {
    text.trim().strip_prefix('#')?.parse().ok()
}

/// `who` is what the name would be of, as `um vendedor`.
pub(super) fn require_no_number(name: &Name, who: &str) -> Result<()> {
    if numbered(name.as_str()).is_some() {
        refuse!("{name} é a forma de indicar {who} pelo número; use um nome.");
    }
    Ok(())
}

impl FromStr for PersonRef {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Self, InvalidName> {
        numbered(text).map_or_else(|| text.parse().map(Self::Named), |n| Ok(Self::Numbered(n)))
    }
}

impl fmt::Display for PersonRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "#{number}"),
            Self::Named(name) => name.fmt(f),
        }
    }
}

impl From<Option<Name>> for SeriesRef {
    fn from(name: Option<Name>) -> Self {
        name.map_or(Self::Usual, Self::Named)
    }
}

impl CardRef {
    /// A bar code says its own series.
    pub fn new(usual: &SeriesRef, CardNumber { series, serial }: CardNumber) -> Self {
        Self { series: series.map_or(usual.clone(), SeriesRef::Scanned), serial }
    }
}

impl PrizeRef {
    pub fn parse(text: &str, round: Option<u32>) -> Result<Self> {
        Ok(match numbered(text) {
            Some(place) => Self::Listed(place, round),
            None => Self::Named(text.parse()?, round),
        })
    }
}

impl fmt::Display for Claimant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Card(serial) => write!(f, "cartela {serial}"),
            Self::Person(who) => who.fmt(f),
        }
    }
}

/// A typed list of balls or serials.
pub fn parse_all<T: FromStr<Err: Into<Error>>>(text: &str) -> Result<Vec<T>> {
    let items: Result<Vec<T>, _> = pieces(text).map(str::parse).collect();
    match items.map_err(Into::into)? {
        items if items.is_empty() => refuse!("Digite ao menos um número."),
        items => Ok(items),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_hash_and_digits_make_a_number() {
        assert!(matches!(" #12 ".parse(), Ok(PersonRef::Numbered(12))));
        for name in ["12", "Mesa #7", "#7b"] {
            assert!(matches!(name.parse(), Ok(PersonRef::Named(_))), "{name}");
        }
    }
}
