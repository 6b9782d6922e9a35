//! Bingo in the browser: the console, and what the hall sees.

pub(super) mod console;
mod pace;
mod pictures;
mod public;

use std::sync::Arc;

use app::bingo::Command;
use axum::Router;

use crate::{Site, work::Write};

/// What the site only remembers of the events. A restart loses nothing that a person made.
#[derive(Default)]
pub(super) struct Memory {
    feeds: public::Feeds,
    tries: public::Tries,
    jobs: console::Jobs,
    pacers: pace::Pacers,
}

/// A move or a call passes the queue, whoever sends it. Anything else waits as `usual`.
fn write_of(command: &Command, usual: Write) -> Write {
    match command {
        _ if command.is_a_move() => Write::Move,
        _ if command.is_a_call() => Write::Call,
        _ => usual,
    }
}

pub(super) fn routes(site: &Arc<Site>) -> Router<Arc<Site>> {
    public::routes(site).merge(console::routes(site))
}
