//! The rows of a bingo event.

mod book;
mod calls;
mod cards;
mod deals;
mod deliveries;
mod event;
mod guests;
mod hall;
mod holdings;
mod lessons;
mod participants;
mod payment_notes;
mod pictures;
mod rounds;
mod series;
mod show;
mod soundness;
mod staff;
mod transfer;

use quermesse_bingo::Serial;
use rusqlite::{Row, params};

pub(crate) use self::{
    book::{Entry, Movement, Returns, Takings},
    calls::CallRow,
    deals::Deal,
    event::Event,
    guests::Guest,
    hall::Hall,
    holdings::{Holding, Tally},
    lessons::{KeptList, Mark},
    rounds::RoundRow,
};
pub use self::{
    book::{Filter, Part},
    deliveries::{Delivery, Win},
    participants::Participant,
    payment_notes::PaymentNote,
    series::Series,
    show::Sponsor,
    staff::{Helper, Seller},
};
use super::{Error, Result, Tables};

/// The tables as one event sees them.
#[derive(Clone, Copy)]
pub(crate) struct EventTables<'a> {
    tables: Tables<'a>,
    id: i64,
}

impl EventTables<'_> {
    /// A number that no row of `table` has ever had in this event.
    fn unused_number(self, table: &str) -> Result<u32> {
        let sql = format!(
            "SELECT 1 + max(
                 coalesce((SELECT max(number) FROM {table} WHERE event = ?1), 0),
                 coalesce((SELECT number FROM retired WHERE event = ?1 AND kind = ?2), 0))"
        );
        Ok(self.tables.number(&sql, params![self.id, table])? as u32)
    }

    fn delete_and_retire(self, table: &str, number: u32) -> Result<()> {
        let sql = "INSERT INTO retired VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET number = max(number, excluded.number)";
        self.tables.execute(sql, params![self.id, table, number])?;
        let sql = format!("DELETE FROM {table} WHERE event = ? AND number = ?");
        self.tables.execute(&sql, params![self.id, number])
    }
}

fn serial(row: &Row, column: usize) -> Result<Serial> {
    row.get::<_, u32>(column)?.try_into().map_err(Error::damaged)
}
