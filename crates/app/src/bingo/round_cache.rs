//! The last round that was played or shown, so that a ball does not load its cards again.

use std::sync::{Arc, Mutex, PoisonError};

use quermesse_bingo::{Ledger, Round};

#[derive(Default)]
pub(crate) struct RoundCache(Mutex<Option<Arc<Round>>>);

impl RoundCache {
    /// A round is a fold over its log, and its setup holds a hash of its cards. So the kept one
    /// serves when both are equal, whatever another process or a rollback has done.
    pub(crate) fn get(&self, stored: &Ledger) -> Option<Arc<Round>> {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        let ledger = kept.ledger();
        (ledger.setup() == stored.setup() && ledger.log() == stored.log()).then_some(kept)
    }

    pub(crate) fn keep(&self, round: &Arc<Round>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(round));
    }
}
