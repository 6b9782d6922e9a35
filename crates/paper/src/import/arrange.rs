//! Giving columns to rows that have none, so that each column can be given a meaning.

use std::borrow::Cow;

use quermesse_bingo::Format;

use super::{
    apply::{captions::is_label, rows::is_data},
    cell, figure, person,
    table::{Row, Sheet},
};

const ROWS_SAMPLED: usize = 200;
/// The columns before the numbers: a serial, a name, a phone, and anything else.
const LEADING: usize = 4;

/// `Noite 1:16`, `101: [1`; or `101 - Ana`, where it is no sponsor's cell.
fn halves<'a>(row: &[&'a str], column: usize) -> Option<(&'a str, &'a str)> {
    let cell = *row.get(column)?;
    let starts_a_card =
        |rest: &str| cell::words([rest.trim()]).first().is_some_and(|word| cell::is_ball(word));
    let is_a_time = |label: &str| label.rsplit_once(':').is_some_and(|(_, end)| cell::is_ball(end));
    let labelled =
        cell.rsplit_once(':').filter(|(label, rest)| starts_a_card(rest) && !is_a_time(label));
    let is_alone = || row.iter().filter(|cell| cell::sponsored(cell).is_some()).count() == 1;
    labelled.or(cell::sponsored(cell).filter(|_| column == 0 && is_alone()))
}

/// With the column split in two that has a label glued to the first number, if one has.
pub(super) fn unglued(sheet: &Sheet, format: Format) -> Option<Sheet> {
    let data = sheet.rows().take(ROWS_SAMPLED).filter(|&row| is_data(row, format));
    let sample: Vec<Vec<&str>> = data.map(Row::padded).collect();
    let is_glued = |column: usize| {
        let balls_after = |row: &[&str]| {
            row[column + 1..].iter().map(|cell| cell::balls_in(cell, format)).sum::<usize>()
        };
        // A time of day stands beside a card that is whole without it.
        let is_needed = |row: &&Vec<&str>| {
            halves(row, column).is_some_and(|(_, rest)| {
                !cell::is_ball(rest) || balls_after(row) + 1 == format.count()
            })
        };
        sample.iter().filter(is_needed).count() * 2 > sample.len()
    };
    let column = (0..sheet.width()).find(|&column| is_glued(column))?;
    let split = |row| {
        let mut cells = Row::padded(row);
        let (first, second) = halves(&cells, column).unwrap_or((cells[column], ""));
        cells.splice(column..=column, [first, second]);
        cells
    };
    sheet.rebuilt(split).ok()
}

/// Rows of loose words as serial, name, phone and numbers, without the columns that none has.
pub(super) fn lined_up(sheet: &Sheet) -> Option<Sheet> {
    let mut is_used = [false; LEADING];
    let widened = |row| {
        let (mut leading, numbers) = parts(row);
        if numbers.is_empty() {
            // A title keeps to the first column, whichever that comes to be.
            leading = [row.text(), String::new(), String::new(), String::new()];
        } else {
            is_used.iter_mut().zip(&leading).for_each(|(used, cell)| *used |= !cell.is_empty());
        }
        leading.into_iter().map(Cow::Owned).chain(numbers.into_iter().map(Cow::Borrowed))
    };
    let mut wide = sheet.rebuilt(widened).ok()?;
    wide.is_spaced = true;
    let narrow = |row| {
        let is_a_title = Row::cells(row).count() == 1;
        let is_kept = move |column: usize| is_a_title || is_used.get(column) != Some(&false);
        row.cells().enumerate().filter(move |&(column, _)| is_kept(column)).map(|(_, cell)| cell)
    };
    wide.rebuilt(narrow).ok()
}

fn parts(row: Row<'_>) -> ([String; LEADING], Vec<&str>) {
    let mut words = Vec::with_capacity(32);
    let cells: Vec<&str> = row.cells().collect();
    for (at, &cell) in cells.iter().enumerate() {
        let is_an_area_code = cell.starts_with(['(', '+'])
            && cells[at..].iter().take(3).any(|next| figure::is_figure(next));
        if is_an_area_code {
            words.push(cell);
        } else {
            cell::push_words(cell.trim_end_matches([',', ';']), &mut words);
        }
    }
    // In a line of text, `-` and `:` only set the name apart.
    words.retain(|word| word.chars().any(char::is_alphanumeric));
    // `l2` is a mistyped number, not a name.
    let is_number = |word: &str| match cell::number(word) {
        Some(digits) => digits.len() < 8,
        None => {
            word.len() <= 3
                && word.contains(|c: char| c.is_ascii_digit())
                && !word.starts_with(['#', '(', '+'])
        }
    };
    let end = words.iter().rposition(|word| is_number(word)).map_or(0, |last| last + 1);
    let mut start = end;
    let is_a_mark = |at: usize| {
        at > 1
            && cell::is_free_mark(words[at])
            && words[at - 2..at].iter().all(|word| is_number(word))
    };
    while start > 0
        && (is_number(words[start - 1])
            || is_a_mark(start - 1)
            || words[start - 1].eq_ignore_ascii_case("x"))
    {
        start -= 1;
    }
    start += usize::from(start > 0 && start + 1 < end && is_label(words[start - 1]));
    let numbers: Vec<&str> = words.drain(start..end).collect();
    let (text, phone) = person::split(&words.join(" "));
    let (serials, mut name): (Vec<&str>, Vec<&str>) =
        text.split_whitespace().partition(|word| cell::serial(word).is_ok());
    name.retain(|word| serials.is_empty() || !is_label(word));
    let name = name.join(" ").trim_end_matches([':', ',']).to_owned();
    let (serial, rest) = serials.split_at(serials.len().min(1));
    ([serial.concat(), name, phone.unwrap_or_default(), rest.join(" ")], numbers)
}
