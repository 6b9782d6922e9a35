//! Who plays a lesson or a family's games by phone, and who has won most of them.

use std::collections::BTreeMap;

use quermesse_bingo::{Checking, SerialSet};

use super::open_round::OpenRound;
use crate::{
    Result,
    bingo::{
        OpenEvent, SeriesRef,
        stock::{self},
        value::Holder,
    },
};

/// Of the usual series.
pub fn cards_on_phones(event: &OpenEvent) -> Result<SerialSet> {
    let (usual, mut all) = (stock::series(event, &SeriesRef::Usual)?.number, Vec::new());
    for guest in event.tables.guests(None)? {
        all.extend(event.tables.free_card_of(guest.number)?.filter(|&(series, _)| series == usual));
    }
    Ok(all.into_iter().map(|(_, serial)| serial).collect())
}

/// Everyone who has won, as the hall may name them, with how many prizes; the most first.
pub fn tally(event: &OpenEvent) -> Result<Vec<(String, usize)>> {
    let (mut wins, hides_guests) = (BTreeMap::new(), !event.hall()?.guests.trusts_names);
    for row in event.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
        let open = OpenRound { hides_guests, ..OpenRound::resume(event, row)? };
        let series =
            stock::name_if_needed(event, &stock::series_numbered(event, open.row.series)?)?;
        let series = series.map_or(String::new(), |name| format!(" da série {name}"));
        for winner in open.round.ledger().prizes().iter().flat_map(|prize| prize.winners()) {
            // Namesakes are two people, and a serial names a card only within its series.
            let who = match open.holder(winner.serial)? {
                Holder { name: Some(name), .. } => {
                    (name.to_string(), event.tables.holder(&open.row, winner.serial)?)
                }
                nameless => (format!("{nameless}{series}"), None),
            };
            *wins.entry(who).or_insert(0) += 1;
        }
    }
    let mut tally = Vec::from_iter(wins.into_iter().map(|((name, _), wins)| (name, wins)));
    tally.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    Ok(tally)
}

/// Everyone looks at its one screen, so it says nothing of a card whose holder must shout.
pub(crate) fn keeps_cards_quiet(event: &OpenEvent, checking: Checking) -> Result<bool> {
    Ok(checking == Checking::ByShout && event.kind()?.caller_plays())
}
