//! Bingo in the terminal. The menu and the commands make the same [`Change`]s.
//!
//! [`Change`]: app::bingo::Change

mod args;
mod audit;
mod book;
mod cards;
mod commands;
mod doubts;
mod dress;
mod events;
mod help;
mod importing;
mod lesson;
mod listing;
mod menu;
mod numbers;
mod output;
mod paper;
mod participants;
mod pictures;
mod play;
mod presentation;
mod prizes;
mod programme;
mod results;
mod series;
mod session;
mod show;
mod target;
mod winners;

pub(super) use self::{args::Arguments, help::grouped};
use self::{
    session::{EventSession, Session},
    target::{InSeries, On},
};
use super::{Console, Result};
use crate::host::Computer;

pub(super) fn run(console: &Console, computer: &Computer, arguments: Arguments) -> Result {
    let session = Session { console, computer, names_commands: arguments.command.is_some() };
    match arguments.command {
        Some(command) => session.run(command),
        None => session.menu(),
    }
}
