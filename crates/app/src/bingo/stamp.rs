//! Digests of what a person saw, and of what they agreed to.

use std::{fmt, num::ParseIntError, str::FromStr};

use sha2::{Digest, Sha256};

/// A digest of something as it was at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    /// Pages keep stamps across a restart, so `state` must hold no address and no hash order.
    pub(super) fn of(state: impl fmt::Debug) -> Self {
        let digest = Sha256::digest(format!("{state:?}"));
        Self(u64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Stamp {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// What the person has agreed to lose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Withheld,
    /// Consent to these stakes alone. If they have changed since, the question is asked again.
    To(Stamp),
    /// Consent to whatever it takes, as a script's commands give.
    Blanket,
}
