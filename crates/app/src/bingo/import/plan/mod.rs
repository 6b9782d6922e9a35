//! Matching a file's rows with what the event has: what is new, what is known, what is wrong.

mod cards;
mod save;
mod series;

use model::{OnConflict, PhoneNumber, Whereabouts};
use paper::import::{Details, Entry, Place, Sold};
use quermesse_bingo::{Ball, Card, Deck, Format, Serial, SerialSet};

use super::{Updates, sales, sellers::Sellers, updates::Comparison};
use crate::{
    Progress, Result,
    bingo::{
        OpenEvent, SeriesRef,
        stock::{self, cards::require_room, findings::findings, roster::People},
        value::{CardRow, Conflicts, Imported, SalesCount},
    },
    store::bingo::Series,
};

const SAMPLE: usize = 6;

/// One grid of the file, which points to its entry so that a million stay small.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    serial: Serial,
    grid: u16,
    entry: u32,
    holder: Option<u32>,
}

/// One series, with what it has and what it is to get.
struct Shelf {
    series: Series,
    decks: Vec<Deck>,
    /// A series with no cards takes its colour and its number of grids from the file.
    is_blank: bool,
    /// The new grids: by serial and then by grid, once the plan is made.
    rows: Vec<Row>,
    /// The first grids of the cards that the event has.
    known: Vec<Row>,
    /// The known cards whose numbers the file corrects.
    corrected: Vec<Row>,
}

pub(super) struct Plan {
    format: Format,
    entries: Vec<Entry>,
    shelves: Vec<Shelf>,
    people: People,
    next_series: u32,
    /// Every card waits for a sale, whatever the file says.
    unsold: bool,
    pub(super) problems: Vec<(Place, String)>,
    /// The phones of new cards that have no name. A phone is kept only as somebody's.
    pub(super) nameless_phones: Vec<(Place, PhoneNumber)>,
    pub(super) outcome: Imported,
    /// What changes in the cards that the event has.
    pub(super) updates: Vec<Updates>,
}

/// A card's numbers in a form to compare. With no grid, their order means nothing.
fn identity(format: Format, numbers: &[Ball]) -> Vec<Ball> {
    let mut numbers = numbers.to_vec();
    if format.grid().is_none() {
        numbers.sort_unstable();
    }
    numbers
}

fn numbers(entry: &Entry) -> &[Ball] {
    entry.card.as_ref().map_or(&[], Card::numbers)
}

impl Shelf {
    fn new(series: Series, decks: Vec<Deck>) -> Self {
        let (rows, known, corrected) = Default::default();
        let is_blank = decks.first().is_none_or(Deck::is_empty);
        Self { is_blank, series, decks, rows, known, corrected }
    }

    /// Whether it already has a card with that serial and those numbers.
    fn has(&self, entry: &Entry) -> bool {
        self.decks.get(entry.details.grid.unwrap_or(0)).is_some_and(|deck| {
            let face = |numbers| identity(deck.format(), numbers);
            entry.serial.and_then(|serial| deck.get(serial)).map(face) == Some(face(numbers(entry)))
        })
    }

    fn add_next(&mut self, row: impl Fn(Serial) -> Row) -> Result<()> {
        self.rows.push(row(self.series.next_serial.try_into()?));
        self.series.next_serial += 1;
        Ok(())
    }

    /// The rows of each new serial.
    fn sheets(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|a, b| a.serial == b.serial)
    }
}

impl Plan {
    pub(super) fn new(
        event: &OpenEvent,
        has_phones: bool,
        unsold: bool,
        on_conflict: OnConflict,
    ) -> Result<Self> {
        let shelf = |series: Series| {
            let decks = stock::decks(event, &series, None)?;
            Ok(Shelf::new(series, decks))
        };
        Ok(Self {
            format: event.card_format()?,
            entries: Vec::new(),
            shelves: event.tables.series()?.into_iter().map(shelf).collect::<Result<_>>()?,
            people: People::of(event, has_phones)?,
            next_series: event.tables.next_series_number()?,
            unsold,
            problems: Vec::new(),
            nameless_phones: Vec::new(),
            outcome: Imported { conflicts: Conflicts::new(on_conflict), ..Imported::default() },
            updates: Vec::new(),
        })
    }

