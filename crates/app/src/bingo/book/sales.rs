//! Selling cards, and taking them back.

use std::collections::BTreeMap;

use model::{
    CardList, EntryKind, Method, Money, PixCode, Whereabouts,
    words::{count, list, or_blank},
};
use quermesse_bingo::{Name, SerialSet};

use super::{
    draft::Draft, pix, pix_for, pricing::Terms, sellers, ways_paid::method_of,
    wording::leaves_the_accounts, would_be,
};
use crate::{
    Result,
    bingo::{
        Execution, OpenEvent, PersonRef, SeriesRef,
        happening::Confirmation,
        round::{self, Move, RoundSummary, Stage},
        stock::{
            self, Lot, by_whereabouts, holdings_of, lots_in, lots_or_all, people,
            require_no_bar_code, require_whereabouts,
        },
    },
    refuse,
    store::bingo::{Holding, Series},
};

#[derive(Debug, Clone, Default)]
pub struct Sale {
    pub cards: CardList,
    /// A new name is registered, as a buyer's or as a seller's.
    pub buyer: Option<PersonRef>,
    pub seller: Option<Name>,
    /// Also admits the cards to the globe round in play.
    pub at_once: bool,
    pub is_free: bool,
    /// How many bundles are sold; by default, as many as fit.
    pub bundles: Option<usize>,
    /// How it was paid on the spot, which with no seller it always is.
    pub method: Option<Method>,
}

#[derive(Debug, Clone)]
pub struct DoorSale {
    pub cards: CardList,
    pub buyer: Option<Name>,
    pub method: Method,
    /// What the cashier was shown, and asked for.
    pub total: Money,
}

/// What a cashier is to ask for some cards.
pub struct Quote {
    lots: Vec<Lot>,
    /// The cards, in words.
    pub cards: String,
    pub total: Money,
    pub pix: Option<PixCode>,
    /// What the buyer should hear before paying.
    pub warning: Option<String>,
}

pub(super) fn sell(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    sale: Sale,
) -> Result<()> {
    let Sale { cards, buyer, seller, at_once, is_free, bundles, method } = sale;
    let lots = lots_in(event, series, &cards)?;
    for lot in &lots {
        stock::require_for_sale(event, lot)?;
    }
    buyer.iter().try_for_each(require_no_bar_code)?;
    let is_named = matches!(buyer, Some(PersonRef::Named(_)));
    let buyer = buyer.map(|who| people::known_or_announced(run, event, &who)).transpose()?;
    let mut holders = Vec::new();
    for lot in &lots {
        holders.extend(by_whereabouts(event, lot)?.into_keys().filter_map(Whereabouts::seller));
    }
    let similar =
        seller.as_ref().map(|name| sellers::similar_to(event, name)).transpose()?.flatten();
    let seller =
        seller.map(|name| sellers::of_a_sale(run, event, name, holders.is_empty())).transpose()?;
    let is_by_another = seller.is_some_and(|seller| holders.iter().any(|&holder| holder != seller));
    let mut draft = Draft::new(run, event, EntryKind::Sale, seller)?;
    for lot in &lots {
        let terms = Terms { seller, bundles, is_free };
        draft.sell(lot, terms, |_| buyer.as_ref().map(|buyer| buyer.number))?;
    }
    draft.pay_on_the_spot(method.unwrap_or_default())?;
    if method.is_some_and(|method| method != Method::Cash) && draft.value()? != draft.entry.amount {
        refuse!(
            "Um vendedor paga no acerto; a forma só vale para a venda que não passa por nenhum."
        );
    }
    let posting = if at_once { draft.write()? } else { draft.enter()? };
    let known_buyer = buyer.filter(|buyer| is_named && buyer.phone.is_some());
    if is_by_another || known_buyer.is_some() || similar.is_some() {
        let asked = if is_by_another {
            Confirmation::of_a_loss("Vender cartelas de outro vendedor?", "Vender assim mesmo")
        } else if similar.is_some() {
            Confirmation::of_a_step("É um vendedor novo?", "É novo: anotar")
        } else {
            Confirmation::of_a_step("É a mesma pessoa?", "É a mesma: anotar")
        };
        let known = known_buyer.map(|buyer| format!("A compra fica para {}, do telefone {}. Se é outra pessoa, volte e acrescente o sobrenome.", buyer.name, or_blank(buyer.phone)));
        let similar = similar.map(|names| {
            format!("Já há {names}; se é a mesma pessoa, volte e escreva o nome assim.")
        });
        run.require_consent(
            asked.saying(similar).saying(known).saying(would_be([posting.text.clone()])),
        )?;
    }
    pix::ask_for(run, event, &posting);
    if !at_once {
        return lots.iter().try_for_each(|lot| warn_if_played_out(run, event, &lot.series));
    }
    run.say(posting.as_news(event.tables.keeps_a_book()?));
    let mut open = round::playing(event)?;
    lots.into_iter().try_for_each(|Lot { series, serials }| {
        if open.row.series != series.number {
            refuse!("A rodada em andamento não joga a série {}.", series.name);
        }
        // One that was refunded by mistake is back already.
        let late: SerialSet = serials.iter().filter(|&card| !open.round.is_in_play(card)).collect();
        if late.is_empty() { Ok(()) } else { open.make(run, Move::Admit(late)) }
    })
}

/// Where another series still has rounds, the buyer most likely wanted that one.
fn warn_if_played_out(run: &Execution, event: &OpenEvent, series: &Series) -> Result<()> {
    let next = stock::series(event, &SeriesRef::Next)?;
    if next.number != series.number && last_round_of(event, series)?.is_some_and(|last| !last.1) {
        run.warn(format!(
            "A série {} não tem mais rodadas por começar; a vez é da série {}.",
            series.name, next.name
        ));
    }
    Ok(())
}

