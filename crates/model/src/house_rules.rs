//! The organiser's own small print.

use std::{fmt, str::FromStr};

use quermesse_bingo::{InvalidName, Name};

use crate::words::joined;

const MOST_LETTERS: usize = 600;

/// One paragraph, as safe to show as a [`Name`], and short enough for a sheet's foot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HouseRules(String);

impl FromStr for HouseRules {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = text.split_whitespace().map(str::parse::<Name>);
        let words = words.filter(|word| *word != Err(InvalidName::Blank));
        let words: Vec<Name> =
            words.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
        let text = joined(words, " ");
        match text.chars().count() {
            0 => Err(InvalidName::Blank.to_string()),
            1..=MOST_LETTERS => Ok(Self(text)),
            length => Err(format!(
                "Na folha cabem {MOST_LETTERS} caracteres de regras, e estas têm {length}."
            )),
        }
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
