//! What a phone holds: its cards, and how each stands.

use quermesse_bingo::{Name, Serial};

use crate::{
    Result,
    bingo::{
        OpenEvent, PublicEvent,
        round::{self, Absence, Account, OpenRound},
        stock,
        value::{CardFace, CardRow, Pass},
    },
};

/// What a holder may see of their own card.
#[derive(Debug, Clone)]
pub struct OwnCard {
    pub pass: Pass,
    pub serial: Serial,
    /// Where the event has several.
    pub series: Option<Name>,
    pub holder: Option<Name>,
    /// The numbers that the round judges, if the card is in it.
    pub face: CardFace,
    /// The round that the account is about.
    pub round: Option<u32>,
    pub account: Account,
}

/// Passes that are false, or whose card is gone, are left out.
pub fn own_cards(public: &PublicEvent, passes: &[Pass]) -> Result<Vec<OwnCard>> {
    let event = public.event();
    let open = if passes.is_empty() { None } else { round::open_round(event)? };
    let mut cards = Vec::new();
    for &pass in passes {
        if let Some(row) = stock::card_with(event, pass)? {
            cards.push(own_card(event, pass, row, open.as_ref())?);
        }
    }
    Ok(cards)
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
    let account = match open {
        Some(open) => open.account(serial)?,
        None if !row.whereabouts.is_sold() => Account::absent(Absence::Unsold),
        None if round.is_some() => Account::absent(Absence::NotThisRound),
        None => Account::absent(Absence::NotStarted),
    };
    let face = match open.and_then(|open| Some((open, open.round.numbers(serial)?))) {
        Some((open, numbers)) => stock::face(event, numbers, &open.public_balls()?)?,
        None => stock::face(event, &row.grids[grid], &[])?,
    };
    let series = stock::name_if_needed(event, &stock::series_numbered(event, pass.series)?)?;
    Ok(OwnCard { pass, serial, series, holder: row.holder, face, round, account })
}
