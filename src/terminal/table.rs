//! Tables that fit the terminal.

use comfy_table::{CellAlignment, ContentArrangement, LineStyle, Table, TableStyle};
use paper::document::{Heading, Row, TextTable};

use super::{Console, GOOD, Result, styled};

/// A line with this mark is a winner's, and is highlighted.
pub(super) const STAR: &str = "★";

impl Console {
    /// A heading that starts with `>` is over a column of numbers.
    pub(super) fn table<const N: usize>(
        &self,
        headings: [&'static str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Result {
        let headings = headings.map(|text| Heading {
            text: text.trim_start_matches('>'),
            is_over_figures: text.starts_with('>'),
        });
        let rows = rows.into_iter().map(|cells| Row { cells: cells.into(), is_highlighted: false });
        self.show_table(TextTable { headings: headings.into(), rows: rows.collect() })
    }

    pub(super) fn show_table(&self, TextTable { headings, rows }: TextTable) -> Result {
        let mut table = Table::new();
        table
            .load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')))
            .set_header(headings.iter().map(|heading| heading.text))
            .add_rows(rows.into_iter().map(|row| row.cells));
        if let Some(width) = self.width() {
            table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width as u16);
        }
        for (column, heading) in table.column_iter_mut().zip(headings) {
            if heading.is_over_figures {
                column.set_cell_alignment(CellAlignment::Right);
                column.set_constraint(comfy_table::ColumnConstraint::ContentWidth);
            }
        }
        let line = |line: String| match line.trim_end() {
            line if line.contains(STAR) => styled(GOOD, line) + "\n",
            line => format!("{line}\n"),
        };
        self.write(&table.lines().map(line).collect::<String>())
    }
}
