//! A list as it is typed in a chat, such as `7 a 9 - Ana Lima` or `Ana Lima 7, 8`, as columns.

use super::serials;
use crate::import::{
    Unreadable,
    table::{Row, Sheet},
};

const MOST_WORDS: usize = 40;
const BETWEEN: [char; 8] = ['-', '–', '—', ':', '.', ')', '=', ' '];

/// The cards before a line's words, those words, and the cards after them.
pub(super) fn in_columns(sheet: &Sheet) -> Result<Sheet, Unreadable> {
    sheet.rebuilt(|row: Row| {
        // A chat marks bold with asterisks.
        let text = row.text().replace('*', "");
        // `1-Ana` has no space after its number.
        let first = row.cells().next().filter(|word| word.starts_with(char::is_numeric));
        let glued = first
            .and_then(|word| word.find(char::is_alphabetic))
            .filter(|&at| text[..at].ends_with(BETWEEN));
        let text = glued.map_or(text.clone(), |at| format!("{} {}", &text[..at], &text[at..]));
        let words = Vec::from_iter(text.split(' '));
        let joined = |words: &[&str]| words.join(" ").trim_matches(BETWEEN).to_owned();
        let opens_with = |&length: &usize| {
            serials::read(&joined(&words[..length])).is_ok()
                && words.get(length).is_none_or(|next| !next.starts_with(char::is_numeric))
        };
        let (before, rest) =
            words.split_at((1..=words.len().min(MOST_WORDS)).rev().find(opens_with).unwrap_or(0));
        let figures =
            rest.iter().position(|word| word.contains(char::is_numeric)).filter(|&at| at > 0);
        let figures = figures.filter(|&at| serials::are_no_phone(&joined(&rest[at..])));
        let (name, after) = rest.split_at(figures.unwrap_or(rest.len()));
        let name = name.join(" ");
        [
            joined(before),
            name.trim_matches(['-', '–', '—', ':', '=', ' ']).to_owned(),
            joined(after),
        ]
    })
}
