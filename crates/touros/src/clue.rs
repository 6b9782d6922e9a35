//! What a guess reveals about the secret.

use std::fmt;

use crate::Code;

/// How many digits are in place (*certos*), and how many are present elsewhere (*quase*).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    bulls: u8,
    cows: u8,
}

impl Clue {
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
