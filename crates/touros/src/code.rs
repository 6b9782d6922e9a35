//! Levels, and the numbers of different digits that serve as secrets and guesses.

use std::{fmt, str::FromStr, time::Duration};

/// How many digits the secret has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[non_exhaustive]
pub enum Level {
    /// The classic level: 720 secrets.
    #[default]
    Three = 3,
    /// The harder level: 5,040 secrets.
    Four = 4,
}

/// A number of digits other than 3 or 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("O jogo é de 3 ou de 4 dígitos.")]
#[non_exhaustive]
pub struct InvalidLevel;

impl Level {
    /// The level whose secrets have this many digits.
    pub fn new(digits: usize) -> Result<Self, InvalidLevel> {
        match digits {
            3 => Ok(Self::Three),
            4 => Ok(Self::Four),
            _ => Err(InvalidLevel),
        }
    }

    /// The length of a secret.
    pub fn digits(self) -> usize {
        self as usize
    }

    /// Every secret, ascending.
    pub fn secrets(self) -> impl Iterator<Item = Code> {
        (0..self.secret_count()).map(move |index| self.secret(index))
    }

    /// The secret that a uniformly random `roll` picks. Over 64 bits the bias is below 10⁻¹⁵.
    pub fn secret(self, roll: u64) -> Code {
        let mut arrangements = self.secret_count();
        let mut index = roll % arrangements;
        let mut unused: Vec<u8> = (0..10).collect();
        let mut digits = [0; 4];
        for digit in &mut digits[..self.digits()] {
            arrangements /= unused.len() as u64;
            *digit = unused.remove((index / arrangements) as usize);
            index %= arrangements;
        }
        Code { level: self, digits }
    }

    /// The timer's length when the player does not choose one.
    pub fn usual_time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::Three => 3 * 60,
            Self::Four => 5 * 60,
        })
    }

    fn secret_count(self) -> u64 {
        (1..=10).rev().take(self.digits()).product()
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    fn from_str(text: &str) -> Result<Self, InvalidLevel> {
        Self::new(text.trim().parse().map_err(|_| InvalidLevel)?)
    }
}

/// Three or four different digits, possibly starting with zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pub(crate) level: Level,
    pub(crate) digits: [u8; 4],
}

/// Why some text is not a code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidCode {
    /// Something other than 0 to 9.
    #[error("Use só dígitos, de 0 a 9.")]
    NotDigits,
    /// Neither three nor four digits.
    #[error("O número deve ter 3 ou 4 dígitos.")]
    NoLevel,
    /// Not the length of this level.
    #[error("O número deve ter {} dígitos.", .0.digits())]
    WrongLength(Level),
    /// This digit appears twice.
    #[error("O dígito {0} está repetido; todos devem ser diferentes.")]
    Repeated(u8),
}

impl Code {
    /// Reads a code of the given level. Spaces are ignored.
    pub fn parse(text: &str, level: Level) -> Result<Self, InvalidCode> {
        let typed = typed_digits(text)?;
        if typed.len() != level.digits() {
            return Err(InvalidCode::WrongLength(level));
        }
        let mut digits = [0; 4];
        for (position, &digit) in typed.iter().enumerate() {
            if typed[..position].contains(&digit) {
                return Err(InvalidCode::Repeated(digit));
            }
            digits[position] = digit;
        }
        Ok(Self { level, digits })
    }

    /// The level that the code belongs to.
    pub fn level(self) -> Level {
        self.level
    }

    /// The digits, left to right.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.level.digits()]
    }
}

fn typed_digits(text: &str) -> Result<Vec<u8>, InvalidCode> {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| c.to_digit(10).map(|digit| digit as u8).ok_or(InvalidCode::NotDigits))
        .collect()
}

impl FromStr for Code {
    type Err = InvalidCode;

    fn from_str(text: &str) -> Result<Self, InvalidCode> {
        let level = Level::new(typed_digits(text)?.len()).map_err(|_| InvalidCode::NoLevel)?;
        Self::parse(text, level)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}
