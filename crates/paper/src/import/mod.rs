//! Cards and their sales out of spreadsheets, as people save them. `docs/paper.md` gives the rules.
//!
//! ```text
//! bytes ─► table ─► propose: a Reading, with its doubts ─► apply: Cards
//!                      ▲ Choices that a person has made
//! ```

mod apply;
mod arrange;
mod cell;
mod diagnosis;
mod figure;
mod list;
mod payment;
mod person;
mod propose;
mod reading;
#[cfg(test)]
mod round_trip;
mod sales;
mod table;

use std::borrow::Cow;

use quermesse_bingo::Format;

use self::{
    apply::rows::is_data,
    propose::Proposal,
    table::{Row, Sheet},
};
pub use self::{
    apply::{Cards, Details, Entry, Place, Sold},
    diagnosis::Mismatch,
    list::{
        Line, Lines, List, ListChoices, ListKind, ListView, PrizeLine, Separator, is_a_picture,
    },
    reading::{Choices, Columns, Direction, Doubt, Meaning, Reading},
    sales::is_with_a_remark,
    table::{LARGEST_FILE, Table, Unreadable, may_be_an_export},
};

pub const MOST_GRIDS: usize = 1_000_000;
pub const MOST_GRIDS_A_SHEET: usize = 100;
const ROWS_SHOWN: usize = 12;

/// All that was made of a file.
#[derive(Debug, Default)]
pub struct Understood {
    pub cards: Cards,
    /// Its rows name cards that exist already, and have none of their numbers.
    pub is_of_sales: bool,
    /// The top of the sheet that choices apply to. Absent if the file is blank.
    pub view: Option<Excerpt>,
    pub doubts: Vec<Doubt>,
    pub mismatch: Option<Mismatch>,
    /// Why the choices cannot be applied.
    pub misfit: Option<String>,
    sheets: Vec<String>,
}

/// The top of a sheet, and how it was read.
#[derive(Debug, Clone)]
pub struct Excerpt {
    /// Each row's line number and cells.
    pub rows: Vec<(u32, Vec<String>)>,
    pub reading: Reading,
    /// Where a caption has several numbers that may be the serial: each in words, with its place.
    pub captions: Vec<(String, usize)>,
}

impl Table {
    /// Choices are for the first sheet that is in doubt, or has cards, and for those that read alike.
    pub fn understand(&self, format: Format, choices: &Choices) -> Result<Understood, Unreadable> {
        if self.0.iter().any(|sheet| is_past_the_limit(sheet, format)) {
            return Err(Unreadable::TooManyCells);
        }
        if let Some(sales) = self.sales(format, choices)? {
            return Ok(sales);
        }
        let mut whole = Understood::of(self);
        let (mut sheets, notes): (Vec<_>, Vec<_>) =
            (0..).zip(&self.0).partition(|(_, sheet)| has_cards(sheet, format));
        if sheets.is_empty() {
            sheets.extend(notes.into_iter().find(|(_, sheet)| sheet.width() > 0));
        } else {
            let filled = notes.iter().filter(|(_, sheet)| sheet.width() > 0);
            whole.cards.left_out.extend(filled.map(|(_, sheet)| format!("a aba {}", sheet.name)));
        }
        let free = Choices::default();
        let proposed = sheets.into_iter().filter_map(|(number, sheet)| {
            Some((number, sheet, propose::propose(sheet, format, &free).ok()?))
        });
        let proposed: Vec<_> = proposed.collect();
        let in_doubt = proposed.iter().position(|(.., (_, proposal))| !proposal.doubts.is_empty());
        let shown = in_doubt.unwrap_or(0);
        let on_view = proposed.get(shown).map(|(.., (_, proposal))| proposal);
        let model = on_view.map(|proposal| proposal.reading.columns.clone());
        let doubts = on_view.into_iter().flat_map(|proposal| &proposal.doubts);
        let captions = doubts
            .flat_map(|doubt| &doubt.answers)
            .filter_map(|(words, choices)| Some((words.clone(), choices.caption?)))
            .collect();
        for (index, (number, sheet, mut own)) in proposed.into_iter().enumerate() {
            let is_alike = Some(&own.1.reading.columns) == model.as_ref();
            if is_alike && *choices != free {
                match propose::propose(sheet, format, choices) {
                    Ok(chosen) => own = chosen,
                    Err(misfit) => whole.misfit = Some(misfit),
                }
            } else if !is_alike && !own.1.doubts.is_empty() {
                whole.misfit = Some(has_other_columns(sheet));
            }
            whole.cards.sheet = number;
            whole.take(own, format, index == shown);
        }
        whole.view = whole.view.map(|view| Excerpt { captions, ..view });
        Ok(whole)
    }
}

