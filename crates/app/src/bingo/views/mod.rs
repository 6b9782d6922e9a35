//! What each audience sees of an event.

pub(super) mod announcements;
pub(super) mod audience;
pub(super) mod interlude;
pub(super) mod situation;
pub(super) mod strangers;
