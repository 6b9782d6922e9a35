//! The rows of each game in the one SQLite database, and the checks on them.

#[cfg(feature = "bingo")]
pub(crate) mod bingo;
pub(crate) mod bixo;
mod changes;
pub(crate) mod duel;
mod error;
pub mod format;
mod history;
mod image;
mod receipts;
mod salvage;
mod sums;
mod token;
pub(crate) mod touros;

use std::{
    str::FromStr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, Row};
use serde::de::DeserializeOwned;

use self::sums::Table;
pub use self::{
    changes::Changes,
    error::Error,
    history::{Kinship, Step},
    token::Token,
};
pub(crate) use self::{
    error::Cause,
    history::History,
    image::Image,
    salvage::{Belongings, Salvage},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The tables, inside one transaction.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a>(pub(crate) &'a Connection);

/// A panic elsewhere leaves nothing half done here, since SQLite holds the state.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables<'_> {
    /// Grows with every row that is written.
    pub(crate) fn rows_changed(self) -> u64 {
        self.0.total_changes()
    }

    /// Only a damaged file of an older format has none.
    fn has_sums(self) -> Result<bool> {
        Ok(self.number("SELECT EXISTS (SELECT 1 FROM checksum)", [])? > 0)
    }

    /// All of a table's rows; or those of one event, to another.
    fn copy_table(self, table: &Table, events: Option<(i64, i64)>, target: Tables) -> Result<()> {
        let mut select = self.0.prepare(&table.select(events.map(|(from, _)| from)))?;
        let mut insert = target.0.prepare(&table.insert())?;
        if let (Some(column), Some((_, to))) = (table.event, events) {
            insert.raw_bind_parameter(column + 1, to)?;
        }
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            for column in (0..table.columns.len()).filter(|&column| Some(column) != table.event) {
                insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
            }
            insert.raw_execute()?;
        }
        Ok(())
    }

    fn execute(self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.changes_a_row(sql, values).map(drop)
    }

    fn changes_a_row(self, sql: &str, values: impl rusqlite::Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.execute(values)? > 0)
    }

    fn rows<T>(
        self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.collect()
    }

    fn first<T>(
        self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.next().transpose()
    }

    /// The value of a query such as `count(*)`.
    fn number(self, sql: &str, values: impl rusqlite::Params) -> Result<usize> {
        self.first(sql, values, |row| size(row, 0))?
            .ok_or_else(|| Error::damaged(format!("no row for: {sql}")))
    }
}

/// A text column, checked again as if it had been typed.
fn parsed<T: FromStr>(row: &Row, column: usize) -> Result<T> {
    optional(row, column)?.ok_or_else(|| unreadable(row, column))
}

fn optional<T: FromStr>(row: &Row, column: usize) -> Result<Option<T>> {
    let text = row.get_ref(column)?.as_str_or_null().map_err(Error::damaged)?;
    text.map(|text| text.parse().map_err(|_| unreadable(row, column))).transpose()
}

/// Names the column and not its value, which may be a phone number.
fn unreadable(row: &Row, column: usize) -> Error {
    let name = row.as_ref().column_name(column).unwrap_or_default();
    Error::damaged(format!("an unreadable value in the column {name}"))
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

fn size(row: &Row, column: usize) -> Result<usize> {
    row.get::<_, i64>(column)?.try_into().map_err(Error::damaged)
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}
