//! An entry being made. Whatever moves a card or a centavo goes through one.

use std::{collections::BTreeMap, time::SystemTime};

use quermesse_bingo::Serial;

use super::{lots::Lot, posting::Posting};
use crate::{
    app::{
        Result,
        bingo::{InBook, OpenEvent, execution::Execution, stock::holders},
    },
    model::{EntryKind, Method, Money, Whereabouts},
    store::bingo::{Entry, Holding, Movement, Series},
};

pub(super) struct Draft<'a> {
    run: &'a Execution<'a>,
    event: &'a OpenEvent<'a>,
    pub(super) entry: Entry,
    movements: Vec<Movement>,
    /// Those in which a card has entered play, or left it.
    stirred: Vec<Series>,
}

/// The cards that go one way, before they are a movement.
#[derive(Default)]
struct Stream {
    serials: Vec<Serial>,
    value: Money,
    earlier: Vec<(usize, Option<u32>, Option<i64>)>,
}

impl Stream {
    fn add(&mut self, serial: Serial, old: Holding, new: Holding) {
        self.serials.push(serial);
        self.value += new.price.unwrap_or_default() - old.price.unwrap_or_default();
        let price = old.price.map(|price| price.0);
        match self.earlier.last_mut() {
            Some(run) if (run.1, run.2) == (old.participant, price) => run.0 += 1,
            _ => self.earlier.push((1, old.participant, price)),
        }
    }
}

/// Whether a later buyer would be someone else, from whom rounds that have started must be kept.
/// A card with a seller may have played, before its settlement was reversed.
fn changes_hands(old: Holding, new: Holding) -> bool {
    let stays = old.whereabouts.seller().map(Whereabouts::With) == Some(new.whereabouts)
        && old.participant == new.participant;
    old.whereabouts.is_out() && !new.whereabouts.is_sold() && !stays
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        run: &'a Execution<'a>,
        event: &'a OpenEvent<'a>,
        kind: EntryKind,
        seller: Option<u32>,
    ) -> Result<Self> {
        let entry = Entry {
            number: event.tables.entry_count()? as u32 + 1,
            at: SystemTime::now(),
            author: run.actor.helper(),
            kind,
            seller,
            till: None,
            amount: Money::ZERO,
            method: Method::default(),
            note: None,
            reverses: None,
            reversed_by: None,
        };
        Ok(Self { run, event, entry, movements: Vec::new(), stirred: Vec::new() })
    }

    /// Changes each card, in serial order.
    pub(super) fn change(
        &mut self,
        lot: &Lot,
        mut change: impl FnMut(Holding) -> Holding,
    ) -> Result<()> {
        let (tables, series) = (self.event.tables, lot.series.number);
        let started = self.event.started_rounds_of(&lot.series)?;
        let mut streams = BTreeMap::<_, Stream>::new();
        for (serial, old) in self.event.holdings_of(lot)? {
            let new = change(old);
            for round in started.iter().filter(|_| changes_hands(old, new)) {
                tables.pin_holder(round.number, serial, tables.holder(round, serial)?)?;
            }
            tables.set_holding(series, serial, new)?;
            if (old.whereabouts, old.price) != (new.whereabouts, new.price) {
                streams
                    .entry((old.whereabouts, new.whereabouts))
                    .or_default()
                    .add(serial, old, new);
            }
        }
        for ((origin, target), Stream { serials, value, earlier }) in streams {
            if origin.is_sold() != target.is_sold() && !self.stirred.contains(&lot.series) {
                self.stirred.push(lot.series.clone());
            }
            let serials = serials.into_iter().collect();
            self.movements.push(Movement { series, serials, origin, target, value, earlier });
        }
        Ok(())
    }

    /// Moves cards without selling them. One that comes back loses its name and its price.
    pub(super) fn shift(
        &mut self,
        lot: &Lot,
        target: impl Fn(Whereabouts) -> Whereabouts,
    ) -> Result<()> {
        self.change(lot, |old| {
            let whereabouts = target(old.whereabouts);
            let comes_back = old.whereabouts.is_out() && whereabouts == Whereabouts::Stock;
            Holding {
                participant: old.participant.filter(|_| !comes_back),
                whereabouts,
                price: None,
            }
        })
    }

    /// Sells cards at these prices, in order. With no `seller` or `buyer`, each keeps its own.
    pub(super) fn sell(
        &mut self,
        lot: &Lot,
        prices: Vec<Money>,
        seller: Option<u32>,
        buyer: Option<u32>,
    ) -> Result<()> {
        let mut prices = prices.into_iter();
        self.change(lot, |old| Holding {
            participant: buyer.or(old.participant),
            whereabouts: Whereabouts::Sold(seller.or(old.whereabouts.seller())),
            price: prices.next(),
        })
    }

    /// A sale with no seller is paid on the spot, and its return is paid back.
    pub(super) fn pay_on_the_spot(&mut self, method: Method) {
        let direct = Whereabouts::Sold(None);
        let own =
            self.movements.iter().filter(|moved| [moved.origin, moved.target].contains(&direct));
        (self.entry.amount, self.entry.method) = (own.map(|moved| moved.value).sum(), method);
    }

    pub(super) fn value(&self) -> Money {
        self.movements.iter().map(|moved| moved.value).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.movements.is_empty() && self.entry.amount == Money::ZERO
    }

    /// Writes it, and says nothing.
    pub(super) fn write(&mut self) -> Result<Posting> {
        let all =
            self.movements.iter().flat_map(|moved| [moved.origin.seller(), moved.target.seller()]);
        let mut sellers = all.flatten();
        if let Some(first) = sellers.next() {
            self.entry.seller =
                self.entry.seller.or(sellers.all(|other| other == first).then_some(first));
        }
        self.event.tables.append_to_book(&self.entry, &self.movements)?;
        self.event.posting(self.entry.clone())
    }

    /// Writes it, and tells of it.
    pub(super) fn enter(mut self) -> Result<Posting> {
        let posting = self.write()?;
        self.run.tell(InBook::Entered(posting.clone(), self.event.tables.keeps_a_book()?));
        self.stirred
            .iter()
            .try_for_each(|series| holders::warn_if_in_play(self.run, self.event, series))?;
        Ok(posting)
    }
}
