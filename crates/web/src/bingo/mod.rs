//! Bingo in the browser: the console, and what the hall sees.

pub(super) mod console;
pub(super) mod pace;
mod pictures;
pub(super) mod public;
