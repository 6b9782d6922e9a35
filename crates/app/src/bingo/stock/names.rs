//! A list of names, pasted or in a file, and the card that each one gets.

use std::collections::{HashMap, HashSet};

use model::words::{self, first_few, or_blank};
use paper::import::{List, ListChoices, ListKind};
use quermesse_bingo::Name;

use super::{Series, cards, holders, named_cards, participant, roster::People};
use crate::{
    Error, Result,
    bingo::{
        Execution, ListPreview, Listed, OpenEvent, PersonRef, SeriesRef,
        listed::{left_out_in_words, take_lines},
        stock,
    },
};

const REPEATED_NAMES_TOLD: usize = 10;
const FIRST_NAMES_TOLD: usize = 3;

pub struct Names {
    /// Each name, with its phone as it was written.
    pub(crate) people: Vec<(Name, Option<String>)>,
    /// The lines that were left out, as a sentence.
    pub(crate) left_out: Option<String>,
}

impl Names {
    pub fn read(bytes: &[u8], choices: &ListChoices) -> Result<Listed<Self>> {
        let mut list = List::read(bytes, ListKind::People, choices).map_err(Error::Refused)?;
        let mut people = Vec::new();
        take_lines(&mut list, |line| line.person().map(|person| people.push(person)));
        let results =
            people.iter().map(|(name, phone)| vec![name.to_string(), or_blank(phone.as_ref())]);
        let when_empty =
            "A lista está vazia, ou não achei os nomes nela; escreva um nome por linha.";
        let preview = ListPreview::of(&list, None, results, when_empty)?;
        let left_out = preview.left_out.clone();
        Ok(Listed { content: Self { people, left_out }, preview })
    }

    pub fn count(&self) -> usize {
        self.people.len()
    }
}

/// Leaves each person with at least as many cards as the list has their name.
pub(crate) fn deal(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    list: Names,
) -> Result<()> {
    let has_phones = list.people.iter().any(|(_, phone)| phone.is_some());
    let (mut series, mut people) = (stock::series(event, series)?, People::of(event, has_phones)?);
    let (mut held, mut seen) = (cards_in_play(event, &series)?, HashSet::new());
    let (mut holders, mut dealt, mut served, mut repeated) = (vec![], vec![], vec![], vec![]);
    for (name, phone) in list.people {
        let holder = match name.as_str().parse()? {
            known @ PersonRef::Numbered(_) => participant(event, &known)?.number,
            PersonRef::Named(name) => {
                people.find(name, phone.as_deref()).map_err(Error::Refused)?
            }
        };
        // A name that is listed twice is one participant with two cards, which may not be what was meant.
        if !seen.insert(holder) && repeated.len() < REPEATED_NAMES_TOLD && !repeated.contains(&name)
        {
            repeated.push(name.clone());
        }
        match held.get_mut(&holder) {
            Some(cards @ 1..) => {
                *cards -= 1;
                served.push(name.to_string());
            }
            _ => {
                holders.push(holder);
                dealt.push(name.to_string());
            }
        }
    }
    let namesakes = people.warning();
    people.save(event, &|| (run.progress)(0, 1))?;
    if !holders.is_empty() {
        let serials = cards::make_for(event, &mut series, &holders, None, run.progress)?;
        let cards = named_cards(event, &series, serials.into_iter().collect())?;
        // So that a title among the names shows.
        let names = first_few(dealt.into_iter(), FIRST_NAMES_TOLD);
        run.say(format!("Gerei {cards}, uma para cada nome, já em jogo: {names}."));
        holders::warn_if_in_play(run, event, &series)?;
    }
    let served = left_out_in_words("Quem já tinha cartela não ganhou outra", served).map(|told| {
        told + " Se é outra pessoa, ponha o sobrenome; para dar mais uma, repita o nome na lista."
    });
    [served, list.left_out, namesakes].into_iter().flatten().for_each(|words| run.warn(words));
    if !repeated.is_empty() {
        run.warn(format!(
            "Nome repetido fica com mais de uma cartela: {}; se são pessoas diferentes, \
             ponha o sobrenome na cartela de uma delas.",
            words::list(repeated)
        ));
    }
    Ok(())
}

/// How many each participant has.
fn cards_in_play(event: &OpenEvent, series: &Series) -> Result<HashMap<u32, usize>> {
    let (in_play, mut held) = (event.tables.serials_in_play(series.number)?, HashMap::new());
    for (own, serial, holder) in event.tables.cards_with_names(None)? {
        if own == series.number && in_play.contains(serial) {
            *held.entry(holder).or_default() += 1;
        }
    }
    Ok(held)
}
