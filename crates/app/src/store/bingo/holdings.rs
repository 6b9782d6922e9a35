//! Where each card is, and who has it.

use model::{Money, Whereabouts};
use quermesse_bingo::{Serial, SerialSet};
use rusqlite::{Row, params};

use super::{EventTables, cards::spans, serial};
use crate::store::{Error, Result, size};

/// The default is a nameless card in stock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    pub participant: Option<u32>,
    pub whereabouts: Whereabouts,
    /// What it was sold for, if it had a price: in a bundle, its share.
    pub price: Option<Money>,
    /// What it is priced with. A card that is with a seller always has one.
    pub deal: Option<u32>,
}

/// The cards of a series that are in one place.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tally {
    pub series: u32,
    pub whereabouts: Whereabouts,
    pub cards: usize,
    pub priced: usize,
    pub free: usize,
    pub value: Money,
}

pub(super) fn state_of(whereabouts: Whereabouts) -> u8 {
    match whereabouts {
        Whereabouts::Stock | Whereabouts::With(_) => 0,
        Whereabouts::Sold(_) => 1,
        Whereabouts::Void(_) => 2,
    }
}

/// Reads a card's state, and the seller in the next column.
pub(super) fn whereabouts(row: &Row, column: usize) -> Result<Whereabouts> {
    let seller: Option<u32> = row.get(column + 1)?;
    match row.get::<_, i64>(column)? {
        0 => Ok(seller.map_or(Whereabouts::Stock, Whereabouts::With)),
        1 => Ok(Whereabouts::Sold(seller)),
        2 => Ok(Whereabouts::Void(seller)),
        _ => Err(Error::damaged("a card is in no known state")),
    }
}

const SELECT: &str = "SELECT series, serial, participant, state, seller, price, deal FROM holding";

fn read(row: &Row) -> Result<(Serial, Holding)> {
    let price = row.get::<_, Option<i64>>(5)?.map(Money);
    let holding = Holding {
        participant: row.get(2)?,
        whereabouts: whereabouts(row, 3)?,
        price,
        deal: row.get(6)?,
    };
    Ok((serial(row, 1)?, holding))
}

fn with_series(row: &Row) -> Result<(u32, Serial, Holding)> {
    let (serial, holding) = read(row)?;
    Ok((row.get(0)?, serial, holding))
}

