//! What is said of each payment: its day, who made it, and whether the bank shows it.

use std::collections::HashMap;

use model::Day;
use quermesse_bingo::Name;
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Result, optional, text};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PaymentNote {
    /// With none, the day of the entry.
    pub day: Option<Day>,
    /// Or any other remark.
    pub payer: Option<Name>,
    pub is_checked: bool,
}

const SELECT: &str = "SELECT entry, day, payer, is_checked FROM payment_note WHERE event = ?";

fn read(row: &Row) -> Result<(u32, PaymentNote)> {
    let (day, payer) = (optional(row, 1)?, optional(row, 2)?);
    Ok((row.get(0)?, PaymentNote { day, payer, is_checked: row.get(3)? }))
}

impl EventTables<'_> {
    /// By entry, of those that have one.
    pub(crate) fn payment_notes(self) -> Result<HashMap<u32, PaymentNote>> {
        Ok(self.tables.rows(SELECT, [self.id], read)?.into_iter().collect())
    }

    pub(crate) fn payment_note(self, entry: u32) -> Result<PaymentNote> {
        let sql = format!("{SELECT} AND entry = ?");
        Ok(self.tables.first(&sql, params![self.id, entry], read)?.unwrap_or_default().1)
    }

    pub(crate) fn save_payment_note(self, entry: u32, note: &PaymentNote) -> Result<()> {
        let values =
            params![self.id, entry, text(note.day), text(note.payer.as_ref()), note.is_checked];
        self.tables.execute("REPLACE INTO payment_note VALUES (?, ?, ?, ?, ?)", values)
    }
}
