//! The name of an event in commands and addresses.

use std::{fmt, str::FromStr};

use quermesse_bingo::Name;

/// A short fixed name, fit for a URL and for a file name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct EventName(String);

impl EventName {
    const LONGEST: usize = 40;

    /// `São João 2027` becomes `sao-joao-2027`.
    pub fn suggested_by(title: &Name) -> Self {
        let plain = title.sort_key();
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
        let mut name = crate::words::joined(words, "-");
        // Leaves room for `numbered`.
        name.truncate(Self::LONGEST - 6);
        name.trim_end_matches('-').parse().unwrap_or_else(|_| Self("bingo".into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name itself, then `name-2`, `name-3`…
    pub fn numbered(&self, number: usize) -> Self {
        if number < 2 { self.clone() } else { Self(format!("{self}-{number}")) }
    }
}

impl FromStr for EventName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        let fits = name.len() <= Self::LONGEST
            && name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        fits.then_some(Self(name)).ok_or(
            "O nome do evento tem até 40 letras sem acento, dígitos e hifens, como festa-2027.",
        )
    }
}

impl fmt::Display for EventName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
