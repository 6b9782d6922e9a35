//! A list of names, pasted or in a file, and the card that each one gets.

use std::collections::HashSet;

use quermesse_bingo::Name;

use super::{left_out_in_words, people::People};
use crate::{
    app::{
        Error, Result,
        bingo::{
            OpenEvent, PersonRef, SeriesRef, SetUp,
            execution::Execution,
            stock::{cards, holders},
        },
        error::refuse,
    },
    paper::import::{Columns, Content, Doubt, NameList, Table},
};

const REPEATED_NAMES_TOLD: usize = 10;

pub(crate) struct Names(NameList);

impl Names {
    /// The inner error is a doubt, which `columns` settles.
    pub(crate) fn read(bytes: &[u8], columns: Option<&Columns>) -> Result<Result<Self, Doubt>> {
        let table = Table::read(bytes, Content::Names).map_err(Error::refused)?;
        let list = table.names(columns).map_err(Error::Refused)?;
        if list.people.is_empty() {
            refuse!("A lista está vazia, ou não achei os nomes nela; escreva um nome por linha.");
        }
        Ok(list.doubts.first().cloned().map_or(Ok(Self(list)), Err))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.people.len()
    }

    /// Each with their phone.
    pub(in crate::app::bingo) fn into_people(self) -> Vec<(Name, Option<String>)> {
        self.0.people
    }
}

pub(in crate::app::bingo) fn deal(
    run: &Execution,
    event: &OpenEvent,
    series: &SeriesRef,
    Names(list): Names,
) -> Result<()> {
    let has_phones = list.people.iter().any(|(_, phone)| phone.is_some());
    let (mut series, mut people) = (event.series(series)?, People::of(event, has_phones)?);
    let mut holders = Vec::new();
    for (name, phone) in &list.people {
        holders.push(match name.as_str().parse()? {
            known @ PersonRef::Numbered(_) => event.participant(&known)?.number,
            PersonRef::Named(name) => {
                people.find(name, phone.as_deref()).map_err(Error::Refused)?
            }
        });
    }
    let namesakes = people.warning();
    people.save(event, &|| (run.progress)(0, 1))?;
    let serials =
        cards::make_for(event, &mut series, &holders, None, run.progress)?.into_iter().collect();
    run.tell(SetUp::Dealt(event.named_cards(&series, serials)?));
    left_out_in_words("Ficou de fora", list.left_out)
        .into_iter()
        .chain(namesakes)
        .for_each(|words| run.tell(SetUp::ImportWarning(words)));
    // A name that is listed twice is one participant with two cards, which may not be what was meant.
    let mut seen = HashSet::new();
    let repeated = list.people.into_iter().zip(holders).filter(|(_, holder)| !seen.insert(*holder));
    let repeated: Vec<Name> =
        repeated.take(REPEATED_NAMES_TOLD).map(|((name, _), _)| name).collect();
    if !repeated.is_empty() {
        run.tell(SetUp::RepeatedNames(repeated));
    }
    holders::warn_if_in_play(run, event, &series)
}
