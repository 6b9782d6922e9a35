//! The event's cards as a spreadsheet that imports back to the same event.

use std::collections::{HashMap, HashSet};

use model::Whereabouts;
use paper::{
    document::Value,
    export::{self, SpreadsheetKind},
};
use quermesse_bingo::{Ball, Format, FormatKind};

use crate::{
    Error, Result,
    bingo::{OpenEvent, SeriesRef, book, stock},
    store::bingo::{Holding, Participant},
};

/// Tells someone who has no phone from a namesake who has one.
const NO_PHONE: &str = "-";

/// Every series, or the one that was picked. Returns the file and how many cards it has.
pub fn export(
    event: &OpenEvent,
    series: &SeriesRef,
    kind: SpreadsheetKind,
) -> Result<(Vec<u8>, usize)> {
    let format = event.card_format()?;
    let is_whole = *series == SeriesRef::Usual;
    let all = if is_whole { event.tables.series()? } else { vec![stock::series(event, series)?] };
    let has_grids = all.iter().any(|series| series.grids > 1);
    let mut shelves = Vec::new();
    for series in all {
        let holdings: HashMap<_, _> =
            event.tables.holdings(series.number, None)?.into_iter().collect();
        shelves.push((stock::decks(event, &series, None)?, holdings, series));
    }
    let people = event.tables.participants()?;
    let contacts = contacts(&people);
    let unsold = Holding::default();
    let sellers: HashMap<_, _> =
        book::sellers(event)?.into_iter().map(|seller| (seller.number, seller.name)).collect();
    let labels = event.labels();
    let cell = |&number: &Ball| match labels.of(number) {
        Some((_, label)) => Value::text(Some(&label.text)),
        None => Value::Number(number.get().into()),
    };
    let (contacts, unsold, sellers) = (&contacts, &unsold, &sellers);
    let cards = shelves.iter().flat_map(|(decks, holdings, series)| {
        let grids = decks[0].serials().iter().flat_map(|&s| (0..decks.len()).map(move |g| (s, g)));
        grids.map(move |(serial, grid)| {
            let Holding { participant, whereabouts, .. } = holdings.get(&serial).unwrap_or(unsold);
            let mut row = vec![Value::text(Some(&series.name)), Value::text(Some(series.colour))];
            row.push(Value::Number(serial.get()));
            row.extend(has_grids.then_some(Value::Number(grid as u32 + 1)));
            let contact = participant.and_then(|number| contacts.get(&number));
            row.extend(contact.cloned().unwrap_or([Value::Empty, Value::Empty]));
            row.push(Value::text(Some(match whereabouts {
                Whereabouts::Sold(_) => "sim",
                Whereabouts::Void(_) => "anulada",
                Whereabouts::Stock | Whereabouts::With(_) => "não",
            })));
            row.push(Value::text(whereabouts.seller().and_then(|number| sellers.get(&number))));
            let numbers = decks[grid].get(serial).unwrap_or_default();
            row.extend(numbers.iter().map(cell));
            row
        })
    });
    let headings = headings(format, has_grids);
    let holdings = shelves.iter().flat_map(|(_, holdings, _)| holdings.values());
    let holders: HashSet<u32> = holdings.filter_map(|holding| holding.participant).collect();
    let cardless = people.iter().filter(|person| is_whole && !holders.contains(&person.number));
    let others = cardless.map(|person| {
        let mut row = vec![Value::Empty; 3 + usize::from(has_grids)];
        row.extend(contacts[&person.number].clone());
        row.resize(headings.len(), Value::Empty);
        row
    });
    let bytes = export::write(kind, &headings, cards.chain(others)).map_err(Error::refused)?;
    Ok((bytes, shelves.iter().map(|(decks, ..)| decks[0].len()).sum()))
}

/// A spreadsheet to fill in, whose titles leave nothing in doubt.
pub fn template(event: &OpenEvent) -> Result<Vec<u8>> {
    let format = event.card_format()?;
    let numbers = match format.grid().filter(|_| format.kind() != FormatKind::SeventyFive) {
        Some(grid) => {
            let width = format.count() / grid.rows();
            (0..format.count())
                .map(|slot| format!("L{}C{}", slot / width + 1, slot % width + 1))
                .collect()
        }
        None => number_headings(format),
    };
    let headings: Vec<String> =
        ["Cartela", "Nome", "Telefone"].map(String::from).into_iter().chain(numbers).collect();
    export::write(SpreadsheetKind::Xlsx, &headings, []).map_err(Error::refused)
}

/// Each participant's name and phone.
fn contacts(people: &[Participant]) -> HashMap<u32, [Value; 2]> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    people.iter().for_each(|person| *namesakes.entry(person.name.key()).or_default() += 1);
    let contact = |person: &Participant| {
        let none = || (namesakes[&person.name.key()] > 1).then(|| NO_PHONE.to_owned());
        let phone = person.phone.as_ref().map(ToString::to_string).or_else(none);
        (person.number, [Value::text(Some(&person.name)), Value::text(phone)])
    };
    people.iter().map(contact).collect()
}

fn headings(format: Format, has_grids: bool) -> Vec<String> {
    let fixed =
        ["Série", "Cor", "Cartela", "Grade", "Participante", "Telefone", "Vendida", "Vendedor"];
    let fixed =
        fixed.into_iter().filter(|&heading| has_grids || heading != "Grade").map(String::from);
    fixed.chain(number_headings(format)).collect()
}

fn number_headings(format: Format) -> Vec<String> {
    let numbers = (0..format.count()).map(|slot| match format.kind() {
        FormatKind::SeventyFive => {
            let cell = slot + usize::from(slot >= 12);
            format!("{}{}", char::from(b"BINGO"[cell % 5]), cell / 5 + 1)
        }
        _ => format!("n{}", slot + 1),
    });
    numbers.collect()
}
