//! What belongs to no event, such as word lists and the other games, taken out of a damaged file.

use std::collections::BTreeSet;

use rusqlite::{params_from_iter, types::ValueRef};

use super::{Image, Result, Table, Tables, sums};

/// Rows that would mislead without those that one of these tables has lost.
const DEPENDENTS: [(&[&str], &str); 2] = [
    (&["touros_wins", "touros_tally"], "DELETE FROM touros_wins; DELETE FROM touros_tally"),
    (
        &["touros_seat"],
        "DELETE FROM touros_duel
         WHERE (SELECT count(*) FROM touros_seat WHERE duel = touros_duel.duel) < 2",
    ),
];

/// What a person would call a table's rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Belongings {
    WordLists,
    Touros,
    Bixo,
    Others,
}

/// The rows that are as they were written.
pub(crate) struct Salvage {
    rows: Image,
    /// Of which something was found.
    pub found: BTreeSet<Belongings>,
    /// Of which something could not be.
    pub harmed: BTreeSet<Belongings>,
}

impl Belongings {
    fn of(table: &Table) -> Self {
        match table.name.split('_').next() {
            Some("kept") => Self::WordLists,
            Some("touros") => Self::Touros,
            Some("bixo") => Self::Bixo,
            _ => Self::Others,
        }
    }
}

impl Salvage {
    pub(crate) fn of(wreck: Option<&Image>) -> Result<Self> {
        let (rows, mut found, mut harmed) = (Image::new()?, BTreeSet::new(), BTreeSet::new());
        let mut incomplete = Vec::new();
        for table in of_no_event(rows.tables())? {
            let take = |wreck: &Image| copy_sound_rows(&table, wreck.tables(), rows.tables());
            if !matches!(wreck.map(take), Some(Ok(true))) {
                harmed.insert(Belongings::of(&table));
                incomplete.push(table.name.clone());
            }
            if rows.tables().first(&table.select(None), [], |_| Ok(()))?.is_some() {
                found.insert(Belongings::of(&table));
            }
        }
        for (tables, removal) in DEPENDENTS {
            if incomplete.iter().any(|name| tables.contains(&name.as_str())) {
                rows.tables().0.execute_batch(removal)?;
            }
        }
        Ok(Self { rows, found, harmed })
    }

    pub(crate) fn copy_to(&self, target: Tables) -> Result<()> {
        let copy = |table: &Table| self.rows.tables().copy_table(table, None, target);
        of_no_event(target)?.iter().try_for_each(copy)
    }
}

fn of_no_event(file: Tables) -> Result<Vec<Table>> {
    Ok(sums::tables(file.0)?.into_iter().filter(|table| table.event.is_none()).collect())
}

/// Whether that was all of them.
fn copy_sound_rows(table: &Table, wreck: Tables, target: Tables) -> Result<bool> {
    let changed = if wreck.has_sums()? { table.changed(wreck.0, None)? } else { BTreeSet::new() };
    let insert = table.insert();
    let copied = wreck.rows(&table.select(None), [], |row| {
        let value = |column| row.get_ref(column).unwrap_or(ValueRef::Null);
        let values = params_from_iter((0..table.columns.len()).map(value));
        // A row is refused if the one that it belongs to was lost.
        Ok(!changed.contains(&table.weigh(value).0) && target.execute(&insert, values).is_ok())
    })?;
    Ok(changed.is_empty() && !copied.contains(&false))
}
