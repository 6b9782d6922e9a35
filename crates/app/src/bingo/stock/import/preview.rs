//! What an import would do, or has done.

use quermesse_bingo::{Format, SerialSet};

use super::conflicts::Conflicts;
use crate::{
    app::bingo::CardRow,
    paper::import::{Doubt, View},
    words::{count, list},
};

#[derive(Debug, Clone, Default)]
pub(crate) struct Imported {
    /// For each series that got any, its name and the new serials.
    pub(crate) added: Vec<(String, SerialSet)>,
    /// The file had no serials.
    pub(crate) is_numbered_here: bool,
    pub(crate) unsold: usize,
    /// Cards that the event already had: those that change, and the others.
    pub(crate) updated: usize,
    pub(crate) skipped: usize,
    /// In words: the book's entries, and the names and phones.
    pub(crate) changes: Vec<String>,
    pub(crate) conflicts: Conflicts,
    pub(crate) people: usize,
    /// The first few new cards, to show how the file was understood.
    pub(crate) sample: Vec<CardRow>,
    pub(crate) warnings: Vec<String>,
}

impl Imported {
    pub(super) fn cards(&self) -> usize {
        self.added.iter().map(|(_, serials)| serials.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cards() + self.people + self.updated == 0
    }

    /// `5 cartelas novas (1-5)`, and the rest that is worth saying.
    pub(crate) fn in_words(&self) -> Vec<String> {
        let serials = self.added.iter().map(|(series, serials)| match self.added.len() {
            1 => format!("{serials:.10}"),
            _ => format!("{series}: {serials:.10}"),
        });
        let mut lines = vec![match self.cards() {
            0 => "nenhuma cartela nova".into(),
            cards => format!("{} ({})", count(cards, "cartela nova|cartelas novas"), list(serials)),
        }];
        let others = [
            (self.unsold, "ainda não vendida|ainda não vendidas"),
            (self.updated, "atualizada|atualizadas"),
            (self.people, "participante novo|participantes novos"),
            (self.skipped, "ignorada, que já estava no evento|ignoradas, que já estavam no evento"),
        ];
        lines.extend(others.into_iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(n, noun)));
        lines
    }
}

/// A file as it was understood, for a person to hold against the paper.
#[derive(Debug, Clone)]
pub(crate) struct Preview {
    pub(crate) format: Format,
    pub(crate) view: Option<View>,
    /// What importing it would do, or why it cannot be imported so.
    pub(crate) outcome: Result<Imported, Obstacle>,
    /// A script must settle these. Someone who agrees to the preview has.
    pub(crate) doubts: Vec<Doubt>,
    /// So must it say which side wins a conflict.
    pub(crate) has_open_conflicts: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Obstacle {
    /// A sentence, then a line for each row that is wrong.
    pub(crate) reason: String,
    /// The format that the file is of, where that is the cause.
    pub(crate) fits: Option<Format>,
}
