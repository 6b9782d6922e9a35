//! What the documents share: how much they say, their subtitle, and their way to a PDF.

use paper::{
    document::Document,
    pdf::{self, Pdf},
};
use quermesse_bingo::Name;

use crate::{Result, letters::computer_font};

/// How much of its long lists a document has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// What someone signs.
    Short,
    Complete,
    /// For a screen: so many winners of a prize, and so many lines of a ranking beside its winners.
    Screen(usize),
}

/// `Extrato • 24 de junho`
pub(super) fn subtitle(kind: &str, date: Option<&Name>) -> String {
    date.map_or(kind.into(), |date| format!("{kind} • {date}"))
}

pub(super) fn pdf_of(documents: Vec<Document>) -> Result<Pdf> {
    Ok(pdf::documents(documents, computer_font)?)
}
