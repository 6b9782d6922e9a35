//! Copying an event's rows, within a file or between two.

use model::words::joined;
use rusqlite::{config::DbConfig, params_from_iter};

use super::EventTables;
use crate::store::{Error, Result, sums};

const LISTS: &str = "kept_list";
const DRESS: [&str; 4] = ["hall", "picture", "sponsor", "sheet"];
const PEOPLE_AND_CARDS: [&str; 7] =
    ["retired", "participant", "guest", "linked_card", "series", "card_page", "seller"];

impl EventTables<'_> {
    /// Copies what every copy of an event has.
    pub(crate) fn copy_dress_to(self, target: EventTables) -> Result<()> {
        self.copy(target, |table| DRESS.contains(&table))
    }

    /// Copies people, series and cards into an event of the same file that has none, and none of
    /// the book. A card that the book sold or gave goes back to the stock, unless `sold_stay`; one
    /// that was in play with no price, or that a guest took, stays in play.
    pub(crate) fn copy_cards_to(self, target: EventTables, sold_stay: bool) -> Result<()> {
        self.copy(target, |table| PEOPLE_AND_CARDS.contains(&table))?;
        let sql = "INSERT INTO holding (event, series, serial, participant, seller, state, price)
                   SELECT ?2, series, serial, participant, iif(?3, seller, NULL), state, iif(price = 0, 0, NULL)
                   FROM holding WHERE event = ?1 AND (
                       state = 0 AND seller IS NULL
                       OR state = 1 AND (?3 OR price IS NULL OR price = 0
                           AND (series, serial) IN (SELECT series, serial FROM guest WHERE event = ?1)))";
        self.tables.execute(sql, (self.id, target.id, sold_stay))
    }

    /// Erases every card's numbers, for a copy that has other balls. Holders and sales stay.
    pub(crate) fn erase_numbers(self) -> Result<()> {
        self.tables.execute("DELETE FROM card_page WHERE event = ?", [self.id])
    }

    /// Copies every row of every table that has an `event` column into an event that has none.
    pub(crate) fn copy_all_to(self, target: EventTables) -> Result<()> {
        self.copy(target, |table| table != "event")?;
        let event =
            sums::tables(target.tables.0)?.into_iter().filter(|table| table.name == "event");
        let mut columns: Vec<String> = event.flat_map(|table| table.columns).collect();
        columns.retain(|column| {
            !["event", "name", "revision", "hall_revision"].contains(&column.as_str())
        });
        let (names, places) = (columns.join(", "), joined(vec!["?"; columns.len()], ", "));
        let select = format!("SELECT {names} FROM event WHERE event = ?");
        let update = format!("UPDATE event SET ({names}) = ({places}) WHERE event = {}", target.id);
        let copied = self.tables.first(&select, [self.id], |row| {
            let values = (0..columns.len()).map(|column| row.get_ref_unwrap(column));
            target.tables.execute(&update, params_from_iter(values))
        });
        copied.map(drop)
    }

    /// The teacher's lists belong to no event, and travel in the backups of all.
    pub(crate) fn copy_word_lists_to(self, target: EventTables) -> Result<()> {
        for table in sums::tables(target.tables.0)?.iter().filter(|table| table.name == LISTS) {
            if !table.changed(self.tables.0, None)?.is_empty() {
                return Err(Error::changed(LISTS));
            }
            self.tables.copy_table(table, None, target.tables)?;
        }
        Ok(())
    }

    /// Changes when those lists do.
    pub(crate) fn word_lists_version(self) -> Result<i64> {
        let sql = "SELECT sum FROM checksum WHERE source = ?";
        let sums = self.tables.rows(sql, [LISTS], |row| Ok(row.get::<_, i64>(0)?))?;
        Ok(sums.into_iter().fold(0, |all, sum| all ^ sum))
    }

    /// The bytes that its cards take, which are nearly all of a large event.
    pub(crate) fn size_of_cards(self) -> Result<usize> {
        let sql = "SELECT coalesce(sum(size), 0) FROM (
                     SELECT length(cards) AS size FROM card_page NOT INDEXED WHERE event = ?1 UNION ALL
                     SELECT length(cards) FROM round_deck NOT INDEXED WHERE event = ?1)";
        self.tables.number(sql, [self.id])
    }

    fn copy(self, target: EventTables, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        let file = target.tables.0;
        let tables = sums::tables(file)?;
        let mut wanted =
            tables.iter().filter(|table| table.event.is_some() && is_wanted(&table.name));
        // A table may refer to one that was made after it.
        file.pragma_update(None, "defer_foreign_keys", true)?;
        // The tally is copied as it is: counting each holding again would double the time. The
        // temporary triggers, which keep the checksums, still run.
        let run_triggers =
            |is_on| file.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, is_on);
        run_triggers(false)?;
        let events = Some((self.id, target.id));
        let copied =
            wanted.try_for_each(|table| self.tables.copy_table(table, events, target.tables));
        run_triggers(true)?;
        copied
    }
}
