//! How a round's cards are called: by their holders' names where they have them.

use std::fmt;

use model::words::{count, list};
use quermesse_bingo::{Name, Serial};
use serde::Serialize;

use super::open_round::OpenRound;
use crate::{Result, bingo::stock};

/// Up to this many cards are all named; of more, only the first few.
const ALL_NAMED: usize = 60;
const FIRST_FEW: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Holder {
    /// Absent for a print shop's card.
    #[serde(rename = "cartela")]
    pub serial: Option<Serial>,
    #[serde(rename = "participante")]
    pub name: Option<Name>,
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.name, self.serial) {
            (Some(name), Some(serial)) => write!(f, "{name} (cartela {serial})"),
            (Some(name), None) => name.fmt(f),
            (None, Some(serial)) => write!(f, "Cartela {serial}"),
            (None, None) => f.write_str("Sem nome"),
        }
    }
}

/// Some cards: how many, and the first of them by name.
#[derive(Debug, Clone, Default)]
pub struct Roll {
    pub cards: usize,
    pub named: Vec<Holder>,
}

/// `Ana (cartelas 1 e 5), Bruno (cartela 2) e Cartela 9`
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut people: Vec<(&Holder, Vec<Serial>)> = Vec::new();
        for holder in &self.named {
            match people.iter_mut().find(|(h, _)| h.name.is_some() && h.name == holder.name) {
                Some((_, serials)) => serials.extend(holder.serial),
                None => people.push((holder, Vec::from_iter(holder.serial))),
            }
        }
        let named = people.iter().map(|(holder, serials)| match &holder.name {
            Some(name) if serials.len() > 1 => format!("{name} (cartelas {})", list(serials)),
            _ => holder.to_string(),
        });
        let rest = self.cards - self.named.len();
        let more = (rest > 0).then(|| format!("mais {}", count(rest, "cartela")));
        f.write_str(&list(named.chain(more)))
    }
}

impl OpenRound<'_> {
    pub(crate) fn holder(&self, serial: Serial) -> Result<Holder> {
        let name = match self.event.tables.holder(&self.row, serial)? {
            None if self.round.ledger().setup().rules().is_cardless() => self.shouter(serial)?,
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
    pub(crate) fn printed_serial(&self, serial: Serial) -> Option<Serial> {
        Some(serial).filter(|_| !self.round.ledger().setup().rules().is_cardless())
    }

    pub(crate) fn roll(&self, cards: impl IntoIterator<Item = Serial>) -> Result<Roll> {
        let mut cards: Vec<Serial> = cards.into_iter().collect();
        cards.sort_unstable();
        self.roll_in_order(&cards)
    }

    pub(crate) fn roll_in_order(&self, cards: &[Serial]) -> Result<Roll> {
        let named = if cards.len() <= ALL_NAMED { cards } else { &cards[..FIRST_FEW] };
        Ok(Roll { cards: cards.len(), named: self.holders(named)? })
    }
}
