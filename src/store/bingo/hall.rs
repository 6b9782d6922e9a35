//! What only the browser uses: how the hall is set up, and calls of "Bingo!" from phones.

use quermesse_bingo::Serial;
use rusqlite::params;

use super::{EventTables, serial};
use crate::store::Result;

#[derive(Debug, Clone, Default)]
pub(crate) struct Hall {
    /// The answer to "how do you get your cards?", which only decides what is offered first.
    pub(crate) card_source: Option<String>,
    pub(crate) free_cards: bool,
    /// `None` means the traditional ones.
    pub(crate) nicknames: Option<String>,
}

impl EventTables<'_> {
    pub(crate) fn hall(self) -> Result<Hall> {
        let sql = "SELECT card_source, free_cards, nicknames FROM hall WHERE event = ?";
        let hall = self.tables.first(sql, [self.id], |row| {
            Ok(Hall { card_source: row.get(0)?, free_cards: row.get(1)?, nicknames: row.get(2)? })
        })?;
        Ok(hall.unwrap_or_default())
    }

    pub(crate) fn save_hall(self, hall: &Hall) -> Result<()> {
        let values = params![self.id, hall.card_source, hall.free_cards, hall.nicknames];
        self.tables.execute("REPLACE INTO hall VALUES (?, ?, ?, ?)", values).map(drop)
    }

    /// A card whose call was answered can call again only once the round has moved on.
    pub(crate) fn add_call(self, round: u32, card: Serial, moment: usize) -> Result<()> {
        let sql = "INSERT INTO phone_call VALUES (?, ?, ?, ?, 0) ON CONFLICT
                   DO UPDATE SET moment = excluded.moment, answered = 0 WHERE moment != excluded.moment";
        self.tables.execute(sql, params![self.id, round, card.get(), moment as i64]).map(drop)
    }

    pub(crate) fn open_calls(self, round: u32) -> Result<Vec<Serial>> {
        let sql = "SELECT serial FROM phone_call WHERE event = ? AND round = ? AND NOT answered
                   ORDER BY moment, serial";
        self.tables.rows(sql, params![self.id, round], |row| serial(row, 0))
    }

    pub(crate) fn answer_call(self, round: u32, card: Serial) -> Result<()> {
        let sql = "UPDATE phone_call SET answered = 1 WHERE event = ? AND round = ? AND serial = ?";
        self.tables.execute(sql, params![self.id, round, card.get()]).map(drop)
    }
}
