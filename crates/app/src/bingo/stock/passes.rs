//! Opening a card on a phone, by its code and from then on by its pass.

use quermesse_bingo::Serial;

use super::{CardRow, Pass, card_code, code::card_proof, find_card};
use crate::{Error, Result, bingo::OpenEvent};

/// `None` for a wrong code.
pub fn open_card(event: &OpenEvent, serial: Serial, code: &str) -> Result<Option<Pass>> {
    let code = code.replace([' ', '-'], "").to_uppercase();
    let mut exists = false;
    for series in event.tables.series()? {
        if find_card(event, &series, serial)?.is_some() {
            exists = true;
            if card_code(event, series.number, serial) == code {
                return Ok(Some(pass_for(event, series.number, serial)));
            }
        }
    }
    let unknown =
        || Error::NotFound(format!("Este bingo não tem a cartela {serial}; confira o número."));
    exists.then_some(None).ok_or_else(unknown)
}

pub(super) fn pass_for(event: &OpenEvent, series: u32, serial: Serial) -> Pass {
    Pass { series, serial, proof: card_proof(event, series, serial) }
}

pub(crate) fn card_with(event: &OpenEvent, pass: Pass) -> Result<Option<CardRow>> {
    let mut all = event.tables.series()?.into_iter();
    let series = all.find(|series| pass_for(event, series.number, pass.serial) == pass);
    series.map_or(Ok(None), |series| find_card(event, &series, pass.serial))
}
