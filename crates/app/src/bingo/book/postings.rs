//! Reading the book: its entries, with names in place of numbers.

use model::{Money, Whereabouts};

use super::{
    Posting,
    wording::{NamedMovement, entry_in_words},
};
use crate::{
    Result,
    bingo::{
        CardRef, OpenEvent,
        stock::{self, helper_name, seller_name},
        value,
    },
    store::bingo::{Entry, Filter, Movement, Part},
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

pub fn keeps_a_book(event: &OpenEvent) -> Result<bool> {
    Ok(event.tables.keeps_a_book()?)
}

/// How many entries pass, and a page of them, newest first. `skip` is given that number.
pub fn find_postings(
    event: &OpenEvent,
    (part, filter): (Part, Filter),
    skip: impl Fn(usize) -> usize,
    most: usize,
) -> Result<(usize, Vec<Posting>)> {
    let total = event.tables.filtered_count(part, filter)?;
    Ok((
        total,
        postings_of(event, event.tables.filtered_entries(part, filter, skip(total), most)?)?,
    ))
}

/// A page of the book, newest first.
pub fn postings(event: &OpenEvent, part: Part, skip: usize, most: usize) -> Result<Vec<Posting>> {
    postings_of(event, event.tables.entries(part, skip, most)?)
}

/// The entries that moved a card, oldest first, each cut down to the part that had it.
pub fn history(event: &OpenEvent, card: &CardRef) -> Result<Vec<Posting>> {
    let (series, only) = (stock::series(event, &card.series)?, [card.serial].into_iter().collect());
    stock::require_cards(event, &series, &only)?;
    let has_it =
        |moved: &Movement| moved.series == series.number && moved.serials.contains(card.serial);
    let entries = event.tables.entries_moving(series.number, &only, 0)?;
    entries.into_iter().map(|entry| part_of(event, entry, has_it)).collect()
}

pub(super) fn postings_of(
    event: &OpenEvent,
    entries: impl IntoIterator<Item = Entry>,
) -> Result<Vec<Posting>> {
    entries.into_iter().map(|entry| posting(event, entry)).collect()
}

pub(super) fn posting(event: &OpenEvent, entry: Entry) -> Result<Posting> {
    part_of(event, entry, |_| true)
}

pub(crate) fn part_of(
    event: &OpenEvent,
    mut entry: Entry,
    is_told: impl Fn(&Movement) -> bool,
) -> Result<Posting> {
    let mut movements = with_their_repricing(event.tables.movements(entry.number)?);
    let is_whole = movements.iter().all(&is_told);
    movements.retain(is_told);
    // One import may hold a seller's sales and, beside them, others that were paid on the spot.
    let is_direct =
        |moved: &Movement| [moved.origin, moved.target].contains(&Whereabouts::Sold(None));
    if !is_whole && !movements.iter().any(is_direct) {
        entry.amount = Money::ZERO;
    }
    let series = if movements.is_empty() { Vec::new() } else { event.tables.series()? };
    let named = |Movement { series: own, serials, origin, target, value, .. }: Movement| {
        let name = series.iter().find(|each| each.number == own && series.len() > 1);
        Ok(NamedMovement {
            cards: value::Cards { serials, series: name.map(|series| series.name.clone()) },
            origin: (origin, seller_name(event, origin.seller())?),
            target: (target, seller_name(event, target.seller())?),
            value,
        })
    };
    let movements: Vec<_> = movements.into_iter().map(named).collect::<Result<_>>()?;
    let whose = seller_name(event, entry.seller)?.or(helper_name(event, entry.till)?);
    let paid = (entry.amount != Money::ZERO).then(|| event.tables.payment_note(entry.number));
    let paid = paid.transpose()?.unwrap_or_default();
    Ok(Posting {
        number: entry.number,
        at: entry.at,
        author: helper_name(event, entry.author)?,
        kind: entry.kind,
        text: entry_in_words(&entry, whose.as_ref(), &paid, &movements),
        amount: entry.amount,
        method: entry.method,
        reversed_by: entry.reversed_by,
        is_whole,
    })
}
