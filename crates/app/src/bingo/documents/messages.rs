//! Messages for a person to send. Each names only whoever it is for.

use model::{
    Money, PhoneNumber, Whereabouts,
    words::{count, day_and_time, joined, list, thousands},
};
use quermesse_bingo::Name;

use crate::{
    Result,
    bingo::{
        OpenEvent, REMOTE_RULE,
        book::{self, Accounts, Seller},
        round::{CardLinks, Winner},
        stock::{self, CardRow, Participant, Series},
    },
};

/// Of a list of cards.
const RUNS_TOLD: usize = 40;
const CARDS_A_MESSAGE: usize = 10;

pub struct Message {
    pub text: String,
    pub phone: Option<PhoneNumber>,
}

impl Message {
    fn of(
        paragraphs: impl IntoIterator<Item = Option<String>>,
        phone: Option<&PhoneNumber>,
    ) -> Self {
        let filled = paragraphs.into_iter().flatten().filter(|text| !text.is_empty());
        Self { text: joined(filled, "\n\n"), phone: phone.cloned() }
    }
}

/// `Olá, Ana!`, and what it is about.
fn opening(event: &OpenEvent, name: Option<&Name>) -> Option<String> {
    let greeting = name.map_or("Olá!".into(), |name| format!("Olá, {name}!"));
    Some(format!("{greeting}\n{}", heading(event)))
}

fn heading(event: &OpenEvent) -> String {
    let rehearsal = event.row.seed.as_ref().map(|_| "ENSAIO".to_owned());
    let parts =
        [Some(event.settings().title.to_string()), Some(event.settings().occasion()), rehearsal];
    joined(parts.into_iter().flatten().filter(|part| !part.is_empty()), " • ")
}

/// Their cards, and what they owe.
pub fn to_a_seller(event: &OpenEvent, seller: &Seller) -> Result<Message> {
    let (own, mut lines) = (seller.number, Vec::new());
    for (state, place) in
        [("Com você", Whereabouts::With(own)), ("Vendidas", Whereabouts::Sold(Some(own)))]
    {
        for lot in stock::lots_of_seller(event, own, |each| each == place)? {
            for (price, lot) in book::by_price(event, &lot)? {
                let series = stock::name_if_needed(event, &lot.series)?;
                let series = series.map_or(String::new(), |name| format!(", série {name}"));
                let price =
                    price.filter(|_| place.is_for_sale()).map(|price| format!(", a {price}"));
                let (cards, price) =
                    (count(lot.serials.len(), "cartela"), price.unwrap_or_default());
                lines.push(format!(
                    "{state}{series}: nº {:.RUNS_TOLD$} ({cards}{price})",
                    lot.serials
                ));
            }
        }
    }
    let account = book::account_of(event, seller)?;
    let pix = book::pix_for(event, account.owed());
    let pix = pix.map(|pix| format!("{}\n{}", pix.caption(), pix.text));
    let balance =
        (account.sold > 0 || account.received != Money::ZERO).then(|| account.balance_of("Você"));
    let paragraphs = [opening(event, Some(&seller.name)), Some(lines.join("\n")), balance, pix];
    Ok(Message::of(paragraphs, seller.phone.as_ref()))
}

/// The card, with a few more of its buyer's. Without a phone, a name may be several people's.
pub fn cards_sent_with(event: &OpenEvent, series: &Series, card: &CardRow) -> Result<Vec<CardRow>> {
    let Some(buyer) = buyer_of(event, card)?.filter(|buyer| buyer.phone.is_some()) else {
        return Ok(vec![card.clone()]);
    };
    let mut held = event.tables.holdings_of_participant(buyer.number)?;
    held.retain(|(own, _, holding)| *own == series.number && holding.whereabouts.is_sold());
    let together =
        held.chunks(CARDS_A_MESSAGE).find(|some| some.iter().any(|own| own.1 == card.serial));
    let serials = together.unwrap_or_default().iter().map(|own| own.1).chain([card.serial]);
    stock::card_rows(event, series, Some(&serials.collect()))
}

fn buyer_of(event: &OpenEvent, card: &CardRow) -> Result<Option<Participant>> {
    Ok(card.holder_number.map_or(Ok(None), |number| event.tables.participant(number))?)
}

/// `cards` are one buyer's, and `site` is where a card's link opens.
pub fn to_a_buyer(
    event: &OpenEvent,
    series: &Series,
    cards: &[CardRow],
    site: Option<&str>,
) -> Result<Message> {
    let buyer = cards.first().map_or(Ok(None), |card| buyer_of(event, card))?;
    let named = stock::name_if_needed(event, series)?
        .map_or(String::new(), |name| format!(", da série {name}"));
    let yours = if cards.len() == 1 { "A sua cartela é" } else { "As suas cartelas são" };
    let numbers = list(cards.iter().map(|card| format!("a nº {}", card.serial)));
    let mut paragraphs = vec![
        opening(event, buyer.as_ref().map(|own| &own.name)),
        Some(format!("{yours} {numbers}{named}. Boa sorte!")),
        event.settings().is_remote.then(|| REMOTE_RULE.into()),
    ];
    if let Some(site) = site {
        let links = CardLinks::of(event, series)?;
        paragraphs.extend(cards.iter().map(|CardRow { serial, grids, .. }| {
            Some(format!(
                "Para marcar a nº {serial} no celular:\n{}",
                links.link(*serial, grids).on(site)
            ))
        }));
    }
    Ok(Message::of(paragraphs, buyer.and_then(|buyer| buyer.phone).as_ref()))
}

/// To the buyer or, where the buyer has no phone, to the seller.
pub fn about_a_win(event: &OpenEvent, prize: &str, winner: &Winner) -> Option<Message> {
    let card = winner.card().unwrap_or("cartela".into());
    let buyer = winner.buyer.as_ref().filter(|own| own.phone.is_some() || winner.seller.is_none());
    let (name, phone, news) = match (buyer, &winner.seller) {
        (Some(own), _) => (
            &own.name,
            &own.phone,
            format!("A sua {card} ganhou: {prize}! Vamos combinar a entrega?"),
        ),
        (None, Some(own)) => (
            &own.name,
            &own.phone,
            format!("A {card}, que você vendeu, ganhou: {prize}! Pode avisar quem comprou?"),
        ),
        (None, None) => return None,
    };
    Some(Message::of([opening(event, Some(name)), Some(news)], phone.as_ref()))
}

/// Sums alone, since it goes to a group.
pub fn treasurers_summary(event: &OpenEvent, accounts: &Accounts) -> Message {
    let cards = |of: fn(&book::SeriesAccount) -> usize| {
        thousands(accounts.series.iter().map(of).sum::<usize>())
    };
    let cards = format!(
        "Cartelas vendidas: {}\nCom vendedores: {}\nNo estoque: {}",
        cards(|own| own.sold),
        cards(|own| own.with_sellers),
        cards(|own| own.stock)
    );
    let sums = accounts.sums().into_iter().map(|(label, sum)| format!("{label}: {sum}"));
    let ends = accounts.loose_ends().map(|end| format!("Em aberto: {end}."));
    let when = format!("{}\nContas em {}", heading(event), day_and_time(jiff::Timestamp::now()));
    Message::of([when, cards, joined(sums, "\n"), joined(ends, "\n")].map(Some), None)
}
