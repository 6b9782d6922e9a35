//! Entering what a spreadsheet reports: the returns, hand-overs, voidings and sales that it takes.

use std::collections::{BTreeMap, HashMap};

use model::{EntryKind, Method, Whereabouts};
use paper::import::Place;
use quermesse_bingo::Serial;

use super::{Posting, draft::Draft, pricing::Terms, ways_paid::ways_paid};
use crate::{
    Result,
    bingo::{Execution, OpenEvent, stock::Lot},
    store::bingo::Series,
};

/// A card that is said to be somewhere else.
#[derive(Clone, Copy)]
pub(crate) struct Reported {
    pub(crate) serial: Serial,
    pub(crate) origin: Whereabouts,
    pub(crate) target: Whereabouts,
    /// Who bought it. With no seller, each buyer's cards are one sale.
    pub(crate) buyer: Option<u32>,
    /// What tells one nameless buyer from another.
    pub(crate) row: Place,
    /// How such a sale was paid.
    pub(crate) method: Method,
}

/// Returns the entries, and a warning if cards leave the round in play.
pub(crate) fn enter(
    run: &Execution,
    event: &OpenEvent,
    series: &Series,
    cards: &[Reported],
) -> Result<(Vec<Posting>, Option<String>)> {
    let lot = |is_in: &dyn Fn(&Reported) -> bool| {
        let serials = cards.iter().filter(|card| is_in(card)).map(|card| card.serial).collect();
        Lot { series: series.clone(), serials }
    };
    let to_their_sellers = |draft: &mut Draft, is_in: &dyn Fn(&Reported) -> bool| {
        let mut blocks = BTreeMap::<_, Vec<_>>::new();
        for card in cards.iter().filter(|card| is_in(card)) {
            blocks.entry(card.target.seller()).or_default().push(card.serial);
        }
        blocks.into_iter().try_for_each(|(seller, serials)| {
            let lot = Lot { series: series.clone(), serials: serials.into_iter().collect() };
            match seller {
                Some(seller) => draft.hand_over(&lot, seller),
                None => draft.restock(&lot),
            }
        })
    };
    let (mut postings, mut warning) = (Vec::new(), None);
    let mut entry = |kind, fill: &dyn Fn(&mut Draft) -> Result<()>| -> Result<()> {
        let mut draft = Draft::new(run, event, kind, None)?;
        draft.entry.note = Some("pela planilha".parse()?);
        fill(&mut draft)?;
        warning = draft.warning_of_play()?.or(warning.take());
        postings.extend((!draft.is_empty()).then(|| draft.write()).transpose()?);
        Ok(())
    };
    // Each card is refunded the way that it was paid.
    let paid = ways_paid(event, &lot(&|card| card.origin.is_sold()))?;
    let way = |card: &Reported| paid.get(&card.serial).copied().unwrap_or_default();
    for method in Method::ALL {
        entry(EntryKind::Return, &|draft| {
            to_their_sellers(draft, &|card| card.origin.is_sold() && way(card) == method)?;
            draft.pay_on_the_spot(method)
        })?;
    }
    entry(EntryKind::HandOver, &|draft| {
        to_their_sellers(draft, &|card| {
            !card.origin.is_sold() && card.origin.seller() != card.target.seller()
        })
    })?;
    entry(EntryKind::Voiding, &|draft| {
        draft.void(&lot(&|card| matches!(card.target, Whereabouts::Void(_))))
    })?;
    // The bank shows each buyer's Pix by itself, and so does the book.
    let mut sales = BTreeMap::<_, HashMap<_, _>>::new();
    for card in cards.iter().filter(|card| card.target.is_sold()) {
        let method = if card.target.seller().is_some() { Method::Cash } else { card.method };
        let payer = (method == Method::Pix).then(|| card.buyer.ok_or(card.row));
        sales.entry((method, payer)).or_default().insert(card.serial, card.buyer);
    }
    for ((method, _), buyers) in sales {
        (run.progress)(0, 1)?;
        let sold = Lot { series: series.clone(), serials: buyers.keys().copied().collect() };
        entry(EntryKind::Sale, &|draft| {
            draft.sell(&sold, Terms::default(), |card| buyers[&card])?;
            draft.pay_on_the_spot(method)
        })?;
    }
    Ok((postings, warning))
}