pub(super) fn sell_at_the_door(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    sale: DoorSale,
) -> Result<()> {
    let DoorSale { cards, buyer, method, total } = sale;
    let Quote { lots, total: now, .. } = quote(event, series, &cards, buyer.as_ref())?;
    if now != total {
        refuse!("O preço mudou enquanto isso, e a venda não foi anotada; o total agora é {now}.");
    }
    let buyer = buyer.map(|name| people::with_contact(event, name, None)).transpose()?;
    let mut draft = Draft::new(run, event, EntryKind::Sale, None)?;
    for lot in &lots {
        draft.sell(lot, Terms::default(), |_| buyer.as_ref().map(|buyer| buyer.number))?;
    }
    draft.pay_on_the_spot(method)?;
    draft.entry.till = run.actor.helper();
    pix::ask_for(run, event, &draft.enter()?);
    Ok(())
}

/// Returns cards to the stock, from wherever they are.
pub(super) fn take_back(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    cards: &CardList,
) -> Result<()> {
    let mut draft = Draft::new(run, event, EntryKind::Return, None)?;
    let (lots, mut sold) = (lots_in(event, series, cards)?, Vec::new());
    let method = method_of(event, &lots)?.unwrap_or_default();
    for lot in lots {
        require_whereabouts(event, &lot, |place| place != Whereabouts::Stock, "tire-as da lista")?;
        let serials = stock::in_play_among(event, &lot.series, &lot.serials)?;
        if !serials.is_empty() {
            sold.push(stock::named_cards(event, &lot.series, serials)?);
        }
        draft.restock(&lot)?;
    }
    draft.pay_on_the_spot(method)?;
    if !sold.is_empty() {
        let (value, warning) = (-draft.value()?, draft.warning_of_play()?);
        let cards = sold.iter().map(|cards| cards.serials.len()).sum();
        let cards = count(cards, "cartela vendida sai|cartelas vendidas saem");
        let loss = format!("{cards} de jogo, e o nome e o vendedor se perdem.");
        let asked =
            Confirmation::of_a_loss(format!("Devolver {}?", list(sold)), "Anotar a devolução");
        run.require_consent(
            asked.saying([loss]).saying(leaves_the_accounts(value)).saying(warning),
        )?;
    }
    draft.enter().map(drop)
}

pub(super) fn charge(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    cards: Option<&CardList>,
) -> Result<()> {
    let mut draft = Draft::new(run, event, EntryKind::Charge, None)?;
    for lot in lots_or_all(event, series, cards)? {
        if lot.series.price.is_none() {
            refuse!("A série {} não tem preço; defina-o antes.", lot.series.name);
        }
        let lacks_one = |holding: Holding| holding.whereabouts.is_sold() && holding.price.is_none();
        let held = BTreeMap::from_iter(holdings_of(event, &lot)?);
        let others = held.iter().filter(|card| !lacks_one(*card.1));
        let others: SerialSet = others.map(|(&serial, _)| serial).collect();
        if cards.is_some() && !others.is_empty() {
            refuse!("Já têm preço, ou não estão em jogo: {others:.10}; tire-as da lista.");
        }
        // A seller's cards are one count, and so are each other buyer's.
        let buyer =
            |card| held[&card].participant.filter(|_| held[&card].whereabouts.seller().is_none());
        draft.sell(&lot.with(lot.serials.without(&others)), Terms::default(), buyer)?;
    }
    if draft.is_empty() {
        refuse!("Não há cartela em jogo sem preço.");
    }
    draft.pay_on_the_spot(Method::Cash)?;
    let asked = Confirmation::of_a_step("Cobrar essas cartelas?", "Cobrar");
    run.require_consent(asked.saying(would_be([draft.enter()?.text])))
}

/// Refuses all that a sale at the door would, before any money is asked for.
pub fn quote(
    event: &OpenEvent,
    series: &SeriesRef,
    cards: &CardList,
    buyer: Option<&Name>,
) -> Result<Quote> {
    if let Some(name) = buyer {
        require_no_bar_code(name)?;
        people::require_a_name(name)?;
    }
    let (lots, mut total) = (lots_in(event, series, cards)?, Money::ZERO);
    let (mut named, mut warning) = (Vec::new(), None);
    for lot in &lots {
        require_whereabouts(event, lot, |place| place == Whereabouts::Stock, "não as venda")?;
        let shares = lot.series.price.map(|price| price.shares(lot.serials.len(), None));
        total += shares.into_iter().flatten().sum();
        named.push(stock::named_cards(event, &lot.series, lot.serials.clone())?);
        warning = warning.or(rounds_missed(event, &lot.series)?);
    }
    Ok(Quote { lots, cards: list(named), total, pix: pix_for(event, total), warning })
}

fn rounds_missed(event: &OpenEvent, series: &Series) -> Result<Option<String>> {
    Ok(last_round_of(event, series)?.and_then(|(last, has_more)| {
        let rest = match has_more {
            true if !last.is_in_play() => return None,
            true => "esta venda só vale para as próximas",
            false => "não há outra prevista para estas cartelas",
        };
        Some(format!("a rodada {} já começou, e {rest}.", last.number))
    }))
}

/// The series' last round that has started, and whether it has another to come.
fn last_round_of(event: &OpenEvent, series: &Series) -> Result<Option<(RoundSummary, bool)>> {
    let mut rounds = round::round_summaries(event)?;
    rounds.retain(|round| round.series.number == series.number);
    let has_more = rounds.iter().any(|own| own.stage == Stage::Planned && !own.prizes.is_empty());
    Ok(rounds.into_iter().rfind(RoundSummary::has_started).map(|last| (last, has_more)))
}
