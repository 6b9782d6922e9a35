//! After an event is removed: nothing of it stays in the host's keeping.

use model::EventName;

use crate::{App, bingo::happening::Safety};

impl App {
    /// Tells what still holds its names and phones. The event itself is gone, whatever fails here.
    pub(crate) fn erase_traces(&self, event: &EventName) -> Vec<Safety> {
        let places = Safety::StillHeldIn(self.storage.erase_copies(event));
        let failure =
            self.storage.scrub().err().map(|cause| Safety::NotScrubbed(cause.to_string()));
        [places].into_iter().chain(failure).collect()
    }
}
