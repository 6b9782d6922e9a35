//! An entry of the book, as a person reads it.

use std::time::SystemTime;

use quermesse_bingo::Name;

use crate::model::{EntryKind, Method, Money};

/// An entry as it is shown.
#[derive(Debug, Clone)]
pub(crate) struct Posting {
    pub(crate) number: u32,
    pub(crate) at: SystemTime,
    /// A helper, or else the organiser.
    pub(crate) author: Option<Name>,
    pub(crate) kind: EntryKind,
    pub(crate) text: String,
    pub(crate) amount: Money,
    pub(crate) method: Method,
    pub(crate) reversed_by: Option<u32>,
    /// Or else its text leaves out other cards, which a reversal would move too.
    pub(super) is_whole: bool,
}

impl Posting {
    pub(crate) fn author_in_words(&self) -> String {
        self.author.as_ref().map_or("organização".into(), Name::to_string)
    }

    pub(crate) fn can_be_reversed(&self) -> bool {
        self.kind != EntryKind::Reversal && self.reversed_by.is_none() && self.is_whole
    }

    /// With its reversal, if it has one.
    pub(crate) fn whole_text(&self) -> String {
        match self.reversed_by {
            Some(reversal) => format!("{} Estornado pelo {reversal}.", self.text),
            None => self.text.clone(),
        }
    }
}
