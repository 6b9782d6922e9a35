//! What came of a command, or would come of it, and its words for every screen and report.

mod book;
mod book_stakes;
mod latest;
mod lesson;
mod round;
mod safety;
mod set_up;
mod show;
mod stakes;

use std::fmt;

use model::EventName;

pub use self::{
    book::{InBook, still_with_sellers},
    book_stakes::BookStakes,
    lesson::InLesson,
    round::{BallNews, InRound},
    safety::Safety,
    set_up::SetUp,
    show::InShow,
    stakes::Stakes,
};
pub(super) use self::{
    book::{NamedMovement, entry_in_words},
    book_stakes::would_be,
    latest::{LastBall, Latest, Replacement},
    round::{Won, confirmation_before},
    set_up::{Card, EventSize},
};
pub use super::value::Tone;

#[derive(Debug, Clone)]
pub enum Happening {
    SetUp(SetUp),
    Book(InBook),
    Lesson(InLesson),
    Round(InRound),
    Safety(Safety),
    Show(InShow),
}

impl Happening {
    pub fn tone(&self) -> Tone {
        match self {
            Self::SetUp(happening) => happening.tone(),
            Self::Book(happening) => happening.tone(),
            Self::Lesson(happening) => happening.tone(),
            Self::Round(happening) => happening.tone(),
            Self::Safety(happening) => happening.tone(),
            Self::Show(happening) => happening.tone(),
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
            Self::SetUp(happening) => f.write_str(&happening.in_words()),
            Self::Book(happening) => f.write_str(&happening.in_words()),
            Self::Lesson(happening) => f.write_str(&happening.in_words()),
            Self::Round(happening) => f.write_str(&happening.in_words()),
            Self::Safety(happening) => f.write_str(&happening.in_words()),
            Self::Show(happening) => f.write_str(&happening.in_words()),
        }
    }
}

impl From<SetUp> for Happening {
    fn from(happening: SetUp) -> Self {
        Self::SetUp(happening)
    }
}

impl From<InBook> for Happening {
    fn from(happening: InBook) -> Self {
        Self::Book(happening)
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

impl From<InShow> for Happening {
    fn from(happening: InShow) -> Self {
        Self::Show(happening)
    }
}

impl From<InLesson> for Happening {
    fn from(happening: InLesson) -> Self {
        Self::Lesson(happening)
    }
}
