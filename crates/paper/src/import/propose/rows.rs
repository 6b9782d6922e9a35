//! A reading with one card a row.

use quermesse_bingo::Format;

use super::{
    Proposal, direction,
    labels::{self, Label, has_a_known_label, label},
    numbers::{Found, Sample},
    others::{self, Column},
};
use crate::import::{
    apply::rows::{is_a_total, is_data},
    cell,
    reading::{Choices, Direction, Meaning, Reading},
    table::{Row, Sheet},
};

const ROWS_SAMPLED: usize = 200;
const VALUES_SAMPLED: usize = 300;

/// Whether a row numbers its columns: `1;2;3;4`, `1;2;4;5` around a free centre, or `1;2;1;2`.
fn counts_its_columns(row: Row) -> bool {
    let numbers: Vec<u32> =
        row.cells().filter_map(|cell| cell::number(cell)?.parse().ok()).collect();
    let follows = |two: &[u32]| (two[0] + 1..=two[0] + 2).contains(&two[1]) || two[1] == numbers[0];
    numbers.first().is_none_or(|&first| first <= 1) && numbers.windows(2).all(follows)
}

/// Where the cards start, and whether a header is just before them.
fn body(sheet: &Sheet, format: Format) -> (usize, bool) {
    let (mut start, mut has_header) = (0, false);
    for row in sheet.rows() {
        if !is_data(row, format) {
            if has_a_known_label(row) || !has_header {
                (start, has_header) = (row.index + 1, has_a_known_label(row));
            }
            continue;
        }
        let next = sheet.row(row.index + 1);
        // Not so `Cartela 1 …` over `Cartela 2 …`.
        let starts_alike = next.is_some_and(|next| next.cells().next() == row.cells().next());
        let is_word_over_number = |(above, below): (&str, &str)| {
            !above.is_empty() && cell::is_free_mark(above) && cell::number(below).is_some()
        };
        let names_columns = has_a_known_label(row) && !starts_alike
            || next
                .is_some_and(|next| row.cells().zip(next.cells()).take(1).any(is_word_over_number))
            || row.cells().filter(|cell| cell::is_ball(cell)).count() > 15
                && row.cells().any(|cell| cell == "1");
        if !has_header && counts_its_columns(row) && names_columns {
            return (row.index + 1, true);
        }
        break;
    }
    let filled = |index| sheet.row(index).map_or(0, |row| row.filled().count());
    let is_under_titles =
        start > 0 && filled(start - 1) > 1 && filled(start - 1) * 2 >= filled(start);
    (start, has_header || is_under_titles)
}

pub(super) fn propose(
    sheet: &Sheet,
    format: Format,
    choices: &Choices,
) -> Result<Proposal, String> {
    let (start, has_header) = body(sheet, format);
    let mut reading = Reading { start, has_header, ..Reading::new(Direction::Rows, Vec::new()) };
    let header = reading.header(sheet);
    let is_a_card = |row: &Row| {
        is_data(*row, format)
            && !is_a_total(*row)
            && header.is_none_or(|header| header.cells().ne(row.cells()))
    };
    let sample = sheet.rows().skip(start).filter(is_a_card).take(ROWS_SAMPLED).map(Row::padded);
    let sample = Sample::new(sample.collect(), sheet.width(), format, choices.direction);
    // The words of a line of text are not above their columns.
    let header = header.filter(|_| !sheet.is_spaced);
    let titles = header.map_or(vec![""; sheet.width()], Row::padded);

    let (mut doubts, mut leaves_a_card) = (Vec::new(), false);
    if let Some(given) = &choices.columns {
        reading.columns = given.spread(sheet.width(), |span| sample.mostly_holds_a_card(span))?;
    } else {
        let first = sample.rows.first().map_or(&[][..], Vec::as_slice);
        let labelled = match header {
            Some(_) => labels::meanings(&titles, first, format),
            None => vec![None; sheet.width()],
        };
        let Found { mut meanings, strays, rival } = sample.find_numbers(labelled, &titles);
        let is_a_counter = |&at: &usize| {
            meanings[at] == Some(Meaning::Serial) && label(titles[at]) == Label::Count
        };
        let counter = (0..sheet.width()).find(is_a_counter);
        let open = (0..sheet.width()).filter(|&index| meanings[index].is_none()).chain(counter);
        let column = |index| {
            let is_stray = strays.contains(&index);
            Column { index, title: titles[index], values: Vec::new(), is_stray }
        };
        let mut open: Vec<Column> = open.map(column).collect();
        gather(&mut open, sheet.rows().skip(start).filter(is_a_card));
        if let Some(counter) =
            counter.and_then(|_| open.pop()).filter(|own| others::has_a_better_serial(own, &open))
        {
            meanings[counter.index] = None;
            open.push(counter);
        }
        leaves_a_card = sample.has_another_card(&open);
        let questions =
            others::settle(&mut meanings, &open, !header.is_some_and(has_a_known_label));
        reading.columns = Meaning::or_ignored(meanings);
        let questions = questions.into_iter().chain(rival);
        doubts = questions.map(|question| question.about(&reading.columns)).collect();
    }
    let in_order = reading.numbers_in_order(sheet);
    let (direction, doubt) =
        direction::propose(&sample, &in_order, &titles, reading.is_of_an_export());
    reading.direction = choices.direction.unwrap_or(direction);
    doubts.extend(doubt.filter(|_| choices.direction.is_none()));
    Ok(Proposal { reading, doubts, leaves_a_card })
}

/// Gathers the columns' values from the whole sheet, since its buyers may all be near the end.
fn gather<'a>(columns: &mut [Column<'a>], mut rows: impl Iterator<Item = Row<'a>>) {
    while columns.iter().any(|column| column.values.len() < VALUES_SAMPLED)
        && let Some(cells) = rows.next().map(Row::padded)
    {
        for column in columns.iter_mut().filter(|column| column.values.len() < VALUES_SAMPLED) {
            column.values.extend(Some(cells[column.index]).filter(|cell| !cell.is_empty()));
        }
    }
}
