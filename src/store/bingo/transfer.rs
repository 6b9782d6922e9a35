//! Copying an event's rows, within a file or between two.

use rusqlite::config::DbConfig;

use super::EventTables;
use crate::{store::Result, words::joined};

const DRESS: [&str; 4] = ["hall", "picture", "sponsor", "sheet"];
const SET_UP: [&str; 11] = [
    "retired",
    "participant",
    "guest",
    "series",
    "card_page",
    "holding",
    "tally",
    "seller",
    "helper",
    "entry",
    "movement",
];
const PLAY: [&str; 8] =
    ["round", "round_deck", "round_holder", "round_log", "phone_call", "cue", "revealed", "mark"];

impl EventTables<'_> {
    /// Copies what every copy of an event has.
    pub(crate) fn copy_dress_to(self, target: EventTables) -> Result<()> {
        DRESS.into_iter().try_for_each(|table| self.copy(table, target))
    }

    /// Copies people, series, cards and the book into an event that has none.
    pub(crate) fn copy_set_up_to(self, target: EventTables) -> Result<()> {
        // The tally is copied as it is: counting each holding again would double the time.
        let run_triggers =
            |is_on| target.tables.0.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, is_on);
        run_triggers(false)?;
        let copied = SET_UP.into_iter().try_for_each(|table| self.copy(table, target));
        run_triggers(true)?;
        copied
    }

    /// Of every card, for a copy that has other balls. Holders and sales stay.
    pub(crate) fn erase_numbers(self) -> Result<()> {
        self.tables.execute("DELETE FROM card_page WHERE event = ?", [self.id]).map(drop)
    }

    /// Copies both, and the rounds.
    pub(crate) fn copy_all_to(self, target: EventTables) -> Result<()> {
        self.copy_dress_to(target)?;
        self.copy_set_up_to(target)?;
        PLAY.into_iter().try_for_each(|table| self.copy(table, target))
    }

    /// In bytes. They are nearly all of a large event.
    pub(crate) fn size_of_cards(self) -> Result<usize> {
        let sql = "SELECT (SELECT coalesce(sum(length(cards)), 0) FROM card_page WHERE event = ?1)
                        + (SELECT coalesce(sum(length(cards)), 0) FROM round_deck WHERE event = ?1)";
        self.tables.number(sql, [self.id])
    }

    fn copy(self, table: &str, target: EventTables) -> Result<()> {
        let mut select =
            self.tables.0.prepare(&format!("SELECT * FROM {table} WHERE event = ?"))?;
        let columns = select.column_count();
        let places = joined(vec!["?"; columns], ", ");
        let mut insert =
            target.tables.0.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
        insert.raw_bind_parameter(1, target.id)?;
        let mut rows = select.query([self.id])?;
        while let Some(row) = rows.next()? {
            for column in 1..columns {
                insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
            }
            insert.raw_execute()?;
        }
        Ok(())
    }
}
