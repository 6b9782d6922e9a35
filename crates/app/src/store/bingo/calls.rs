//! What a round's log does not hold of its shouts: the phones' calls, which enter it only when the
//! organiser takes them, and the names of strangers whose shouts were false.

use quermesse_bingo::{Name, Serial};
use rusqlite::params;

use super::{EventTables, serial};
use crate::store::{Result, parsed};

#[derive(Debug, Clone, Copy)]
pub(crate) struct CallRow {
    pub serial: Serial,
    /// How long the round's log was.
    pub moment: usize,
    pub is_dismissed: bool,
    /// Whether the card was judged incomplete at the time.
    pub was_incomplete: bool,
    /// Who passed it on, unless the card's own phone did.
    pub helper: Option<u32>,
    /// How many balls the phone says were out.
    pub pressed_at: Option<u16>,
}

impl EventTables<'_> {
    /// The calls of one card or of all, by card and then by time.
    pub(crate) fn calls(self, round: u32, only: Option<Serial>) -> Result<Vec<CallRow>> {
        let sql = "SELECT serial, moment, dismissed, was_incomplete, helper, pressed_at
                   FROM phone_call
                   WHERE event = ? AND round = ? AND serial BETWEEN ? AND ? ORDER BY serial, moment";
        let (first, last) = only.map_or((0, u32::MAX), |card| (card.get(), card.get()));
        self.tables.rows(sql, params![self.id, round, first, last], |row| {
            let (serial, moment) = (serial(row, 0)?, row.get::<_, u32>(1)? as usize);
            Ok(CallRow {
                serial,
                moment,
                is_dismissed: row.get(2)?,
                was_incomplete: row.get(3)?,
                helper: row.get(4)?,
                pressed_at: row.get(5)?,
            })
        })
    }

    /// The names of strangers whose shouts were false, by card.
    pub(crate) fn shouters(self, round: u32) -> Result<Vec<(Serial, Name)>> {
        let sql = "SELECT serial, name FROM shouter WHERE event = ? AND round = ? ORDER BY serial";
        self.tables.rows(sql, params![self.id, round], |row| Ok((serial(row, 0)?, parsed(row, 1)?)))
    }

    pub(crate) fn save_shouter(self, round: u32, card: Serial, name: &Name) -> Result<()> {
        let values = params![self.id, round, card.get(), name.as_str()];
        self.tables.execute("REPLACE INTO shouter VALUES (?, ?, ?, ?)", values)
    }

    pub(crate) fn delete_shouter(self, round: u32, card: Serial) -> Result<()> {
        let sql = "DELETE FROM shouter WHERE event = ? AND round = ? AND serial = ?";
        self.tables.execute(sql, params![self.id, round, card.get()])
    }

    pub(crate) fn dismissed_calls(self, round: u32) -> Result<usize> {
        let sql = "SELECT count(*) FROM phone_call WHERE event = ? AND round = ? AND dismissed";
        self.tables.number(sql, params![self.id, round])
    }

    pub(crate) fn save_call(self, round: u32, call: CallRow) -> Result<()> {
        let CallRow { serial, moment, is_dismissed, was_incomplete, helper, pressed_at } = call;
        let values = params![
            self.id,
            round,
            serial.get(),
            moment as i64,
            is_dismissed,
            was_incomplete,
            helper,
            pressed_at
        ];
        self.tables.execute("REPLACE INTO phone_call VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
    }
}
