//! Taking off the book the cards that leave the event.

use model::{EntryKind, Method, Money, Whereabouts};

use super::{
    draft::Draft,
    lots::{Lot, by_whereabouts, gathered},
};
use crate::{
    Result,
    bingo::{OpenEvent, execution::Execution, happening::InBook},
    store::bingo::Holding,
};

/// Takes cards that are about to be removed out of the accounts. Returns what they had sold for.
pub(crate) fn write_off(
    run: &Execution,
    event: &OpenEvent,
    lots: &[Lot],
    why: &str,
) -> Result<Money> {
    let mut draft = Draft::new(run, event, EntryKind::Return, None)?;
    let method = method_of(event, lots)?.unwrap_or_default();
    for lot in lots {
        draft.change(lot, |_| Holding::default())?;
    }
    draft.pay_on_the_spot(method)?;
    draft.entry.note = Some(why.parse()?);
    let value = draft.value()?;
    if !draft.is_empty() {
        let posting = draft.write()?;
        if value != Money::ZERO {
            run.tell(InBook::Entered(posting, true));
        }
    }
    Ok(-value)
}

/// The same for the cards of someone who is about to be removed. Those that were paid for stay
/// sold, since no money goes back; returns how many they are.
pub(crate) fn write_off_cards_of(
    run: &Execution,
    event: &OpenEvent,
    participant: u32,
) -> Result<usize> {
    let all = event.tables.holdings_of_participant(participant)?.into_iter();
    let sold = all.filter(|(.., holding)| holding.whereabouts.is_sold());
    let (paid, free): (Vec<_>, Vec<_>) =
        sold.partition(|(.., holding)| holding.price > Some(Money::ZERO));
    write_off(run, event, &gathered(event, &free)?, "participante removido")?;
    Ok(paid.len())
}

/// How cards that were sold on the spot were paid, if all in one way.
pub(super) fn method_of(event: &OpenEvent, lots: &[Lot]) -> Result<Option<Method>> {
    let mut methods = Vec::new();
    for lot in lots {
        let Some(mut left) = by_whereabouts(event, lot)?.remove(&Whereabouts::Sold(None)) else {
            continue;
        };
        let entries = event.tables.entries_moving(lot.series.number, &left, 0)?;
        for entry in entries.iter().rev().filter(|entry| entry.stands()) {
            let before = left.len();
            let own = event
                .tables
                .movements(entry.number)?
                .into_iter()
                .filter(|moved| moved.series == lot.series.number);
            own.for_each(|moved| left = left.without(&moved.serials));
            methods.extend(
                (left.len() < before && entry.amount != Money::ZERO).then_some(entry.method),
            );
        }
    }
    methods.dedup();
    Ok(methods.first().copied().filter(|_| methods.len() == 1))
}
