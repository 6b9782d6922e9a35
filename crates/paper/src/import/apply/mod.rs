//! Step three: a reading, applied to its sheet, gives cards, or what is wrong with each.

pub(super) mod blocks;
pub(super) mod captions;
pub(super) mod rows;

use std::{collections::HashSet, sync::Arc};

use model::Method;
use quermesse_bingo::{Card, Format, FormatKind, Name, Serial};

use super::{
    MOST_GRIDS_A_SHEET, cell, payment, person,
    reading::{Direction, Meaning, Reading},
    table::{Row, Sheet},
};

/// A line of a file, or a row of one of a workbook's sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub(super) sheet: u32,
    pub(super) line: u32,
}

/// One row or block of a file.
#[derive(Debug, Clone)]
pub struct Entry {
    pub place: Place,
    /// Absent in a sheet of sales, and where an export lists a participant who has no card.
    pub card: Option<Card>,
    pub serial: Option<Serial>,
    pub holder: Option<Name>,
    pub phone: Option<Box<str>>,
    /// Shared, since a million rows have only a few different ones.
    pub details: Arc<Details>,
}

/// Absent cells are `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Details {
    pub seller: Option<Name>,
    /// `None` where there is no such column.
    pub sold: Option<Sold>,
    /// The tab or the line that a sale stands under, which may be a seller's name.
    pub heading: Option<Name>,
    /// How a sale with no seller was paid.
    pub method: Option<Method>,
    pub series: Option<Name>,
    pub colour: Option<String>,
    /// The card's grid on its sheet, from 0.
    pub grid: Option<usize>,
}

/// What a cell says of a sale. Where the rows of one sheet differ, the greatest holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sold {
    Blank,
    No,
    Yes,
    Void,
}

impl Entry {
    /// Takes what another row of the same card says. The error is what they disagree on.
    pub fn complete_with(&mut self, other: &Self) -> Result<(), &'static str> {
        fn either<T: Clone>(
            own: &Option<T>,
            other: &Option<T>,
            agree: impl Fn(&T, &T) -> bool,
        ) -> Option<Option<T>> {
            let differ = own.as_ref().zip(other.as_ref()).is_some_and(|(a, b)| !agree(a, b));
            (!differ).then(|| own.as_ref().or(other.as_ref()).cloned())
        }
        let same_name = |a: &Name, b: &Name| a == b || a.key() == b.key();
        self.holder = either(&self.holder, &other.holder, same_name).ok_or("outro nome")?;
        self.phone = either(&self.phone, &other.phone, PartialEq::eq).ok_or("outro telefone")?;
        let (own, other) = (&self.details, &other.details);
        let seller = either(&own.seller, &other.seller, same_name).ok_or("outro vendedor")?;
        let sold = own.sold.max(other.sold);
        if (&seller, sold) != (&own.seller, own.sold) {
            self.details = Arc::new(Details { seller, sold, ..Details::clone(own) });
        }
        Ok(())
    }
}

#[derive(Debug, Default)]
pub struct Cards {
    pub entries: Vec<Entry>,
    pub problems: Vec<(Place, String)>,
    /// Titles, footers, columns and sheets that were left out, in words.
    pub left_out: Vec<String>,
    /// The rows, columns and sheets that the workbook hides, in words.
    pub hidden: Vec<String>,
    pub(super) sheet: u32,
    details: HashSet<Arc<Details>>,
}

/// The cells of a card other than its numbers.
#[derive(Default)]
struct Fields<'a> {
    cells: Vec<(Meaning, &'a str)>,
    /// Whether the program wrote the file, so that its names are taken as they are.
    is_exported: bool,
}

impl Reading {
    pub(super) fn apply(&self, sheet: &Sheet, format: Format, cards: &mut Cards) {
        match self.direction {
            Direction::Blocks => blocks::read(self, sheet, format, cards),
            Direction::Rows | Direction::Columns => rows::read(self, sheet, format, cards),
        }
    }

    pub(super) fn tried_on(&self, sheet: &Sheet, format: Format) -> Cards {
        const ROWS_TRIED: usize = 600;
        let mut cards = Cards::default();
        self.apply(&sheet.head(self.start + ROWS_TRIED), format, &mut cards);
        cards
    }

    pub(super) fn is_of_an_export(&self) -> bool {
        [Meaning::Sold, Meaning::Serial].iter().all(|meaning| self.columns.contains(meaning))
    }
}

impl Cards {
    /// The share of what was read that is a card.
    pub(super) fn success(&self) -> f64 {
        self.entries.len() as f64 / (self.entries.len() + self.problems.len()).max(1) as f64
    }

