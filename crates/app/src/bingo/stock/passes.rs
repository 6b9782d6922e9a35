//! What a phone holds: a card, opened by its code, and how that card stands.

use quermesse_bingo::{Fault, Name, Serial, SerialSet};

use super::{
    card_rows::{CardRow, card_rows},
    code::{card_code, card_proof},
    pass::Pass,
};
use crate::{
    Error, Result,
    bingo::{
        OpenEvent,
        execution::Execution,
        round::{self, CardFace, Fate, calls, open_round::OpenRound},
    },
    error::refuse,
};

/// What a holder may see of their own card.
#[derive(Debug, Clone)]
pub struct OwnCard {
    pub pass: Pass,
    pub serial: Serial,
    pub holder: Option<Name>,
    /// The numbers that the round judges, if the card is in it.
    pub face: CardFace,
    /// The round that `standing` is about.
    pub round: Option<u32>,
    pub standing: Standing,
    /// The prizes that it has won in that round.
    pub wins: Vec<String>,
    /// Its call in that round: for which prize, at how many balls, and what became of it.
    pub call: Option<(String, usize, Fate)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is in the round, and nothing keeps it from the prize being played.
    Plays,
    /// It is in the round, but out of the prize being played.
    Barred(Fault),
    Unsold,
    /// Sold, and waiting for a round that it is in; or withdrawn from this one.
    Waits,
    /// It came late for this game, and plays the next.
    Next,
}

pub(crate) fn call_bingo(run: &Execution, event: &OpenEvent, pass: Pass) -> Result<()> {
    calls::call(run, &round_of(event, pass)?, pass.serial)
}

/// The round that a phone's card belongs to.
pub(crate) fn round_of<'a>(event: &'a OpenEvent, pass: Pass) -> Result<OpenRound<'a>> {
    if row_of(event, pass)?.is_none() {
        refuse!("Não reconheci esta cartela; abra-a de novo com o número e o código.");
    }
    let Some(open) = round::open_round(event)?.filter(|open| open.row.series == pass.series) else {
        refuse!("Esta cartela não está jogando agora; espere a rodada dela.");
    };
    Ok(open)
}

/// `None` for a wrong code.
pub fn open_card(event: &OpenEvent, serial: Serial, code: &str) -> Result<Option<Pass>> {
    let code = code.replace([' ', '-'], "").to_uppercase();
    let only = SerialSet::from_iter([serial]);
    let mut exists = false;
    for series in event.tables.series()? {
        if !card_rows(event, &series, Some(&only))?.is_empty() {
            exists = true;
            if card_code(event, series.number, serial) == code {
                return Ok(Some(pass(event, series.number, serial)));
            }
        }
    }
    let unknown =
        || Error::NotFound(format!("Este bingo não tem a cartela {serial}; confira o número."));
    exists.then_some(None).ok_or_else(unknown)
}

/// Passes that are false, or whose card is gone, are left out.
pub fn own_cards(event: &OpenEvent, passes: &[Pass]) -> Result<Vec<OwnCard>> {
    let open = if passes.is_empty() { None } else { round::open_round(event)? };
    let mut cards = Vec::new();
    for &pass in passes {
        if let Some(row) = row_of(event, pass)? {
            cards.push(own_card(event, pass, row, open.as_ref())?);
        }
    }
    Ok(cards)
}

pub(super) fn pass(event: &OpenEvent, series: u32, serial: Serial) -> Pass {
    Pass { series, serial, proof: card_proof(event, series, serial) }
}

fn row_of(event: &OpenEvent, pass: Pass) -> Result<Option<CardRow>> {
    let mut all = event.tables.series()?.into_iter();
    let Some(series) = all.find(|series| self::pass(event, series.number, pass.serial) == pass)
    else {
        return Ok(None);
    };
    Ok(card_rows(event, &series, Some(&SerialSet::from_iter([pass.serial])))?.pop())
}

fn own_card(
    event: &OpenEvent,
    pass: Pass,
    row: CardRow,
    open: Option<&OpenRound>,
) -> Result<OwnCard> {
    let (serial, round) = (pass.serial, open.map(|open| open.row.number));
    let open = open.filter(|open| open.row.series == pass.series);
    let grid = match open {
        _ if row.grids.len() == 1 => 0,
        Some(open) => round::grid_of(event, &open.row)?,
        None => round::next_grid_of(event, pass.series)?,
    };
    let mut card = OwnCard {
        pass,
        serial,
        round,
        face: round::face(event, &row.grids[grid], &[])?,
        standing: if row.whereabouts.is_sold() { Standing::Waits } else { Standing::Unsold },
        holder: row.holder,
        wins: Vec::new(),
        call: None,
    };
    let Some(open) = open else {
        return Ok(card);
    };
    let (ledger, judged) = (open.round.ledger(), open.round.numbers(serial));
    if let Some(numbers) = judged {
        card.face = round::face(event, numbers, &open.public_balls()?)?;
        let bar = ledger.current_prize().and_then(|prize| open.round.bar_of(serial, prize.id()));
        card.standing = match ledger.has_withdrawn(serial) {
            true => Standing::Waits,
            false => bar.map_or(Standing::Plays, Standing::Barred),
        };
    } else if card.standing == Standing::Waits && round::is_casual(event)? {
        card.standing = Standing::Next;
    }
    card.wins = open.wins_of(serial).into_iter().map(|(prize, _)| prize).collect();
    let calls = open.judged_calls(Some(serial))?;
    card.call = calls::foremost(&calls)
        .map(|call| (open.prize_name(call.shout.prize()), call.shout.balls(), call.fate));
    Ok(card)
}
