//! What the rules decide, as it is stored and published.
//!
//! These types may gain variants, but what has been written with them must always read back.

use serde::{Deserialize, Serialize};

use crate::{Ball, PrizeId, Serial};

/// Something that the rules decided.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fact {
    /// The claim holds for this prize. A claim with no such fact was false.
    #[serde(rename = "grito_aceito")]
    Claimed(Serial, PrizeId),
    /// Why the claim does not hold. Release 1 kept no reason.
    #[serde(rename = "grito_recusado")]
    Refused(Serial, Fault),
    /// In a tie at this many balls, this card drew this stone.
    #[serde(rename = "pedra")]
    Stone(u16, Serial, Ball),
    /// The card is out of this prize, and of those that share a shape with it.
    #[serde(rename = "recusada")]
    PassedOver(Serial, PrizeId),
    /// Places of a prize were won.
    #[serde(rename = "premiacao")]
    Awarded(Award),
    /// An award no longer holds.
    #[serde(rename = "anulacao")]
    Revoked(Award),
    /// No card is left that could win this prize.
    #[serde(rename = "sem_concorrentes")]
    Exhausted(PrizeId),
    /// A card can win this prize after all.
    #[serde(rename = "reaberto")]
    Reopened(PrizeId),
}

/// Why a card that shouts does not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fault {
    /// It lacks numbers.
    #[serde(rename = "incompleta")]
    Incomplete,
    /// It is not in the round.
    #[serde(rename = "fora_de_jogo")]
    NotInPlay,
    /// It has won this prize, or one that shares a shape with it.
    #[serde(rename = "ja_ganhou")]
    HasWon,
    /// It was passed over for such a prize.
    #[serde(rename = "recusada")]
    PassedOver,
}

/// A card's place in the queue for a prize. Cards with the same turn are tied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Turn {
    #[serde(rename = "bolas")]
    pub(crate) balls: u16,
    /// 0 for the ball itself; after it, the number of the log entry that queued the card.
    #[serde(rename = "lance")]
    pub(crate) entry: usize,
}

/// Places of one prize, won at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Award {
    /// The prize.
    #[serde(rename = "premio")]
    pub prize: PrizeId,
    #[serde(rename = "vez")]
    pub(crate) turn: Turn,
    /// How many places. With fewer places than winners, they share.
    #[serde(rename = "vagas")]
    pub places: u32,
    /// Who won, highest stone first.
    #[serde(rename = "vencedores")]
    pub winners: Vec<Winner>,
    /// Every card of the tie, in serial order; empty when there was none.
    #[serde(rename = "empate", default, skip_serializing_if = "Vec::is_empty")]
    pub tied: Vec<Serial>,
}

impl Award {
    /// How many balls were out when its cards took their place in the queue.
    pub fn balls(&self) -> usize {
        self.turn.balls.into()
    }
}

/// A card that won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Winner {
    /// The card.
    #[serde(rename = "cartela")]
    pub serial: Serial,
    /// How many balls were out when it completed its pattern.
    #[serde(rename = "apos_bolas")]
    pub after_balls: u16,
}
