//! Cards, packed in pages.

use std::ops::RangeInclusive;

use quermesse_bingo::{Card, Deck, Format, Serial, SerialSet};
use rusqlite::params;

use super::EventTables;
use crate::store::{Error, Result};

/// Small enough to rewrite for one typed card, large enough to load 100,000 in a few reads.
const PAGE: u32 = 1024;

/// The lowest and highest of some serials.
pub(super) fn span(serials: &SerialSet) -> RangeInclusive<u32> {
    let first = serials.runs().next().map_or(1, |(first, _)| first.get());
    first..=serials.runs().last().map_or(0, |(_, last)| last.get())
}

/// Stretches that cover some serials, or all when none are given. They are in order and share no
/// page, so a few cards that lie far apart are read without those between them.
pub(super) fn spans(serials: Option<&SerialSet>) -> Vec<RangeInclusive<u32>> {
    let Some(serials) = serials else { return vec![0..=u32::MAX] };
    let runs = Vec::from_iter(serials.runs().map(|(first, last)| (first.get(), last.get())));
    let near = runs.chunk_by(|before, after| after.0 - before.1 < PAGE);
    near.map(|runs| runs[0].0..=runs[runs.len() - 1].1).collect()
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
        let pages = spans(serials).into_iter().map(|span| span.start() / PAGE..=span.end() / PAGE);
        let deck = self.pages(format, series, grid, pages)?;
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
            let mut deck = self.pages(format, series, grid, [page..=page])?;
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
            let deck = self.pages(format, series, grid, [page..=page])?;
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
        stretches: impl IntoIterator<Item = RangeInclusive<u32>>,
    ) -> Result<Deck> {
        let mut statement = self.tables.0.prepare_cached(
            "SELECT cards FROM card_page
             WHERE event = ? AND series = ? AND grid = ? AND page BETWEEN ? AND ? ORDER BY page",
        )?;
        let mut deck = Deck::new(format);
        for pages in stretches {
            let values = params![self.id, series, grid as i64, pages.start(), pages.end()];
            let mut rows = statement.query(values)?;
            while let Some(row) = rows.next()? {
                deck = append(deck, row)?;
            }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_that_lie_far_apart_are_read_apart_and_no_page_twice() {
        let of = |serials: &str| spans(Some(&serials.parse().unwrap()));
        assert_eq!(of("5,9-12,87654,876540-876549"), [5..=12, 87654..=87654, 876540..=876549]);
        assert_eq!(of("1024,2047,3071"), [1024..=2047, 3071..=3071]);
    }
}
