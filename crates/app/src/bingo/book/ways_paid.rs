//! How cards that were sold on the spot were paid, so that they are refunded the same way.

use std::collections::{BTreeSet, HashMap};

use model::{Method, Money, Whereabouts};
use quermesse_bingo::Serial;

use crate::{
    Result,
    bingo::{
        OpenEvent,
        stock::{Lot, by_whereabouts},
    },
    store::bingo::Entry,
};

/// Of those among these cards that are sold with no seller, if their sale took any money.
pub(crate) fn ways_paid(event: &OpenEvent, lot: &Lot) -> Result<HashMap<Serial, Method>> {
    let (series, mut ways) = (lot.series.number, HashMap::new());
    let Some(sold) = by_whereabouts(event, lot)?.remove(&Whereabouts::Sold(None)) else {
        return Ok(ways);
    };
    for entry in event.tables.entries_moving(series, &sold, 0)?.into_iter().filter(Entry::stands) {
        let mut own = event.tables.movements(entry.number)?;
        own.retain(|moved| moved.series == series && !moved.only_reprices());
        for card in
            own.iter().flat_map(|moved| moved.serials.iter()).filter(|&card| sold.contains(card))
        {
            match entry.amount {
                Money::ZERO => ways.remove(&card),
                _ => ways.insert(card, entry.method),
            };
        }
    }
    Ok(ways)
}

/// If they were all paid in one way.
pub(super) fn method_of(event: &OpenEvent, lots: &[Lot]) -> Result<Option<Method>> {
    let mut methods = BTreeSet::new();
    for lot in lots {
        methods.extend(ways_paid(event, lot)?.into_values());
    }
    Ok(methods.pop_first().filter(|_| methods.is_empty()))
}
