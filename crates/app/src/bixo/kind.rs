//! A guess as text: its kind, and its numbers.

use std::{fmt, str::FromStr};

use model::words::{joined, list, pieces};
use quermesse_bixo::Guess;

use crate::{Result, refuse};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Milhar,
    Trinca,
    Grupo,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Milhar, Self::Trinca, Self::Grupo];

    pub fn guess(self, numbers: &str) -> Result<Guess> {
        Ok(match (self, &pieces(numbers).collect::<Vec<_>>()[..]) {
            (Self::Milhar, [milhar]) => Guess::Milhar(milhar.parse()?),
            (Self::Trinca, [a, b, c]) => Guess::Trinca([a.parse()?, b.parse()?, c.parse()?]),
            (Self::Grupo, [grupo]) => Guess::Grupo(grupo.parse()?),
            (Self::Milhar, _) => refuse!("O chute no milhar é um número, de 0 a 9999."),
            (Self::Trinca, _) => refuse!("O chute na trinca são três dezenas, de 0 a 99."),
            (Self::Grupo, _) => refuse!("O chute no grupo é um dos grupos, de 1 a 10."),
        })
    }

    /// A guess whose odds stand for this kind of bet.
    pub fn example(self) -> Result<Guess> {
        self.guess(if self == Self::Trinca { "10,20,30" } else { "1" })
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |kind: &Self| kind.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or("O jogo é milhar, trinca ou grupo.")
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Milhar => "milhar",
            Self::Trinca => "trinca",
            Self::Grupo => "grupo",
        })
    }
}

/// `trinca 10,20,30`, as [`Kind::guess`] reads it back.
pub(super) fn guess_as_typed(guess: Guess) -> String {
    match guess {
        Guess::Milhar(milhar) => format!("{} {milhar}", Kind::Milhar),
        Guess::Trinca(dezenas) => format!("{} {}", Kind::Trinca, joined(dezenas, ",")),
        Guess::Grupo(grupo) => format!("{} {grupo}", Kind::Grupo),
    }
}

/// `trinca 05, 20 e 30`
pub fn guess_in_words(guess: Guess) -> String {
    match guess {
        Guess::Milhar(milhar) => format!("milhar {milhar:04}"),
        Guess::Trinca(dezenas) => format!("trinca {}", list(dezenas.map(|d| format!("{d:02}")))),
        Guess::Grupo(grupo) => format!("grupo {grupo} ({})", grupo.name()),
    }
}
