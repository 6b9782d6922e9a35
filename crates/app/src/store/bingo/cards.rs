//! Cards, packed in pages.

use std::ops::RangeInclusive;

use quermesse_bingo::{Card, Deck, Format, Serial, SerialSet};
use rusqlite::params;

use super::EventTables;
use crate::store::{Error, Result};

/// Small enough to rewrite for one typed card, large enough to load 100,000 in a few reads.
const PAGE: u32 = 1024;

/// The lowest and highest of some serials; of all that there can be when none are given.
pub(super) fn span(serials: Option<&SerialSet>) -> RangeInclusive<u32> {
    let Some(serials) = serials else { return 0..=u32::MAX };
    let first = serials.runs().next().map_or(1, |(first, _)| first.get());
    first..=serials.runs().last().map_or(0, |(_, last)| last.get())
}

impl EventTables<'_> {
    /// One grid of a series: whole, or only some serials.
    pub(crate) fn deck(
        self,
        format: Format,
        series: u32,
        grid: usize,
        serials: Option<&SerialSet>,
    ) -> Result<Deck> {
        let span = span(serials);
        let deck = self.pages(format, series, grid, span.start() / PAGE..=span.end() / PAGE)?;
        Ok(match serials {
            Some(serials) => deck.filter(|serial| serials.contains(serial)),
            None => deck,
        })
    }

    /// Adds or replaces cards, given in serial order.
    pub(crate) fn put_cards(
        self,
        format: Format,
        series: u32,
        grid: usize,
        cards: &[(Serial, Card)],
    ) -> Result<()> {
        for neighbours in cards.chunk_by(|a, b| a.0.get() / PAGE == b.0.get() / PAGE) {
            let page = neighbours[0].0.get() / PAGE;
            let mut deck = self.pages(format, series, grid, page..=page)?;
            neighbours.iter().for_each(|(serial, card)| deck.insert(*serial, card));
            self.save_page(series, grid, page, &deck)?;
        }
        Ok(())
    }

    /// Removes cards that exist.
    pub(crate) fn delete_cards(
        self,
        format: Format,
        series: u32,
        grid: usize,
        serials: &SerialSet,
    ) -> Result<()> {
        let mut pages: Vec<u32> = serials.iter().map(|serial| serial.get() / PAGE).collect();
        pages.dedup();
        for page in pages {
            let deck = self.pages(format, series, grid, page..=page)?;
            self.save_page(series, grid, page, &deck.filter(|serial| !serials.contains(serial)))?;
        }
        Ok(())
    }

    /// How many serials a series has, without reading them.
    pub(crate) fn card_count(self, format: Format, series: u32) -> Result<usize> {
        let sql = "SELECT coalesce(sum(length(cards)), 0) FROM card_page
                   WHERE event = ? AND series = ? AND grid = 0";
        Ok(self.tables.number(sql, params![self.id, series])? / packed_size(format))
    }

    fn pages(
        self,
        format: Format,
        series: u32,
        grid: usize,
        pages: RangeInclusive<u32>,
    ) -> Result<Deck> {
        let mut statement = self.tables.0.prepare_cached(
            "SELECT cards FROM card_page
             WHERE event = ? AND series = ? AND grid = ? AND page BETWEEN ? AND ? ORDER BY page",
        )?;
        let mut rows =
            statement.query(params![self.id, series, grid as i64, pages.start(), pages.end()])?;
        let mut deck = Deck::new(format);
        while let Some(row) = rows.next()? {
            deck = append(deck, row)?;
        }
        Ok(deck)
    }

    fn save_page(self, series: u32, grid: usize, page: u32, deck: &Deck) -> Result<()> {
        let (id, grid) = (self.id, grid as i64);
        if deck.is_empty() {
            let sql =
                "DELETE FROM card_page WHERE event = ? AND series = ? AND grid = ? AND page = ?";
            return self.tables.execute(sql, params![id, series, grid, page]);
        }
        let values = params![id, series, grid, page, deck.to_bytes()];
        self.tables.execute("REPLACE INTO card_page VALUES (?, ?, ?, ?, ?)", values)
    }
}

/// The bytes that one card takes: its serial, then its numbers.
pub(super) fn packed_size(format: Format) -> usize {
    4 + 2 * format.count()
}

/// Adds the packed cards of a row's first column.
pub(super) fn append(deck: Deck, row: &rusqlite::Row) -> Result<Deck> {
    let bytes = row.get_ref(0)?.as_blob().map_err(Error::damaged)?;
    deck.append_bytes(bytes).map_err(Error::damaged)
}
