//! Which card each row is: a new one, or one that the event has.

use model::{
    OnConflict,
    words::{count, joined},
};
use quermesse_bingo::{Ball, Name};

use super::{Plan, Row, Shelf, identity, numbers};
use crate::{
    Result,
    bingo::{
        OpenEvent,
        import::loose::{self, Match},
        stock::{card_rows, name_if_needed},
    },
};

impl Plan {
    pub(super) fn take_numbered(&mut self, cards: impl Iterator<Item = (usize, usize)>) {
        let Self { entries, shelves, problems, outcome, format, .. } = self;
        for (index, shelf) in cards.filter(|&(index, _)| entries[index].card.is_some()) {
            let (entry, shelf) = (&entries[index], &mut shelves[shelf]);
            let grid = entry.details.grid.unwrap_or(0);
            if shelf.is_blank {
                shelf.series.grids = shelf.series.grids.max(grid + 1);
            }
            match entry.serial {
                None => problems
                    .push((entry.place, "Falta o número da cartela, que as outras têm.".into())),
                Some(_) if grid >= shelf.series.grids => {
                    let grids = count(shelf.series.grids, "grade");
                    let cause = format!("A série {} só tem {grids}.", shelf.series.name);
                    problems.push((entry.place, cause));
                }
                Some(serial) => shelf.rows.push(Row {
                    serial,
                    grid: grid as u16,
                    entry: index as u32,
                    holder: None,
                }),
            }
        }
        for Shelf { rows, decks, known, .. } in shelves {
            rows.sort_unstable();
            for sheet in rows.chunk_by(|a, b| a.serial == b.serial) {
                for row in &sheet[1..] {
                    let other = entries[row.entry as usize].clone();
                    if let Err(what) = entries[sheet[0].entry as usize].complete_with(&other) {
                        let cause =
                            format!("A cartela {} já apareceu no arquivo, com {what}.", row.serial);
                        problems.push((other.place, cause));
                    }
                }
            }
            let mut last_kept: Option<Row> = None;
            rows.retain(|&row| {
                let entry = &entries[row.entry as usize];
                let stored = decks.get(usize::from(row.grid)).and_then(|deck| deck.get(row.serial));
                let listed =
                    last_kept.filter(|kept| (kept.serial, kept.grid) == (row.serial, row.grid));
                let Some(before) =
                    stored.or(listed.map(|kept| numbers(&entries[kept.entry as usize])))
                else {
                    last_kept = Some(row);
                    return true;
                };
                if identity(*format, before) == identity(*format, numbers(entry)) {
                    let is_first = known.last().is_none_or(|last| last.serial != row.serial);
                    if stored.is_some() && is_first {
                        known.push(row);
                    } else {
                        outcome.skipped += usize::from(row.grid == 0);
                    }
                } else {
                    let already =
                        if stored.is_some() { "existe no evento" } else { "apareceu no arquivo" };
                    problems.push((
                        entry.place,
                        format!("A cartela {} já {already}, com outros números.", row.serial),
                    ));
                }
                false
            });
        }
    }

    /// Without serials, a row is new only if no card of the event can be the one that it means.
    pub(super) fn take_loose(
        &mut self,
        event: &OpenEvent,
        cards: impl Iterator<Item = (usize, usize)>,
    ) -> Result<()> {
        let Self { entries, shelves, outcome, format, .. } = self;
        let mut of_shelf = vec![Vec::new(); shelves.len()];
        cards
            .filter(|&(index, _)| entries[index].card.is_some())
            .for_each(|(index, shelf)| of_shelf[shelf].push(index));
        for (shelf, indexes) in shelves.iter_mut().zip(of_shelf) {
            let mut found = vec![None; indexes.len()];
            let cards =
                if shelf.is_blank { Vec::new() } else { card_rows(event, &shelf.series, None)? };
            if !cards.is_empty() {
                let face = |name: &Option<Name>, balls| {
                    (name.as_ref().map(Name::key), identity(*format, balls))
                };
                let cards =
                    cards.iter().map(|card| (card.serial, face(&card.holder, &card.grids[0])));
                let rows =
                    indexes.iter().map(|&at| face(&entries[at].holder, numbers(&entries[at])));
                found = loose::matches(&Vec::from_iter(cards), &Vec::from_iter(rows));
            }
            let named = if cards.is_empty() { None } else { name_if_needed(event, &shelf.series)? };
            let conflicts = &mut outcome.conflicts;
            for (index, found) in indexes.into_iter().zip(found) {
                let row = |serial| Row { serial, grid: 0, entry: index as u32, holder: None };
                let Some(Match::OtherName(serial) | Match::OtherNumbers(serial)) = found else {
                    match found {
                        Some(Match::Same(serial)) => shelf.known.push(row(serial)),
                        _ => shelf.add_next(row)?,
                    }
                    continue;
                };
                conflicts.has_lookalikes = true;
                let (ours, entry) =
                    (&cards[cards.partition_point(|card| card.serial < serial)], &entries[index]);
                let words = |name: &Option<Name>, balls: &[Ball]| {
                    joined(name.iter().map(Name::to_string).chain([joined(balls, " ")]), " com ")
                };
                let (ours, theirs) =
                    (words(&ours.holder, &ours.grids[0]), words(&entry.holder, numbers(entry)));
                match (conflicts.choice, found) {
                    (OnConflict::AddAsNew, _) => {
                        conflicts.add(&named, serial, ours, theirs);
                        shelf.add_next(row)?;
                    }
                    // The name is compared with the rest of the row.
                    (_, Some(Match::OtherName(_))) => shelf.known.push(row(serial)),
                    _ if conflicts.add(&named, serial, ours, theirs) => {
                        shelf.known.push(row(serial));
                        shelf.corrected.push(row(serial));
                    }
                    _ => outcome.skipped += 1,
                }
            }
            outcome.is_numbered_here |= !shelf.rows.is_empty();
        }
        Ok(())
    }
}
