//! Reading cards, with who holds them.

use std::collections::HashMap;

use quermesse_bingo::{Ball, Deck, Serial, SerialSet};

use super::{CardRow, Series, name_if_needed, name_of, seller_name};
use crate::{
    Error, Result,
    bingo::{
        CardRef, OpenEvent, stock,
        value::{CardFace, Cards},
    },
    store::bingo::Holding,
};

pub fn card(event: &OpenEvent, which: &CardRef) -> Result<CardRow> {
    let (series, only) =
        (stock::series(event, &which.series)?, SerialSet::from_iter([which.serial]));
    require_cards(event, &series, &only)?;
    Ok(card_rows(event, &series, Some(&only))?.swap_remove(0))
}

pub(crate) fn find_card(
    event: &OpenEvent,
    series: &Series,
    card: Serial,
) -> Result<Option<CardRow>> {
    Ok(card_rows(event, series, Some(&SerialSet::from_iter([card])))?.pop())
}

pub(crate) fn named_cards(event: &OpenEvent, series: &Series, serials: SerialSet) -> Result<Cards> {
    Ok(Cards { serials, series: name_if_needed(event, series)? })
}

/// Each grid of a series, whole or in part.
pub(crate) fn decks(
    event: &OpenEvent,
    series: &Series,
    only: Option<&SerialSet>,
) -> Result<Vec<Deck>> {
    let Some(format) = event.row.format else { return Ok(Vec::new()) };
    (0..series.grids)
        .map(|grid| Ok(event.tables.deck(format, series.number, grid, only)?))
        .collect()
}

pub fn serials(
    event: &OpenEvent,
    series: &Series,
    among: Option<&SerialSet>,
) -> Result<Vec<Serial>> {
    Ok(event.tables.deck(event.card_format()?, series.number, 0, among)?.serials().to_vec())
}

pub fn card_rows(
    event: &OpenEvent,
    series: &Series,
    only: Option<&SerialSet>,
) -> Result<Vec<CardRow>> {
    let decks = decks(event, series, only)?;
    let mut holdings: HashMap<_, _> =
        event.tables.holdings(series.number, only)?.into_iter().collect();
    let row = |&serial: &Serial| {
        let Holding { participant, whereabouts, .. } = holdings.remove(&serial).unwrap_or_default();
        let grids = decks.iter().filter_map(|deck| Some(deck.get(serial)?.to_vec())).collect();
        let (holder, seller) =
            (name_of(event, participant)?, seller_name(event, whereabouts.seller())?);
        Ok(CardRow { serial, grids, holder, holder_number: participant, seller, whereabouts })
    };
    decks.first().map_or(&[][..], Deck::serials).iter().map(row).collect()
}

pub(crate) fn require_cards(event: &OpenEvent, series: &Series, serials: &SerialSet) -> Result<()> {
    let deck = event.tables.deck(event.card_format()?, series.number, 0, Some(serials))?;
    let unknown = serials.without(&deck.serials().iter().copied().collect());
    let which = match unknown.len() {
        0 => return Ok(()),
        1 => "a cartela",
        _ => "as cartelas",
    };
    let name = &series.name;
    Err(Error::NotFound(format!("A série {name} não tem {which} {unknown:.10}; confira o número.")))
}

pub fn face(event: &OpenEvent, numbers: &[Ball], drawn: &[Ball]) -> Result<CardFace> {
    Ok(CardFace { labels: event.labels(), ..CardFace::new(event.card_format()?, numbers, drawn) })
}
