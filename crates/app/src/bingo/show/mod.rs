//! What dresses an event: pictures, sponsors, the sheet's style, and the big screen's scenes.

pub(super) mod cue;
pub(super) mod pictures;
pub(super) mod sheet;
pub(super) mod sponsors;
