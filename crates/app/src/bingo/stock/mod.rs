//! What an event has before it plays: people, series, cards and sales.

pub(super) mod card_rows;
pub(super) mod cards;
pub(super) mod code;
pub(super) mod guests;
pub(super) mod holders;
pub(super) mod import;
pub(super) mod pass;
pub(super) mod passes;
pub(super) mod people;
mod people_rows;
pub(super) mod series;
