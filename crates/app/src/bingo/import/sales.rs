//! Telling which of the event's cards each row of a sheet of sales means.

use std::collections::{BTreeMap, btree_map};

use paper::import::{Entry, Place};
use quermesse_bingo::{Deck, Serial, SerialSet};

use crate::{
    Result,
    bingo::{OpenEvent, SeriesRef, stock},
    refuse,
    store::bingo::Series,
};

/// A card's series among those given, its serial, and its entry.
type Known = (usize, Serial, u32);

/// Each card once, in order. An entry takes what later rows say of its card.
pub(super) fn matched(
    event: &OpenEvent,
    picked: &SeriesRef,
    all: &[(&Series, &Deck)],
    entries: &mut [Entry],
    problems: &mut Vec<(Place, String)>,
) -> Result<Vec<Known>> {
    let stocked = Vec::from_iter((0..all.len()).filter(|&at| !all[at].1.is_empty()));
    let chosen = (*picked != SeriesRef::Usual).then(|| stock::series(event, picked)).transpose()?;
    let usual = match (&chosen, &stocked[..]) {
        (_, []) => refuse!(
            "Não achei cartelas no arquivo, só vendas, e o evento ainda não tem cartelas; \
             gere-as ou importe-as antes."
        ),
        (Some(chosen), _) => all.iter().position(|(series, _)| series.number == chosen.number),
        (None, &[only]) => Some(only),
        (None, _) if entries.iter().all(|entry| entry.details.series.is_none()) => {
            refuse!("O evento tem mais de uma série, e a planilha não diz qual é; escolha uma.")
        }
        (None, _) => None,
    };
    let keys = Vec::from_iter(all.iter().map(|(series, _)| series.name.key()));
    let series_of = |entry: &Entry| {
        let Some(name) = &entry.details.series else {
            return usual.ok_or("Falta a série.".to_owned());
        };
        let key = name.key();
        match (keys.iter().position(|own| *own == key), &chosen) {
            (None, _) => {
                Err(format!("Não existe a série {name}; corrija-a, ou ignore essa coluna."))
            }
            (own, Some(chosen)) if own != usual => {
                Err(format!("É da série {name}, e foi escolhida a série {}.", chosen.name))
            }
            (Some(own), _) => Ok(own),
        }
    };
    let (mut known, mut unknown) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for index in 0..entries.len() {
        let (earlier, [entry, ..]) = entries.split_at_mut(index) else { break };
        let series = series_of(entry).map_err(|cause| problems.push((entry.place, cause)));
        let Some((series, serial)) = series.ok().zip(entry.serial) else { continue };
        match known.entry((series, serial)) {
            _ if all[series].1.get(serial).is_none() => {
                unknown.entry((entry.place, series)).or_default().push(serial);
            }
            btree_map::Entry::Vacant(place) => _ = place.insert(index),
            btree_map::Entry::Occupied(first) => {
                if let Err(what) = earlier[*first.get()].complete_with(entry) {
                    let cause = format!("A cartela {serial} já apareceu no arquivo, com {what}.");
                    problems.push((entry.place, cause));
                }
            }
        }
    }
    for ((place, series), serials) in unknown {
        let which = if serials.len() == 1 { "a cartela" } else { "as cartelas" };
        let (name, serials) = (&all[series].0.name, SerialSet::from_iter(serials));
        problems.push((place, format!("A série {name} não tem {which} {serials:.5}.")));
    }
    let known = known.into_iter().map(|((series, serial), entry)| (series, serial, entry as u32));
    Ok(known.collect())
}
