//! An entry being made. Whatever moves a card or a centavo goes through one.

use std::collections::{BTreeMap, BTreeSet, btree_map};

use jiff::Timestamp;
use model::{EntryKind, Method, Money, Whereabouts, words::count};
use quermesse_bingo::{Serial, SerialSet};

use super::{Posting, postings};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent,
        round::{self, Move, OpenRound},
        stock::{self, Lot, holders, holdings_of},
    },
    refuse,
    store::bingo::{Entry, Holding, Movement, RoundRow},
};

pub(super) struct Draft<'a> {
    run: &'a Execution<'a>,
    pub(super) event: &'a OpenEvent<'a>,
    pub(super) entry: Entry,
    streams: BTreeMap<Way, Stream>,
    /// Deals whose count has changed since their cards were priced.
    pub(super) to_reprice: BTreeSet<u32>,
    started_rounds: BTreeMap<u32, Vec<RoundRow>>,
}

/// One card, as it is and as it is to be.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) serial: Serial,
    pub(super) old: Holding,
    pub(super) new: Holding,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    series: u32,
    origin: Whereabouts,
    target: Whereabouts,
    deal: Option<u32>,
}

impl Way {
    fn enters_play(self) -> bool {
        !self.origin.is_sold() && self.target.is_sold()
    }
}

/// The cards that go one way, before they are a movement.
#[derive(Default)]
struct Stream {
    /// Each card, with the participant and the price that it had.
    cards: Vec<(Serial, Option<u32>, Option<Money>)>,
    value: Money,
}

