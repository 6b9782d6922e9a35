//! What an import would do, or has done.

use model::words::{count, list};
use paper::import::{Doubt, Excerpt};
use quermesse_bingo::{Format, SerialSet};

use super::{CardRow, Conflicts};

#[derive(Debug, Clone, Default)]
pub struct Imported {
    /// For each series that got any, its name and the new serials.
    pub added: Vec<(String, SerialSet)>,
    /// The file had no serials.
    pub is_numbered_here: bool,
    pub unsold: usize,
    /// Cards that the event already had: those that change, and the others.
    pub updated: usize,
    pub skipped: usize,
    /// The book's entries, and the new names and phones, in words.
    pub changes: Vec<String>,
    pub conflicts: Conflicts,
    pub people: usize,
    /// The first few new cards, to show how the file was understood.
    pub sample: Vec<CardRow>,
    pub warnings: Vec<String>,
    /// Of a sheet of sales.
    pub sales: Option<SalesCount>,
}

/// How many names are new to their cards, and how many cards are sold.
#[derive(Debug, Clone, Copy)]
pub struct SalesCount {
    pub(crate) names: usize,
    pub(crate) sold: usize,
}

impl Imported {
    pub(crate) fn cards(&self) -> usize {
        self.added.iter().map(|(_, serials)| serials.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.cards() + self.people + self.updated == 0
    }

    /// `5 cartelas novas (1-5)`, and the rest that is worth saying.
    pub fn in_words(&self) -> Vec<String> {
        if let Some(SalesCount { names, sold }) = self.sales {
            return vec![
                count(names, "nome novo|nomes novos"),
                count(sold, "venda"),
                count(self.conflicts.cards(), "conflito"),
                count(self.skipped, "cartela sem mudança|cartelas sem mudança"),
            ];
        }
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
pub struct Preview {
    pub format: Format,
    pub view: Option<Excerpt>,
    /// What importing it would do, or why it cannot be imported so.
    pub outcome: Result<Imported, Obstacle>,
    /// A script must settle these. Someone who agrees to the preview has.
    pub doubts: Vec<Doubt>,
    /// Whether there are conflicts whose winning side a script must still name.
    pub has_open_conflicts: bool,
}

#[derive(Debug, Clone)]
pub struct Obstacle {
    /// A sentence, then a line for each row that is wrong.
    pub reason: String,
    /// The format that the file is of, where that is the cause.
    pub fits: Option<Format>,
}