impl Excerpt {
    fn of(sheet: &Sheet, reading: Reading) -> Self {
        let rows = sheet.rows().skip(reading.start.saturating_sub(2)).take(ROWS_SHOWN);
        let rows =
            rows.map(|row| (row.line(), row.padded().into_iter().map(cell::excerpt).collect()));
        Self { rows: rows.collect(), reading, captions: Vec::new() }
    }
}

impl Understood {
    /// With no row read yet.
    fn of(Table(sheets): &Table) -> Self {
        let names = sheets.iter().map(|sheet| sheet.name.clone());
        let mut whole = Self { sheets: names.collect(), ..Self::default() };
        whole.cards.hidden.extend(sheets.iter().flat_map(|sheet| sheet.left_out.clone()));
        whole
    }

    /// `Linha 3`, with the sheet's name where there are several.
    pub fn describe(&self, place: Place) -> String {
        match self.sheets.get(place.sheet as usize) {
            Some(name) if self.sheets.len() > 1 => format!("Aba {name}, linha {}", place.line),
            _ => format!("Linha {}", place.line),
        }
    }

    fn take(&mut self, (sheet, proposal): (Cow<Sheet>, Proposal), format: Format, is_shown: bool) {
        let Proposal { reading, doubts, leaves_a_card } = proposal;
        let (entries, problems) = (self.cards.entries.len(), self.cards.problems.len());
        reading.apply(&sheet, format, &mut self.cards);
        self.cards.left_out.extend(ignored_columns(&sheet, &reading, format));
        self.misfit = self.misfit.take().or(propose::needs_a_hidden_column(&sheet, &reading));
        let is_amiss = self.cards.problems.len() > problems || self.cards.entries.len() == entries;
        if (is_amiss || leaves_a_card) && self.mismatch.is_none() {
            self.mismatch = diagnosis::diagnose(&sheet, &reading, format);
        }
        if is_shown {
            (self.view, self.doubts) = (Some(Excerpt::of(&sheet, reading)), doubts);
        }
    }
}

fn has_cards(sheet: &Sheet, format: Format) -> bool {
    let grid_rows = format.grid().map_or(1, |grid| grid.rows());
    let balls = |row: Row| row.cells().map(|cell| cell::balls_in(cell, format)).sum::<usize>();
    sheet.rows().any(|row| is_data(row, format))
        || sheet.rows().filter(|&row| balls(row) > 1).nth(grid_rows - 1).is_some() && grid_rows > 1
}

fn has_other_columns(sheet: &Sheet) -> String {
    format!("A aba {} tem outras colunas; salve-a em outro arquivo.", sheet.name)
}

fn ignored_columns(sheet: &Sheet, reading: &Reading, format: Format) -> Vec<String> {
    let titles = reading.header(sheet).filter(|_| !sheet.is_spaced).map(Row::padded);
    let shape = apply::blocks::Shape::of(format).filter(|_| reading.direction == Direction::Blocks);
    let is_a_card = |row: &Row| {
        is_data(*row, format) || shape.is_some_and(|shape| shape.is_grid_row(row.cells()))
    };
    let sample = sheet.rows().skip(reading.start).take(200).filter(is_a_card);
    let sample = Vec::from_iter(sample.map(Row::padded));
    let named = |at: usize| {
        let title = titles.as_ref().map_or("", |titles| titles[at]);
        let is_used = !title.is_empty() || sample.iter().any(|row| !row[at].is_empty());
        is_used.then(|| column_in_words(at, title))
    };
    reading.columns_of(Meaning::Ignored).filter_map(named).collect()
}

/// By its title or, if that is blank, by its place.
fn column_in_words(at: usize, title: &str) -> String {
    match title {
        "" => format!("a coluna {}", at + 1),
        title => format!("a coluna “{}”", cell::excerpt(title)),
    }
}

/// A quick count, before any card is built.
fn is_past_the_limit(sheet: &Sheet, format: Format) -> bool {
    // The first row may be a header with numbers in it.
    let cards = sheet.rows().skip(1).filter(|&row| is_data(row, format));
    sheet.rows().len() > MOST_GRIDS + 1 && cards.count() > MOST_GRIDS
}
