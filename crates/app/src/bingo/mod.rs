//! Everything that is done to a bingo, whether from the menu, a command or the browser.
//!
//! There are two ways in: [`App::look`](super::App::look) reads, and
//! [`App::execute`](super::App::execute) changes.

mod actor;
pub mod book;
mod command;
pub mod documents;
pub mod event;
mod execute;
mod execution;
pub mod happening;
pub mod lesson;
mod listed;
mod open_event;
#[cfg(test)]
mod permissions;
mod printable;
mod reference;
pub mod round;
pub mod safety;
pub mod seen;
pub mod show;
mod stamp;
pub mod stock;
pub mod views;
mod wording;

pub use self::{
    actor::Actor,
    command::{Change, Command},
    execute::{Answer, Order, Outcome},
    listed::{ListPreview, Listed},
    open_event::OpenEvent,
    reference::{CardRef, Claimant, PersonRef, PrizeRef, SeriesRef, parse_all},
    seen::Subject,
    stamp::{Consent, Stamp},
    wording::{jackpot_in_words, prize_in_words, tie_in_words},
};
