//! A table of typed values, in which each column is declared once.

use super::{Block, Value};

#[derive(Default)]
pub struct Table {
    pub(crate) columns: Vec<Column>,
    /// One for each row.
    highlights: Vec<bool>,
    /// The label of a last row with the sums. A workbook has no such row, to be summed again.
    total: Option<&'static str>,
}

pub(crate) struct Column {
    pub(crate) heading: &'static str,
    pub(crate) values: Vec<Value>,
    /// Whether text, pages and paper have it. A workbook has every column.
    is_shown: bool,
}

/// A table in the making, with a row for each item.
pub struct TableOf<T> {
    items: Vec<T>,
    table: Table,
}

/// A table as a person reads it.
pub struct TextTable {
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub text: &'static str,
    /// Figures stand flush right, and are never wrapped.
    pub is_over_figures: bool,
}

pub struct Row {
    pub cells: Vec<String>,
    pub is_highlighted: bool,
}

impl Table {
    pub fn of<T: Copy>(items: impl IntoIterator<Item = T>) -> TableOf<T> {
        let items = Vec::from_iter(items);
        let table = Self { highlights: vec![false; items.len()], ..Self::default() };
        TableOf { items, table }
    }

    pub fn is_empty(&self) -> bool {
        self.highlights.is_empty()
    }

    pub(crate) fn into_rows(self) -> impl Iterator<Item = Vec<Value>> {
        let mut columns = Vec::from_iter(self.columns.into_iter().map(|c| c.values.into_iter()));
        (0..self.highlights.len()).map(move |_| columns.iter_mut().flat_map(|c| c.next()).collect())
    }

    pub fn to_text(&self) -> TextTable {
        let columns = Vec::from_iter(self.columns.iter().filter(|column| column.is_shown));
        // `R$` in every cell of several columns would crowd the table.
        let is_crowded = columns.iter().filter(|column| column.has_money()).count() > 1;
        let text = |value: &Value| match value {
            Value::Money(amount) if is_crowded => amount.figure(),
            _ => value.to_string(),
        };
        let rows = self.highlights.iter().enumerate().map(|(row, &is_highlighted)| Row {
            cells: columns.iter().map(|column| text(&column.values[row])).collect(),
            is_highlighted,
        });
        let total = self.total.filter(|_| self.highlights.len() > 1).map(|label| {
            let sums = columns.iter().skip(1).map(|column| text(&Value::sum(&column.values)));
            Row { cells: [label.into()].into_iter().chain(sums).collect(), is_highlighted: true }
        });
        let headings = columns.iter().map(|column| Heading {
            text: column.heading,
            is_over_figures: column.values.iter().any(Value::is_figure),
        });
        TextTable { headings: headings.collect(), rows: rows.chain(total).collect() }
    }
}

impl Column {
    fn has_money(&self) -> bool {
        self.values.iter().any(|value| matches!(value, Value::Money(_)))
    }
}

impl<T: Copy> TableOf<T> {
    pub fn column<V: Into<Value>>(self, heading: &'static str, value: impl Fn(T) -> V) -> Self {
        self.with_column(heading, value, |_| true)
    }

    /// A column that stays out of sight while it has only blanks and zeros.
    pub fn optional<V: Into<Value>>(self, heading: &'static str, value: impl Fn(T) -> V) -> Self {
        self.with_column(heading, value, |values| !values.iter().all(Value::is_blank_or_zero))
    }

    /// A column that only a workbook has, to filter or to sum by.
    pub fn in_workbook<V: Into<Value>>(
        self,
        heading: &'static str,
        value: impl Fn(T) -> V,
    ) -> Self {
        self.with_column(heading, value, |_| false)
    }

    fn with_column<V: Into<Value>>(
        mut self,
        heading: &'static str,
        value: impl Fn(T) -> V,
        is_shown: fn(&[Value]) -> bool,
    ) -> Self {
        let values = Vec::from_iter(self.items.iter().map(|&item| value(item).into()));
        self.table.columns.push(Column { heading, is_shown: is_shown(&values), values });
        self
    }

    pub fn highlighting(mut self, is_highlighted: impl Fn(T) -> bool) -> Self {
        self.table.highlights = self.items.iter().map(|&item| is_highlighted(item)).collect();
        self
    }

    pub fn with_total(mut self, label: &'static str) -> Self {
        self.table.total = Some(label);
        self
    }

    pub fn finish(self) -> Block {
        Block::Table(self.table)
    }

    /// Finishes with one row of sums in place of those from `start` on, labelled by their count.
    pub fn summed_from(mut self, start: usize, label: impl FnOnce(usize) -> String) -> Block {
        if start < self.items.len() {
            let mut label = Some(label(self.items.len() - start));
            for Column { values, .. } in &mut self.table.columns {
                let sum = Value::sum(&values.split_off(start));
                values.push(label.take().map_or(sum, Value::Text));
            }
            self.table.highlights.truncate(start);
            self.table.highlights.push(false);
        }
        self.finish()
    }
}

impl TextTable {
    /// A column's cell with the most characters.
    pub fn longest(&self, column: usize) -> &str {
        let cells = self.rows.iter().map(|row| row.cells[column].as_str());
        cells.max_by_key(|cell| cell.chars().count()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use model::Money;

    use super::*;

    #[test]
    fn readers_get_sums_and_the_columns_in_use_and_a_workbook_gets_every_value() {
        let sales = [("Ana", 1200, 150), ("Bia", 3, 5), ("Caio", 4, 20)];
        let table = Table::of(sales)
            .column("Quem", |(name, ..)| name)
            .column("Cartelas", |(_, cards, _)| Value::Count(cards))
            .optional("Anuladas", |_| Value::Count(0))
            .in_workbook("Nº", |_| Value::Number(7))
            .optional("Valor", |(.., centavos)| Money(centavos))
            .with_total("Total");
        let Block::Table(table) = table.summed_from(1, |rest| format!("Mais {rest}")) else {
            panic!("a table");
        };
        assert_eq!(
            Vec::from_iter(table.to_text().rows.iter().map(|row| row.cells.join("|"))),
            ["Ana|1.200|R$ 1,50", "Mais 2|7|R$ 0,25", "Total|1.207|R$ 1,75"]
        );
        let first = table.into_rows().next().unwrap();
        let (none, amount) = (Value::Count(0), Value::Money(Money(150)));
        assert_eq!(first, ["Ana".into(), Value::Count(1200), none, Value::Number(7), amount]);
    }
}
