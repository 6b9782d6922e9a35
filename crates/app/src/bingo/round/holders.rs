//! How a round's cards are called: by their holders' names where they have them.

use quermesse_bingo::{Name, Serial};

use super::{Holder, OpenRound, Roll};
use crate::{Result, bingo::stock};

/// Up to this many cards are all named; of more, only the first few.
const ALL_NAMED: usize = 60;
const FIRST_FEW: usize = 10;

impl OpenRound<'_> {
    pub(crate) fn holder(&self, serial: Serial) -> Result<Holder> {
        let name = match self.event.tables.holder(&self.row, serial)? {
            None if self.is_cardless() => self.shouter(serial)?,
            participant => self.name_of(participant)?,
        };
        Ok(Holder { serial: self.printed_serial(serial), name })
    }

    pub(crate) fn name_of(&self, participant: Option<u32>) -> Result<Option<Name>> {
        match participant {
            Some(number)
                if self.hides_guests && self.event.tables.is_waiting_to_be_let_in(number)? =>
            {
                Ok(None)
            }
            _ => stock::name_of(self.event, participant),
        }
    }

    pub(crate) fn holders(&self, serials: &[Serial]) -> Result<Vec<Holder>> {
        serials.iter().map(|&serial| self.holder(serial)).collect()
    }

    /// The serial, unless it is only our own way to tell a print shop's cards apart.
    pub(super) fn printed_serial(&self, serial: Serial) -> Option<Serial> {
        Some(serial).filter(|_| !self.is_cardless())
    }

    pub(crate) fn roll(&self, cards: impl IntoIterator<Item = Serial>) -> Result<Roll> {
        let mut cards: Vec<Serial> = cards.into_iter().collect();
        cards.sort_unstable();
        self.roll_in_order(&cards)
    }

    pub(super) fn roll_in_order(&self, cards: &[Serial]) -> Result<Roll> {
        let named = if cards.len() <= ALL_NAMED { cards } else { &cards[..FIRST_FEW] };
        Ok(Roll { cards: cards.len(), named: self.holders(named)? })
    }
}
