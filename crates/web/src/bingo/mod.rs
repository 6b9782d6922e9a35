//! Bingo in the browser: the console, and what the hall sees.

pub(super) mod console;
mod pace;
mod pictures;
mod public;

use std::sync::Arc;

use axum::Router;

use crate::Site;

/// What the site only remembers of the events. A restart loses nothing that a person made.
#[derive(Default)]
pub(super) struct Memory {
    feeds: public::Feeds,
    tries: public::Tries,
    jobs: console::Jobs,
    pacers: pace::Pacers,
}

pub(super) fn routes(site: &Arc<Site>) -> Router<Arc<Site>> {
    public::routes().merge(console::routes(site))
}
