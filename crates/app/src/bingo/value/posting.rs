//! An entry of the book, as a person reads it.

use jiff::Timestamp;
use model::{EntryKind, Method, Money};
use quermesse_bingo::Name;

/// An entry as it is shown.
#[derive(Debug, Clone)]
pub struct Posting {
    pub number: u32,
    pub at: Timestamp,
    /// A helper, or else the organiser.
    pub author: Option<Name>,
    pub kind: EntryKind,
    pub text: String,
    pub amount: Money,
    pub method: Method,
    pub reversed_by: Option<u32>,
    /// Whether its text tells of every card that a reversal would move.
    pub(crate) is_whole: bool,
}

impl Posting {
    pub fn author_in_words(&self) -> String {
        self.author.as_ref().map_or("organização".into(), Name::to_string)
    }

    /// Its text as the news of its making, with its number where the event shows its book.
    pub(crate) fn as_news(&self, shows_number: bool) -> String {
        match shows_number {
            true => format!("{} É o lançamento {}.", self.text, self.number),
            false => self.text.clone(),
        }
    }

    pub fn can_be_reversed(&self) -> bool {
        self.kind != EntryKind::Reversal && self.reversed_by.is_none() && self.is_whole
    }

    /// Its text, with its reversal if it has one.
    pub fn whole_text(&self) -> String {
        match self.reversed_by {
            Some(reversal) => format!("{} Estornado pelo {reversal}.", self.text),
            None => self.text.clone(),
        }
    }
}
