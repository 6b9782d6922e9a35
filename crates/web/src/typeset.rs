//! Where a page's lines may break: never inside an amount, and inside a word only with a hyphen.
//!
//! It works on finished markup, so that no page can forget it and no other output gets it.

use maud::{Markup, PreEscaped};

/// From this many letters, a word may be wider than a phone's heading.
const LONG_WORD: usize = 16;
/// No syllable is longer, but people type things that have none.
const LONGEST_SYLLABLE: usize = 6;
/// Trillions have this many groups of digits. More are a list of balls or serials, which must wrap.
const MOST_GROUPS: usize = 5;
/// Their text is a field's value, or is never wrapped.
const LEFT_ALONE: [&str; 4] = ["<textarea", "<option", "<title", "<code"];

/// Only text changes. Attributes keep what was typed, for forms to send back and voices to read.
pub(super) fn page(markup: Markup) -> Markup {
    let mut set = String::with_capacity(markup.0.len());
    // Markup has these two signs only around its tags.
    for piece in markup.0.split_inclusive('>') {
        let last_tag = set.rfind('<').map_or("", |start| &set[start..]);
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        if text.is_empty() || LEFT_ALONE.iter().any(|name| last_tag.starts_with(name)) {
            set += text;
        } else {
            set += &hyphenated(&amounts_joined(text), |word| word.chars().count() >= LONG_WORD);
        }
        set += tag;
    }
    PreEscaped(set)
}

/// With no break after `R$`, nor between the groups of `1 000 000`.
pub(super) fn amounts_joined(text: &str) -> String {
    let goes_on = |word: &&str, next: &&str| {
        let group = next.split(|sign: char| !sign.is_alphanumeric()).next().unwrap_or("");
        word.ends_with(|sign: char| sign.is_ascii_digit())
            && matches!(group.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'])
    };
    let words = Vec::from_iter(text.split(' '));
    let numbers = words
        .chunk_by(goes_on)
        .map(|groups| groups.join(if groups.len() <= MOST_GROUPS { "\u{a0}" } else { " " }));
    Vec::from_iter(numbers).join(" ").replace("R$ ", "R$\u{a0}").replace("r$ ", "r$\u{a0}")
}

/// With soft hyphens in each long word, since few browsers carry the rules of Portuguese.
pub(super) fn hyphenated(text: &str, is_long: impl Fn(&str) -> bool) -> String {
    let is_latin = |letter: char| letter.is_alphabetic() && letter < '\u{250}';
    let mut set = String::with_capacity(text.len());
    for piece in text.split_inclusive(|letter| !is_latin(letter)) {
        let word = piece.trim_end_matches(|letter| !is_latin(letter));
        if is_long(word) {
            set += &syllables(word).join("\u{ad}");
            set += &piece[word.len()..];
        } else {
            set += piece;
        }
    }
    set
}

fn syllables(word: &str) -> Vec<String> {
    let pieces = |syllable: &str| {
        let letters = Vec::from_iter(syllable.chars());
        Vec::from_iter(letters.chunks(LONGEST_SYLLABLE).map(String::from_iter))
    };
    hypher::hyphenate(word, hypher::Lang::Portuguese).flat_map(pieces).collect()
}
