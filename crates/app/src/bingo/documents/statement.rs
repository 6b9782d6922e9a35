//! A seller's papers: the receipt that they sign for a block, and their statement.

use model::{
    Money, Price, Whereabouts,
    words::{count, day_and_time, or_blank, thousands},
};
use paper::pdf::{self, Block, Column, Pdf};

use crate::{
    Result,
    bingo::{
        OpenEvent, PersonRef,
        book::{self, Posting, SellerAccount},
        stock::{self, lots::Lot},
    },
    error::refuse,
    letters::computer_font,
    store::bingo::{Movement, Part, Seller},
};

const HELD: [Column; 4] =
    [Column("Série", 18), Column("Cartelas", 42), Column(">Quantas", 12), Column(">Preço", 28)];
const RETURNS: [Column; 4] = [
    Column("Data", 16),
    Column("Cartelas devolvidas", 44),
    Column("Valor pago", 18),
    Column("Visto", 22),
];
const CARDS: [Column; 3] = [Column("Situação", 28), Column("Cartelas", 60), Column(">Quantas", 12)];
const ENTRIES: [Column; 3] = [Column("Nº", 7), Column("Quando", 23), Column("Lançamento", 70)];

pub struct Statement {
    pub seller: Seller,
    pub account: SellerAccount,
    /// What state they are in, their serials, and how many they are.
    pub cards: Vec<(String, String, usize)>,
    /// Oldest first. The cards of a pile are among `cards`, and not here one by one.
    pub entries: Vec<Posting>,
}

pub fn statement(event: &OpenEvent, who: &PersonRef) -> Result<Statement> {
    let seller = book::seller(event, who)?;
    let (own, mut cards) = (seller.number, Vec::new());
    for (state, place) in [
        ("Por acertar", Whereabouts::With(own)),
        ("Vendidas", Whereabouts::Sold(Some(own))),
        ("Anuladas", Whereabouts::Void(Some(own))),
    ] {
        for Lot { series, serials } in stock::lots_of_seller(event, own, |each| each == place)? {
            let series = stock::name_if_needed(event, &series)?
                .map_or(String::new(), |name| format!(", série {name}"));
            cards.push((format!("{state}{series}"), serials.to_string(), serials.len()));
        }
    }
    let mut entries = event.tables.entries(Part::WithSeller(own), 0, usize::MAX)?;
    let undoings: Vec<u32> = entries
        .iter()
        .filter(|entry| entry.kind.is_a_scan())
        .filter_map(|entry| entry.reversed_by)
        .collect();
    entries.retain(|entry| !entry.kind.is_a_scan() && !undoings.contains(&entry.number));
    let is_theirs =
        |moved: &Movement| [moved.origin.seller(), moved.target.seller()].contains(&Some(own));
    let entries = entries
        .into_iter()
        .rev()
        .map(|entry| book::part_of(event, entry, is_theirs))
        .collect::<Result<_>>()?;
    Ok(Statement { account: book::account_of(event, &seller)?, seller, cards, entries })
}

/// Of one seller, or a page for each.
pub fn statements_as_pdf(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Pdf> {
    let mut blocks = Vec::new();
    for seller in one_seller_or_all(event, only)? {
        let Statement { seller, account, cards, entries } =
            statement(event, &PersonRef::Numbered(seller.number))?;
        let cards = cards
            .into_iter()
            .map(|(state, serials, amount)| (vec![state, serials, thousands(amount)], false));
        let [taken, _, returned, ..] = account.counts();
        let line = |words: &str, cards| vec![words.into(), String::new(), thousands(cards)];
        let returned = (returned > 0).then(|| (line("Devolvidas", returned), false));
        let total = match account.passed_on {
            0 => (line("Levou ao todo", taken), true),
            _ => (line("Levou, sem as repassadas", taken), true),
        };
        let entries = entries.iter().map(|entry| {
            (vec![entry.number.to_string(), day_and_time(entry.at), entry.whole_text()], false)
        });
        blocks.extend(heading(event, "Extrato", &seller));
        blocks.extend([
            Block::Subheading(account.in_words()),
            Block::Table(&CARDS, cards.chain(returned).chain([total]).collect()),
            Block::Table(&ENTRIES, entries.collect()),
            Block::Signatures(&["Quem vendeu", "Tesouraria"]),
        ]);
    }
    Ok(pdf::report(event.row.settings.title.as_str(), blocks, computer_font)?)
}

/// For what one seller holds now, or a page for each who holds any.
pub fn receipts_as_pdf(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Pdf> {
    let mut blocks = Vec::new();
    for seller in one_seller_or_all(event, only)? {
        let mut held = Vec::new();
        for lot in stock::lots_of_seller(event, seller.number, Whereabouts::is_for_sale)? {
            held.extend(book::by_price(event, &lot)?);
        }
        if held.is_empty() {
            continue;
        }
        let row = |(price, Lot { series, serials }): &(Option<Price>, Lot)| {
            let cards = thousands(serials.len());
            (vec![series.name.to_string(), serials.to_string(), cards, or_blank(*price)], false)
        };
        let cards = count(held.iter().map(|(_, lot)| lot.serials.len()).sum(), "cartela");
        let worth: Money =
            held.iter().filter_map(|(price, lot)| Some((*price)?.each * lot.serials.len())).sum();
        let worth = if worth > Money::ZERO {
            format!(", que avulsas somam {worth}")
        } else {
            String::new()
        };
        blocks.extend(heading(event, "Recibo de entrega", &seller));
        blocks.extend([
            Block::Table(&HELD, held.iter().map(row).collect()),
            Block::Text(format!(
                "Recebi, para vender, {cards}{worth}. No acerto, entrego o canhoto e o valor de cada uma que vender, e devolvo as outras. Só concorre a cartela que foi acertada antes do sorteio."
            )),
            Block::Signatures(&["Data", "Quem recebeu", "Quem entregou"]),
            Block::Subheading("Acertos".into()),
            Block::Blanks(&RETURNS, 5),
        ]);
    }
    if blocks.is_empty() {
        refuse!("Não há cartelas por acertar para pôr em um recibo; entregue-as antes.");
    }
    Ok(pdf::report(event.row.settings.title.as_str(), blocks, computer_font)?)
}

fn one_seller_or_all(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Vec<Seller>> {
    match only.map_or_else(|| book::sellers(event), |who| Ok(vec![book::seller(event, who)?]))? {
        none if none.is_empty() => {
            refuse!("Este evento não tem vendedores; cadastre-os antes.")
        }
        sellers => Ok(sellers),
    }
}

fn heading(event: &OpenEvent, paper: &str, seller: &Seller) -> [Block; 4] {
    let date = event.row.settings.date.as_ref().map_or(String::new(), |date| format!(" • {date}"));
    let phone = seller.phone.as_ref().map_or(String::new(), |phone| format!(" • {phone}"));
    [
        Block::NewPage,
        Block::Title(event.row.settings.title.to_string()),
        Block::Text(format!("{paper}{date}")),
        Block::Heading(format!("{}{phone}", seller.name)),
    ]
}
