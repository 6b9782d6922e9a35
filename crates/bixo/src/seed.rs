//! A seed of any size, read the way CPython's `random.seed` reads an integer.

use std::str::FromStr;

/// CPython's own limit on converting text to an integer.
const MAX_DIGITS: usize = 4300;

/// Text that is not an integer of up to 4,300 digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A semente deve ser um número inteiro de até 4.300 dígitos.")]
#[non_exhaustive]
pub struct InvalidSeed;

/// The integer that fixes every draw of a game. Its sign is ignored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed {
    /// The magnitude in little-endian words; never empty.
    words: Vec<u32>,
}

impl Seed {
    pub(crate) fn key(&self) -> impl Iterator<Item = u32> + Clone + '_ {
        self.words.iter().copied()
    }

    fn push_digit(&mut self, digit: u32) {
        let mut carry = u64::from(digit);
        for word in &mut self.words {
            carry += u64::from(*word) * 10;
            *word = carry as u32;
            carry >>= 32;
        }
        if carry > 0 {
            self.words.push(carry as u32);
        }
    }
}

impl FromStr for Seed {
    type Err = InvalidSeed;

    fn from_str(text: &str) -> Result<Self, InvalidSeed> {
        let text = text.trim();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || digits.len() > MAX_DIGITS {
            return Err(InvalidSeed);
        }
        let mut seed = Self { words: vec![0] };
        for digit in digits.chars() {
            seed.push_digit(digit.to_digit(10).ok_or(InvalidSeed)?);
        }
        Ok(seed)
    }
}
