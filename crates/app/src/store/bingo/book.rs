//! The book: entries of money, and the cards that each one moved.

use jiff::Timestamp;
use model::{EntryKind, Method, Money, Whereabouts};
use quermesse_bingo::{Name, Serial, SerialSet};
use rusqlite::{Row, params};

use super::{
    EventTables,
    cards::span,
    holdings::{state_of, whereabouts},
};
use crate::store::{Error, Result, json, optional, parsed, size, text};

#[derive(Debug, Clone)]
pub struct Entry {
    pub number: u32,
    pub at: Timestamp,
    /// A helper, or else the organiser.
    pub author: Option<u32>,
    pub kind: EntryKind,
    pub seller: Option<u32>,
    /// The helper in whose till the amount is.
    pub till: Option<u32>,
    /// What came in; negative when it went out.
    pub amount: Money,
    pub method: Method,
    pub note: Option<Name>,
    pub reverses: Option<u32>,
    pub reversed_by: Option<u32>,
}

impl Entry {
    /// Whether it is neither a reversal nor reversed.
    pub fn stands(&self) -> bool {
        self.reverses.or(self.reversed_by).is_none()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Movement {
    pub series: u32,
    pub serials: SerialSet,
    pub origin: Whereabouts,
    pub target: Whereabouts,
    /// How much the sum of their prices grew.
    pub value: Money,
    /// Runs of cards, in order: how many, and the participant and the price that they had.
    pub earlier: Vec<(usize, Option<u32>, Option<i64>)>,
    /// The deal that they were in.
    pub deal: Option<u32>,
}

impl Movement {
    /// Whose the card was before, if it is one of these.
    pub(crate) fn holder_of(&self, card: Serial) -> Option<Option<u32>> {
        let index = self
            .serials
            .contains(card)
            .then(|| self.serials.iter().position(|own| own == card))??;
        let mut holders = self.earlier.iter().flat_map(|run| std::iter::repeat_n(run.1, run.0));
        Some(holders.nth(index).flatten())
    }

    /// Whether its cards stayed where they were, and only their shares of a deal changed.
    pub(crate) fn only_reprices(&self) -> bool {
        self.origin == self.target && self.deal.is_some()
    }
}

/// How many cards left a seller unsold.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Returns {
    pub cards: usize,
    /// How many of them went on to another seller.
    pub passed_on: usize,
}

/// The sum of the entries that stand, and that are alike in all of this.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Takings {
    pub kind: EntryKind,
    pub seller: Option<u32>,
    pub till: Option<u32>,
    pub method: Method,
    pub amount: Money,
}

/// Some of the book's entries.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    All,
    OfSeller(u32),
    /// A seller's entries, and those of several sellers that include this one.
    WithSeller(u32),
    OfTill(u32),
    /// Income and expenses that are no sale.
    Others,
}

impl Part {
    /// What follows `FROM entry`, and the value of its `?2`.
    fn clause(self) -> (&'static str, u32) {
        match self {
            Self::All => ("WHERE event = ?1 AND ?2", 1),
            Self::OfSeller(seller) => ("INDEXED BY entry_by_seller WHERE event = ?1 AND seller = ?2", seller),
            Self::WithSeller(seller) => (
                "WHERE event = ?1 AND number IN (
                     SELECT number FROM entry INDEXED BY entry_by_seller WHERE event = ?1 AND seller = ?2
                     UNION SELECT entry FROM movement INDEXED BY movement_of_returns WHERE event = ?1 AND origin_seller = ?2
                       AND origin_seller NOT NULL AND target_seller IS NOT origin_seller
                     UNION SELECT entry FROM movement INDEXED BY movement_by_seller WHERE event = ?1 AND target_seller = ?2)",
                seller,
            ),
            Self::OfTill(helper) => ("INDEXED BY entry_by_till WHERE event = ?1 AND till = ?2", helper),
            Self::Others => ("WHERE event = ?1 AND ?2 AND kind IN ('receita', 'despesa')", 1),
        }
    }
}

/// Which entries of a [`Part`] a person wants to read.
#[derive(Debug, Clone, Copy)]
pub enum Filter {
    All,
    /// All but the piles, whose every card is an entry.
    NoScans,
    Scans,
    Money,
    /// The payments by Pix.
    Pix,
}

impl Filter {
    fn condition(self) -> &'static str {
        match self {
            Self::All => "1",
            Self::NoScans => "kind NOT IN ('canhoto', 'sobra')",
            Self::Scans => "kind IN ('canhoto', 'sobra')",
            Self::Money => "amount != 0",
            Self::Pix => "amount != 0 AND method = 'pix'",
        }
    }
}

