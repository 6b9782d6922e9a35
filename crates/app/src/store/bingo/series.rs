//! Series of cards.

use model::{Colour, Money, Pictured, Price};
use quermesse_bingo::Name;
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Result, optional, parsed, size, text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    pub number: u32,
    pub name: Name,
    pub colour: Colour,
    /// Grids on each serial's sheet, one a round.
    pub grids: usize,
    pub next_serial: u32,
    pub price: Option<Price>,
}

/// Reads the price of one card, and the bundle in the next column.
pub(super) fn price_in(row: &Row, column: usize) -> Result<Option<Price>> {
    let (each, bundle) =
        (row.get::<_, Option<i64>>(column)?.map(Money), optional(row, column + 1)?);
    Ok(each.map(|each| Price { each, bundle }))
}

pub(super) fn price_columns(price: Option<Price>) -> (Option<i64>, Option<String>) {
    (price.map(|price| price.each.0), text(price.and_then(|price| price.bundle)))
}

impl EventTables<'_> {
    pub(crate) fn series(self) -> Result<Vec<Series>> {
        let sql = "SELECT number, name, colour, grids, next_serial, price, bundle FROM series
                   WHERE event = ? ORDER BY number";
        self.tables.rows(sql, [self.id], |row| {
            Ok(Series {
                number: row.get(0)?,
                name: parsed(row, 1)?,
                colour: parsed(row, 2)?,
                grids: size(row, 3)?.max(1),
                next_serial: row.get(4)?,
                price: price_in(row, 5)?,
            })
        })
    }

    pub(crate) fn save_series(self, series: &Series) -> Result<()> {
        let Series { number, name, colour, grids, next_serial, price } = series;
        let (each, bundle) = price_columns(*price);
        let values = params![
            self.id,
            number,
            name.as_str(),
            colour.to_string(),
            *grids as i64,
            next_serial,
            each,
            bundle
        ];
        self.tables.execute("REPLACE INTO series VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        price.map_or(Ok(()), |price| self.price_unpriced_deals(*number, price))
    }

    pub(crate) fn delete_series(self, number: u32) -> Result<()> {
        self.save_picture(Pictured::Artwork(number), None)?;
        let sql = "DELETE FROM sheet WHERE event = ? AND series = ?";
        self.tables.execute(sql, params![self.id, number])?;
        self.delete_and_retire("series", number)
    }

    pub(crate) fn next_series_number(self) -> Result<u32> {
        self.unused_number("series")
    }
}
