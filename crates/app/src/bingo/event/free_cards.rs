//! Nobody buys a family's or a class's cards, so they play as soon as they are made.

use model::Whereabouts;

use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, SeriesRef,
        book::{self, Booking},
        stock::{self, Series, cards},
    },
    store::bingo::Holding,
};

const FREE: Holding =
    Holding { participant: None, whereabouts: Whereabouts::Sold(None), price: None, deal: None };

pub(crate) fn generate(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    amount: usize,
) -> Result<()> {
    if !event.kind()?.is_casual() {
        return cards::generate(run, event, series, amount);
    }
    let own = &mut stock::series(event, series)?;
    let made = cards::make_nameless(run, event, own, amount)?.into_iter().collect();
    run.say(format!("Gerei {}; é só imprimir.", stock::named_cards(event, own, made)?));
    Ok(())
}

/// A free card can still be given to someone, or put in the round that has started.
pub(crate) fn book(run: &Execution, event: &OpenEvent, booking: Booking) -> Result<()> {
    if let Booking::Sell(series, sale) = &booking
        && event.kind()?.is_casual()
    {
        for lot in stock::lots_in(event, series, &sale.cards)? {
            for (card, _) in stock::holdings_of(event, &lot)?.iter().filter(|own| own.1 == FREE) {
                event.tables.set_holding(lot.series.number, *card, Holding::default())?;
            }
        }
    }
    book::apply(run, event, booking)
}

/// Puts in play up to this many cards that are still in the stock, and returns how many.
pub(super) fn take_from_stock(event: &OpenEvent, series: &Series, most: usize) -> Result<usize> {
    if most == 0 || !event.kind()?.is_casual() {
        return Ok(0);
    }
    let mut all = stock::holdings_of(event, &stock::whole_lot(event, series.clone())?)?;
    all.retain(|(_, holding)| holding.whereabouts == Whereabouts::default());
    all.truncate(most);
    for &(card, Holding { participant, .. }) in &all {
        event.tables.set_holding(series.number, card, Holding { participant, ..FREE })?;
    }
    Ok(all.len())
}