    pub(super) fn leave_out(&mut self, row: Row) {
        self.left_out.push(format!("a linha {} (“{}”)", row.line(), cell::excerpt(&row.text())));
    }

    pub(super) fn shared(&mut self, details: Details) -> Arc<Details> {
        let details = self.details.get(&details).cloned().unwrap_or_else(|| Arc::new(details));
        self.details.insert(Arc::clone(&details));
        details
    }

    fn refuse(&mut self, row: Row, cause: String) {
        self.problems.push((Place { sheet: self.sheet, line: row.line() }, cause));
    }

    fn add(&mut self, row: Row, card: Option<Card>, fields: &Fields) -> Result<(), String> {
        cell::require_no_error(fields.cells.iter().map(|&(_, cell)| cell))?;
        let get = |wanted| fields.all(wanted).find(|cell| !cell.is_empty());
        let name = |meaning| cell::name(get(meaning).unwrap_or_default());
        let details = Details {
            seller: name(Meaning::Seller)?,
            sold: fields.all(Meaning::Sold).next().map(payment::sold).transpose()?,
            method: payment::method_in(get(Meaning::Method).unwrap_or_default())?
                .or(get(Meaning::Sold).and_then(payment::method)),
            series: name(Meaning::Series)?,
            heading: None,
            colour: get(Meaning::Colour).map(str::to_owned),
            grid: get(Meaning::Grid).map(grid).transpose()?,
        };
        let whole = fields.all(Meaning::Name).collect::<Vec<_>>().join(" ");
        let (holder, found) =
            if fields.is_exported { (whole, None) } else { person::split(&whole) };
        let phone = get(Meaning::Phone).map(|phone| cell::number(phone).unwrap_or(phone));
        let phone = phone.filter(|phone| fields.is_exported || !person::is_a_document(phone));
        let details = self.shared(details);
        self.entries.push(Entry {
            place: Place { sheet: self.sheet, line: row.line() },
            card,
            serial: get(Meaning::Serial).map(cell::serial).transpose()?,
            holder: cell::name(holder.trim())?,
            phone: phone.or(found.as_deref()).map(Box::from),
            details,
        });
        Ok(())
    }
}

impl<'a> Fields<'a> {
    fn of(reading: &Reading, cells: &[&'a str]) -> Self {
        let all = reading.columns.iter().copied().zip(cells.iter().copied());
        let cells =
            all.filter(|(meaning, _)| !matches!(meaning, Meaning::Numbers | Meaning::Ignored));
        Self { cells: cells.collect(), is_exported: reading.is_of_an_export() }
    }

    fn all(&self, wanted: Meaning) -> impl Iterator<Item = &'a str> {
        self.cells.iter().filter(move |(meaning, _)| *meaning == wanted).map(|&(_, cell)| cell)
    }
}

/// A 75 card tells its own direction, since each number belongs under one letter.
pub(super) fn card<'a>(
    cells: impl IntoIterator<Item = &'a str>,
    format: Format,
    direction: Direction,
) -> Result<Card, String> {
    let (mut words, is_ninety) = (Vec::with_capacity(32), format.kind() == FormatKind::Ninety);
    for cell in cells {
        // Where its gaps are says which row each number is in.
        if is_ninety && cell.is_empty() {
            words.push("");
        } else {
            cell::push_words(cell, &mut words);
        }
    }
    let grid = format.grid().filter(|_| format.kind() != FormatKind::SeventyFive);
    if let (Some(grid), Direction::Columns) = (grid, direction) {
        let (rows, cells) = (grid.rows(), if is_ninety { 27 } else { format.count() });
        let is_in_its_column = |(at, word): (usize, &&str)| {
            cell::is_gap(word)
                || cell::ball(word, format).and_then(|ball| format.column_of(ball))
                    == Some(at / rows)
        };
        let is_whole = if is_ninety {
            words.iter().enumerate().all(is_in_its_column)
        } else {
            words.len() == cells
        };
        if is_whole {
            let at = |slot: usize| slot % (cells / rows) * rows + slot / (cells / rows);
            words =
                (0..cells).map(|slot| words.get(at(slot)).copied().unwrap_or_default()).collect();
        }
    }
    if is_ninety {
        words.retain(|word| !cell::is_gap(word));
    }
    Card::parse(format, words.iter().copied())
        .map_err(|cause| cell::require_no_error(words).err().unwrap_or_else(|| cause.to_string()))
}

fn grid(cell: &str) -> Result<usize, String> {
    let number = cell::number(cell).and_then(|digits| digits.parse::<usize>().ok());
    let grid = number.filter(|number| (1..=MOST_GRIDS_A_SHEET).contains(number));
    grid.map(|number| number - 1).ok_or(format!("A grade é um número de 1 a {MOST_GRIDS_A_SHEET}."))
}
