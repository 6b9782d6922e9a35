//! The changes that made an event what it is, which every copy of it carries.
//!
//! Each change leaves a random mark. A copy whose last mark is in an event's history has nothing
//! that the event lacks; any other went on elsewhere.

use std::collections::HashMap;

use rusqlite::{Connection, Row, functions::FunctionFlags, params};

use super::{Error, Result, Tables, sums};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    number: i64,
    mark: i64,
}

/// How a copy's last step stands to an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kinship {
    /// The event as it was, or as it is.
    Ancestor,
    /// Of a version that a restore replaced.
    Abandoned,
    Stranger,
}

#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    pub(super) tables: Tables<'a>,
    pub(super) event: i64,
}

impl Step {
    /// As an older format left the event, with nothing to say what came before.
    pub fn is_origin(self) -> bool {
        self.number == 0
    }
}

fn step(row: &Row) -> Result<Step> {
    Ok(Step { number: row.get(0)?, mark: row.get(1)? })
}

impl History<'_> {
    pub(crate) fn last(self) -> Result<Step> {
        let sql = "SELECT step, mark FROM history WHERE event = ? AND is_abandoned = 0
                   ORDER BY step DESC LIMIT 1";
        let last = self.tables.first(sql, [self.event], step)?;
        last.ok_or_else(|| Error::damaged("an event has no history"))
    }

    pub(crate) fn kinship(self, Step { number, mark }: Step) -> Result<Kinship> {
        let sql = "SELECT is_abandoned FROM history WHERE event = ? AND is_abandoned IN (0, 1)
                   AND step = ? AND mark = ? ORDER BY 1";
        let values = params![self.event, number, mark];
        Ok(match self.tables.first(sql, values, |row| Ok(row.get(0)?))? {
            Some(false) => Kinship::Ancestor,
            Some(true) => Kinship::Abandoned,
            None => Kinship::Stranger,
        })
    }

    /// With the abandoned ones.
    pub(crate) fn steps(self) -> Result<Vec<Step>> {
        self.tables.rows("SELECT step, mark FROM history WHERE event = ?", [self.event], step)
    }

    /// Those of them that this history lacks.
    pub(crate) fn abandon(self, steps: &[Step]) -> Result<()> {
        for &step in steps {
            if self.kinship(step)? == Kinship::Stranger {
                let values = params![self.event, step.number, step.mark];
                self.tables.execute("INSERT INTO history VALUES (?, 1, ?, ?)", values)?;
            }
        }
        Ok(())
    }
}

pub(super) fn advance(tables: Tables, event: i64) -> Result<()> {
    let sql = "INSERT INTO history SELECT event, 0,
                 1 + coalesce((SELECT max(step) FROM history WHERE event = ?1 AND is_abandoned = 0), 0),
                 random() FROM event WHERE event = ?1";
    tables.execute(sql, [event])
}

/// Gives the migration to format 3 its function `origin`. It follows from an event's rows alone,
/// so a data file and a copy that held the same get the same.
pub(super) fn define_origins(file: &Connection) -> Result<()> {
    // A backup did not keep it.
    file.execute("UPDATE event SET revision = 0", [])?;
    let mut origins = HashMap::<i64, i64>::new();
    for table in sums::tables(file)?.iter().filter(|table| table.event.is_some()) {
        // What cannot be read of a damaged file must not keep the rest from being recovered.
        for (event, sum) in table.count(file, None).unwrap_or_default() {
            *origins.entry(event).or_default() ^= sum;
        }
    }
    Ok(file.create_scalar_function("origin", 1, FunctionFlags::SQLITE_UTF8, move |call| {
        Ok(origins.get(&call.get(0)?).copied().unwrap_or_default())
    })?)
}
