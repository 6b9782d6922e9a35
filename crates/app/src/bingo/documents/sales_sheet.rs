//! The sheet of sales that a committee shares, fills in and imports again.

use std::collections::HashMap;

use model::Whereabouts;
use paper::{
    document::Value,
    export::{self, SpreadsheetKind},
};

use crate::{
    Error, Result,
    bingo::{OpenEvent, PersonRef, SeriesRef, book, stock},
    refuse,
    store::bingo::Holding,
};

const HEADINGS: [&str; 6] = ["Série", "Cartela", "Vendedor", "Comprador", "Telefone", "Vendida"];

/// Of every series or the one that was picked, and of everyone or one seller. Returns the file and
/// how many rows it has.
pub fn sales_sheet(
    event: &OpenEvent,
    series: &SeriesRef,
    seller: Option<&PersonRef>,
    kind: SpreadsheetKind,
) -> Result<(Vec<u8>, usize)> {
    let seller = seller.map(|who| book::seller(event, who)).transpose()?;
    let mut all = event.tables.series()?;
    let skipped = usize::from(all.len() == 1);
    if *series != SeriesRef::Usual {
        all = vec![stock::series(event, series)?];
    }
    let people = event.tables.participants()?.into_iter();
    let people = HashMap::<_, _>::from_iter(people.map(|person| (person.number, person)));
    let sellers = event.tables.sellers()?.into_iter();
    let sellers = HashMap::<_, _>::from_iter(sellers.map(|own| (own.number, own.name)));
    let mut cards = Vec::new();
    for series in &all {
        let held = stock::holdings_of(event, &stock::whole_lot(event, series.clone())?)?;
        cards.extend(held.into_iter().map(|(serial, holding)| (series, serial, holding)));
    }
    if let Some(seller) = seller {
        cards.retain(|(.., holding)| holding.whereabouts.seller() == Some(seller.number));
        if cards.is_empty() {
            refuse!("{} não tem cartelas; entregue-as antes.", seller.name);
        }
    } else if cards.is_empty() {
        refuse!("Não há cartelas para pôr na planilha; gere-as ou importe-as antes.");
    }
    let rows = cards.iter().map(|&(series, serial, Holding { participant, whereabouts, .. })| {
        let buyer = participant.and_then(|number| people.get(&number));
        let sold = match whereabouts {
            Whereabouts::Sold(_) => Some("sim"),
            Whereabouts::Void(_) => Some("anulada"),
            // A blank lets a name alone make the sale, and contradicts no later settlement.
            Whereabouts::Stock | Whereabouts::With(_) => buyer.map(|_| "não"),
        };
        let row = [
            Value::from(&series.name),
            Value::Number(serial.get()),
            whereabouts.seller().and_then(|number| sellers.get(&number)).into(),
            buyer.map(|buyer| &buyer.name).into(),
            Value::text(buyer.and_then(|buyer| buyer.phone.as_ref())),
            sold.into(),
        ];
        row.into_iter().skip(skipped).collect()
    });
    let headings = &HEADINGS.map(String::from)[skipped..];
    Ok((export::write(kind, headings, rows).map_err(Error::refused)?, cards.len()))
}