    pub(super) fn take_cards(
        &mut self,
        event: &OpenEvent,
        picked: &SeriesRef,
        entries: Vec<Entry>,
        progress: Progress,
    ) -> Result<()> {
        progress(0, 1)?;
        let shelves = self.shelves_of(event, picked, &entries)?;
        self.entries = entries;
        let cards = shelves
            .into_iter()
            .enumerate()
            .filter_map(|(entry, shelf)| Some((entry, usize::from(shelf?))));
        if self.entries.iter().any(|entry| entry.serial.is_some()) {
            self.take_numbered(cards);
        } else {
            self.take_loose(event, cards)?;
        }
        progress(0, 1)?;
        // Before the people, so that the two are never in memory together.
        self.audit();
        progress(0, 1)?;
        self.compare(event)?;
        self.name_holders();
        progress(0, 1)?;
        self.conclude(event)?;
        Ok(())
    }

    /// Each row is about a card that the event has.
    pub(super) fn take_sales(
        &mut self,
        event: &OpenEvent,
        picked: &SeriesRef,
        entries: Vec<Entry>,
    ) -> Result<()> {
        let decks = Vec::from_iter(self.shelves.iter().map(|own| (&own.series, &own.decks[0])));
        self.entries = entries;
        let known = sales::matched(event, picked, &decks, &mut self.entries, &mut self.problems)?;
        for (shelf, serial, entry) in known {
            self.shelves[shelf].known.push(Row { serial, grid: 0, entry, holder: None });
        }
        self.compare(event)?;
        let all = self.updates.iter();
        let moves = all.clone().flat_map(|own| &own.moves);
        self.outcome.sales = Some(SalesCount {
            names: all.map(|own| own.names).sum(),
            sold: moves.filter(|card| card.target.is_sold() && !card.origin.is_sold()).count(),
        });
        self.outcome.warnings.extend(self.people.warning());
        Ok(())
    }

    fn compare(&mut self, event: &OpenEvent) -> Result<()> {
        let Self { entries, shelves, people, problems, outcome, unsold, .. } = self;
        for shelf in shelves.iter().filter(|shelf| !shelf.known.is_empty()) {
            let rows = shelf.known.iter().map(|row| (row.serial, &entries[row.entry as usize]));
            let conflicts = &mut outcome.conflicts;
            let sellers = Sellers::of(event)?;
            let mut comparison =
                Comparison { event, people, conflicts, problems, sellers, unsold: *unsold };
            let mut updates = comparison.of(&shelf.series, rows)?;
            let corrected = shelf.corrected.iter().map(|row| row.serial);
            let changed = updates.cards.iter().chain(corrected).collect::<SerialSet>().len();
            outcome.updated += changed;
            outcome.skipped += shelf.known.len() - changed;
            outcome.changes.append(&mut updates.news);
            outcome.warnings.append(&mut updates.warnings);
            self.updates.push(updates);
        }
        Ok(())
    }

    /// A sheet's holder is the one on its first grid.
    fn name_holders(&mut self) {
        let Self { entries, shelves, people, problems, .. } = self;
        let mut nameless = Vec::new();
        let mut find = |entry: &mut Entry| {
            let Some(name) = entry.holder.take() else {
                let phone = entry.phone.as_deref().and_then(|cell| cell.parse().ok());
                nameless.extend(phone.map(|phone: PhoneNumber| (entry.place, phone)));
                return None;
            };
            let found = people.find(name, entry.phone.as_deref());
            found.map_err(|cause| problems.push((entry.place, cause))).ok()
        };
        let rows = shelves.iter_mut().flat_map(|shelf| &mut shelf.rows).filter(|row| row.grid == 0);
        rows.for_each(|row| row.holder = find(&mut entries[row.entry as usize]));
        entries.iter_mut().filter(|entry| entry.card.is_none()).for_each(|entry| _ = find(entry));
        self.outcome.warnings.extend(self.people.warning());
        self.nameless_phones = nameless;
    }

