//! Free text that is safe to show anywhere.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

const MAX_CHARS: usize = 200;

/// One line of up to 200 characters, in NFC, with single spaces and no control characters.
///
/// ```
/// # use quermesse_bingo::Name;
/// let name: Name = "  JOA\u{303}O   Silva ".parse()?;
/// assert_eq!(name.as_str(), "JOÃO Silva");
/// assert_eq!(name.key(), "joão silva".parse::<Name>()?.key());
/// # Ok::<(), quermesse_bingo::InvalidName>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

/// Why some text is not a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidName {
    /// Nothing but spaces.
    #[error("O texto não pode ficar em branco.")]
    Blank,
    /// Past the limit.
    #[error("O texto pode ter até {MAX_CHARS} caracteres.")]
    TooLong,
    /// A control character, or the mark of a failed decoding.
    #[error("O texto tem caracteres de controle ou ilegíveis; digite-o de novo.")]
    Unprintable,
}

impl Name {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in letter case, spacing or Unicode form.
    pub fn key(&self) -> String {
        if self.0.is_ascii() {
            return self.0.to_ascii_lowercase();
        }
        self.0.nfkc().flat_map(char::to_lowercase).collect()
    }

    /// Sorts as a Brazilian list does, with Ângela among the As.
    pub fn sort_key(&self) -> String {
        let is_accent = |c: &char| unicode_normalization::char::is_combining_mark(*c);
        self.0.nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).collect()
    }
}

/// Marks that come along unseen when text is pasted, or that reorder what follows them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Self, InvalidName> {
        let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            Err(InvalidName::Blank)
        } else if name.chars().count() > MAX_CHARS {
            Err(InvalidName::TooLong)
        } else if name.chars().any(|c| c.is_control() || matches!(c, '\u{fffd}'..='\u{ffff}')) {
            Err(InvalidName::Unprintable)
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Name);
