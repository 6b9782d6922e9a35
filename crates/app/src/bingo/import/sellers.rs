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
    /// Those names, of the sellers that the event already had.
    from_before: HashMap<u32, String>,
    new: Vec<String>,
}

impl Sellers {
    pub(super) fn of(event: &OpenEvent) -> Result<Self> {
        let (mut known, mut from_before) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for seller in book::sellers(event)? {
            from_before.insert(seller.number, seller.name.sort_key());
            known.entry(seller.name.sort_key()).or_default().push((seller.number, seller.name));
        }
        Ok(Self { known, from_before, new: Vec::new() })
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

    /// On a card that Seu Antônio holds, `Antonio` is he, unless another seller is called so.
    pub(super) fn may_be(&self, name: &Name, holder: u32) -> bool {
        if let Some(known) = self.find(name).filter(|known| self.from_before.contains_key(known)) {
            return known == holder;
        }
        let (theirs, ours) = (name.sort_key(), self.from_before.get(&holder));
        ours.is_some_and(|ours| {
            theirs.split(' ').all(|word| ours.split(' ').any(|own| own == word))
        })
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

    pub(super) fn news(&self) -> Option<String> {
        let noun = if self.new.len() == 1 { "Vendedor novo" } else { "Vendedores novos" };
        let names = first_few(self.new.iter().cloned(), NEW_ONES_TOLD);
        (!self.new.is_empty()).then(|| format!("{noun}: {names}."))
    }
}
