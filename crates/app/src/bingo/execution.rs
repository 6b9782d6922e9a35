//! One command being carried out: what it has to tell, and what it must ask first.

use std::cell::RefCell;

use quermesse_bingo::Refusal;

use super::{
    Actor, Consent,
    happening::{Happening, Stakes},
};
use crate::{App, Error, Progress, Result, store::Tables};

/// Inside the command's transaction, which any error rolls back.
pub(super) struct Execution<'a> {
    pub(super) app: &'a App,
    pub(super) tables: Tables<'a>,
    pub(super) actor: Actor,
    pub(super) progress: Progress<'a>,
    pub(super) consent: Consent,
    pub(super) notes: &'a RefCell<Notes>,
}

#[derive(Default)]
pub(super) struct Notes {
    pub(super) happenings: Vec<Happening>,
    pub(super) stopped_by: Option<Refusal>,
    pub(super) question: Option<Stakes>,
}

impl<'a> Execution<'a> {
    /// For steps that are no news, which are told to `notes` instead.
    pub(super) fn quietly(&self, notes: &'a RefCell<Notes>) -> Self {
        Self { notes, ..*self }
    }

    pub(super) fn tell(&self, happening: impl Into<Happening>) {
        self.notes.borrow_mut().happenings.push(happening.into());
    }

    pub(super) fn say(&self, sentence: impl Into<String>) {
        self.tell(Happening::plain(sentence));
    }

    pub(super) fn warn(&self, sentence: impl Into<String>) {
        self.tell(Happening::warning(sentence));
    }

    /// Without consent, the command is rolled back and its answer is the question.
    pub(super) fn require_consent(&self, stakes: impl Into<Stakes>) -> Result<()> {
        let stakes = stakes.into();
        if self.consent == Consent::Blanket || self.consent == stakes.consent() {
            return Ok(());
        }
        Err(self.ask(stakes))
    }

    /// The same, where no consent will do.
    pub(super) fn ask(&self, stakes: Stakes) -> Error {
        self.notes.borrow_mut().question = Some(stakes);
        Error::refused("Falta confirmar.")
    }
}
