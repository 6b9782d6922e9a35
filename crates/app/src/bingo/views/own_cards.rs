//! What a phone holds: its cards, and how each stands.

use quermesse_bingo::{Fault, Name, Serial};

use crate::{
    Result,
    bingo::{
        OpenEvent, PublicEvent,
        round::{self, Fate, OpenRound, calls},
        stock,
        value::{CardFace, CardRow, Pass},
    },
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
    let mut card = OwnCard {
        pass,
        serial,
        round,
        face: stock::face(event, &row.grids[grid], &[])?,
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
        card.face = stock::face(event, numbers, &open.public_balls()?)?;
        let bar = ledger.current_prize().and_then(|prize| open.round.bar_of(serial, prize.id()));
        card.standing = match ledger.has_withdrawn(serial) {
            true => Standing::Waits,
            false => bar.map_or(Standing::Plays, Standing::Barred),
        };
    } else if card.standing == Standing::Waits && event.kind()?.is_casual() {
        card.standing = Standing::Next;
    }
    card.wins = open.wins_of(serial).into_iter().map(|(prize, _)| prize).collect();
    let calls = open.judged_calls(Some(serial))?;
    card.call = calls::foremost(&calls)
        .map(|call| (open.prize_name(call.shout.prize()), call.shout.balls(), call.fate));
    Ok(card)
}
