//! Finding whoever won: the buyer, the seller, and their phones. Only the organiser sees them.

use model::{Whereabouts, words::joined};
use quermesse_bingo::{Award, JackpotState, Ledger, Name, Serial};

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
    // A card that was refunded and sold again is no longer the sale that won.
    let now = tables.holding(round.series, card)?;
    let holder = person(now.participant)?;
    let is_the_same_sale = match (&buyer, &holder) {
        (Some(then), Some(now)) => then.name.key() == now.name.key(),
        (None, None) => !tables.has_pinned_holder(round.number, card)?,
        _ => false,
    };
    if is_the_same_sale && buyer.as_ref().is_some_and(|buyer| buyer.phone.is_none()) {
        buyer = holder;
    }
    let seller = match now.whereabouts {
        Whereabouts::Sold(Some(seller)) | Whereabouts::With(seller) if is_the_same_sale => {
            tables.seller(seller)?
        }
        _ => None,
    };
    let series = stock::name_if_needed(event, &stock::series_numbered(event, round.series)?)?;
    Ok(Winner { serial: Some(card), series, buyer, seller })
}

/// The last few of the round in play, each with its prize, the latest first.
pub fn latest_winners(event: &OpenEvent, most: usize) -> Result<Vec<(String, Winner)>> {
    let Some(round) = event.tables.current_round()? else { return Ok(Vec::new()) };
    let won = places(&event.tables.started_ledger(&round)?).into_iter().rev();
    let won = won.filter_map(|place| Some((place.name, place.card?))).take(most);
    won.map(|(prize, card)| Ok((prize, winner(event, &round, card)?))).collect()
}
