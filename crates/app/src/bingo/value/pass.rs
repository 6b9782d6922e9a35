//! The proof that a phone has opened a card.

use std::{fmt, str::FromStr};

use quermesse_bingo::Serial;

use crate::Token;

/// What a phone keeps in place of a card's code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pass {
    pub(crate) series: u32,
    pub serial: Serial,
    pub(crate) proof: Token,
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.series, self.serial, self.proof)
    }
}

impl FromStr for Pass {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [series, serial, proof] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let (series, serial) = (series.parse().map_err(drop)?, serial.parse().map_err(drop)?);
        Ok(Self { series, serial, proof: proof.parse().map_err(drop)? })
    }
}
