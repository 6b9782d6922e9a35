//! What one cell holds: a number, a list of them, a phone, a name.

use quermesse_bingo::{Card, Format, FormatKind, Name, Serial};

/// How many numbers follow the free centre of a 75 card.
const AFTER_THE_CENTRE: usize = 12;

/// The digits of a whole number, also as `7.0` or `7,00`.
pub(super) fn number(cell: &str) -> Option<&str> {
    let cell = cell.strip_prefix('\'').unwrap_or(cell);
    let (digits, rest) = cell.split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole = matches!(rest.trim_end_matches('0'), "" | "." | ",") && rest.len() <= 3;
    (is_whole && !digits.is_empty()).then_some(digits)
}

pub(super) fn is_ball(word: &str) -> bool {
    number(word).is_some_and(|digits| digits.trim_start_matches('0').len() <= 3)
}

pub(super) fn is_phone(cell: &str) -> bool {
    let groups = || cell.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty());
    (8..=20).contains(&cell.len())
        && cell.chars().all(|c| c.is_ascii_digit() || "()+-. ".contains(c))
        && groups().map(str::len).sum::<usize>() >= 8
        && groups().any(|group| group.trim_start_matches('0').len() > 3 || group.len() > 4)
}

/// Adds a cell to a row's words: the numbers of a list, or else the cell whole.
pub(super) fn push_words<'a>(cell: &'a str, words: &mut Vec<&'a str>) {
    if let Some(digits) = number(cell) {
        return words.push(digits);
    }
    let split = |separators: &str| -> Vec<&str> {
        let pieces = cell.split(|c: char| c.is_whitespace() || separators.contains(c));
        pieces.filter(|piece| !piece.is_empty()).collect()
    };
    let mut pieces = split(",;-–—/|[](){}");
    if pieces.len() == 1 && cell.matches('.').count() > 1 {
        pieces = split(".");
    }
    let balls = pieces.iter().filter(|piece| is_ball(piece)).count();
    if balls >= 2 && balls * 3 >= pieces.len() * 2 && !is_phone(cell) && !is_a_date(&pieces) {
        words.extend(pieces.into_iter().map(|piece| number(piece).unwrap_or(piece)));
    } else if !cell.is_empty() {
        words.push(cell);
    }
}

fn is_a_date(pieces: &[&str]) -> bool {
    pieces.len() == 3 && pieces.iter().any(|piece| piece.len() == 4)
}

pub(super) fn words<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words = Vec::with_capacity(32);
    cells.into_iter().for_each(|cell| push_words(cell, &mut words));
    words
}

/// Whatever stands in the centre of a 75 card, such as `X`, `0` or `LIVRE`.
pub(super) fn is_free_mark(word: &str) -> bool {
    !word.chars().any(|c| matches!(c, '1'..='9'))
}

/// Takes out the mark in the centre of a 75 card, wherever the card's numbers start.
pub(super) fn drop_free_mark(words: &mut Vec<&str>, format: Format) {
    let last = words.iter().rposition(|word| is_ball(word));
    let centre = last.and_then(|last| last.checked_sub(AFTER_THE_CENTRE));
    if let (FormatKind::SeventyFive, Some(centre)) = (format.kind(), centre)
        && centre > 0
        && is_free_mark(words[centre])
    {
        words.remove(centre);
    }
}

pub(super) fn card(words: &[&str], format: Format) -> Result<Card, String> {
    Card::parse(format, words.iter().copied()).map_err(|cause| cause.to_string())
}

pub(super) fn name(cell: &str) -> Result<Option<Name>, String> {
    let parse =
        |cell: &str| cell.parse().map_err(|cause| format!("Em “{}”: {cause}", excerpt(cell)));
    Some(cell).filter(|cell| !cell.is_empty()).map(parse).transpose()
}

/// The words that start a caption, up to any phone or other figure: a name is shown in public.
pub(super) fn leading_name(text: &str) -> Option<Name> {
    let is_a_word = |word: &&str| {
        word.contains(char::is_alphabetic) && word.matches(char::is_numeric).count() < 4
    };
    text.split_whitespace().take_while(is_a_word).collect::<Vec<_>>().join(" ").parse().ok()
}

/// `101`, `0101`, `#101`, `Nº 101`, `Cartela 101`, or `1.101` with a mark of thousands.
pub(super) fn serial(cell: &str) -> Result<Serial, String> {
    let (before, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_grouped = rest.split(['.', ',', ' ', '\u{a0}']).skip(1).all(|group| group.len() == 3);
    let digits = match number(rest) {
        _ if !is_serial_label(before) => cell.to_owned(),
        Some(digits) => digits.to_owned(),
        None if is_grouped => rest.replace(['.', ',', ' ', '\u{a0}'], ""),
        None => cell.to_owned(),
    };
    digits.parse::<Serial>().map_err(|cause| cause.to_string())
}

pub(super) fn is_serial_label(text: &str) -> bool {
    let known = ["cartela", "card", "n", "no", "num", "numero", "serial", "serie", "de"];
    !text.contains('-') && folded(text).split_whitespace().all(|word| known.contains(&word))
}

/// Small letters and digits without accents, with single spaces for everything else.
pub(super) fn folded(text: &str) -> String {
    let plain = text.parse::<Name>().map(|name| name.sort_key()).unwrap_or_default();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(30).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
