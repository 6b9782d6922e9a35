//! Lines that dress a list of any kind: rules, headings and titles.

use super::ROWS_SAMPLED;
use crate::import::table::Row;

/// Markdown's fence, or a line drawn with dashes.
pub(super) fn is_a_rule(text: &str) -> bool {
    let (text, strokes) = (text.trim(), ['-', '=', '_', '*', '—']);
    text.starts_with("```")
        || text.matches(strokes).count() >= 2
            && text.chars().all(|c| strokes.contains(&c) || "|: ".contains(c))
            && text.len() >= 3
            && !text.contains(" = ")
}

/// `## Frutas`
pub(super) fn is_a_heading(row: Row) -> bool {
    let mut cells = row.cells();
    let first = cells.next().unwrap_or_default();
    first.starts_with('#')
        && first.trim_start_matches('#').starts_with(' ')
        && cells.next().is_none()
}

/// The first line of a list that has no header, where it looks like a title; or any line that does.
pub(super) fn looks_like_a_title(rows: &[Row], at: usize) -> bool {
    let row = rows[at];
    let mut filled = row.filled();
    let (Some(text), None) = (filled.next(), filled.next()) else { return false };
    let is_set_apart = || {
        let gaps = rows.iter().skip(2).take(ROWS_SAMPLED).filter(|row| row.follows_a_gap()).count();
        rows.len() > 3 && rows[1].follows_a_gap() && gaps * 4 < rows.len().min(ROWS_SAMPLED)
    };
    let is_starred = text.len() > 2 && text.starts_with('*') && text.ends_with('*');
    text.len() > 2 && text.ends_with(':')
        || is_starred
        || at == 0 && row.index == 0 && is_set_apart()
}
