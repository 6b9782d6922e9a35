//! What must hold between an event's rows, which SQLite's own checks know nothing of.

use quermesse_bingo::Name;

use super::EventTables;
use crate::store::{Error, Result, parsed, sums};

/// Each fault, with a query that counts the rows that have it.
const RULES: [(&str, &str); 7] = [
    (
        "a card is held by nobody, or is in no series",
        "SELECT count(*) FROM holding WHERE event = ?1 AND (state NOT IN (0, 1, 2) OR state != 1 AND price NOT NULL
           OR seller IS NOT NULL AND seller NOT IN (SELECT number FROM seller WHERE event = ?1)
           OR series NOT IN (SELECT number FROM series WHERE event = ?1)
           OR participant IS NOT NULL AND participant NOT IN (SELECT number FROM participant WHERE event = ?1))",
    ),
    (
        "the tally is not that of the cards",
        "WITH counted AS (SELECT series, state, coalesce(seller, 0), count(*), count(price),
           sum(price IS 0), coalesce(sum(price), 0) FROM holding WHERE event = ?1 GROUP BY 1, 2, 3),
         kept AS (SELECT series, state, seller, cards, priced, free, value FROM tally WHERE event = ?1 AND cards)
         SELECT EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM kept)
           OR EXISTS (SELECT * FROM kept EXCEPT SELECT * FROM counted)",
    ),
    (
        "cards are in no series",
        "SELECT count(*) FROM card_page AS page WHERE event = ?1 AND NOT EXISTS
           (SELECT 1 FROM series WHERE event = ?1 AND number = page.series AND grid < grids)",
    ),
    (
        "a log is of no round",
        "SELECT count(*) FROM round_log WHERE event = ?1
           AND round NOT IN (SELECT number FROM round WHERE event = ?1 AND setup IS NOT NULL)",
    ),
    (
        "the book has a gap",
        "SELECT coalesce(max(number), 0) != count(*) FROM entry WHERE event = ?1",
    ),
    (
        "cards were moved by no entry",
        "SELECT count(*) FROM movement WHERE event = ?1
           AND entry NOT BETWEEN 1 AND (SELECT count(*) FROM entry WHERE event = ?1)",
    ),
    (
        "a log has a gap",
        "SELECT count(*) FROM (SELECT 1 FROM round_log WHERE event = ?1 GROUP BY round
           HAVING max(number) != count(*))",
    ),
];

impl EventTables<'_> {
    /// Fails unless the event's rows are those that were written.
    pub(crate) fn require_unchanged(self) -> Result<()> {
        self.require_unchanged_in(|_| true)
    }

    /// Checks only the tables that the accounts add up, which is quick.
    pub(crate) fn require_unchanged_sums(self) -> Result<()> {
        self.require_unchanged_in(|table| ["entry", "tally", "series", "deal"].contains(&table))
    }

    fn require_unchanged_in(self, is_checked: fn(&str) -> bool) -> Result<()> {
        let file = self.tables.0;
        let tables = if self.tables.has_sums()? { sums::tables(file)? } else { Vec::new() };
        for table in tables.iter().filter(|table| table.event.is_some() && is_checked(&table.name))
        {
            if !table.changed(file, Some(self.id))?.is_empty() {
                return Err(Error::changed(&table.name));
            }
        }
        Ok(())
    }

    pub(crate) fn require_related(self) -> Result<()> {
        for (fault, sql) in RULES {
            if self.tables.number(sql, [self.id])? > 0 {
                return Err(Error::damaged(fault));
            }
        }
        let sql = "SELECT name, name_key FROM participant WHERE event = ?";
        let agree = self.tables.rows(sql, [self.id], |row| {
            Ok(parsed::<Name>(row, 0)?.key() == row.get::<_, String>(1)?)
        })?;
        if agree.contains(&false) { Err(Error::damaged("a name is not its key")) } else { Ok(()) }
    }
}
