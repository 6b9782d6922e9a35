//! Reading cards, with who holds them.

use std::collections::HashMap;

use model::Whereabouts;
use quermesse_bingo::{Ball, Deck, Name, Serial, SerialSet};

use crate::{
    Error, Result,
    bingo::{CardRef, OpenEvent, happening::Cards},
    store::bingo::{Holding, Series},
};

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

impl OpenEvent<'_> {
    pub fn card(&self, which: &CardRef) -> Result<CardRow> {
        let (series, only) = (self.series(&which.series)?, SerialSet::from_iter([which.serial]));
        self.require_cards(&series, &only)?;
        Ok(self.card_rows(&series, Some(&only))?.swap_remove(0))
    }

    pub(in crate::bingo) fn named_cards(
        &self,
        series: &Series,
        serials: SerialSet,
    ) -> Result<Cards> {
        Ok(Cards { serials, series: self.name_if_needed(series)? })
    }

    /// Each grid of a series, whole or in part.
    pub(crate) fn decks(&self, series: &Series, only: Option<&SerialSet>) -> Result<Vec<Deck>> {
        let Some(format) = self.row.format else { return Ok(Vec::new()) };
        (0..series.grids)
            .map(|grid| Ok(self.tables.deck(format, series.number, grid, only)?))
            .collect()
    }

    pub fn serials(&self, series: &Series, among: Option<&SerialSet>) -> Result<Vec<Serial>> {
        Ok(self.tables.deck(self.card_format()?, series.number, 0, among)?.serials().to_vec())
    }

    pub fn card_rows(&self, series: &Series, only: Option<&SerialSet>) -> Result<Vec<CardRow>> {
        let decks = self.decks(series, only)?;
        let mut holdings: HashMap<_, _> =
            self.tables.holdings(series.number, only)?.into_iter().collect();
        let row = |&serial: &Serial| {
            let Holding { participant, whereabouts, .. } =
                holdings.remove(&serial).unwrap_or_default();
            let grids = decks.iter().filter_map(|deck| Some(deck.get(serial)?.to_vec())).collect();
            let (holder, seller) =
                (self.name_of(participant)?, self.seller_name(whereabouts.seller())?);
            Ok(CardRow { serial, grids, holder, holder_number: participant, seller, whereabouts })
        };
        decks.first().map_or(&[][..], Deck::serials).iter().map(row).collect()
    }

    pub(crate) fn require_cards(&self, series: &Series, serials: &SerialSet) -> Result<()> {
        let deck = self.tables.deck(self.card_format()?, series.number, 0, Some(serials))?;
        let unknown = serials.without(&deck.serials().iter().copied().collect());
        let which = match unknown.len() {
            0 => return Ok(()),
            1 => "a cartela",
            _ => "as cartelas",
        };
        let name = &series.name;
        Err(Error::NotFound(format!(
            "A série {name} não tem {which} {unknown:.10}; confira o número."
        )))
    }
}
