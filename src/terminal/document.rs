//! A document as text.

use model::{PixCode, words::joined};
use paper::document::{Block, Document, Row, TextTable};

use super::{Console, FAINT, Result, STRONG};

/// A table with no more columns than this is never split.
const FEW_COLUMNS: usize = 4;
/// A column of text may be wrapped down to this many characters.
const NARROWEST_TEXT: usize = 16;

impl Console {
    pub(super) fn show_document(&self, document: &Document) -> Result {
        self.say_in(STRONG, &document.title)?;
        self.say(&document.subtitle)?;
        self.show_blocks(&document.blocks)
    }

    pub(super) fn show_blocks(&self, blocks: &[Block]) -> Result {
        for (index, block) in blocks.iter().enumerate() {
            match block {
                Block::Section(section) | Block::Annex(section) if section.is_empty() => {}
                Block::Section(section) | Block::Annex(section) => {
                    self.say_in(STRONG, format!("\n{}", section.heading))?;
                    self.show_blocks(&section.blocks)?;
                }
                Block::Subheading(text) => self.say_in(STRONG, text)?,
                Block::Text(text) => self.say(text)?,
                Block::Note(text) => self.say_in(FAINT, text)?,
                Block::Warning(text) => self.warn(text)?,
                Block::Balls(balls) => self.say(format!("  {}", joined(balls, " ")))?,
                Block::Prizes(prizes) => {
                    for prize in prizes {
                        self.say_in(STRONG, format!("  {}", prize.title()))?;
                        let mut lines = prize.winners.iter().chain(&prize.remarks);
                        lines.try_for_each(|line| self.say(format!("    {line}")))?;
                    }
                }
                Block::Table(table) if table.is_empty() => {}
                Block::Table(table) => {
                    self.write(if index == 0 { "" } else { "\n" })?;
                    self.show_in_parts(table.to_text())?;
                }
                Block::Pix(pix) => self.show_pix(pix)?,
                Block::Figures(_) | Block::Blanks { .. } | Block::Signatures(_) => {}
            }
        }
        Ok(())
    }

    /// The code has a line of its own, which is never wrapped.
    pub(super) fn show_pix(&self, pix: &PixCode) -> Result {
        self.say(pix.caption())?;
        self.write(&format!("{}\n", pix.text))
    }

    /// A table that is too wide is shown in halves, each with the first column.
    fn show_in_parts(&self, mut table: TextTable) -> Result {
        let columns = table.headings.len();
        if columns <= FEW_COLUMNS || self.width().is_none_or(|width| least_width(&table) <= width) {
            return self.show_table(table);
        }
        let middle = columns / 2 + 1;
        let rest = TextTable {
            headings: split_off(&mut table.headings, middle),
            rows: Vec::from_iter(table.rows.iter_mut().map(|row| Row {
                cells: split_off(&mut row.cells, middle),
                is_highlighted: row.is_highlighted,
            })),
        };
        self.show_in_parts(table)?;
        self.say("")?;
        self.show_in_parts(rest)
    }
}

/// Takes the items from `start` on, and puts a copy of the first before them.
fn split_off<T: Clone>(all: &mut Vec<T>, start: usize) -> Vec<T> {
    [all[0].clone()].into_iter().chain(all.drain(start..)).collect()
}

fn least_width(table: &TextTable) -> usize {
    let widths = table.headings.iter().enumerate().map(|(column, heading)| {
        let whole = heading.text.chars().count().max(table.longest(column).chars().count());
        2 + if heading.is_over_figures { whole } else { whole.min(NARROWEST_TEXT) }
    });
    widths.sum()
}
