//! Who holds each card, and which rounds a change of holder reaches.

use model::{Money, Whereabouts};
use quermesse_bingo::{Serial, SerialSet};

use super::Series;
use crate::{
    Result,
    bingo::{Execution, OpenEvent},
    store::bingo::{Holding, RoundRow},
};

/// Puts a new card in play.
pub(super) fn put_in_play(
    event: &OpenEvent,
    series: &Series,
    serial: Serial,
    participant: Option<u32>,
    price: Option<Money>,
) -> Result<()> {
    let holding = Holding { participant, whereabouts: Whereabouts::Sold(None), price, deal: None };
    Ok(event.tables.set_holding(series.number, serial, holding)?)
}

/// A name given to a nameless card reaches every round; a change of name, no sealed one.
pub(crate) fn hand_over(
    event: &OpenEvent,
    series: &Series,
    cards: &[(Serial, Option<u32>)],
) -> Result<()> {
    for round in started_rounds_of(event, series)? {
        let is_sealed = event.tables.ledger(&round)?.is_some_and(|ledger| ledger.is_sealed());
        for &(serial, _) in cards.iter().filter(|_| is_sealed) {
            if let Some(old) = event.tables.holder(&round, serial)? {
                event.tables.pin_holder(round.number, serial, Some(old))?;
            }
        }
    }
    for &(serial, participant) in cards {
        event.tables.set_holder(series.number, serial, participant)?;
    }
    Ok(())
}

/// Says so when a change to this series misses the round in play.
pub(crate) fn warn_if_in_play(run: &Execution, event: &OpenEvent, series: &Series) -> Result<()> {
    if let Some(round) = round_in_play_of(event, series)? {
        run.warn(format!("A rodada {round} já começou: isto vale a partir da próxima."));
    }
    Ok(())
}

pub(crate) fn in_play_among(
    event: &OpenEvent,
    series: &Series,
    serials: &SerialSet,
) -> Result<SerialSet> {
    let holdings = event.tables.holdings(series.number, Some(serials))?;
    Ok(holdings
        .into_iter()
        .filter(|(_, held)| held.whereabouts.is_sold())
        .map(|(serial, _)| serial)
        .collect())
}

pub(crate) fn round_in_play_of(event: &OpenEvent, series: &Series) -> Result<Option<u32>> {
    let Some(round) = started_rounds_of(event, series)?.pop() else { return Ok(None) };
    Ok((!event.tables.started_ledger(&round)?.is_over()).then_some(round.number))
}

pub(crate) fn started_rounds_of(event: &OpenEvent, series: &Series) -> Result<Vec<RoundRow>> {
    let mut rounds = event.tables.rounds()?;
    rounds.retain(|round| round.series == series.number && round.setup.is_some());
    Ok(rounds)
}
