//! A card, with who has it.

use model::Whereabouts;
use quermesse_bingo::{Ball, Name, Serial};

#[derive(Debug, Clone)]
pub struct CardRow {
    pub serial: Serial,
    pub grids: Vec<Vec<Ball>>,
    pub holder: Option<Name>,
    pub holder_number: Option<u32>,
    pub seller: Option<Name>,
    pub whereabouts: Whereabouts,
}

impl CardRow {
    pub fn state(&self) -> String {
        match (self.whereabouts, &self.seller) {
            (Whereabouts::Sold(_), Some(seller)) => format!("vendida por {seller}"),
            (Whereabouts::Sold(_), None) => "em jogo".into(),
            (Whereabouts::Void(_), _) => "anulada".into(),
            (_, Some(seller)) => format!("com {seller}, não vendida"),
            (_, None) => "não vendida".into(),
        }
    }
}
