//! The patterns that people pick by name.

use quermesse_bingo::{Pattern, PatternError};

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
