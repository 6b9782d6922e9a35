//! Which side wins where a spreadsheet and the event disagree about a card.

use crate::keywords;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum OnConflict {
    #[default]
    KeepEvent,
    TakeFile,
    /// As [`Self::KeepEvent`], but a row that only looks like a known card is another card.
    AddAsNew,
}

impl OnConflict {
    /// Each choice, with its word and what it does.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::KeepEvent, "evento", "Vale o que está no programa"),
        (Self::TakeFile, "planilha", "Vale a planilha"),
        (Self::AddAsNew, "novas", "As parecidas são outras cartelas"),
    ];
}

keywords!(OnConflict, "As escolhas são");
