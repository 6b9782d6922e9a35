//! Cards that are priced together.

use model::Price;
use rusqlite::params;

use super::{
    EventTables,
    series::{price_columns, price_in},
};
use crate::store::{Error, Result};

/// One sale, or a seller's block. A block is open while the seller holds any of its cards.
#[derive(Debug, Clone, Copy)]
pub struct Deal {
    pub number: u32,
    pub series: u32,
    pub price: Option<Price>,
    /// How many bundles someone counted. With none, as many as fit.
    pub bundles: Option<usize>,
}

impl EventTables<'_> {
    pub(crate) fn deal(self, number: u32) -> Result<Deal> {
        let sql = "SELECT series, price, bundle, (
                       SELECT bundles FROM bundle_count WHERE event = ?1 AND deal = ?2
                       ORDER BY entry DESC LIMIT 1)
                   FROM deal WHERE event = ?1 AND number = ?2";
        let found = self.tables.first(sql, params![self.id, number], |row| {
            let bundles = row.get::<_, Option<u32>>(3)?.map(|bundles| bundles as usize);
            Ok(Deal { number, series: row.get(0)?, price: price_in(row, 1)?, bundles })
        })?;
        found.ok_or_else(|| Error::damaged("a card is in no known deal"))
    }

    pub(crate) fn insert_block(self, series: u32, price: Option<Price>) -> Result<Deal> {
        self.insert_deal(series, price, true)
    }

    pub(crate) fn insert_sale(self, series: u32, price: Price) -> Result<Deal> {
        self.insert_deal(series, Some(price), false)
    }

    fn insert_deal(self, series: u32, price: Option<Price>, is_a_block: bool) -> Result<Deal> {
        let (number, (each, bundle)) = (self.unused_number("deal")?, price_columns(price));
        let values = params![self.id, number, series, each, bundle, is_a_block];
        self.tables.execute("INSERT INTO deal VALUES (?, ?, ?, ?, ?, ?)", values)?;
        Ok(Deal { number, series, price, bundles: None })
    }

    /// The blocks that a seller still holds cards of, oldest first.
    pub(crate) fn open_blocks(self, series: u32, seller: u32) -> Result<Vec<Deal>> {
        let sql = "SELECT DISTINCT deal FROM holding INDEXED BY holding_by_seller
                   WHERE event = ? AND seller = ? AND series = ? AND state = 0 ORDER BY 1";
        self.tables.rows(sql, params![self.id, seller, series], |row| self.deal(row.get(0)?))
    }

    pub(crate) fn last_block(self, series: u32, seller: u32) -> Result<Option<Deal>> {
        let sql = "SELECT deal FROM holding INDEXED BY holding_by_seller
                   WHERE event = ?1 AND seller = ?2 AND series = ?3
                     AND (SELECT is_a_block FROM deal WHERE event = ?1 AND number = holding.deal)
                   ORDER BY deal DESC LIMIT 1";
        self.tables.first(sql, params![self.id, seller, series], |row| self.deal(row.get(0)?))
    }

    pub(crate) fn has_deal_at_another_price(
        self,
        series: u32,
        price: Option<Price>,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM deal
                   WHERE event = ? AND series = ? AND (price, bundle) IS NOT (?, ?)";
        let (each, bundle) = price_columns(price);
        Ok(self.tables.first(sql, params![self.id, series, each, bundle], |_| Ok(()))?.is_some())
    }

    /// Moves a deal's cards into another, with those that a reversal may yet bring back to it.
    pub(crate) fn merge_deal(self, number: u32, into: u32) -> Result<()> {
        ["holding", "movement"].into_iter().try_for_each(|table| {
            let sql = format!("UPDATE {table} SET deal = ? WHERE event = ? AND deal = ?");
            self.tables.execute(&sql, params![into, self.id, number])
        })
    }

    /// Blocks that were handed over with no price take the first one that their series gets.
    pub(super) fn price_unpriced_deals(self, series: u32, price: Price) -> Result<()> {
        let sql = "UPDATE deal SET price = ?, bundle = ?
                   WHERE event = ? AND series = ? AND price IS NULL";
        let (each, bundle) = price_columns(Some(price));
        self.tables.execute(sql, params![each, bundle, self.id, series])
    }

    pub(crate) fn count_bundles(self, deal: u32, entry: u32, bundles: usize) -> Result<()> {
        let values = params![self.id, deal, entry, bundles as i64];
        self.tables.execute("INSERT INTO bundle_count VALUES (?, ?, ?, ?)", values)
    }

    /// Returns the deals that the entry had counted.
    pub(crate) fn forget_bundle_counts(self, entry: u32) -> Result<Vec<u32>> {
        let sql = "DELETE FROM bundle_count WHERE event = ? AND entry = ? RETURNING deal";
        self.tables.rows(sql, params![self.id, entry], |row| Ok(row.get(0)?))
    }
}
