//! Reading the book: its entries, with names in place of numbers.

use super::posting::Posting;
use crate::{
    Result,
    bingo::{
        CardRef, OpenEvent,
        happening::{self, NamedMovement},
    },
    store::bingo::{Entry, Movement, Part},
};

/// A person reads what some cards added to a sale or took from it, and not each card's share.
fn with_their_repricing(all: Vec<Movement>) -> Vec<Movement> {
    let reprices = |moved: &Movement| {
        moved.origin == moved.target && moved.earlier.iter().all(|(.., price)| price.is_some())
    };
    let (repricings, mut told): (Vec<_>, Vec<_>) = all.into_iter().partition(reprices);
    for repricing in repricings {
        let is_its_cause = |moved: &&mut Movement| {
            let keeps_its_sign =
                (moved.value + repricing.value).0.signum() != -moved.value.0.signum();
            moved.series == repricing.series
                && !reprices(moved)
                && [moved.origin, moved.target].contains(&repricing.target)
                && keeps_its_sign
        };
        match told.iter_mut().find(is_its_cause) {
            Some(cause) => cause.value += repricing.value,
            None => told.push(repricing),
        }
    }
    told
}

impl OpenEvent<'_> {
    pub fn keeps_a_book(&self) -> Result<bool> {
        Ok(self.tables.keeps_a_book()?)
    }

    pub fn entry_count(&self) -> Result<usize> {
        Ok(self.tables.entry_count()?)
    }

    /// Newest first.
    pub fn postings(&self, part: Part, skip: usize, most: usize) -> Result<Vec<Posting>> {
        self.postings_of(self.tables.entries(part, skip, most)?)
    }

    /// Oldest first. Each tells only of the part that had this card.
    pub fn history(&self, card: &CardRef) -> Result<Vec<Posting>> {
        let (series, only) = (self.series(&card.series)?, [card.serial].into_iter().collect());
        self.require_cards(&series, &only)?;
        let has_it =
            |moved: &Movement| moved.series == series.number && moved.serials.contains(card.serial);
        let entries = self.tables.entries_moving(series.number, &only, 0)?;
        entries.into_iter().map(|entry| self.part_of(entry, has_it)).collect()
    }

    pub(super) fn postings_of(
        &self,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Result<Vec<Posting>> {
        entries.into_iter().map(|entry| self.posting(entry)).collect()
    }

    pub(super) fn posting(&self, entry: Entry) -> Result<Posting> {
        self.part_of(entry, |_| true)
    }

    pub(in crate::bingo) fn part_of(
        &self,
        entry: Entry,
        is_told: impl Fn(&Movement) -> bool,
    ) -> Result<Posting> {
        let mut movements = with_their_repricing(self.tables.movements(entry.number)?);
        let is_whole = movements.iter().all(&is_told);
        movements.retain(is_told);
        let series = if movements.is_empty() { Vec::new() } else { self.tables.series()? };
        let named = |Movement { series: own, serials, origin, target, value, .. }: Movement| {
            let name = series.iter().find(|each| each.number == own && series.len() > 1);
            Ok(NamedMovement {
                cards: happening::Cards { serials, series: name.map(|series| series.name.clone()) },
                origin: (origin, self.seller_name(origin.seller())?),
                target: (target, self.seller_name(target.seller())?),
                value,
            })
        };
        let movements: Vec<_> = movements.into_iter().map(named).collect::<Result<_>>()?;
        let whose = self.seller_name(entry.seller)?.or(self.helper_name(entry.till)?);
        Ok(Posting {
            number: entry.number,
            at: entry.at,
            author: self.helper_name(entry.author)?,
            kind: entry.kind,
            text: happening::entry_in_words(&entry, whose.as_ref(), &movements),
            amount: entry.amount,
            method: entry.method,
            reversed_by: entry.reversed_by,
            is_whole,
        })
    }
}
