//! From a typed or scanned list to cards that exist, and where they are.

use std::{collections::BTreeMap, fmt::Display};

use model::{CardList, CardNumber, ScannedSeries, Whereabouts, bar_code_in, words::joined};
use quermesse_bingo::{Serial, SerialSet};

use super::{Series, card_rows, name_if_needed, require_cards, seller_name, series_numbered};
use crate::{
    Result,
    bingo::{OpenEvent, SeriesRef, parse_all, stock},
    refuse,
    store::bingo::Holding,
};

/// How many places a refusal names.
const PLACES_TOLD: usize = 4;

/// Cards of one series.
#[derive(Debug, Clone)]
pub struct Lot {
    pub series: Series,
    pub serials: SerialSet,
}

impl Lot {
    pub(crate) fn with(&self, serials: SerialSet) -> Self {
        Self { series: self.series.clone(), serials }
    }
}

/// Refuses a bar code in a buyer's field, where it would be a card that nobody noted.
pub(crate) fn require_no_bar_code(buyers: &impl Display) -> Result<()> {
    match bar_code_in(&buyers.to_string()) {
        Some(card) => refuse!(
            "“{buyers}” é um código de barras, o da cartela {card}; tire-o dos dados do comprador."
        ),
        None => Ok(()),
    }
}

/// A bar code says its own series; a typed number is of `usual`.
pub(crate) fn lots_in(event: &OpenEvent, usual: &SeriesRef, cards: &CardList) -> Result<Vec<Lot>> {
    let lots = by_series(event, usual, cards)?;
    lots.iter().try_for_each(|lot| require_cards(event, &lot.series, &lot.serials))?;
    Ok(lots)
}

/// A list's series and cards, for work on one series at a time. The cards need not exist.
pub fn in_one_series(
    event: &OpenEvent,
    usual: &SeriesRef,
    cards: &CardList,
) -> Result<(SeriesRef, SerialSet)> {
    let mut lots = by_series(event, usual, cards)?;
    match (lots.pop(), lots.is_empty()) {
        (Some(lot), true) => Ok((SeriesRef::Numbered(lot.series.number), lot.serials)),
        _ => refuse!("Há cartelas de mais de uma série nessa lista; faça uma série por vez."),
    }
}

/// A card of the round's series. Another's must not pass for its namesake.
pub fn in_round(event: &OpenEvent, card: CardNumber) -> Result<Serial> {
    card.series.map(|series| require_in_round(event, series)).transpose()?;
    Ok(card.serial)
}

pub fn all_in_round(event: &OpenEvent, cards: &CardList) -> Result<SerialSet> {
    cards.scanned.keys().try_for_each(|&series| require_in_round(event, series))?;
    Ok(in_one_series(event, &SeriesRef::InPlay, cards)?.1)
}

/// The cards that shouted, in the order that they were typed.
pub fn shouters(event: &OpenEvent, typed: &str) -> Result<Vec<Serial>> {
    parse_all(typed)?.into_iter().map(|card| in_round(event, card)).collect()
}

fn require_in_round(event: &OpenEvent, scanned: ScannedSeries) -> Result<()> {
    let own = stock::series(event, &SeriesRef::Scanned(scanned))?;
    let playing = stock::series(event, &SeriesRef::InPlay)?;
    if own.number != playing.number {
        refuse!(
            "Essa cartela é da série {}, e esta rodada joga a série {}.",
            own.name,
            playing.name
        );
    }
    Ok(())
}

fn by_series(event: &OpenEvent, usual: &SeriesRef, cards: &CardList) -> Result<Vec<Lot>> {
    let scanned = cards.scanned.iter().map(|(&series, own)| (SeriesRef::Scanned(series), own));
    let typed = (!cards.typed.is_empty()).then(|| (usual.clone(), &cards.typed));
    let mut lots = Vec::<Lot>::new();
    for (series, serials) in scanned.chain(typed) {
        let series = stock::series(event, &series)?;
        match lots.iter_mut().find(|lot| lot.series.number == series.number) {
            Some(lot) => {
                require_cards(event, &series, serials)?;
                lot.serials = lot.serials.iter().chain(serials.iter()).collect();
            }
            None => lots.push(Lot { series, serials: serials.clone() }),
        }
    }
    Ok(lots)
}

