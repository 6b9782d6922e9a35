//! Which side wins where a spreadsheet and the event disagree about a card.

use std::{fmt, str::FromStr};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum OnConflict {
    #[default]
    KeepEvent,
    TakeFile,
    /// As [`Self::KeepEvent`], but a row that only looks like a known card is another card.
    AddAsNew,
}

impl OnConflict {
    /// Each with its word, and what it does.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::KeepEvent, "evento", "Vale o que está no programa"),
        (Self::TakeFile, "planilha", "Vale a planilha"),
        (Self::AddAsNew, "novas", "As parecidas são outras cartelas"),
    ];
}

impl FromStr for OnConflict {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|(_, word, _)| *word == text);
        found.map(|(choice, ..)| choice).ok_or("Use evento, planilha ou novas.")
    }
}

impl fmt::Display for OnConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}
