//! What came of a command, or would come of it.

mod round;
mod set_up;
mod stakes;

use std::fmt;

use model::EventName;

pub use self::{
    round::{BallNews, InRound},
    set_up::SetUp,
    stakes::{Confirmation, Stakes, still_with_sellers},
};
pub(super) use self::{
    round::{Won, cards_among, confirmation_before},
    set_up::cards_and_sold,
    stakes::Replacement,
};
pub use super::value::Tone;

#[derive(Debug, Clone)]
pub enum Happening {
    /// A sentence that a front end only shows. The use case words it, as it does a refusal.
    Said(Tone, String),
    SetUp(SetUp),
    Round(InRound),
}

impl Happening {
    pub(super) fn plain(sentence: impl Into<String>) -> Self {
        Self::Said(Tone::Plain, sentence.into())
    }

    pub(super) fn warning(sentence: impl Into<String>) -> Self {
        Self::Said(Tone::Warning, sentence.into())
    }

    pub fn tone(&self) -> Tone {
        match self {
            Self::Said(tone, _) => *tone,
            Self::SetUp(_) => Tone::Plain,
            Self::Round(happening) => happening.tone(),
        }
    }

    /// Whether to tell it on a screen that the players watch, which already shows the game.
    pub fn suits_the_players(&self) -> bool {
        match self {
            Self::Round(InRound::Card(card)) => card.tone != Tone::Win && !card.is_a_spoiler,
            Self::Round(InRound::NoSuchCard { .. } | InRound::SameCardAs(_)) => true,
            Self::Round(InRound::FirstBallsLeft(_)) => true,
            Self::SetUp(SetUp::Redealt { on_paper, .. }) => *on_paper > 0,
            _ => false,
        }
    }

    pub fn stops_the_timer(&self) -> bool {
        matches!(self, Self::Round(happening) if happening.stops_the_timer())
    }

    pub(super) fn new_event(&self) -> Option<&EventName> {
        match self {
            Self::SetUp(SetUp::Made { name, .. } | SetUp::DemoOpened { name, .. }) => Some(name),
            Self::SetUp(SetUp::QuickOpened(name)) => Some(name),
            _ => None,
        }
    }
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Said(_, sentence) => f.write_str(sentence),
            Self::SetUp(happening) => f.write_str(&happening.in_words()),
            Self::Round(happening) => f.write_str(&happening.in_words()),
        }
    }
}

impl From<SetUp> for Happening {
    fn from(happening: SetUp) -> Self {
        Self::SetUp(happening)
    }
}

impl From<InRound> for Happening {
    fn from(happening: InRound) -> Self {
        Self::Round(happening)
    }
}
