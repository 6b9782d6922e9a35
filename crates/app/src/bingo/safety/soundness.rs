//! Reading all of an event and playing its rounds again, to find damage that no page shows yet.

use model::{Money, Pictured, WordList};
use paper::import::MOST_GRIDS_A_SHEET;
use quermesse_bingo::{Card, Format};

use crate::{
    App, Error, Result,
    bingo::OpenEvent,
    store::{self, bingo::Part},
};

impl App {
    /// For the start of a night. Once it finds damage, nothing more is written to the file.
    pub fn examine(&self) -> Result<()> {
        self.check_data()?;
        self.read(|tables| {
            let all = tables.events().map_err(Error::from).and_then(|events| {
                events
                    .into_iter()
                    .try_for_each(|row| OpenEvent::new(self, tables, row).require_sound())
            });
            all.inspect_err(|error| match error {
                Error::Store(damage) if damage.is_damage() => self.store.condemn(damage.clone()),
                _ => {}
            })
        })
    }
}

impl OpenEvent<'_> {
    /// For what leaves a process that checked the file long ago.
    pub fn require_unaltered(&self) -> Result<()> {
        Ok(self.tables.require_unchanged()?)
    }

    /// For a page of money, which such a process shows often.
    pub fn require_unaltered_sums(&self) -> Result<()> {
        Ok(self.tables.require_unchanged_sums()?)
    }

    pub(super) fn require_sound(&self) -> Result<()> {
        self.tables.require_related()?;
        self.overview()?;
        self.guest_list()?;
        self.tables.require_whole_pictures()?;
        self.tables.sponsors()?;
        self.tables.cue()?;
        self.tables.participants()?;
        self.require_sound_words()?;
        self.require_sound_cards()?;
        self.require_sound_book()?;
        for row in self.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
            let round = self.tables.resume(&row, self.tables.started_ledger(&row)?)?;
            round.check_log(row.secret).map_err(store::Error::damaged)?;
            self.tables.revealed(row.number)?;
            self.tables.marks(row.number)?;
        }
        Ok(())
    }

    fn require_sound_words(&self) -> Result<()> {
        let Some(list) = &self.settings().words else { return Ok(()) };
        let mut is_whole =
            self.format().map(Format::range) == WordList::range_of(list.items().len());
        for id in list.pictures() {
            is_whole &= self.picture_id(Pictured::Item(id))?.is_some();
        }
        if is_whole { Ok(()) } else { Err(store::Error::damaged("a list lacks an item").into()) }
    }

    /// The entries must add up to what the cards say that they sold for.
    fn require_sound_book(&self) -> Result<()> {
        let value: Money = self.accounts()?.series.iter().map(|series| series.value).sum();
        let mut entered = Money::ZERO;
        for entry in self.tables.entries(Part::All, 0, usize::MAX)? {
            entered += self.tables.movements(entry.number)?.iter().map(|moved| moved.value).sum();
        }
        if entered != value {
            return Err(store::Error::damaged("the book does not add up").into());
        }
        Ok(())
    }

    fn require_sound_cards(&self) -> Result<()> {
        for series in self.tables.series()? {
            if series.grids > MOST_GRIDS_A_SHEET {
                return Err(store::Error::damaged("a sheet has too many grids").into());
            }
            let Some(format) = self.row.format else { continue };
            self.tables.sheet_plan(series.number)?;
            let held = self.tables.holdings(series.number, None)?;
            for grid in 0..series.grids {
                let deck = self.tables.deck(format, series.number, grid, None)?;
                let is_a_card = |numbers| {
                    Card::new(format, numbers).is_ok_and(|card| card.numbers() == numbers)
                };
                if !deck.iter().all(|(_, numbers)| is_a_card(numbers))
                    || held.iter().any(|&(serial, _)| deck.get(serial).is_none())
                {
                    return Err(store::Error::damaged("a card is impossible, or missing").into());
                }
            }
        }
        Ok(())
    }
}
