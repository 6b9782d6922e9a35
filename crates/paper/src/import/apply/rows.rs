//! One card a row.

use quermesse_bingo::Format;

use super::{Cards, Fields, card};
use crate::import::{
    cell,
    reading::{Meaning, Reading},
    table::{Row, Sheet},
};

const FOOTERS: [&str; 9] =
    ["total", "subtotal", "soma", "fonte", "obs", "nota", "gerado", "exportado", "pagina"];

/// A row with half a card's numbers is never taken for a title.
pub(crate) fn is_data(row: Row, format: Format) -> bool {
    let mut balls = 0;
    row.cells().any(|cell| {
        balls += cell::balls_in(cell, format);
        balls * 2 >= format.count()
    })
}

/// Totals, notes and comments, which may stand anywhere.
pub(crate) fn is_a_remark(row: Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_a_comment = |rest: &str| cell::number(rest.trim_start()).is_none();
    first.strip_prefix('#').is_some_and(is_a_comment) && cell::error(first).is_none()
        || cell::folded(first).split(' ').next().is_some_and(|word| FOOTERS.contains(&word))
        || !row.cells().any(|cell| cell.chars().any(char::is_alphanumeric))
}

pub(crate) fn is_a_total(row: Row) -> bool {
    let words =
        row.cells().take(3).filter(|cell| cell.len() < 8 && cell.starts_with(['t', 'T', 's', 'S']));
    words.into_iter().any(|text| ["total", "soma"].contains(&cell::folded(text).as_str()))
}

impl Reading {
    pub fn header<'a>(&self, sheet: &'a Sheet) -> Option<Row<'a>> {
        sheet.row(self.start.checked_sub(1)?).filter(|_| self.has_header)
    }

    /// Columns that each say where they belong, as `B1`, `n7` or `L2C3`, may come in any order.
    pub(crate) fn numbers_in_order(&self, sheet: &Sheet) -> Vec<usize> {
        let mut columns: Vec<usize> = self.columns_of(Meaning::Numbers).collect();
        let Some(titles) = self.header(sheet).map(Row::padded) else { return columns };
        let place = |column: usize| {
            let title = cell::folded(titles[column]).replace(' ', "");
            let stem = title.trim_end_matches(|c: char| c.is_ascii_digit());
            let numbered = || Some(("bingo".find(stem), title[stem.len()..].parse().ok()?));
            position_in(&title).map(|(row, column)| (Some(row), column)).or_else(numbered)
        };
        let mut places: Vec<_> = columns.iter().filter_map(|&column| place(column)).collect();
        places.sort_unstable();
        places.dedup();
        if places.len() == columns.len() {
            columns.sort_by_cached_key(|&column| place(column));
        }
        columns
    }
}

/// The row and the column of a title such as `l2c3` or `c3l2`.
pub(crate) fn position_in(title: &str) -> Option<(usize, usize)> {
    let row_first = || title.strip_prefix(['l', 'r'])?.split_once('c');
    let column_first =
        || title.strip_prefix('c')?.split_once(['l', 'r']).map(|(column, row)| (row, column));
    let (row, column) = row_first().or_else(column_first)?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

pub(super) fn read(reading: &Reading, sheet: &Sheet, format: Format, cards: &mut Cards) {
    let (header, numbers) = (reading.header(sheet), reading.numbers_in_order(sheet));
    let titles = reading.start - usize::from(reading.has_header);
    sheet.rows().take(titles).for_each(|row| cards.leave_out(row));
    let last_card = sheet.rows().rposition(|row| is_data(row, format));
    let mut in_footer = false;
    for row in sheet.rows().skip(reading.start) {
        if header.is_some_and(|header| header.cells().eq(row.cells())) {
            continue;
        }
        in_footer |= last_card.is_some_and(|last| row.index > last) && row.follows_a_gap();
        let cells = row.padded();
        let (fields, numbers) = (Fields::of(reading, &cells), numbers.iter().map(|&at| cells[at]));
        // An export lists people who have no card as rows with neither serial nor numbers.
        let is_a_person = fields.is_exported
            && !in_footer
            && numbers.clone().chain(fields.all(Meaning::Serial)).all(str::is_empty)
            && fields.all(Meaning::Name).any(|name| !name.is_empty());
        let card = (!is_a_person).then(|| card(numbers, format, reading.direction)).transpose();
        let Err(cause) = card.and_then(|card| cards.add(row, card, &fields)) else { continue };
        let is_text = || row.cells().all(|cell| cell::number(cell).is_none());
        // The sums of the columns are numbers, but no card.
        if is_a_total(row) || !is_data(row, format) && (is_a_remark(row) || in_footer && is_text())
        {
            cards.leave_out(row);
        } else {
            cards.refuse(row, cause);
        }
    }
}
