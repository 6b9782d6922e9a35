//! What enters a draw after its start, and what is kept of a start that was thrown away.

use serde::{Deserialize, Serialize};

use super::{Action, ActionKind, Refusal, Round, Setup, permit::ensure};
use crate::{Fingerprint, Name, draw::Draw};

/// Who gave a word that came after the start hash was fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum WordOrigin {
    /// It was typed, as heard from the room.
    #[serde(rename = "publico")]
    Room,
    /// Fresh randomness, taken as the first ball was drawn.
    #[serde(rename = "programa")]
    Program,
}

/// A start that was thrown away before anything happened in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Restart {
    /// Its start hash.
    #[serde(rename = "hash_inicial")]
    pub start_hash: Fingerprint,
    /// Its word.
    #[serde(rename = "palavra")]
    pub word: Option<Name>,
}

impl Round {
    /// Puts a word into the draw. A round takes one, and only until its first ball: an undo does
    /// not bring that moment back.
    pub fn take_word(&mut self, word: Name, origin: WordOrigin) -> Result<(), Refusal> {
        self.permit_kind(ActionKind::Word)?;
        let setup = &mut self.ledger.setup;
        (setup.word, setup.word_origin) = (Some(word), Some(origin));
        self.judge.draw = self.judge.draw.take().map(|old| Draw::new(old.secret, setup));
        Ok(())
    }

    /// The same round, known to have been started in place of another.
    #[must_use]
    pub fn in_place_of(mut self, earlier: &Setup) -> Self {
        let last = Restart { start_hash: earlier.start_hash, word: earlier.word.clone() };
        self.ledger.setup.restarts = earlier.restarts.iter().cloned().chain([last]).collect();
        self
    }

    pub(super) fn permit_a_word(&self) -> Result<(), Refusal> {
        let (setup, mut log) = (self.ledger.setup(), self.ledger.log().iter());
        ensure(!setup.is_globe(), Refusal::GlobeDraws)?;
        ensure(!self.ledger.is_over(), Refusal::Over)?;
        let has_drawn = log.any(|entry| matches!(entry.action, Action::Ball(_)));
        ensure(setup.word.is_none() && !has_drawn, Refusal::DrawIsFixed)
    }
}
