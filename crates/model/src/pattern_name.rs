//! The patterns that people pick by name.

use quermesse_bingo::{Name, Pattern, PatternError};

/// Each pattern's name in a command, and on a page.
pub const NAMED_PATTERNS: [(&str, &str); 9] = [
    ("cheia", "Cartela cheia"),
    ("quina", "Quina"),
    ("linha", "Linha"),
    ("coluna", "Coluna"),
    ("linha,coluna", "Linha ou coluna"),
    ("diagonal", "Diagonal"),
    ("duas-linhas", "Duas linhas"),
    ("cantos", "Quatro cantos"),
    ("x", "Letra X"),
];

/// Reads a pattern by either of its names.
pub fn pattern_called(typed: &str) -> Result<Pattern, PatternError> {
    let typed = typed.trim().to_lowercase();
    let named = NAMED_PATTERNS.iter().find(|(_, label)| label.to_lowercase() == typed);
    named.map_or(typed.as_str(), |named| named.0).parse()
}

/// The words that go beside a prize's name; none if it is named after its pattern.
pub fn pattern_beside(prize: &Name, pattern: &Pattern) -> Option<String> {
    let says_it = pattern_called(prize.as_str()).is_ok_and(|named| named == *pattern);
    (!says_it).then(|| pattern.in_words())
}
