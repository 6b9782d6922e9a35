//! Reading all of an event and playing its rounds again, to find damage that no page shows yet.

use model::{Money, Pictured, WordList};
use paper::import::MOST_GRIDS_A_SHEET;
use quermesse_bingo::{Card, Format};

use crate::{
    App, Error, Result,
    bingo::{OpenEvent, book, event, show, stock},
    store::{self, bingo::Part},
};

impl App {
    /// For the start of a night. Once it finds damage, nothing more is written to the file.
    pub fn examine(&self) -> Result<()> {
        self.check_data()?;
        self.read(|tables| {
            let all =
                OpenEvent::all(self, tables).and_then(|all| all.iter().try_for_each(require_sound));
            all.inspect_err(|error| match error {
                Error::Store(damage) if damage.is_damage() => self.storage.condemn(damage.clone()),
                _ => {}
            })
        })
    }
}

/// For what leaves a process that checked the file long ago.
pub fn require_unaltered(event: &OpenEvent) -> Result<()> {
    Ok(event.tables.require_unchanged()?)
}

/// For a page of money, which such a process shows often.
pub fn require_unaltered_sums(event: &OpenEvent) -> Result<()> {
    Ok(event.tables.require_unchanged_sums()?)
}

pub(super) fn require_sound(event: &OpenEvent) -> Result<()> {
    event.tables.require_related()?;
    event::overview(event)?;
    stock::guest_list(event)?;
    event.tables.require_whole_pictures()?;
    event.tables.sponsors()?;
    event.tables.deliveries()?;
    event.tables.payment_notes()?;
    event.tables.cue()?;
    event.tables.participants()?;
    require_sound_words(event)?;
    require_sound_cards(event)?;
    require_sound_book(event)?;
    for row in event.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
        let round = event.tables.resume(&row, event.tables.started_ledger(&row)?)?;
        round.check_log(row.secret).map_err(store::Error::damaged)?;
        event.tables.revealed(row.number)?;
        event.tables.marks(row.number)?;
    }
    Ok(())
}

fn require_sound_words(event: &OpenEvent) -> Result<()> {
    let Some(list) = &event.settings().words else { return Ok(()) };
    let mut is_whole = event.format().map(Format::range) == WordList::range_of(list.items().len());
    for id in list.pictures() {
        is_whole &= show::picture_id(event, Pictured::Item(id))?.is_some();
    }
    if is_whole { Ok(()) } else { Err(store::Error::damaged("a list lacks an item").into()) }
}

/// The entries must add up to what the cards say that they sold for.
fn require_sound_book(event: &OpenEvent) -> Result<()> {
    let value: Money = book::accounts(event)?.series.iter().map(|series| series.value).sum();
    let mut entered = Money::ZERO;
    for entry in event.tables.entries(Part::All, 0, usize::MAX)? {
        entered += event.tables.movements(entry.number)?.iter().map(|moved| moved.value).sum();
    }
    if entered != value {
        return Err(store::Error::damaged("the book does not add up").into());
    }
    Ok(())
}

fn require_sound_cards(event: &OpenEvent) -> Result<()> {
    for series in event.tables.series()? {
        if series.grids > MOST_GRIDS_A_SHEET {
            return Err(store::Error::damaged("a sheet has too many grids").into());
        }
        let Some(format) = event.row.format else { continue };
        event.tables.sheet_plan(series.number)?;
        let held = event.tables.holdings(series.number, None)?;
        for grid in 0..series.grids {
            let deck = event.tables.deck(format, series.number, grid, None)?;
            let is_a_card =
                |numbers| Card::new(format, numbers).is_ok_and(|card| card.numbers() == numbers);
            if !deck.iter().all(|(_, numbers)| is_a_card(numbers))
                || held.iter().any(|&(serial, _)| deck.get(serial).is_none())
            {
                return Err(store::Error::damaged("a card is impossible, or missing").into());
            }
        }
    }
    Ok(())
}
