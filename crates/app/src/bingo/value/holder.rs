//! A round's cards, by their holders' names where they have them.

use std::fmt;

use model::words::{count, list};
use quermesse_bingo::{Name, Serial};
use serde::Serialize;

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