    fn details(&self, row: Row) -> &Details {
        &self.entries[row.entry as usize].details
    }

    fn whereabouts(&self, first: Row, seller: Option<u32>) -> Whereabouts {
        match self.details(first).sold {
            Some(Sold::Void) => Whereabouts::Void(seller),
            Some(Sold::Yes) | None if !self.unsold => Whereabouts::Sold(seller),
            _ => seller.map_or(Whereabouts::Stock, Whereabouts::With),
        }
    }

    fn conclude(&mut self, event: &OpenEvent) -> Result<()> {
        let new = self.shelves.iter().map(|shelf| shelf.sheets().count() * shelf.series.grids);
        require_room(event, new.sum())?;
        let (mut outcome, mut problems) = (std::mem::take(&mut self.outcome), Vec::new());
        for shelf in self.shelves.iter().filter(|shelf| !shelf.rows.is_empty()) {
            let Series { name, grids, .. } = &shelf.series;
            for sheet in shelf.sheets() {
                let entry = |row: &Row| &self.entries[row.entry as usize];
                if sheet.len() < *grids {
                    let cause = format!(
                        "A série {name} tem {grids} grades por folha; dê uma linha a cada uma, \
                         com as colunas Cartela e Grade."
                    );
                    problems.push((entry(&sheet[0]).place, cause));
                }
                let (participant, whereabouts) =
                    (sheet[0].holder, self.whereabouts(sheet[0], None));
                outcome.unsold += usize::from(!whereabouts.is_sold());
                if outcome.sample.len() < SAMPLE {
                    outcome.sample.push(CardRow {
                        serial: sheet[0].serial,
                        grids: sheet.iter().map(|row| numbers(entry(row)).to_vec()).collect(),
                        holder: participant
                            .and_then(|number| self.people.numbered(number))
                            .map(|holder| holder.name.clone()),
                        holder_number: participant,
                        seller: self.details(sheet[0]).seller.clone(),
                        whereabouts,
                    });
                }
            }
            let serials: SerialSet = shelf.sheets().map(|sheet| sheet[0].serial).collect();
            outcome.added.push((name.to_string(), serials));
        }
        self.outcome = Imported { people: self.people.newcomers(), ..outcome };
        self.problems.append(&mut problems);
        Ok(())
    }

    fn audit(&mut self) {
        for shelf in self.shelves.iter().filter(|shelf| !shelf.rows.is_empty()) {
            let serials = shelf.rows.iter().map(|row| row.serial).collect();
            self.outcome.warnings.extend(findings(&self.decks_after(shelf), &serials));
        }
    }

    /// A series' cards as they would be, old and new.
    fn decks_after(&self, shelf: &Shelf) -> Vec<Deck> {
        let merged = |grid: usize| {
            let mut deck = Deck::new(self.format);
            let old = shelf.decks.get(grid).into_iter().flat_map(Deck::iter);
            let mut old = old
                .filter_map(|(serial, old)| Some((serial, Card::new(self.format, old).ok()?)))
                .peekable();
            for row in shelf.rows.iter().filter(|row| usize::from(row.grid) == grid) {
                // In serial order, or each would move all the later ones.
                while let Some((serial, card)) = old.next_if(|(serial, _)| *serial < row.serial) {
                    deck.insert(serial, &card);
                }
                self.entries[row.entry as usize]
                    .card
                    .iter()
                    .for_each(|card| deck.insert(row.serial, card));
            }
            old.for_each(|(serial, card)| deck.insert(serial, &card));
            deck
        };
        (0..shelf.series.grids).map(merged).collect()
    }

    /// The series in which a card enters play, or gets other numbers.
    pub(super) fn stirred_series(&self) -> Vec<u32> {
        let sells = |own: &&Updates| own.moves.iter().any(|card| card.target.is_sold());
        let shelves =
            self.shelves.iter().filter(|own| !own.rows.is_empty() || !own.corrected.is_empty());
        let sold_in = self.updates.iter().filter(sells).map(|own| own.series.number);
        shelves.map(|shelf| shelf.series.number).chain(sold_in).collect()
    }
}
