//! One row of a list, with what each of its cells means.

use crate::import::{Meaning, table::Row};

/// The cells of a row that counts.
pub struct Line<'a> {
    pub(super) row: Row<'a>,
    /// The rows just above it that were left out, and might have counted.
    pub(super) passed: Vec<Row<'a>>,
    pub(super) cells: Vec<&'a str>,
    pub(super) columns: &'a [Meaning],
}

impl<'a> Line<'a> {
    pub(super) fn of(row: Row<'a>, columns: &'a [Meaning]) -> Self {
        Self { row, passed: Vec::new(), cells: row.padded(), columns }
    }

    pub fn follows_a_gap(&self) -> bool {
        self.passed.iter().chain([&self.row]).any(|row| row.follows_a_gap())
    }

    /// The filled cells that have this meaning.
    pub(super) fn cells_of(&self, wanted: Meaning) -> impl Iterator<Item = &'a str> {
        let all = self.columns.iter().zip(&self.cells);
        all.filter(move |(own, cell)| **own == wanted && !cell.is_empty()).map(|(_, cell)| *cell)
    }

    /// Several columns with one meaning are joined.
    pub(super) fn text_of(&self, wanted: Meaning) -> String {
        Vec::from_iter(self.cells_of(wanted)).join(" ")
    }

    /// The cells of the columns that are not ignored.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        let all = self.columns.iter().zip(&self.cells);
        all.filter(|(own, _)| **own != Meaning::Ignored).map(|(_, cell)| *cell)
    }
}