impl Stream {
    fn into_movement(mut self, Way { series, origin, target, deal }: Way) -> Movement {
        self.cards.sort_unstable();
        let runs = self.cards.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2));
        let earlier =
            runs.map(|run| (run.len(), run[0].1, run[0].2.map(|price| price.0))).collect();
        let serials = self.cards.iter().map(|card| card.0).collect();
        Movement { series, serials, origin, target, value: self.value, earlier, deal }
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
            at: Timestamp::now(),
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
        let (streams, to_reprice, started_rounds) = Default::default();
        Ok(Self { run, event, entry, streams, to_reprice, started_rounds })
    }

    /// Changes each card, in serial order. The deals that this leaves are priced again.
    pub(super) fn change(
        &mut self,
        lot: &Lot,
        mut change: impl FnMut(Holding) -> Holding,
    ) -> Result<()> {
        for (serial, old) in holdings_of(self.event, lot)? {
            let new = change(old);
            let sold = [old, new].into_iter().filter(|held| held.whereabouts.is_sold());
            self.to_reprice.extend(sold.filter_map(|held| held.deal));
            self.take(lot.series.number, Step { serial, old, new })?;
        }
        Ok(())
    }

    pub(super) fn take(&mut self, series: u32, Step { serial, old, new }: Step) -> Result<()> {
        let tables = self.event.tables;
        if changes_hands(old, new) {
            let rounds = match self.started_rounds.entry(series) {
                btree_map::Entry::Occupied(known) => known.into_mut(),
                btree_map::Entry::Vacant(place) => place.insert(stock::started_rounds_of(
                    self.event,
                    &stock::series_numbered(self.event, series)?,
                )?),
            };
            for round in rounds {
                tables.pin_holder(round.number, serial, tables.holder(round, serial)?)?;
            }
        }
        tables.set_holding(series, serial, new)?;
        if (old.whereabouts, old.price) != (new.whereabouts, new.price) {
            // A first price is a change of its own, which a reversal must undo.
            let deal =
                old.deal.filter(|_| old.whereabouts != new.whereabouts || old.price.is_some());
            let way = Way { series, origin: old.whereabouts, target: new.whereabouts, deal };
            let stream = self.streams.entry(way).or_default();
            stream.cards.push((serial, old.participant, old.price));
            stream.value += new.price.unwrap_or_default() - old.price.unwrap_or_default();
        }
        Ok(())
    }

    /// A card that comes back from a seller or a buyer loses its name.
    pub(super) fn restock(&mut self, lot: &Lot) -> Result<()> {
        self.change(lot, |old| Holding {
            participant: old.participant.filter(|_| !old.whereabouts.is_out()),
            ..Holding::default()
        })
    }

    pub(super) fn void(&mut self, lot: &Lot) -> Result<()> {
        self.change(lot, |old| Holding {
            participant: old.participant,
            whereabouts: Whereabouts::Void(old.whereabouts.seller()),
            ..Holding::default()
        })
    }

    /// How much it adds to the cards that were sold with no seller.
    pub(super) fn value_on_the_spot(&mut self) -> Result<Money> {
        self.value_of(|way| [way.origin, way.target].contains(&Whereabouts::Sold(None)))
    }

    pub(super) fn value(&mut self) -> Result<Money> {
        self.value_of(|_| true)
    }

    fn value_of(&mut self, counts: impl Fn(&Way) -> bool) -> Result<Money> {
        self.reprice()?;
        Ok(self.streams.iter().filter(|(way, _)| counts(way)).map(|(_, own)| own.value).sum())
    }

    /// A sale with no seller is paid on the spot, and its return is paid back.
    pub(super) fn pay_on_the_spot(&mut self, method: Method) -> Result<()> {
        let amount = self.value_on_the_spot()?;
        if self.entry.kind == EntryKind::Return && amount > Money::ZERO {
            refuse!(
                "Fora do pacote, as cartelas que ficam custariam {amount} a mais; \
                 devolva todas as da venda, e venda de novo as que ficam."
            );
        }
        (self.entry.amount, self.entry.method) = (amount, method);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.streams.is_empty() && self.entry.amount == Money::ZERO
    }

    /// The round that is not sealed, and the cards of it that nobody has bought any longer. One
    /// that is only back with its seller stays: a settlement is being mended, and its buyer plays.
    fn leaving_play(&self) -> Result<Option<(OpenRound<'a>, SerialSet)>> {
        let Some(round) = self.event.tables.current_round()? else { return Ok(None) };
        let comes_back =
            |way: &Way| way.series == round.series && way.origin.is_out() && !way.target.is_out();
        let streams = self.streams.iter().filter(|(way, _)| comes_back(way));
        let mut cards = streams.flat_map(|(_, own)| &own.cards).map(|card| card.0).peekable();
        if cards.peek().is_none() {
            return Ok(None);
        }
        let open = round::playing(self.event)?;
        let cards: SerialSet = cards.filter(|&card| open.round.is_in_play(card)).collect();
        Ok((!cards.is_empty()).then_some((open, cards)))
    }

    /// Warns that cards would leave the round in play, before any money is paid back.
    pub(super) fn warning_of_play(&self) -> Result<Option<String>> {
        let leaving = self.leaving_play()?.filter(|(open, _)| !open.round.ledger().is_over());
        Ok(leaving.map(|(open, cards)| {
            let cards = count(cards.len(), "cartela sai|cartelas saem");
            format!("A rodada {} está em andamento: {cards} dela agora.", open.row.number)
        }))
    }

    /// The cards that left the round, and are sold again to whoever had them in it.
    fn returning_to_play(&self) -> Result<Option<(OpenRound<'a>, SerialSet)>> {
        let (tables, mut cards) = (self.event.tables, Vec::new());
        let Some(round) = self.event.tables.current_round()? else { return Ok(None) };
        let mut sales = self
            .streams
            .iter()
            .filter(|(way, _)| way.series == round.series && way.enters_play())
            .peekable();
        if sales.peek().is_none() {
            return Ok(None);
        }
        let ledger = tables.started_ledger(&round)?;
        for &(card, ..) in
            sales.flat_map(|(_, own)| &own.cards).filter(|card| ledger.has_withdrawn(card.0))
        {
            let buyer = tables.holding(round.series, card)?.participant;
            cards.extend((buyer == tables.holder(&round, card)?).then_some(card));
        }
        let open = (!cards.is_empty()).then(|| round::playing(self.event)).transpose()?;
        Ok(open.map(|open| (open, cards.into_iter().collect())))
    }

    /// Writes it, and tells only of cards that leave a round or return to it.
    pub(super) fn write(mut self) -> Result<Posting> {
        self.reprice()?;
        if let Some((mut open, cards)) = self.leaving_play()? {
            open.make(self.run, Move::Withdraw(cards))?;
        }
        if let Some((mut open, cards)) = self.returning_to_play()? {
            open.make(self.run, Move::Reinstate(cards))?;
        }
        let ends = self.streams.keys().flat_map(|way| [way.origin, way.target]);
        let mut sellers = ends.filter_map(Whereabouts::seller);
        if let Some(first) = sellers.next() {
            self.entry.seller =
                self.entry.seller.or(sellers.all(|other| other == first).then_some(first));
        }
        let mut movements =
            Vec::from_iter(self.streams.into_iter().map(|(way, cards)| cards.into_movement(way)));
        movements.sort_by_key(|moved| moved.origin == moved.target);
        self.event.tables.append_to_book(&self.entry, &movements)?;
        postings::posting(self.event, self.entry)
    }

    /// Writes it, and tells of it.
    pub(super) fn enter(self) -> Result<Posting> {
        let (run, event) = (self.run, self.event);
        let mut sold = BTreeMap::<_, Vec<_>>::new();
        for (way, own) in self.streams.iter().filter(|(way, _)| way.enters_play()) {
            sold.entry(way.series).or_default().extend(own.cards.iter().map(|card| card.0));
        }
        let posting = self.write()?;
        run.say(posting.as_news(event.tables.keeps_a_book()?));
        for (series, cards) in sold {
            let series = stock::series_numbered(event, series)?;
            let is_playing = stock::round_in_play_of(event, &series)?.is_some();
            let open = is_playing.then(|| round::playing(event)).transpose()?;
            if open.is_some_and(|open| !cards.iter().all(|&card| open.round.is_in_play(card))) {
                holders::warn_if_in_play(run, event, &series)?;
            }
        }
        Ok(posting)
    }
}
