//! Who plays a lesson or a family's games by phone, and who has won most of them.

use quermesse_bingo::{Checking, Pattern, Prize, SerialSet};

use crate::{
    Result,
    bingo::{OpenEvent, SeriesRef, stock},
};

/// The cards of the usual series that guests took by phone.
pub fn cards_on_phones(event: &OpenEvent) -> Result<SerialSet> {
    let (usual, mut all) = (stock::series(event, &SeriesRef::Usual)?.number, Vec::new());
    for guest in event.tables.guests(None)? {
        all.extend(event.tables.free_card_of(guest.number)?.filter(|&(series, _)| series == usual));
    }
    Ok(all.into_iter().map(|(_, serial)| serial).collect())
}

/// Everyone looks at its one screen, so it says nothing of a card whose holder must shout.
pub(crate) fn keeps_cards_quiet(event: &OpenEvent, checking: Checking) -> Result<bool> {
    Ok(checking == Checking::ByShout && event.kind()?.caller_plays())
}

/// The prizes of a game that nobody planned.
pub(crate) fn line_and_full_card() -> Result<Vec<Prize>> {
    let line = Prize::new("Linha".parse()?, "quina".parse()?, 1)?;
    Ok(vec![line, Prize::new("Cartela cheia".parse()?, Pattern::full(), 1)?])
}
