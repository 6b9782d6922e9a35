//! The bullets and numbers that people put before a list's lines.

use super::{ListKind, sums};
use crate::paper::import::table::{Row, Sheet, Unreadable};

const BULLETS: [char; 10] = ['•', '◦', '▪', '●', '·', '\u{f0b7}', '*', '-', '–', '—'];
const DASHES: [char; 3] = ['-', '–', '—'];

/// A bullet or a number by itself.
pub(super) fn is_a_mark(text: &str) -> bool {
    let number = text.strip_suffix(['.', ')']).unwrap_or_default();
    number.parse::<u16>().is_ok() || text.strip_prefix(&BULLETS[..6]) == Some("")
}

pub(super) fn removed(sheet: Sheet, kind: ListKind) -> Result<Sheet, Unreadable> {
    let firsts = || sheet.rows().map(|row| first(row).1).filter(|text| !super::is_a_rule(text));
    let are_most = |lines: usize| lines * 2 > firsts().count();
    let has_bullets = are_most(firsts().filter_map(after_bullet).count());
    // Before a number, a dash is a sign until some line shows that it is not.
    let is_no_sign = |text| {
        after_bullet(text)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_numeric() || c == '('))
    };
    let dashes_are_bullets = kind != ListKind::Words
        || sheet.rows().any(|row| is_no_sign(first(row).1) || needs_its_dash(row) == Some(false));
    let (mut last, mut counted) = (0, 0);
    for (number, _) in firsts().filter_map(|text| after_number(text, kind)) {
        counted += usize::from(number == last + 1 || number == 1);
        last = number;
    }
    // No name begins with `7.`, so people may be numbered in any way.
    let has_numbers = are_most(counted) || kind == ListKind::People && last > 0;
    let is_counted = are_most(counted);
    if kind == ListKind::Words && !has_bullets && !has_numbers {
        return Ok(sheet);
    }
    sheet.rebuilt(|row| {
        let (column, text) = first(row);
        let is_a_sign =
            text.starts_with(DASHES) && (!dashes_are_bullets || needs_its_dash(row) == Some(true));
        let bare =
            after_bullet(text).filter(|_| kind != ListKind::Words || has_bullets && !is_a_sign);
        let numbered = after_number(text, kind).filter(|(_, rest)| {
            let has_punctuation =
                text[..text.len() - rest.len()].contains(|c: char| !c.is_numeric() && c != ' ');
            kind != ListKind::Prizes && has_numbers && (is_counted || has_punctuation)
        });
        let bare = bare.or(numbered.map(|(_, rest)| rest)).unwrap_or(text);
        row.cells().enumerate().map(move |(at, cell)| if at == column { bare } else { cell })
    })
}

fn first(row: Row<'_>) -> (usize, &str) {
    row.cells().enumerate().find(|(_, cell)| !cell.is_empty()).unwrap_or_default()
}

fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(BULLETS)?;
    let is_plain = text.starts_with(['*', '-', '–', '—']);
    (!is_plain || rest.starts_with(' ')).then(|| rest.trim_start())
}

/// `3. gato` and `3) 2 + 2`, but neither `3.5` nor `3 - x`.
fn after_number(text: &str, kind: ListKind) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let number = digits.parse().ok().filter(|_| digits.len() <= 7)?;
    let is_a_word = |text: &&str| text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    let after = match rest.strip_prefix(['.', ')']) {
        Some(after) => Some(after).filter(|after| !after.starts_with(char::is_numeric)),
        None if kind == ListKind::People && !rest.is_empty() => {
            let after = rest.trim_start_matches([' ', 'º', '°', 'ª', '-', '–', '—']);
            Some(after)
                .filter(|after| after.len() < rest.len() && !after.starts_with(char::is_numeric))
        }
        None => rest.trim_start().strip_prefix(DASHES).map(str::trim_start).filter(is_a_word),
    };
    Some((number, after?.trim_start()))
}

/// Whether a sum comes out right only with the dash before it, or only without.
fn needs_its_dash(row: Row) -> Option<bool> {
    let mut cells = row.cells().filter(|cell| !cell.is_empty());
    let (bare, answer) = (cells.next()?.strip_prefix(DASHES)?, sums::value(cells.next()?)?);
    let is_right = |sum: &str| sums::value(sum).is_some_and(|value| (value - answer).abs() < 1e-9);
    let signed = is_right(&format!("-{bare}"));
    (signed != is_right(bare)).then_some(signed)
}
