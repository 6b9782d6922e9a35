//! Who plays on a phone: participants who typed their own name, and cards that went in a link.

use quermesse_bingo::{Name, Serial, SerialSet};
use rusqlite::params;

use super::{EventTables, serial};
use crate::store::{Result, Token, parsed};

#[derive(Debug, Clone)]
pub struct Guest {
    pub number: u32,
    pub name: Name,
    pub browser: Token,
    pub is_let_in: bool,
}

impl EventTables<'_> {
    /// The guests of one browser, or of all.
    pub(crate) fn guests(self, only: Option<Token>) -> Result<Vec<Guest>> {
        // `CROSS` keeps SQLite from walking every participant.
        let sql = "SELECT number, name, browser, is_let_in FROM guest
                   CROSS JOIN participant ON participant.event = guest.event AND number = participant
                   WHERE guest.event = ?1 AND (?2 IS NULL OR browser = ?2) ORDER BY participant";
        self.tables.rows(sql, params![self.id, only.map(|token| token.to_string())], |row| {
            let (name, browser) = (parsed(row, 1)?, parsed(row, 2)?);
            Ok(Guest { number: row.get(0)?, name, browser, is_let_in: row.get(3)? })
        })
    }

    pub(crate) fn add_guest(
        self,
        participant: u32,
        browser: Token,
        (series, card): (u32, Serial),
    ) -> Result<()> {
        let values = params![self.id, participant, browser.to_string(), series, card.get()];
        self.tables.execute("INSERT INTO guest VALUES (?, ?, ?, 0, ?, ?)", values)
    }

    /// Whether there was such a guest still waiting.
    pub(crate) fn let_in(self, participant: u32) -> Result<bool> {
        let sql =
            "UPDATE guest SET is_let_in = 1 WHERE event = ? AND participant = ? AND NOT is_let_in";
        self.tables.changes_a_row(sql, params![self.id, participant])
    }

    pub(crate) fn is_waiting_to_be_let_in(self, participant: u32) -> Result<bool> {
        let sql =
            "SELECT count(*) FROM guest WHERE event = ? AND participant = ? AND NOT is_let_in";
        Ok(self.tables.number(sql, params![self.id, participant])? > 0)
    }

    pub(crate) fn add_linked_card(self, series: u32, card: Serial) -> Result<()> {
        self.tables
            .execute("INSERT INTO linked_card VALUES (?, ?, ?)", (self.id, series, card.get()))
    }

    pub(crate) fn linked_cards(self, series: u32) -> Result<SerialSet> {
        let sql = "SELECT serial FROM linked_card WHERE event = ? AND series = ?";
        Ok(self.tables.rows(sql, (self.id, series), |row| serial(row, 0))?.into_iter().collect())
    }

    /// The series and serial of the card that a guest took, if it is still theirs.
    pub(crate) fn free_card_of(self, guest: u32) -> Result<Option<(u32, Serial)>> {
        let sql = "SELECT series, serial FROM guest NATURAL JOIN holding
                   WHERE event = ? AND participant = ?";
        self.tables.first(sql, params![self.id, guest], |row| Ok((row.get(0)?, serial(row, 1)?)))
    }
}
