//! After an event is removed: nothing of it stays in the data folder.

use model::EventName;

use super::{recovery, shelf::Shelf};
use crate::{App, bingo::happening::Safety, machine::Whereabouts};

impl App {
    /// Tells what still holds its names and phones. The event itself is gone, whatever fails here.
    pub(crate) fn erase_traces(&self, event: &EventName) -> Vec<Safety> {
        let stuck = [Shelf::local(self), Shelf::of_replaced(self)].map(|shelf| shelf.remove(event));
        let inside = stuck.into_iter().flatten().chain(recovery::wrecks(self));
        let mut places: Vec<Whereabouts> = inside.map(Whereabouts::File).collect();
        places.extend(self.forget_copies(event).into_iter().filter(Whereabouts::may_exist));
        let failure = self.store.scrub().err().map(|cause| Safety::NotScrubbed(cause.to_string()));
        [Safety::StillHeldIn(places)].into_iter().chain(failure).collect()
    }
}
