//! The row of an event.

use model::{EventName, Settings};
use quermesse_bingo::{Format, Name};
use rusqlite::{Row, params};
use sha2::{Digest, Sha256};

use super::EventTables;
use crate::store::{Error, History, Result, Tables, optional, parsed, text};

#[derive(Debug, Clone)]
pub(crate) struct Event {
    id: i64,
    writes: i64,
    hall_writes: i64,
    pub name: EventName,
    pub settings: Settings,
    pub format: Option<Format>,
    /// Set in a rehearsal, where nothing is random.
    pub seed: Option<Name>,
    pub card_key: [u8; 32],
    copied_from: Option<[u8; 32]>,
    pub bar_code_salt: String,
}

impl Event {
    /// A number that is never given to another event of this file.
    pub(crate) fn id(&self) -> i64 {
        self.id
    }

    /// A digest that an event shares with the copies that have its people.
    pub(crate) fn family(&self) -> [u8; 32] {
        self.copied_from.unwrap_or_else(|| Sha256::digest(self.card_key).into())
    }

    /// Grows with every change, and also when another event takes this one's name.
    pub(crate) fn revision(&self) -> (i64, i64) {
        (self.id, self.writes)
    }

    /// The same, for the changes that touch what the hall sees.
    pub(crate) fn hall_revision(&self) -> (i64, i64) {
        (self.id, self.hall_writes)
    }
}

const SELECT: &str = "SELECT event, name, title, date, kind, range, count, grid, tie_rule, \
                      cardless, seed, card_key, revision, presentation, words, \
                      copied_from, bar_code_salt, hall_revision, is_remote FROM event";

fn read(row: &Row) -> Result<Event> {
    let settings = Settings {
        title: parsed(row, 2)?,
        date: optional(row, 3)?,
        presentation: parsed(row, 13)?,
        kind: parsed(row, 4)?,
        range: optional(row, 5)?,
        count: row.get::<_, Option<u16>>(6)?.map(usize::from),
        grid: optional(row, 7)?,
        tie_rule: parsed(row, 8)?,
        cardless: row.get(9)?,
        is_remote: row.get("is_remote")?,
        words: optional(row, 14)?,
    };
    Ok(Event {
        id: row.get(0)?,
        writes: row.get(12)?,
        hall_writes: row.get("hall_revision")?,
        name: parsed(row, 1)?,
        format: settings.format().map_err(Error::damaged)?,
        settings,
        seed: optional(row, 10)?,
        card_key: row.get(11)?,
        copied_from: row.get(15)?,
        bar_code_salt: row.get(16)?,
    })
}

impl<'a> Tables<'a> {
    /// Every event, newest first.
    pub(crate) fn events(self) -> Result<Vec<Event>> {
        self.rows(&format!("{SELECT} ORDER BY event DESC"), [], read)
    }

    /// The events of a damaged file that can be read, oldest first, and whether that is all.
    pub(crate) fn readable_events(self) -> (Vec<Event>, bool) {
        let mut events = Vec::new();
        let rows = self.rows(&format!("{SELECT} ORDER BY event"), [], |row| {
            Ok(read(row).map(|event| events.push(event)).is_ok())
        });
        let written = self.number("SELECT count(*) FROM checksum WHERE source = 'event'", []);
        let is_all = rows.is_ok_and(|were_read| !were_read.contains(&false))
            && written.is_ok_and(|written| written <= events.len());
        (events, is_all)
    }

    pub(crate) fn event(self, name: &EventName) -> Result<Option<Event>> {
        self.first(&format!("{SELECT} WHERE name = ?"), [name.as_str()], read)
    }

    pub(crate) fn of(self, event: &Event) -> EventTables<'a> {
        EventTables { tables: self, id: event.id }
    }

    pub(crate) fn insert_event(
        self,
        name: &EventName,
        settings: &Settings,
        seed: Option<&Name>,
        card_key: [u8; 32],
    ) -> Result<Event> {
        self.execute(
            "INSERT INTO event (name, seed, card_key, title, kind, tie_rule, cardless)
             VALUES (?, ?, ?, '', '', '', 0)",
            params![name.as_str(), text(seed), card_key],
        )?;
        EventTables { tables: self, id: self.0.last_insert_rowid() }.save_settings(settings)?;
        self.event(name)?.ok_or_else(|| Error::damaged("an event vanished as it was made"))
    }
}

impl<'a> EventTables<'a> {
    pub(crate) fn history(self) -> History<'a> {
        History { tables: self.tables, event: self.id }
    }

    pub(crate) fn save_settings(self, settings: &Settings) -> Result<()> {
        let Settings {
            title,
            date,
            kind,
            range,
            count,
            grid,
            tie_rule,
            cardless,
            is_remote,
            presentation,
            words,
        } = settings;
        let sql = "UPDATE event SET title = ?, date = ?, kind = ?, range = ?, count = ?, grid = ?,
                   tie_rule = ?, cardless = ?, is_remote = ?, presentation = ?, words = ?
                   WHERE event = ?";
        let values = params![
            title.as_str(),
            text(date.as_ref()),
            kind.to_string(),
            text(*range),
            count.map(|count| count as i64),
            text(*grid),
            tie_rule.to_string(),
            cardless,
            is_remote,
            presentation.to_string(),
            text(words.as_ref()),
            self.id,
        ];
        self.tables.execute(sql, values)
    }

    /// An event that printed them does. A later one does only while no event here can be their owner.
    pub(crate) fn takes_unmarked_bar_codes(self) -> Result<bool> {
        let sql = "SELECT coalesce(has_unmarked_bar_codes,
                       NOT EXISTS (SELECT 1 FROM event WHERE has_unmarked_bar_codes))
                   FROM event WHERE event = ?";
        Ok(self.tables.number(sql, [self.id])? > 0)
    }

    /// A copy has no paper yet, whatever its original printed.
    pub(crate) fn mark_as_a_copy(self, family: Option<[u8; 32]>) -> Result<()> {
        let sql = "UPDATE event SET has_unmarked_bar_codes = 0, copied_from = ? WHERE event = ?";
        self.tables.execute(sql, params![family, self.id])
    }

    pub(crate) fn bump_revision(self, touches_the_hall: bool) -> Result<()> {
        let sql = "UPDATE event SET revision = revision + 1, hall_revision = hall_revision + ?
                   WHERE event = ?";
        self.tables.execute(sql, params![touches_the_hall, self.id])
    }

    pub(crate) fn rename_event(self, name: &EventName) -> Result<()> {
        self.tables.erase_receipts(self.id)?;
        let sql = "UPDATE event SET name = ? WHERE event = ?";
        self.tables.execute(sql, params![name.as_str(), self.id])
    }

    pub(crate) fn delete_event(self) -> Result<()> {
        self.tables.erase_receipts(self.id)?;
        self.tables.execute("DELETE FROM event WHERE event = ?", [self.id])
    }
}
