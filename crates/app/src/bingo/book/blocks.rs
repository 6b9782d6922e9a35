//! Blocks of cards: out to the sellers, and settled when they come back.

use std::str::FromStr;

use model::{CardList, EntryKind, Whereabouts, words::count};
use quermesse_bingo::{InvalidSerials, Name, SerialSet};

use super::{Payment, blocks_to_settle, cash, draft::Draft, pricing::Terms, sellers, would_be};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, PersonRef, SeriesRef,
        happening::Confirmation,
        stock::{
            self, Lot, by_whereabouts, lots_in, lots_of_seller, lots_or_all, require_whereabouts,
            whole_lot,
        },
    },
    refuse,
};

#[derive(Debug, Clone)]
pub struct Settlement {
    pub seller: PersonRef,
    /// The cards that come back. All else that the seller holds is sold.
    pub returned: Option<Returned>,
    /// How many bundles were sold; by default, as many as fit.
    pub bundles: Option<usize>,
    pub payment: Option<Payment>,
}

#[derive(Debug, Clone)]
pub enum Returned {
    These(CardList),
    /// All that the seller still holds, such as after their stubs were read.
    TheRest,
}

impl Returned {
    const THE_REST: &str = "resto";
}

impl FromStr for Returned {
    type Err = InvalidSerials;

    fn from_str(text: &str) -> Result<Self, InvalidSerials> {
        match text.trim().to_lowercase().as_str() {
            Self::THE_REST | "o resto" | "todas" => Ok(Self::TheRest),
            _ => text.parse().map(Self::These),
        }
    }
}

pub(super) fn hand_over(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    cards: &CardList,
    to: &PersonRef,
    from: Option<&PersonRef>,
) -> Result<()> {
    let (seller, giver) =
        (sellers::seller(event, to)?, from.map(|who| sellers::seller(event, who)).transpose()?);
    let (origin, way_out) = match giver {
        Some(giver) if giver.number == seller.number => {
            refuse!("As cartelas passariam de {0} para {0}; confira os nomes.", seller.name)
        }
        Some(giver) => {
            (Whereabouts::With(giver.number), format!("só passam as que estão com {}", giver.name))
        }
        None => (Whereabouts::Stock, "tire-as da lista, ou diga de que vendedor elas vêm".into()),
    };
    let mut draft = Draft::new(run, event, EntryKind::HandOver, Some(seller.number))?;
    for lot in lots_in(event, series, cards)? {
        require_whereabouts(event, &lot, |place| place == origin, &way_out)?;
        draft.hand_over(&lot, seller.number)?;
    }
    draft.enter().map(drop)
}

/// Gives each seller one run of the stock, and the first ones a card more.
pub(super) fn share_out(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    cards: Option<&CardList>,
) -> Result<()> {
    let sellers = super::sellers(event)?;
    if sellers.is_empty() {
        refuse!("Antes de repartir, cadastre os vendedores.");
    }
    let mut draft = Draft::new(run, event, EntryKind::HandOver, None)?;
    for lot in lots_or_all(event, series, cards)? {
        if cards.is_some() {
            let is_in_stock = |place| place == Whereabouts::Stock;
            require_whereabouts(event, &lot, is_in_stock, "tire-as da lista")?;
        }
        let stock = by_whereabouts(event, &lot)?.remove(&Whereabouts::Stock).unwrap_or_default();
        if stock.len() < sellers.len() {
            let (cards, sellers) =
                (count(stock.len(), "cartela"), count(sellers.len(), "vendedor|vendedores"));
            refuse!("Não dá para repartir {cards} do estoque entre {sellers}.");
        }
        let (each, spare) = (stock.len() / sellers.len(), stock.len() % sellers.len());
        let mut left = stock.iter();
        for (index, seller) in sellers.iter().enumerate() {
            let share = left.by_ref().take(each + usize::from(index < spare)).collect();
            draft.hand_over(&lot.with(share), seller.number)?;
        }
    }
    draft.enter().map(drop)
}

