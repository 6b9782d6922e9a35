//! Free text that is safe to show anywhere.

use std::{fmt, str::FromStr};

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_compatible, is_combining_mark},
};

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
        if self.0.chars().all(is_plain) {
            return self.0.to_lowercase();
        }
        self.0.nfkc().flat_map(char::to_lowercase).collect()
    }

    /// Sorts as a Brazilian list does, with Ângela among the As.
    pub fn sort_key(&self) -> String {
        let mut key = String::with_capacity(self.0.len());
        for c in self.0.chars() {
            if c.is_ascii() {
                key.push(c.to_ascii_lowercase());
            } else {
                decompose_compatible(c, |part| {
                    key.extend(part.to_lowercase().filter(|_| !is_combining_mark(part)));
                });
            }
        }
        key
    }
}

/// No composed form changes a text of these, so that nearly every name skips Unicode's tables.
fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | 'À'..='ÿ')
}

/// As nearly every stored name is.
fn is_tidy(text: &str) -> bool {
    let mut last = ' ';
    let is_in_order = |c| is_plain(c) && (std::mem::replace(&mut last, c), c) != (' ', ' ');
    text.len() <= MAX_CHARS && text.chars().all(is_in_order) && last != ' '
}

/// Marks that come along unseen when text is pasted, or that reorder what follows them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Self, InvalidName> {
        if is_tidy(text) {
            return Ok(Self(text.into()));
        }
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

#[cfg(test)]
mod tests {
    use unicode_normalization::{IsNormalized, char::canonical_combining_class, is_nfkc_quick};

    use super::*;

    #[test]
    fn plain_characters_need_no_normalising() {
        for c in ('\0'..'\u{400}').filter(|&c| is_plain(c)) {
            assert_eq!(is_nfkc_quick([c].into_iter()), IsNormalized::Yes, "{c}");
            assert!(canonical_combining_class(c) == 0 && !is_invisible(c), "{c}");
        }
    }

    #[test]
    fn plain_text_still_loses_its_spare_spaces() {
        for text in [" Zé Lu", "Zé  Lu", "Zé Lu ", "Zé Lu"] {
            assert_eq!(text.parse::<Name>().unwrap().as_str(), "Zé Lu");
        }
        assert_eq!(
            ["", " "].map(str::parse::<Name>),
            [Err(InvalidName::Blank), Err(InvalidName::Blank)]
        );
    }
}