impl EventTables<'_> {
    /// A series' holdings in serial order, without the cards that are in stock and nameless.
    pub(crate) fn holdings(
        self,
        series: u32,
        serials: Option<&SerialSet>,
    ) -> Result<Vec<(Serial, Holding)>> {
        let sql = format!(
            "{SELECT} WHERE event = ? AND series = ? AND serial BETWEEN ? AND ? ORDER BY serial"
        );
        let mut holdings = Vec::new();
        for span in spans(serials) {
            let values = params![self.id, series, span.start(), span.end()];
            holdings.extend(self.tables.rows(&sql, values, read)?);
        }
        holdings.retain(|&(serial, _)| serials.is_none_or(|serials| serials.contains(serial)));
        Ok(holdings)
    }

    /// A seller's holdings, by series and serial.
    pub(crate) fn holdings_of_seller(self, seller: u32) -> Result<Vec<(u32, Serial, Holding)>> {
        let sql = format!(
            "{SELECT} INDEXED BY holding_by_seller WHERE event = ? AND seller = ? ORDER BY series, serial"
        );
        self.tables.rows(&sql, params![self.id, seller], with_series)
    }

    pub(crate) fn holding(self, series: u32, serial: Serial) -> Result<Holding> {
        let found = self.holdings(series, Some(&SerialSet::from_iter([serial])))?.pop();
        Ok(found.map(|(_, holding)| holding).unwrap_or_default())
    }

    /// A deal's holdings, in serial order.
    pub(crate) fn holdings_of_deal(self, deal: u32) -> Result<Vec<(Serial, Holding)>> {
        let sql = format!(
            "{SELECT} INDEXED BY holding_by_deal WHERE event = ? AND deal = ? ORDER BY series, serial"
        );
        self.tables.rows(&sql, params![self.id, deal], read)
    }

    /// A participant's holdings, by series and serial.
    pub(crate) fn holdings_of_participant(
        self,
        number: u32,
    ) -> Result<Vec<(u32, Serial, Holding)>> {
        let sql = format!("{SELECT} WHERE event = ? AND participant = ? ORDER BY series, serial");
        self.tables.rows(&sql, params![self.id, number], with_series)
    }

    /// The cards of some participants, or of all: series, serial and participant, in order.
    pub(crate) fn cards_with_names(self, only: Option<&[u32]>) -> Result<Vec<(u32, Serial, u32)>> {
        let which = match only {
            Some(_) => {
                "INDEXED BY holding_by_participant
                        WHERE event = ?1 AND participant IN (SELECT value FROM json_each(?2))"
            }
            None => "WHERE event = ?1 AND ?2 IS NULL",
        };
        let sql = format!(
            "SELECT series, serial, participant FROM holding {which}
                           AND participant IS NOT NULL ORDER BY series, serial"
        );
        let values = params![self.id, only.map(serde_json::to_string).transpose()?];
        self.tables.rows(&sql, values, |row| Ok((row.get(0)?, serial(row, 1)?, row.get(2)?)))
    }

    pub(crate) fn serials_in_play(self, series: u32) -> Result<SerialSet> {
        let sql = "SELECT serial FROM holding WHERE event = ? AND series = ? AND state = 1";
        let all = self.tables.rows(sql, params![self.id, series], |row| serial(row, 0))?;
        Ok(SerialSet::from_iter(all))
    }

    pub(crate) fn count_in_play(self, series: u32) -> Result<usize> {
        let sql = "SELECT coalesce(sum(cards), 0) FROM tally WHERE event = ? AND series = ? AND state = 1";
        self.tables.number(sql, params![self.id, series])
    }

    pub(crate) fn count_with_names(self) -> Result<usize> {
        let sql = "SELECT count(*) FROM holding WHERE event = ? AND participant IS NOT NULL";
        self.tables.number(sql, [self.id])
    }

    pub(crate) fn count_with_sellers(self, series: u32) -> Result<usize> {
        let sql = "SELECT coalesce(sum(cards), 0) FROM tally
                   WHERE event = ? AND series = ? AND state = 0 AND seller > 0";
        self.tables.number(sql, params![self.id, series])
    }

    /// The tallies of one seller's cards, or of all that are not nameless in stock.
    pub(crate) fn tallies(self, seller: Option<u32>) -> Result<Vec<Tally>> {
        let sql = "SELECT series, state, nullif(seller, 0), cards, priced, free, value FROM tally
                   WHERE event = ? AND seller = coalesce(?, seller) AND cards > 0";
        self.tables.rows(sql, params![self.id, seller], |row| {
            Ok(Tally {
                series: row.get(0)?,
                whereabouts: whereabouts(row, 1)?,
                cards: size(row, 3)?,
                priced: size(row, 4)?,
                free: size(row, 5)?,
                value: Money(row.get(6)?),
            })
        })
    }

    pub(crate) fn set_holding(self, series: u32, serial: Serial, holding: Holding) -> Result<()> {
        // A `REPLACE` would not take the old row out of the tally.
        let sql = "DELETE FROM holding WHERE event = ? AND series = ? AND serial = ?";
        self.tables.execute(sql, params![self.id, series, serial.get()])?;
        self.add_holding(series, serial, holding)
    }

    /// Changes the name alone, which the tally does not count.
    pub(crate) fn set_holder(
        self,
        series: u32,
        serial: Serial,
        participant: Option<u32>,
    ) -> Result<()> {
        let sql =
            "UPDATE holding SET participant = ? WHERE event = ? AND series = ? AND serial = ?";
        let values = params![participant, self.id, series, serial.get()];
        if participant.is_some() && self.tables.changes_a_row(sql, values)? {
            return Ok(());
        }
        // The row is yet to be made, or may be left with nothing to say.
        self.set_holding(series, serial, Holding { participant, ..self.holding(series, serial)? })
    }

    /// Stores the holding of a card that has none.
    pub(crate) fn add_holding(self, series: u32, serial: Serial, holding: Holding) -> Result<()> {
        if holding == Holding::default() {
            return Ok(());
        }
        let Holding { participant, whereabouts, price, deal } = holding;
        let (seller, state, price) =
            (whereabouts.seller(), state_of(whereabouts), price.map(|price| price.0));
        let values =
            params![self.id, series, serial.get(), participant, seller, state, price, deal];
        self.tables.execute("INSERT INTO holding VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
    }
}
