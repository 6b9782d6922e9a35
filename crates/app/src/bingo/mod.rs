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
mod forecast;
pub mod happening;
pub mod import;
mod kind;
pub mod lesson;
mod listed;
mod open_event;
#[cfg(test)]
mod permissions;
mod printable;
mod reference;
pub mod round;
mod round_cache;
pub mod safety;
pub mod seen;
mod short_name;
pub mod show;
mod stamp;
pub mod stock;
mod today;
mod value;
pub mod views;
mod wording;

use self::execution::Execution;
use std::sync::{OnceLock, atomic::AtomicUsize};

pub use self::{
    actor::Actor,
    command::{Change, Command},
    execute::{Answer, Order, Outcome, Ticket},
    kind::Kind,
    listed::{ListPreview, Listed},
    open_event::{OpenEvent, PublicEvent},
    reference::{CardRef, Claimant, PersonRef, PrizeRef, SeriesRef, parse_all},
    seen::Subject,
    stamp::{Consent, Stamp},
    today::{past_day, today},
    value::CardLink,
    wording::{REMOTE_RULE, jackpot_in_words, name_and_pattern, prize_in_words, tie_in_words},
};
use self::{forecast::ForecastCache, round_cache::RoundCache};

/// What a process remembers between two use cases. None of it is missed after a restart.
#[derive(Default)]
pub(crate) struct Memory {
    last_round: RoundCache,
    forecasts: ForecastCache,
    /// How many moves and calls of a round are waiting for the data file, or using it.
    moves_in_hand: AtomicUsize,
    /// Found once, since it reads whole backups and every phone will ask.
    pub(crate) way_back: OnceLock<String>,
}
