//! Which series each row is of.

use std::collections::HashMap;

use model::Colour;
use paper::import::{Details, Entry};
use quermesse_bingo::Name;

use super::{Plan, Shelf};
use crate::{
    Result,
    bingo::{OpenEvent, SeriesRef, stock},
    refuse,
    store::bingo::Series,
};

impl Plan {
    /// The series of each entry. An export, which names their colours, may bring new ones.
    pub(super) fn shelves_of(
        &mut self,
        event: &OpenEvent,
        picked: &SeriesRef,
        entries: &[Entry],
    ) -> Result<Vec<Option<u16>>> {
        let usual = stock::series(event, picked)?.number;
        let usual = self.shelves.iter().position(|shelf| shelf.series.number == usual).unwrap_or(0);
        let mut named: Vec<&Details> =
            entries.iter().map(|entry| &*entry.details).filter(|d| d.series.is_some()).collect();
        named.dedup_by_key(|details| details.series.as_ref());
        if *picked != SeriesRef::Usual {
            if named.len() > 1 {
                refuse!("O arquivo traz mais de uma série; importe-o sem escolher uma.");
            }
            return Ok(vec![Some(usual as u16); entries.len()]);
        }
        let (mut found, old) = (HashMap::<&Name, usize>::new(), self.shelves.len());
        let is_named = |series: &Series, details: &Details| {
            details.series.as_ref().is_some_and(|name| name.key() == series.name.key())
        };
        let mut first_is_spare = self.shelves.len() == 1
            && self.shelves[0].is_blank
            && !named.iter().any(|details| is_named(&self.shelves[0].series, details));
        for details in named {
            let colour: Option<Colour> = details.colour.as_ref().and_then(|text| text.parse().ok());
            let known = self.shelves.iter().position(|shelf| is_named(&shelf.series, details));
            let (Some(name), true) = (&details.series, known.is_some() || colour.is_some()) else {
                continue;
            };
            let index =
                known.unwrap_or_else(|| self.open_shelf(name, std::mem::take(&mut first_is_spare)));
            let shelf = &mut self.shelves[index];
            shelf.series.colour = colour.filter(|_| shelf.is_blank).unwrap_or(shelf.series.colour);
            found.insert(name, index);
        }
        let shelf = |entry: &Entry| {
            let Some(name) = &entry.details.series else { return Some(usual as u16) };
            let index = found.get(name).copied();
            let cause = match index {
                Some(index) if index < old => return index.try_into().ok(),
                // A name that was mistyped or since changed would leave its buyers out of play.
                Some(index) => match self.shelves[..old].iter().find(|shelf| shelf.has(entry)) {
                    None => return index.try_into().ok(),
                    Some(Shelf { series, .. }) => format!(
                        "Não existe a série {name}, e esta cartela é da série {}; corrija o nome, \
                         ou crie a outra série antes.",
                        series.name
                    ),
                },
                None => format!("Não existe a série {name}; crie-a antes, ou ignore essa coluna."),
            };
            self.problems.push((entry.place, cause));
            None
        };
        Ok(entries.iter().map(shelf).collect())
    }

    fn open_shelf(&mut self, name: &Name, reuse_the_first: bool) -> usize {
        if reuse_the_first {
            self.shelves[0].series.name = name.clone();
            return 0;
        }
        let number = self.next_series;
        self.next_series += 1;
        let colour = Colour::for_series(number);
        let series =
            Series { number, name: name.clone(), colour, grids: 1, next_serial: 1, price: None };
        self.shelves.push(Shelf::new(series, Vec::new()));
        self.shelves.len() - 1
    }
}
