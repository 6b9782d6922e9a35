//! A seller's papers: the receipt that they sign for a block, and their statement.

use model::{
    Money, PixCode, Whereabouts,
    words::{count, or_blank},
};
use paper::{
    document::{Block, Document, Section, Table, Value},
    pdf::Pdf,
};

use super::{
    book_table,
    layout::{pdf_of, subtitle},
};
use crate::{
    Result,
    bingo::{
        OpenEvent, PersonRef,
        book::{self, Posting, SellerAccount},
        stock::{self, Lot},
    },
    refuse,
    store::bingo::{Movement, Part, Seller},
};

pub struct Statement {
    pub seller: Seller,
    pub account: SellerAccount,
    cards: Vec<Cards>,
    /// For what is owed.
    pub pix: Option<PixCode>,
    /// Oldest first. The cards of a pile are among `cards`, and not here one by one.
    pub entries: Vec<Posting>,
}

/// Some of a seller's cards, which are all in one state.
struct Cards {
    state: String,
    serials: String,
    amount: usize,
}

impl Statement {
    pub fn document(&self, event: &OpenEvent) -> Document {
        let Section { heading, mut blocks } = self.summary();
        blocks.push(book_table(&self.entries));
        blocks.push(Block::Signatures(&["Quem vendeu", "Tesouraria"]));
        document_for(&self.seller, event, &heading, blocks)
    }

    /// What the seller owes, and where their cards are.
    pub fn summary(&self) -> Section {
        let has_passed_on = self.account.passed_on > 0;
        let cards = Table::of(&self.cards)
            .column("Situação", |cards| cards.state.as_str())
            .column("Cartelas", |cards| cards.serials.as_str())
            .column("Quantas", |cards| cards.amount)
            .with_total(if has_passed_on { "Levou, sem as repassadas" } else { "Levou ao todo" });
        let blocks = [Block::Subheading(self.account.in_words()), cards.finish()];
        Section::new("Extrato", blocks.into_iter().chain(self.pix.clone().map(Block::Pix)))
    }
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
            let state = format!("{state}{series}");
            cards.push(Cards { state, serials: serials.to_string(), amount: serials.len() });
        }
    }
    let account = book::account_of(event, &seller)?;
    if let amount @ 1.. = account.returned - account.passed_on {
        cards.push(Cards { state: "Devolvidas".into(), serials: String::new(), amount });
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
    let pix = book::pix_for(event, account.owed());
    Ok(Statement { seller, account, cards, pix, entries })
}

/// Of one seller, or a page for each.
pub fn statements_as_pdf(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Pdf> {
    let document = |seller: &Seller| {
        Ok(statement(event, &PersonRef::Numbered(seller.number))?.document(event))
    };
    pdf_of(one_seller_or_all(event, only)?.iter().map(document).collect::<Result<_>>()?)
}

/// For what one seller holds now, or a page for each who holds any.
pub fn receipts_as_pdf(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Pdf> {
    let mut receipts = Vec::new();
    for seller in one_seller_or_all(event, only)? {
        let mut held = Vec::new();
        for lot in stock::lots_of_seller(event, seller.number, Whereabouts::is_for_sale)? {
            held.extend(book::by_price(event, &lot)?);
        }
        if held.is_empty() {
            continue;
        }
        let table = Table::of(&held)
            .column("Série", |(_, lot)| &lot.series.name)
            .column("Cartelas", |(_, lot)| lot.serials.to_string())
            .column("Quantas", |(_, lot)| lot.serials.len())
            .optional("Preço", |(price, _)| Value::text(*price));
        let cards = count(held.iter().map(|(_, lot)| lot.serials.len()).sum(), "cartela");
        let worth: Money =
            held.iter().filter_map(|(price, lot)| Some((*price)?.each * lot.serials.len())).sum();
        let worth = if worth > Money::ZERO {
            format!(", que avulsas somam {worth}")
        } else {
            String::new()
        };
        let blocks = [
            table.finish(),
            Block::Text(format!(
                "Recebi, para vender, {cards}{worth}. No acerto, entrego o canhoto e o valor de cada \
                 uma que vender, e devolvo as outras. Só concorre a cartela que foi acertada antes \
                 do sorteio."
            )),
            Block::Signatures(&["Data", "Quem recebeu", "Quem entregou"]),
            Block::Subheading("Acertos".into()),
            Block::Blanks {
                headings: &["Data", "Cartelas devolvidas", "Valor pago", "Assinatura"],
                rows: 5,
            },
        ];
        receipts.push(document_for(&seller, event, "Recibo de entrega", blocks));
    }
    if receipts.is_empty() {
        refuse!("Não há cartelas por acertar para pôr em um recibo; entregue-as antes.");
    }
    pdf_of(receipts)
}

fn one_seller_or_all(event: &OpenEvent, only: Option<&PersonRef>) -> Result<Vec<Seller>> {
    match only.map_or_else(|| book::sellers(event), |who| Ok(vec![book::seller(event, who)?]))? {
        none if none.is_empty() => {
            refuse!("Este evento não tem vendedores; cadastre-os antes.")
        }
        sellers => Ok(sellers),
    }
}

fn document_for(
    seller: &Seller,
    event: &OpenEvent,
    kind: &str,
    blocks: impl IntoIterator<Item = Block>,
) -> Document {
    let phone = or_blank(seller.phone.as_ref().map(|phone| format!(" • {phone}")));
    Document {
        title: event.settings().title.to_string(),
        subtitle: subtitle(kind, event.settings().date.as_ref()),
        blocks: vec![Block::Section(Section::new(format!("{}{phone}", seller.name), blocks))],
    }
}