/// The cards that are named, or else the whole series.
pub(crate) fn lots_or_all(
    event: &OpenEvent,
    series: &SeriesRef,
    cards: Option<&CardList>,
) -> Result<Vec<Lot>> {
    match cards {
        Some(cards) => lots_in(event, series, cards),
        None => Ok(vec![whole_lot(event, stock::series(event, series)?)?]),
    }
}

pub(crate) fn whole_lot(event: &OpenEvent, series: Series) -> Result<Lot> {
    Ok(Lot { serials: card_rows::serials(event, &series, None)?.into_iter().collect(), series })
}

/// The holding of each card of a lot, in serial order.
pub(crate) fn holdings_of(event: &OpenEvent, lot: &Lot) -> Result<Vec<(Serial, Holding)>> {
    let mut known =
        event.tables.holdings(lot.series.number, Some(&lot.serials))?.into_iter().peekable();
    let own = |serial| known.next_if(|old| old.0 == serial).unwrap_or((serial, Holding::default()));
    Ok(lot.serials.iter().map(own).collect())
}

pub(crate) fn by_whereabouts(
    event: &OpenEvent,
    lot: &Lot,
) -> Result<BTreeMap<Whereabouts, SerialSet>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (serial, holding) in holdings_of(event, lot)? {
        places.entry(holding.whereabouts).or_default().push(serial);
    }
    Ok(places.into_iter().map(|(place, serials)| (place, serials.into_iter().collect())).collect())
}

/// A seller's cards that are in some state.
pub fn lots_of_seller(
    event: &OpenEvent,
    seller: u32,
    is_wanted: impl Fn(Whereabouts) -> bool,
) -> Result<Vec<Lot>> {
    let mut all = event.tables.holdings_of_seller(seller)?;
    all.retain(|(.., holding)| is_wanted(holding.whereabouts));
    gathered(event, &all)
}

pub(crate) fn gathered<T>(event: &OpenEvent, cards: &[(u32, Serial, T)]) -> Result<Vec<Lot>> {
    let lot = |same: &[(u32, Serial, T)]| {
        let serials = same.iter().map(|card| card.1).collect();
        Ok(Lot { series: series_numbered(event, same[0].0)?, serials })
    };
    cards.chunk_by(|a, b| a.0 == b.0).map(lot).collect()
}

pub(crate) fn require_for_sale(event: &OpenEvent, lot: &Lot) -> Result<()> {
    let way_out = "tire-as da lista, ou devolva-as antes";
    require_whereabouts(event, lot, Whereabouts::is_for_sale, way_out)
}

/// Refuses, and says where the others are, unless all the cards are where they `may_be`.
pub(crate) fn require_whereabouts(
    event: &OpenEvent,
    lot: &Lot,
    may_be: impl Fn(Whereabouts) -> bool,
    way_out: &str,
) -> Result<()> {
    let mut wrong = by_whereabouts(event, lot)?;
    wrong.retain(|&place, _| !may_be(place));
    if wrong.is_empty() {
        return Ok(());
    }
    let part = |(&place, serials): (&Whereabouts, &SerialSet)| {
        let state = match (place, seller_name(event, place.seller())?) {
            (Whereabouts::With(_), Some(seller)) => format!("Estão com {seller}"),
            (Whereabouts::Sold(_), Some(seller)) => format!("Já vendidas, por {seller}"),
            (Whereabouts::Sold(_), None) => "Já vendidas".into(),
            (Whereabouts::Void(_), _) => "Anuladas".into(),
            _ if event.tables.keeps_a_book()? => "Estão no estoque".into(),
            _ => "Não constam como vendidas".into(),
        };
        Ok(format!("{state}: nº {serials:.10}"))
    };
    let parts: Vec<String> = wrong.iter().take(PLACES_TOLD).map(part).collect::<Result<_>>()?;
    let more = if wrong.len() > PLACES_TOLD { ", e há outras" } else { "" };
    let series = name_if_needed(event, &lot.series)?
        .map_or(String::new(), |name| format!(" (série {name})"));
    refuse!("{}{more}{series}; {way_out}.", joined(parts, ". "))
}
