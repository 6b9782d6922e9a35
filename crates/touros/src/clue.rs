//! What a guess reveals about the secret.

use std::fmt;

use crate::{Code, Level};

/// How many digits are in place (*certos*), and how many are present elsewhere (*quase*).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    bulls: u8,
    cows: u8,
}

/// Counts that no guess can get.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidClue {
    /// More than the digits of this level.
    #[error("Certos e quase somam no máximo {}.", .0.digits())]
    TooMany(Level),
    /// All but one in place, and that one elsewhere.
    #[error(
        "Se só um dígito não está certo, ele não tem outro lugar para ficar: não pode ser quase."
    )]
    NoOtherPlace,
}

impl Clue {
    /// A clue that some guess can get.
    pub fn new(level: Level, bulls: u8, cows: u8) -> Result<Self, InvalidClue> {
        match level.digits().checked_sub(usize::from(bulls) + usize::from(cows)) {
            None => Err(InvalidClue::TooMany(level)),
            Some(0) if cows == 1 => Err(InvalidClue::NoOtherPlace),
            Some(_) => Ok(Self { bulls, cows }),
        }
    }

    /// The clue that `guess` gets when the number is `secret`.
    pub fn between(guess: Code, secret: Code) -> Self {
        Self::of_digits(guess.digits(), secret.digits())
    }

    pub(crate) fn of_digits(guess: &[u8], secret: &[u8]) -> Self {
        let bulls = guess.iter().zip(secret).filter(|(a, b)| a == b).count() as u8;
        let shared = guess.iter().filter(|digit| secret.contains(digit)).count() as u8;
        Self { bulls, cows: shared - bulls }
    }

    /// The *certos*: right digit, right place.
    pub fn bulls(self) -> u8 {
        self.bulls
    }

    /// The *quase*: right digit, wrong place.
    pub fn cows(self) -> u8 {
        self.cows
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bulls = if self.bulls == 1 { "certo" } else { "certos" };
        f.pad(&match (self.bulls, self.cows) {
            (0, 0) => "nenhum".to_owned(),
            (0, cows) => format!("{cows} quase"),
            (count, 0) => format!("{count} {bulls}"),
            (count, cows) => format!("{count} {bulls}, {cows} quase"),
        })
    }
}
