//! Which seller a file means. People who share a sheet leave accents out.

use std::collections::HashMap;

use model::words::first_few;
use quermesse_bingo::Name;

use crate::{
    Result,
    bingo::{OpenEvent, book},
};

/// Enough for a whole committee, since a misspelt one must be seen.
const NEW_ONES_TOLD: usize = 60;

pub(super) struct Sellers {
    /// By their names without accents.
    known: HashMap<String, Vec<(u32, Name)>>,
    new: Vec<String>,
    /// The short names that were taken for a known seller's, in words.
    shortened: Vec<String>,
}

impl Sellers {
    pub(super) fn of(event: &OpenEvent) -> Result<Self> {
        let mut known = HashMap::<_, Vec<_>>::new();
        for seller in book::sellers(event)? {
            known.entry(seller.name.sort_key()).or_default().push((seller.number, seller.name));
        }
        Ok(Self { known, new: Vec::new(), shortened: Vec::new() })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    pub(super) fn find(&self, name: &Name) -> Option<u32> {
        match &self.known.get(&name.sort_key())?[..] {
            [(only, _)] => Some(*only),
            alike => alike.iter().find(|(_, own)| own.key() == name.key()).map(|own| own.0),
        }
    }

    /// `Antonio` on a card that Seu Antônio holds is he, in the whole file, if it can be nobody else.
    pub(super) fn learn(&mut self, name: &Name, holder: u32) {
        let short = name.sort_key();
        if self.known.contains_key(&short) {
            return;
        }
        let has_it =
            |long: &str| short.split(' ').all(|word| long.split(' ').any(|own| own == word));
        let alike = self.known.iter().filter(|(long, _)| has_it(long)).flat_map(|(_, all)| all);
        let mut alike = Vec::from_iter(alike.cloned());
        alike.dedup();
        if let [(only, whole)] = &alike[..]
            && *only == holder
        {
            self.shortened.push(format!("“{name}” foi lido como {whole}."));
            self.known.insert(short, alike);
        }
    }

    pub(super) fn known_or_new(&mut self, event: &OpenEvent, name: &Name) -> Result<u32> {
        if let Some(known) = self.find(name) {
            return Ok(known);
        }
        let number = book::known_or_new_seller(event, name)?;
        self.known.entry(name.sort_key()).or_default().push((number, name.clone()));
        self.new.push(name.to_string());
        Ok(number)
    }

    pub(super) fn news(&mut self) -> impl Iterator<Item = String> {
        let noun = if self.new.len() == 1 { "Vendedor novo" } else { "Vendedores novos" };
        let names = first_few(self.new.iter().cloned(), NEW_ONES_TOLD);
        self.shortened.drain(..).chain((!self.new.is_empty()).then(|| format!("{noun}: {names}.")))
    }
}
