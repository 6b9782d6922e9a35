//! People and their contacts.

use model::PhoneNumber;
use quermesse_bingo::Name;
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Error, Result, optional, parsed, text};

#[derive(Debug, Clone, PartialEq)]
pub struct Participant {
    /// Shown as `#N`.
    pub number: u32,
    pub name: Name,
    pub phone: Option<PhoneNumber>,
}

const SELECT: &str = "SELECT number, name, phone FROM participant";

fn read(row: &Row) -> Result<Participant> {
    Ok(Participant { number: row.get(0)?, name: parsed(row, 1)?, phone: optional(row, 2)? })
}

impl EventTables<'_> {
    pub(crate) fn participants(self) -> Result<Vec<Participant>> {
        self.tables.rows(&format!("{SELECT} WHERE event = ? ORDER BY number"), [self.id], read)
    }

    /// The numbers of those for whose name's key and phone `is_wanted` says yes, newest first.
    pub(crate) fn participants_where(
        self,
        is_wanted: impl Fn(&str, &str) -> bool,
    ) -> Result<Vec<u32>> {
        let sql = "SELECT number, name_key, coalesce(phone, '') FROM participant WHERE event = ? ORDER BY number DESC";
        let found = self.tables.rows(sql, [self.id], |row| {
            let text = |column| row.get_ref(column)?.as_str().map_err(Error::damaged);
            Ok(is_wanted(text(1)?, text(2)?).then(|| row.get(0)).transpose()?)
        })?;
        Ok(found.into_iter().flatten().collect())
    }

    /// A page of participants, newest first.
    pub(crate) fn latest_participants(self, skip: usize, most: usize) -> Result<Vec<Participant>> {
        let sql = format!("{SELECT} WHERE event = ? ORDER BY number DESC LIMIT ? OFFSET ?");
        self.tables.rows(&sql, params![self.id, most as i64, skip as i64], read)
    }

    pub(crate) fn participant_count(self) -> Result<usize> {
        self.tables.number("SELECT count(*) FROM participant WHERE event = ?", [self.id])
    }

    pub(crate) fn participant(self, number: u32) -> Result<Option<Participant>> {
        let sql = format!("{SELECT} WHERE event = ? AND number = ?");
        self.tables.first(&sql, params![self.id, number], read)
    }

    pub(crate) fn namesakes(self, name: &Name) -> Result<Vec<Participant>> {
        // Left to itself, SQLite walks the event's whole primary key.
        let sql =
            format!("{SELECT} INDEXED BY participant_by_name WHERE event = ? AND name_key = ?");
        self.tables.rows(&sql, params![self.id, name.key()], read)
    }

    pub(crate) fn holder_count(self) -> Result<usize> {
        let sql =
            "SELECT count(DISTINCT participant) FROM holding INDEXED BY holding_by_participant
                   WHERE event = ? AND participant IS NOT NULL";
        self.tables.number(sql, [self.id])
    }

    /// Those who hold no card among the `newest` participants, oldest first.
    pub(crate) fn names_without_cards(self, newest: u32) -> Result<Vec<Name>> {
        let sql = "SELECT name FROM (
                       SELECT number, name FROM participant WHERE event = ?1 ORDER BY number DESC LIMIT ?2
                   ) WHERE NOT EXISTS (
                       SELECT 1 FROM holding INDEXED BY holding_by_participant
                       WHERE event = ?1 AND participant = number
                   ) ORDER BY number";
        self.tables.rows(sql, params![self.id, newest], |row| parsed(row, 0))
    }

    pub(crate) fn cards_held_by(self, participant: u32) -> Result<usize> {
        let sql = "SELECT count(*) FROM holding WHERE event = ? AND participant = ?";
        self.tables.number(sql, params![self.id, participant])
    }

    pub(crate) fn next_participant_number(self) -> Result<u32> {
        self.unused_number("participant")
    }

    pub(crate) fn insert_participant(
        self,
        name: Name,
        phone: Option<PhoneNumber>,
    ) -> Result<Participant> {
        let participant = Participant { number: self.next_participant_number()?, name, phone };
        self.save_participant(&participant)?;
        Ok(participant)
    }

    pub(crate) fn save_participant(self, participant: &Participant) -> Result<()> {
        let Participant { number, name, phone } = participant;
        let values = params![self.id, number, name.as_str(), name.key(), text(phone.as_ref())];
        self.tables.execute("REPLACE INTO participant VALUES (?, ?, ?, ?, ?)", values)
    }

    /// Removes someone. Their cards lose the name, also in past rounds.
    pub(crate) fn delete_participant(self, number: u32) -> Result<()> {
        let run = |sql| self.tables.execute(sql, params![self.id, number]);
        run("UPDATE round_holder SET participant = NULL WHERE event = ? AND participant = ?")?;
        run("INSERT OR IGNORE INTO round_holder
             SELECT event, round.number, serial, NULL FROM round JOIN holding USING (event, series)
             WHERE event = ? AND participant = ? AND setup IS NOT NULL")?;
        run("DELETE FROM guest WHERE event = ? AND participant = ?")?;
        self.delete_and_retire("participant", number)?;
        run(
            "DELETE FROM holding WHERE event = ? AND participant = ? AND state = 0 AND seller IS NULL",
        )?;
        run("UPDATE holding SET participant = NULL WHERE event = ? AND participant = ?")
    }
}
