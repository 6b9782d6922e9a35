//! What came of a command, or would come of it.

mod latest;
mod lesson;
mod round;
mod safety;
mod set_up;
mod stakes;

use std::fmt;

use model::EventName;

pub(super) use self::{
    latest::{LastBall, Latest, Replacement},
    round::{Won, cards_among, confirmation_before},
    set_up::{EventSize, cards_and_sold},
};
pub use self::{
    lesson::InLesson,
    round::{BallNews, InRound},
    safety::Safety,
    set_up::SetUp,
    stakes::{Confirmation, Stakes, still_with_sellers},
};
pub use super::value::Tone;

#[derive(Debug, Clone)]
pub enum Happening {
    /// A sentence that a front end only shows. The use case words it, as it does a refusal.
    Said(Tone, String),
    SetUp(SetUp),
    Lesson(InLesson),
    Round(InRound),
    Safety(Safety),
}

impl Happening {
    pub fn tone(&self) -> Tone {
        match self {
            Self::Said(tone, _) => *tone,
            Self::SetUp(_) | Self::Lesson(_) => Tone::Plain,
            Self::Round(happening) => happening.tone(),
            Self::Safety(happening) => happening.tone(),
        }
    }

    /// Whether to tell it on a screen that the players watch, which already shows the game.
    pub fn suits_the_players(&self) -> bool {
        match self {
            Self::Round(InRound::Card(card)) => {
                card.tone != Tone::Win && !card.face.labels.are_words()
            }
            Self::Round(InRound::NoSuchCard { .. } | InRound::SameCardAs(_)) => true,
            Self::Round(InRound::FirstBallsLeft(_)) => true,
            Self::Lesson(InLesson::Redealt { on_paper, .. }) => *on_paper > 0,
            _ => false,
        }
    }

    pub fn stops_the_timer(&self) -> bool {
        matches!(self, Self::Round(happening) if happening.stops_the_timer())
    }

    pub(super) fn new_event(&self) -> Option<&EventName> {
        match self {
            Self::SetUp(SetUp::Created { name, .. } | SetUp::DemoOpened { name, .. }) => Some(name),
            Self::SetUp(SetUp::Copied { copy, .. }) => Some(copy),
            Self::Lesson(InLesson::QuickOpened(name) | InLesson::ReviewMade { name, .. }) => {
                Some(name)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Said(_, sentence) => f.write_str(sentence),
            Self::SetUp(happening) => f.write_str(&happening.in_words()),
            Self::Lesson(happening) => f.write_str(&happening.in_words()),
            Self::Round(happening) => f.write_str(&happening.in_words()),
            Self::Safety(happening) => f.write_str(&happening.in_words()),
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

impl From<Safety> for Happening {
    fn from(happening: Safety) -> Self {
        Self::Safety(happening)
    }
}

impl From<InLesson> for Happening {
    fn from(happening: InLesson) -> Self {
        Self::Lesson(happening)
    }
}
