//! What the console answers to a form.
//!
//! A change is answered by a redirect to its receipt, which is stored with it. Any other answer is
//! the form's page itself, and needs nothing kept anywhere.

use app::Token;
use maud::{Markup, PreEscaped};
use serde::{Deserialize, Serialize};

use super::sent::Pairs;
use crate::Failure;

pub(crate) struct Reply {
    /// The id of the form that was sent.
    pub(super) form: String,
    pub(super) said: Said,
    /// What to draw in that form's fields.
    pub(super) typed: Option<Pairs>,
    /// Whether the page has an address of its own, and is not the response to the form.
    pub(super) is_stored: bool,
}

pub(super) enum Said {
    Done(Markup),
    /// Nothing has changed, and the form stays as it was filled.
    Shown(Markup),
    Refused(Failure),
    Asks(Markup),
}

/// The answer to a change, as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    /// Of the page that shows it.
    pub(super) address: String,
    pub(super) form: String,
    pub(super) markup: String,
}

impl Receipt {
    pub(super) fn read(stored: &str) -> Option<Self> {
        serde_json::from_str(stored).ok()
    }
}

impl Reply {
    /// A page is shown without it when the data cannot be read.
    pub(crate) fn stored(app: &app::App, id: Token) -> Option<Self> {
        let Receipt { form, markup, .. } = Receipt::read(&app.receipt(id).ok()??)?;
        Some(Self { form, said: Said::Done(PreEscaped(markup)), typed: None, is_stored: true })
    }
}
