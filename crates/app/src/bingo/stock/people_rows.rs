//! Participants with their cards: all of them, a page, or those that a search finds.

use std::collections::HashMap;

use model::words::{count, first_few, or_blank};
use quermesse_bingo::{Name, Serial, SerialSet};

use super::{Lot, Participant, lots::gathered};
use crate::{Result, bingo::OpenEvent};

pub struct ParticipantRow {
    pub participant: Participant,
    /// `1-3, 7`, with the series' name where it is not the first.
    pub cards: String,
}

pub fn participants(event: &OpenEvent) -> Result<Vec<ParticipantRow>> {
    with_cards(event, event.tables.participants()?, None)
}

/// How many people match, and a page of them, newest first. `skip` is given that number.
pub fn find_participants(
    event: &OpenEvent,
    search: &str,
    skip: impl Fn(usize) -> usize,
    most: usize,
) -> Result<(usize, Vec<ParticipantRow>)> {
    let (total, page) = if search.is_empty() {
        let total = event.tables.participant_count()?;
        (total, event.tables.latest_participants(skip(total), most)?)
    } else {
        let found = event.tables.participants_where(matches(search))?;
        let page = found.iter().skip(skip(found.len())).take(most);
        let page = page.filter_map(|&number| event.tables.participant(number).transpose());
        (found.len(), page.collect::<Result<_, _>>()?)
    };
    let numbers: Vec<u32> = page.iter().map(|person| person.number).collect();
    Ok((total, with_cards(event, page, Some(&numbers))?))
}

/// How many people match, and the cards of the newest `most` of them, series by series.
pub fn find_buyers(event: &OpenEvent, search: &str, most: usize) -> Result<(usize, Vec<Lot>)> {
    let found = event.tables.participants_where(matches(search))?;
    let cards = event.tables.cards_with_names(Some(&found[..found.len().min(most)]))?;
    Ok((found.len(), gathered(event, &cards)?))
}

/// `2 participantes estão sem cartela: Ana e Bia`, if any is.
pub fn without_cards(event: &OpenEvent) -> Result<Option<String>> {
    /// Names are looked for among so many, to keep this quick in a large event.
    const NEWEST: u32 = 5000;
    const NAMES_TOLD: usize = 5;
    let people = event.tables.participant_count()?.saturating_sub(event.tables.holder_count()?);
    if people == 0 || event.settings().cardless {
        return Ok(None);
    }
    let names = event.tables.names_without_cards(NEWEST)?;
    let names = (names.len() == people)
        .then(|| format!(": {}", first_few(names.iter().map(Name::to_string), NAMES_TOLD)));
    let people = count(people, "participante está|participantes estão");
    Ok(Some(format!("{people} sem cartela{}", or_blank(names))))
}

fn with_cards(
    event: &OpenEvent,
    people: Vec<Participant>,
    only: Option<&[u32]>,
) -> Result<Vec<ParticipantRow>> {
    let mut held: HashMap<(u32, u32), Vec<Serial>> = HashMap::new();
    for (series, serial, number) in event.tables.cards_with_names(only)? {
        held.entry((number, series)).or_default().push(serial);
    }
    let all_series = event.tables.series()?;
    let row = |participant: Participant| {
        let cards = all_series.iter().enumerate().filter_map(|(index, series)| {
            let serials = SerialSet::from_iter(held.remove(&(participant.number, series.number))?);
            let label = if index == 0 { String::new() } else { format!("{}: ", series.name) };
            Some(format!("{label}{serials:.10}"))
        });
        ParticipantRow { cards: cards.collect::<Vec<_>>().join("; "), participant }
    };
    Ok(people.into_iter().map(row).collect())
}

/// A test for a part of a name's key, or of a phone number however it is punctuated.
pub(crate) fn matches(search: &str) -> impl Fn(&str, &str) -> bool {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let unaccented = |text: &str| text.parse::<Name>().ok().map(|name| name.sort_key());
    let name = unaccented(search);
    let number = Some(digits(search))
        .filter(|number| !number.is_empty() && !search.contains(char::is_alphabetic));
    move |key, phone| {
        let has = |part: &String| {
            key.contains(part)
                || !key.is_ascii() && unaccented(key).is_some_and(|key| key.contains(part))
        };
        name.as_ref().is_some_and(has)
            || number.as_ref().is_some_and(|number| digits(phone).contains(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_a_name_without_its_accents_and_a_phone_without_its_dash() {
        let found = ["Joao", "12345", "34-56", "Mesa 1", "999"]
            .map(|text| matches(text)("joão da mesa 7", "(11) 91234-5678"));
        assert_eq!(found, [true, true, true, false, false]);
    }
}
