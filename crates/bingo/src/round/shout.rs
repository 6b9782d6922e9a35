//! A shout: one card, for one prize, at one ball.

use serde::{Deserialize, Serialize};

use crate::{Ball, PrizeId, Serial};

/// Who shouted, for what, and when.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shout {
    #[serde(rename = "cartela")]
    pub(super) serial: Serial,
    #[serde(rename = "premio")]
    pub(super) prize: PrizeId,
    #[serde(rename = "bolas")]
    pub(super) balls: u16,
    /// Of a print shop's card.
    #[serde(rename = "numeros", default, skip_serializing_if = "Option::is_none")]
    pub(super) numbers: Option<Vec<Ball>>,
}

impl Shout {
    /// The card.
    pub fn serial(&self) -> Serial {
        self.serial
    }

    /// The prize that was being played.
    pub fn prize(&self) -> PrizeId {
        self.prize
    }

    /// How many balls were out.
    pub fn balls(&self) -> usize {
        self.balls.into()
    }

    /// Those of a print shop's card.
    pub fn numbers(&self) -> Option<&[Ball]> {
        self.numbers.as_deref()
    }

    /// Another card's, at the same moment.
    #[must_use]
    pub fn by(&self, serial: Serial) -> Self {
        Self { serial, numbers: None, ..*self }
    }
}
