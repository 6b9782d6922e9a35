//! Tables that fit the terminal.

use comfy_table::{CellAlignment, ContentArrangement, LineStyle, Table, TableStyle};

use super::{
    Console, Result,
    console::{GOOD, styled},
};

/// A line with this mark is a winner's, and is highlighted.
pub(super) const STAR: &str = "★";

impl Console {
    /// A heading that starts with `>` is over a column of numbers.
    pub(super) fn table<const N: usize>(
        &self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Result {
        let mut table = Table::new();
        table
            .load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')))
            .set_header(headings.map(|heading| heading.trim_start_matches('>')))
            .add_rows(rows);
        if let Some(width) = self.width() {
            table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width as u16);
        }
        for (column, heading) in table.column_iter_mut().zip(headings) {
            if heading.starts_with('>') {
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