/// [`Entry::stands`], in SQL.
const STANDS: &str = "reverses IS NULL AND reversed_by IS NULL";
const ENTRIES: &str = "SELECT number, at, author, kind, seller, till, amount, method, note, reverses, reversed_by FROM entry";

fn entry(row: &Row) -> Result<Entry> {
    Ok(Entry {
        number: row.get(0)?,
        at: Timestamp::from_second(row.get::<_, u32>(1)?.into()).map_err(Error::damaged)?,
        author: row.get(2)?,
        kind: parsed(row, 3)?,
        seller: row.get(4)?,
        till: row.get(5)?,
        amount: Money(row.get(6)?),
        method: parsed(row, 7)?,
        note: optional(row, 8)?,
        reverses: row.get(9)?,
        reversed_by: row.get(10)?,
    })
}

impl EventTables<'_> {
    /// Whether the event has a price, a seller, a helper or any money.
    pub(crate) fn keeps_a_book(self) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM series WHERE event = ?1 AND price IS NOT NULL)
                       OR EXISTS (SELECT 1 FROM seller WHERE event = ?1 AND NOT is_removed)
                       OR EXISTS (SELECT 1 FROM helper WHERE event = ?1)
                       OR EXISTS (SELECT 1 FROM entry WHERE event = ?1 AND amount != 0)";
        Ok(self.tables.number(sql, [self.id])? > 0)
    }

    pub(crate) fn entry_count(self) -> Result<usize> {
        self.tables.number("SELECT coalesce(max(number), 0) FROM entry WHERE event = ?", [self.id])
    }

    pub(crate) fn entry(self, number: u32) -> Result<Option<Entry>> {
        let sql = format!("{ENTRIES} WHERE event = ? AND number = ?");
        self.tables.first(&sql, params![self.id, number], entry)
    }

    /// A page of entries, newest first.
    pub(crate) fn entries(self, part: Part, skip: usize, most: usize) -> Result<Vec<Entry>> {
        self.filtered_entries(part, Filter::All, skip, most)
    }

    pub(crate) fn filtered_count(self, part: Part, filter: Filter) -> Result<usize> {
        let (clause, whose) = part.clause();
        let sql = format!("SELECT count(*) FROM entry {clause} AND {}", filter.condition());
        self.tables.number(&sql, params![self.id, whose])
    }

    pub(crate) fn filtered_entries(
        self,
        part: Part,
        filter: Filter,
        skip: usize,
        most: usize,
    ) -> Result<Vec<Entry>> {
        let ((clause, whose), most) = (part.clause(), i64::try_from(most).unwrap_or(-1));
        let condition = filter.condition();
        let sql =
            format!("{ENTRIES} {clause} AND {condition} ORDER BY number DESC LIMIT ?3 OFFSET ?4");
        self.tables.rows(&sql, params![self.id, whose, most, skip as i64], entry)
    }

    /// The sums of the entries that come after one.
    pub(crate) fn takings(self, part: Part, after: u32) -> Result<Vec<Takings>> {
        let (clause, whose) = part.clause();
        let sql = format!(
            "SELECT kind, seller, till, method, sum(amount) FROM entry
             {clause} AND number > ?3 AND amount != 0 AND {STANDS} GROUP BY 1, 2, 3, 4"
        );
        self.tables.rows(&sql, params![self.id, whose, after], |row| {
            let (kind, method, amount) = (parsed(row, 0)?, parsed(row, 3)?, Money(row.get(4)?));
            Ok(Takings { kind, seller: row.get(1)?, till: row.get(2)?, method, amount })
        })
    }

    /// The last closing of a till that stands, or 0.
    pub(crate) fn last_closing(self, helper: u32) -> Result<u32> {
        let (clause, _) = Part::OfTill(helper).clause();
        let sql = format!(
            "SELECT coalesce(max(number), 0) FROM entry {clause} AND kind = 'fechamento' AND {STANDS}"
        );
        Ok(self.tables.number(&sql, params![self.id, helper])? as u32)
    }

    /// The returns of one seller, or of each.
    pub(crate) fn returns(self, seller: Option<u32>) -> Result<Vec<(u32, Returns)>> {
        let sql = format!(
            "SELECT origin_seller, sum(cards), sum(cards * (target_seller NOT NULL))
             FROM movement INDEXED BY movement_of_returns
             CROSS JOIN entry ON entry.event = movement.event AND number = entry
             WHERE movement.event = ? AND origin_seller BETWEEN ? AND ?
               AND origin_seller NOT NULL AND target_seller IS NOT origin_seller AND {STANDS} GROUP BY 1"
        );
        let values = params![self.id, seller.unwrap_or(0), seller.unwrap_or(u32::MAX)];
        self.tables.rows(&sql, values, |row| {
            Ok((row.get(0)?, Returns { cards: size(row, 1)?, passed_on: size(row, 2)? }))
        })
    }

    /// The cards that have ever come back to the stock, also by a reversal; or only those that
    /// were sold before it.
    pub(crate) fn returned_to_stock(self, series: u32, only_sold: bool) -> Result<SerialSet> {
        let sql = "SELECT serials FROM movement WHERE event = ? AND series = ?
                   AND target = 0 AND target_seller IS NULL AND (origin = 1 OR NOT ?)";
        let all =
            self.tables.rows(sql, params![self.id, series, only_sold], |row| parsed(row, 0))?;
        Ok(all.iter().flat_map(SerialSet::iter).collect())
    }

    /// The entries that stand and took cards from their buyers, oldest first.
    pub(crate) fn undone_sales(self) -> Result<Vec<u32>> {
        let sql = format!(
            "SELECT DISTINCT entry FROM movement JOIN entry ON entry.event = movement.event AND number = entry
             WHERE movement.event = ? AND origin = 1 AND target != 1 AND {STANDS} ORDER BY 1"
        );
        self.tables.rows(&sql, [self.id], |row| Ok(row.get(0)?))
    }

    pub(crate) fn movements(self, entry: u32) -> Result<Vec<Movement>> {
        let sql =
            "SELECT series, serials, origin, origin_seller, target, target_seller, value, earlier, deal
                   FROM movement WHERE event = ? AND entry = ? ORDER BY line";
        self.tables.rows(sql, params![self.id, entry], |row| {
            Ok(Movement {
                series: row.get(0)?,
                serials: parsed(row, 1)?,
                origin: whereabouts(row, 2)?,
                target: whereabouts(row, 4)?,
                value: Money(row.get(6)?),
                earlier: json(row, 7)?,
                deal: row.get(8)?,
            })
        })
    }

    /// The entries after one that moved any of these cards, oldest first. To reprice is not to move.
    pub(crate) fn entries_moving(
        self,
        series: u32,
        serials: &SerialSet,
        after: u32,
    ) -> Result<Vec<Entry>> {
        let sql = "SELECT entry, serials FROM movement
                   WHERE event = ? AND entry > ? AND series = ? AND last >= ? AND first <= ?
                     AND NOT (origin = target AND origin_seller IS target_seller AND deal NOT NULL)
                   ORDER BY entry";
        let span = span(serials);
        let near = self.tables.rows(
            sql,
            params![self.id, after, series, span.start(), span.end()],
            |row| Ok((row.get::<_, u32>(0)?, parsed::<SerialSet>(row, 1)?)),
        )?;
        let overlapping = near.into_iter().filter(|(_, moved)| moved.without(serials) != *moved);
        let mut numbers = Vec::from_iter(overlapping.map(|(number, _)| number));
        numbers.dedup();
        numbers.into_iter().filter_map(|number| self.entry(number).transpose()).collect()
    }

    pub(crate) fn append_to_book(self, entry: &Entry, movements: &[Movement]) -> Result<()> {
        let Entry {
            number, at, author, kind, seller, till, amount, method, note, reverses, ..
        } = entry;
        let at = at.as_second().max(0) as u32;
        let (kind, method, note) = (kind.to_string(), method.to_string(), text(note.as_ref()));
        self.tables.execute(
            "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            params![
                self.id, number, at, author, kind, seller, till, amount.0, method, note, reverses
            ],
        )?;
        let sql = "UPDATE entry SET reversed_by = ? WHERE event = ? AND number = ?";
        self.tables.execute(sql, params![number, self.id, reverses])?;
        for (line, Movement { series, serials, origin, target, value, earlier, deal }) in
            (0..).zip(movements)
        {
            let (span, earlier) = (span(serials), serde_json::json!(earlier).to_string());
            self.tables.execute(
                "INSERT INTO movement VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    self.id,
                    number,
                    line,
                    series,
                    serials.to_string(),
                    span.start(),
                    span.end(),
                    serials.len() as i64,
                    state_of(*origin),
                    origin.seller(),
                    state_of(*target),
                    target.seller(),
                    value.0,
                    earlier,
                    deal
                ],
            )?;
        }
        Ok(())
    }
}
