//! Finding whoever won: the buyer, the seller, and their phones. Only the organiser sees them.

use model::{Whereabouts, words::joined};
use quermesse_bingo::{Award, JackpotState, Ledger, Name, Serial, SerialSet};

use crate::{
    Result,
    bingo::{OpenEvent, stock, value::of_series},
    store::bingo::{Participant, RoundRow, Seller, Win},
};

pub struct Winner {
    /// Absent for a print shop's card.
    pub serial: Option<Serial>,
    /// Where the event has more than one.
    pub series: Option<Name>,
    pub buyer: Option<Participant>,
    pub seller: Option<Seller>,
}

/// A prize that has been played for, and one of its winners. With none, a place that nobody won.
pub(super) struct Place {
    pub(super) number: u32,
    pub(super) name: String,
    pub(super) card: Option<Serial>,
    /// How many cards share it with this one.
    pub(super) sharers: usize,
}

impl Winner {
    pub fn has_a_contact(&self) -> bool {
        self.seller.is_some() || self.buyer.as_ref().is_some_and(|buyer| buyer.phone.is_some())
    }

    /// `cartela 7 da série Azul`
    pub fn card(&self) -> Option<String> {
        let series = of_series(self.series.as_ref());
        self.serial.map(|serial| format!("cartela {serial}{series}"))
    }

    /// `Ana, 91234-5678; cartela 7, vendida por Zefa, 98765-4321`
    pub fn in_words(&self) -> String {
        let contact = |name: &Name, phone: &Option<_>| match phone {
            Some(phone) => format!("{name}, {phone}"),
            None => name.to_string(),
        };
        let buyer =
            self.buyer.as_ref().map_or("Sem nome".into(), |own| contact(&own.name, &own.phone));
        let seller = self
            .seller
            .as_ref()
            .map(|own| format!("vendida por {}", contact(&own.name, &own.phone)));
        let card = self.card().map(|card| joined([card].into_iter().chain(seller), ", "));
        joined([buyer].into_iter().chain(card), "; ")
    }
}

impl Place {
    pub(super) fn win(&self, round: &RoundRow) -> Option<Win> {
        self.card.map(|serial| Win { round: round.number, prize: self.number, serial })
    }
}

/// In the order of the round's prizes, with the jackpot last.
pub(super) fn places(ledger: &Ledger) -> Vec<Place> {
    let mut all = Vec::new();
    let mut add = |number: usize, name: String, awards: &[Award], is_short: bool| {
        let place =
            |card, sharers| Place { number: number as u32, name: name.clone(), card, sharers };
        for award in awards {
            let is_shared = award.winners.len() > award.places as usize;
            let sharers = if is_shared { award.winners.len() - 1 } else { 0 };
            all.extend(award.winners.iter().map(|winner| place(Some(winner.serial), sharers)));
        }
        all.extend(is_short.then(|| place(None, 0)));
    };
    for state in ledger.prizes() {
        let is_short = !state.is_open() && state.open_places() > 0;
        add(state.id().get(), state.prize().name().to_string(), state.awards(), is_short);
    }
    if let Some((jackpot, JackpotState::Won(award))) = ledger.jackpot() {
        add(0, format!("Acumulado: {}", jackpot.name()), std::slice::from_ref(award), false);
    }
    all
}

pub(super) fn winner(event: &OpenEvent, round: &RoundRow, card: Serial) -> Result<Winner> {
    let tables = event.tables;
    let person = |number: Option<u32>| number.map_or(Ok(None), |own| tables.participant(own));
    let mut buyer = person(tables.holder(round, card)?)?;
    if round.setup.as_ref().is_some_and(|setup| setup.rules().is_cardless()) {
        return Ok(Winner { serial: None, series: None, buyer, seller: None });
    }
    let now = tables.holding(round.series, card)?;
    let holder = person(now.participant)?;
    let is_a_namesake = buyer
        .as_ref()
        .zip(holder.as_ref())
        .is_some_and(|(then, now)| then.name.key() == now.name.key());
    let refund = if is_a_namesake && now.whereabouts.is_sold() {
        None
    } else {
        refunded_from(event, round, card)?
    };
    // A name or a phone may come from the stub only after the win.
    if refund.is_none() && buyer.as_ref().is_none_or(|then| is_a_namesake && then.phone.is_none()) {
        buyer = holder;
    }
    let seller =
        refund.unwrap_or(now.whereabouts).seller().map_or(Ok(None), |own| tables.seller(own))?;
    let series = stock::name_if_needed(event, &stock::series_numbered(event, round.series)?)?;
    Ok(Winner { serial: Some(card), series, buyer, seller })
}

/// Where the card was when it first went back to the stock, if it has since it played this round.
/// Whoever has it now is then another buyer.
fn refunded_from(event: &OpenEvent, round: &RoundRow, card: Serial) -> Result<Option<Whereabouts>> {
    let tables = event.tables;
    if !tables.has_pinned_holder(round.number, card)? {
        return Ok(None);
    }
    let began = tables.log_times(round.number)?.first().copied().unwrap_or_default();
    let entries = tables.entries_moving(round.series, &SerialSet::from_iter([card]), 0)?;
    for entry in
        entries.iter().filter(|own| own.reversed_by.is_none() && own.at.as_second() >= began)
    {
        let mut moves = tables.movements(entry.number)?.into_iter();
        let own = moves.find(|moved| moved.series == round.series && moved.serials.contains(card));
        if let Some(back) = own.filter(|moved| moved.target == Whereabouts::Stock) {
            return Ok(Some(back.origin));
        }
    }
    Ok(None)
}

/// How many winners the round in play has, and the last few, each with its prize.
pub fn latest_winners(event: &OpenEvent, most: usize) -> Result<(usize, Vec<(String, Winner)>)> {
    let Some(round) = event.tables.current_round()? else { return Ok((0, Vec::new())) };
    // The jackpot goes to the winners of a prize that is here already.
    let all =
        places(&event.tables.started_ledger(&round)?).into_iter().filter(|own| own.number > 0);
    let won = Vec::from_iter(all.filter_map(|place| Some((place.name, place.card?))));
    let last = won[won.len().saturating_sub(most)..].iter();
    let found = last.map(|(prize, card)| Ok((prize.clone(), winner(event, &round, *card)?)));
    Ok((won.len(), found.collect::<Result<_>>()?))
}
