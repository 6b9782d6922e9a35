//! What a person may settle about a list: its separator, its columns, and which lines count.

use std::{collections::BTreeSet, fmt, str::FromStr};

use model::{
    keywords,
    words::{joined, pieces},
};

use crate::import::Columns;

/// The most lines that can be named, so that a mistyped range takes no time.
pub(super) const MOST_NAMED: usize = 10_000;

/// What stands between the cells of a line. A tab always does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Equals,
    Dash,
    Colon,
    Arrow,
    Spaces,
    OtherSign,
    Nothing,
}

impl Separator {
    /// Each with its word in `--separador`, and its label in a page.
    pub const ALL: [(Self, &str, &str); 11] = [
        (Self::Tab, "tab", "Tabulação, como ao colar de uma planilha"),
        (Self::Semicolon, "ponto-e-virgula", "Ponto e vírgula ( ; )"),
        (Self::Comma, "virgula", "Vírgula ( , )"),
        (Self::Bar, "barra", "Barra ( | )"),
        (Self::Equals, "igual", "Sinal de igual ( = )"),
        (Self::Dash, "traco", "Traço ( - )"),
        (Self::Colon, "dois-pontos", "Dois-pontos ( : )"),
        (Self::Arrow, "seta", "Seta ( → )"),
        (Self::Spaces, "espacos", "Vários espaços"),
        (Self::OtherSign, "outro", "Outro sinal ( / ## --- ? )"),
        (Self::Nothing, "nenhum", "Nenhum: a linha é uma coisa só"),
    ];

    /// The separator's name, to go inside a sentence.
    pub(super) fn in_words(self) -> String {
        Self::ALL[self as usize].2.to_lowercase()
    }
}

keywords!(Separator, "Os separadores são");

/// Numbers of lines, as in `1,4-6`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lines(pub BTreeSet<u32>);

impl Lines {
    pub const MOST: usize = MOST_NAMED;
}

impl FromStr for Lines {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = BTreeSet::new();
        for piece in pieces(text) {
            let (first, last) = piece.split_once('-').unwrap_or((piece, piece));
            match (first.parse::<u32>(), last.parse()) {
                (Ok(first @ 1..), Ok(last)) if first <= last => {
                    all.extend((first..=last).take(MOST_NAMED + 1));
                }
                _ => return Err("Use os números das linhas, como em 1,4-6."),
            }
            if all.len() > MOST_NAMED {
                return Err("São linhas demais; apague-as do arquivo.");
            }
        }
        Ok(Self(all))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = Vec::from_iter(self.0.iter().copied());
        let written = |run: &[u32]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => joined(run, ","),
        };
        f.write_str(&joined(all.chunk_by(|a, b| a + 1 == *b).map(written), ","))
    }
}

/// What a person has settled. The rest is proposed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ListChoices {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// Lines to leave out.
    pub without: Lines,
    /// Lines that count, whatever they look like.
    pub with: Lines,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_written_as_they_are_read() {
        assert_eq!("7, 1,2 4-6".parse::<Lines>().unwrap().to_string(), "1,2,4-7");
        for wrong in ["0", "5-3", "a", "1-4000000000"] {
            assert!(wrong.parse::<Lines>().is_err(), "{wrong}");
        }
    }
}
