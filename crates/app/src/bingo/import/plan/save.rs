//! Writing a plan's series, cards and people.

use model::Whereabouts;

use super::Plan;
use crate::{
    Progress, Result,
    bingo::{OpenEvent, book, import::sellers::Sellers},
    store::bingo::{Holding, Series},
};

const SAVED_AT_ONCE: usize = 4096;

impl Plan {
    pub(in crate::bingo::import) fn save(
        mut self,
        event: &OpenEvent,
        progress: Progress,
    ) -> Result<()> {
        let (tables, total, mut saved) = (event.tables, self.outcome.cards() as u64, 0);
        let mut sellers = Sellers::of(event)?;
        for shelf in std::mem::take(&mut self.shelves) {
            let after = shelf.rows.last().map_or(0, |last| last.serial.get() + 1);
            let series =
                Series { next_serial: shelf.series.next_serial.max(after), ..shelf.series };
            tables.save_series(&series)?;
            let mut blocks = book::blocks(event, &series);
            for row in shelf.corrected {
                let card =
                    self.entries[row.entry as usize].card.take().map(|card| (row.serial, card));
                tables.put_cards(self.format, series.number, 0, card.as_slice())?;
            }
            for rows in shelf.rows.chunks(SAVED_AT_ONCE * series.grids) {
                let mut grids = vec![Vec::new(); series.grids];
                for &row in rows {
                    if row.grid == 0 {
                        let seller = self.details(row).seller.as_ref();
                        let seller = seller.map(|name| sellers.known_or_new(event, name));
                        let whereabouts = self.whereabouts(row, seller.transpose()?);
                        let deal = match whereabouts {
                            Whereabouts::With(seller) => Some(blocks.of(seller, series.price)?),
                            _ => None,
                        };
                        let holding =
                            Holding { participant: row.holder, whereabouts, price: None, deal };
                        tables.add_holding(series.number, row.serial, holding)?;
                        saved += 1;
                    }
                    let card = self.entries[row.entry as usize].card.take();
                    grids[usize::from(row.grid)].extend(card.map(|card| (row.serial, card)));
                }
                for (grid, cards) in grids.iter().enumerate() {
                    tables.put_cards(self.format, series.number, grid, cards)?;
                }
                progress(saved, total)?;
            }
        }
        drop(self.entries);
        self.people.save(event, &|| progress(total, total))
    }
}