pub(super) fn settle(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    settlement: Settlement,
) -> Result<()> {
    let Settlement { seller, returned, bundles, payment } = settlement;
    let seller = sellers::seller(event, &seller)?;
    let (own, mut told) = (Whereabouts::With(seller.number), Vec::new());
    let mut lots = lots_of_seller(event, seller.number, |place| place == own)?;
    if *series != SeriesRef::Usual || lots.is_empty() {
        let series = stock::series(event, series)?;
        let held = lots.into_iter().find(|lot| lot.series == series);
        lots = vec![held.unwrap_or(Lot { series, serials: SerialSet::default() })];
    }
    let back = match returned {
        None => Vec::new(),
        Some(Returned::TheRest) => lots.clone(),
        Some(Returned::These(cards)) if lots.len() > 1 && !cards.typed.is_empty() => {
            refuse!("{} tem cartelas de mais de uma série; acerte uma série por vez.", seller.name)
        }
        Some(Returned::These(cards)) => {
            lots_in(event, &SeriesRef::Numbered(lots[0].series.number), &cards)?
        }
    };
    if bundles.is_some() && lots.len() > 1 {
        refuse!("Para contar os pacotes, acerte uma série por vez.");
    }
    let blocks = blocks_to_settle(event, &lots[0].series, seller.number)?;
    let bundles = bundles.filter(|_| !blocks.is_empty());
    let mut draft = Draft::new(run, event, EntryKind::Settlement, Some(seller.number))?;
    let way_out = format!(
        "só voltam no acerto as que estão com {}, e as já vendidas pedem uma devolução",
        seller.name
    );
    for lot in &back {
        require_whereabouts(event, lot, |place| place == own, &way_out)?;
        draft.restock(lot)?;
    }
    if let Some(bundles) = bundles {
        draft.count_bundles(&blocks, bundles)?;
        draft.entry.note = Some(count(bundles, "pacote").parse()?);
    }
    for lot in &lots {
        let sold = by_whereabouts(event, lot)?.remove(&own).unwrap_or_default();
        draft.sell(&lot.with(sold), Terms::default(), |_| None)?;
    }
    if !draft.is_empty() || bundles.is_some() {
        told.push(draft.enter()?.text);
    } else if payment.is_none() {
        refuse!("{} não tem cartelas por acertar.", seller.name);
    }
    if let Some(payment) = payment.filter(|payment| payment.amount.0 > 0) {
        told.push(cash::enter_payment(run, event, seller.number, payment)?.text);
    }
    told.push(cash::tell_balance(run, event, &seller)?);
    let returned = back.iter().map(|lot| lot.serials.len()).sum();
    let noun = "cartela devolvida não concorre|cartelas devolvidas não concorrem";
    let out_of_play = (returned > 0).then(|| count(returned, noun) + ".");
    let asked =
        Confirmation::of_a_step(format!("Acertar com {}?", seller.name), "Está certo: anotar");
    run.require_consent(asked.saying(would_be(told)).saying(out_of_play))
}

pub(super) fn count_as_sold(
    run: &Execution,
    event: &OpenEvent,
    series: Option<&SeriesRef>,
) -> Result<()> {
    let all = match series {
        Some(series) => vec![stock::series(event, series)?],
        None => event.tables.series()?,
    };
    let mut draft = Draft::new(run, event, EntryKind::Settlement, None)?;
    for series in all {
        let lot = whole_lot(event, series)?;
        for (place, serials) in by_whereabouts(event, &lot)? {
            if let Whereabouts::With(_) = place {
                draft.sell(&lot.with(serials), Terms::default(), |_| None)?;
            }
        }
    }
    if draft.is_empty() {
        refuse!("Não há cartelas com vendedores.");
    }
    let asked = Confirmation::of_a_step("Contar como vendidas?", "Contar como vendidas");
    run.require_consent(asked.saying(would_be([draft.enter()?.text])))
}

pub(super) fn void(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    cards: &CardList,
    reason: Option<Name>,
) -> Result<()> {
    let mut draft = Draft::new(run, event, EntryKind::Voiding, None)?;
    for lot in lots_in(event, series, cards)? {
        stock::require_for_sale(event, &lot)?;
        draft.void(&lot)?;
    }
    draft.entry.note = reason;
    draft.enter().map(drop)
}
