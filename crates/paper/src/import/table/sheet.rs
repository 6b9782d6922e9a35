//! The cells of one sheet, packed so that a million rows stay small.

use super::{Result, Unreadable};

/// Room for a million cards with their titles, or as blocks of five rows and a caption.
const MOST_ROWS: usize = 7_100_000;
const MOST_CELLS: usize = 110_000_000;
pub(super) const MOST_COLUMNS: usize = 1000;
const BETWEEN_CELLS: char = '\u{1f}';

#[derive(Debug, Clone, Default)]
pub struct Sheet {
    pub name: String,
    /// The cells were split at spaces, so a name may take several.
    pub is_spaced: bool,
    /// What its workbook hides, in words: `a linha oculta 5`. None of it is among the rows.
    pub left_out: Vec<String>,
    /// The first cell of each hidden column.
    pub hidden_titles: Vec<String>,
    text: String,
    /// Each row's line, and where it ends in `text`. Blank rows are not kept.
    rows: Vec<(u32, u32)>,
    width: usize,
    cells: usize,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    sheet: &'a Sheet,
    pub index: usize,
}

impl Sheet {
    pub fn new(name: String, is_spaced: bool) -> Self {
        Self { name, is_spaced, ..Self::default() }
    }

    pub(crate) fn push_row(
        &mut self,
        line: u32,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<()> {
        let (mut width, mut last) = (0, 0);
        for (column, cell) in cells.into_iter().enumerate() {
            let cell = trimmed(cell.as_ref());
            if cell.is_empty() {
                continue;
            } else if column >= MOST_COLUMNS {
                return Err(Unreadable::TooManyCells);
            }
            self.text.extend(std::iter::repeat_n(BETWEEN_CELLS, column - last));
            cell.split(BETWEEN_CELLS).for_each(|part| self.text.push_str(part));
            (width, last) = (column + 1, column);
        }
        if width > 0 {
            self.rows.push((line, self.text.len().try_into().map_err(|_| Unreadable::TooBig)?));
            (self.width, self.cells) = (self.width.max(width), self.cells + width);
        }
        let fits = self.rows.len() <= MOST_ROWS && self.cells <= MOST_CELLS;
        if fits { Ok(()) } else { Err(Unreadable::TooManyCells) }
    }

    /// The same lines with other cells.
    pub fn rebuilt<'a, C: IntoIterator<Item: AsRef<str>>>(
        &'a self,
        mut cells: impl FnMut(Row<'a>) -> C,
    ) -> Result<Self> {
        let mut new = Self { width: 0, cells: 0, ..self.head(0) };
        self.rows().try_for_each(|row| new.push_row(row.line(), cells(row))).map(|()| new)
    }

    /// Its first rows, on which a reading is tried.
    pub fn head(&self, rows: usize) -> Self {
        let rows = self.rows[..rows.min(self.rows.len())].to_vec();
        let text = self.text[..rows.last().map_or(0, |&(_, end)| end as usize)].to_owned();
        let (left_out, hidden_titles) = (self.left_out.clone(), self.hidden_titles.clone());
        Self { name: self.name.clone(), left_out, hidden_titles, text, rows, ..*self }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        (index < self.rows.len()).then_some(Row { sheet: self, index })
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        (0..self.rows.len()).map(|index| Row { sheet: self, index })
    }
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | BETWEEN_CELLS)
    })
}

impl<'a> Row<'a> {
    pub fn line(self) -> u32 {
        self.sheet.rows[self.index].0
    }

    pub fn follows_a_gap(self) -> bool {
        self.index > 0 && self.line() - self.sheet.rows[self.index - 1].0 > 1
    }

    pub(crate) fn is_spaced(self) -> bool {
        self.sheet.is_spaced
    }

    /// The row's cells, without the blank ones at the end.
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        let Sheet { text, rows, .. } = self.sheet;
        let start = self.index.checked_sub(1).map_or(0, |before| rows[before].1);
        // A closure, since a search for the character costs more than these short cells do.
        text[start as usize..rows[self.index].1 as usize].split(|c| [BETWEEN_CELLS].contains(&c))
    }

    /// Its cells that are not blank.
    pub(crate) fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// A cell for each column of the sheet, blank ones included.
    pub(crate) fn padded(self) -> Vec<&'a str> {
        let mut cells = Vec::with_capacity(self.sheet.width);
        cells.extend(self.cells());
        cells.resize(self.sheet.width, "");
        cells
    }

    /// Its cells as one line.
    pub fn text(self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }
}
