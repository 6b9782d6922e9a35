//! What a report, the accounts or a statement says, apart from the medium that shows it.
//!
//! [`crate::pdf::documents`] and [`crate::export::workbook`] write one as a file. The terminal and
//! the console each show one too, without the blocks that only make sense on paper.

mod table;
mod value;

use model::PixCode;
use quermesse_bingo::Ball;

pub use self::{
    table::{Heading, Row, Table, TableOf, TextTable},
    value::Value,
};

pub struct Document {
    pub title: String,
    pub subtitle: String,
    pub blocks: Vec<Block>,
}

pub struct Section {
    pub heading: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Section(Section),
    /// A section that few will read. Paper has it at the end, and a page has it folded.
    Annex(Section),
    Subheading(String),
    Text(String),
    /// Small print.
    Note(String),
    Warning(String),
    Balls(Vec<Ball>),
    Prizes(Vec<PrizeResult>),
    Table(Table),
    Pix(PixCode),
    /// Drawings of cards, side by side. Only on paper.
    Figures(Vec<Figure>),
    /// A table to fill in by hand. Only on paper.
    Blanks {
        headings: &'static [&'static str],
        rows: usize,
    },
    /// A line for each of these people to sign on. Only on paper.
    Signatures(&'static [&'static str]),
}

/// A prize, and what became of it.
pub struct PrizeResult {
    pub name: String,
    /// Its pattern and its donor.
    pub terms: String,
    /// A sentence for each winner.
    pub winners: Vec<String>,
    /// A sentence for each tie, and for places that nobody won.
    pub remarks: Vec<String>,
}

/// A card or a pattern: a small grid over its caption.
pub struct Figure {
    pub caption: String,
    /// Each cell's text, and whether it is marked.
    pub rows: Vec<Vec<(String, bool)>>,
}

impl Section {
    pub fn new(heading: impl Into<String>, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { heading: heading.into(), blocks: blocks.into_iter().collect() }
    }

    /// Whether it has nothing but tables with no rows. Only a workbook shows such a section.
    pub fn is_empty(&self) -> bool {
        self.blocks.iter().all(|block| matches!(block, Block::Table(table) if table.is_empty()))
    }
}

impl PrizeResult {
    /// `Bolo (quina)`
    pub fn title(&self) -> String {
        if self.terms.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.terms)
        }
    }
}
