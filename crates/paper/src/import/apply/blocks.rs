//! Grids in blocks, as they look on paper: one under another, in one or more bands side by side.

use std::{borrow::Cow, ops::Range};

use quermesse_bingo::{Format, FormatKind};

use super::{
    Cards, Fields,
    captions::{self, Block, Text},
    card,
};
use crate::import::{
    cell,
    reading::{Direction, Meaning, Reading},
    table::{Row, Sheet},
};

/// The rows and columns of numbers in a block.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub format: Format,
    pub rows: usize,
    pub width: usize,
}

/// The blocks that stand one under another, as a sheet of their own.
pub(crate) struct Band<'a> {
    pub sheet: Cow<'a, Sheet>,
    pub reading: Reading,
}

impl Shape {
    pub(crate) fn of(format: Format) -> Option<Self> {
        let rows = format.grid().filter(|grid| grid.rows() > 1 && grid.columns() > 1)?.rows();
        Some(Self { format, rows, width: format.count().div_ceil(rows) })
    }

    pub(crate) fn is_grid_row<'a>(self, cells: impl Iterator<Item = &'a str> + Clone) -> bool {
        let balls: usize = cells.clone().map(|cell| cell::balls_in(cell, self.format)).sum();
        let words =
            cells.filter(|cell| cell.contains(char::is_alphabetic) && !cell::is_gap(cell)).count();
        // With a number or two missing it is a faulty row, unless it reads as a caption.
        balls > 1
            && (balls + 1 >= self.width.max(3)
                || balls >= self.width
                || words == 0
                || balls * 2 >= self.width && words < 2)
    }

    /// The columns of each band: its numbers, and whatever stands on the same side of each.
    pub(crate) fn band_columns(self, columns: &[Meaning]) -> Vec<Range<usize>> {
        let numbers: Vec<usize> =
            (0..columns.len()).filter(|&at| columns[at] == Meaning::Numbers).collect();
        let has_gaps = self.format.kind() == FormatKind::Ninety && numbers.len().is_multiple_of(9);
        let width = if has_gaps { 9 } else { self.width };
        let mut starts = vec![0];
        if numbers.len().is_multiple_of(width) {
            let is_used =
                |meaning: &&Meaning| !matches!(meaning, Meaning::Ignored | Meaning::Numbers);
            let are_at_the_left =
                numbers.first().is_some_and(|&first| columns[..first].iter().any(|m| is_used(&m)));
            let ends = numbers.chunks(width).map(|band| band[width - 1] + 1);
            let beside = |end: usize| {
                columns[end..].iter().take_while(|m| !are_at_the_left && is_used(m)).count()
            };
            starts.extend(
                ends.map(|end| end + beside(end)).take((numbers.len() / width).saturating_sub(1)),
            );
        }
        let ends = starts.iter().skip(1).copied().chain([columns.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    pub(crate) fn bands<'a>(self, reading: &Reading, sheet: &'a Sheet) -> Vec<Band<'a>> {
        let all = self.band_columns(&reading.columns);
        let band = |(index, columns): (usize, &Range<usize>)| {
            let own = |row: Row<'a>| match row.is_spaced() && !self.is_spaced_grid_row(row) {
                true => share_of_caption(row, index),
                false => row.cells().take(columns.end).skip(columns.start).collect(),
            };
            let sheet = if all.len() == 1 {
                Cow::Borrowed(sheet)
            } else {
                Cow::Owned(sheet.rebuilt(own).ok()?)
            };
            let columns = reading.columns[columns.clone()].to_vec();
            Some(Band { sheet, reading: Reading { columns, ..*reading } })
        };
        all.iter().enumerate().filter_map(band).collect()
    }

    fn is_spaced_grid_row(self, row: Row) -> bool {
        let balls = row.cells().filter(|cell| cell::is_ball(cell)).count();
        balls + 1 >= self.width && balls * 3 >= row.cells().count() * 2
    }

    pub(crate) fn blocks(self, band: &Band) -> Vec<Block> {
        let is_grid = |row: Row| self.is_grid_row(band.numbers(row));
        let run_from = |index: usize| {
            let after = (1..).map_while(|step| band.sheet.row(index + step));
            1 + after.take_while(|&row| is_grid(row) && !row.follows_a_gap()).count()
        };
        let mut runs = vec![Block { caption: 0..0, grid: 0..0 }];
        for row in band.sheet.rows() {
            let (is_grid, index) = (is_grid(row), row.index);
            let so_far = runs.last().map_or(0, |run| run.grid.len());
            // A stray blank line inside a grid does not end it.
            let is_stray = || {
                let (partial, rest) = (so_far % self.rows, run_from(index));
                partial > 0
                    && (partial + rest <= self.rows || (partial + rest).is_multiple_of(self.rows))
            };
            if so_far > 0 && (!is_grid || row.follows_a_gap() && !is_stray()) {
                runs.push(Block { caption: index..index, grid: index..index });
            }
            let Some(run) = runs.last_mut() else { continue };
            if !is_grid {
                (run.caption.end, run.grid.start) = (index + 1, index + 1);
            }
            run.grid.end = index + 1;
        }
        runs.into_iter().flat_map(|run| self.divided(run, band)).collect()
    }

    /// Grids may follow each other with nothing between them, or under a row that counts columns.
    fn divided(self, mut run: Block, band: &Band) -> Vec<Block> {
        let counts = |row: Row| {
            (1..).zip(cell::words(band.numbers(row))).all(|(n, word)| word.parse() == Ok(n))
        };
        if run.grid.len() % self.rows == 1 && band.sheet.row(run.grid.start).is_some_and(counts) {
            run.grid.start += 1;
        }
        if run.grid.is_empty() || !run.grid.len().is_multiple_of(self.rows) {
            return vec![run];
        }
        let block = |start| {
            let caption = if start == run.grid.start { run.caption.clone() } else { start..start };
            Block { caption, grid: start..start + self.rows }
        };
        run.grid.clone().step_by(self.rows).map(block).collect()
    }

    /// A row's numbers. In a line of text, a serial and a name may stand at their left.
    fn read_row<'a>(
        self,
        mut words: Vec<&'a str>,
        index: usize,
        fields: &mut Fields<'a>,
    ) -> Result<Vec<&'a str>, String> {
        let mut width = self.width;
        if self.format.kind() == FormatKind::SeventyFive && index == 2 {
            width -= 1;
            let centre = words.len().checked_sub(3).filter(|&at| at > 1);
            // Some print the serial there.
            let is_a_serial =
                |word: &str| cell::serial(word).is_ok() && cell::ball(word, self.format).is_none();
            match centre {
                Some(at) if cell::is_free_mark(words[at]) => drop(words.remove(at)),
                Some(at) if is_a_serial(words[at]) => {
                    fields.cells.push((Meaning::Serial, words.remove(at)));
                }
                _ => {}
            }
        } else if self.format.kind() == FormatKind::Ninety {
            words.retain(|word| !cell::is_gap(word));
        }
        let found = words.iter().filter(|word| cell::is_ball(word)).count();
        let wrong = || format!("Esta linha da grade deve ter {width} números, e tem {found}.");
        let numbers = words.split_off(words.len().checked_sub(width).ok_or_else(wrong)?);
        for word in words {
            let serial = cell::serial(word).ok();
            let known = fields.all(Meaning::Serial).find_map(|known| cell::serial(known).ok());
            match (serial, known) {
                (None, _)
                    if captions::is_label(word)
                        || fields.all(Meaning::Name).any(|name| name == word) => {}
                (None, _) => fields.cells.push((Meaning::Name, word)),
                (Some(_), None) if index == 0 => fields.cells.push((Meaning::Serial, word)),
                (serial, known) if serial == known => {}
                _ => return Err(wrong()),
            }
        }
        Ok(numbers)
    }

    fn read_block(self, band: &Band, rows: &[Row], told: &captions::Told, cards: &mut Cards) {
        let mut fields = Fields::default();
        for row in rows {
            let beside = Fields::of(&band.reading, &band.cells(*row)).cells.into_iter();
            let new: Vec<_> =
                beside.filter(|cell| !cell.1.is_empty() && !fields.cells.contains(cell)).collect();
            fields.cells.extend(new);
        }
        if fields.all(Meaning::Serial).count() > 1 {
            return cards
                .refuse(rows[0], "Esta grade tem mais de um número de cartela ao lado.".into());
        }
        fields.cells.extend(told.serial.as_deref().map(|serial| (Meaning::Serial, serial)));
        let (mut numbers, problems) = (Vec::new(), cards.problems.len());
        for (index, &row) in rows.iter().enumerate() {
            match self.read_row(cell::words(band.numbers(row)), index, &mut fields) {
                Ok(words) => numbers.extend(words),
                Err(cause) => cards.refuse(row, cause),
            }
        }
        if told.name.is_some() {
            fields.cells.retain(|(meaning, _)| *meaning != Meaning::Name);
        }
        let named = [
            (Meaning::Name, &told.name),
            (Meaning::Phone, &told.phone),
            (Meaning::Seller, &told.seller),
        ];
        fields.cells.extend(
            named.into_iter().filter_map(|(meaning, text)| Some((meaning, text.as_deref()?))),
        );
        if cards.problems.len() == problems {
            let added = card(numbers, self.format, Direction::Rows)
                .and_then(|card| cards.add(rows[0], Some(card), &fields));
            added.unwrap_or_else(|cause| cards.refuse(rows[0], cause));
        }
    }
}

impl Band<'_> {
    fn cells<'a>(&self, row: Row<'a>) -> Vec<&'a str> {
        row.cells().take(self.reading.columns.len()).collect()
    }

    fn numbers<'a>(&self, row: Row<'a>) -> impl Iterator<Item = &'a str> + Clone {
        let all = row.cells().zip(&self.reading.columns);
        all.filter(|(_, meaning)| **meaning == Meaning::Numbers).map(|(cell, _)| cell)
    }
}

/// In a line of text, captions side by side each begin alike: with the same word, or a number.
fn share_of_caption(row: Row<'_>, band: usize) -> Vec<&str> {
    let words: Vec<&str> = row.cells().collect();
    let begins =
        |word: &str| word == words[0] || cell::number(word).and(cell::number(words[0])).is_some();
    words.chunk_by(|_, next| !begins(next)).nth(band).unwrap_or_default().to_vec()
}

pub(super) fn read(reading: &Reading, sheet: &Sheet, format: Format, cards: &mut Cards) {
    let Some(shape) = Shape::of(format) else { return };
    let before = cards.entries.len();
    let bands = shape.bands(reading, sheet);
    let blocks: Vec<Vec<Block>> = bands.iter().map(|band| shape.blocks(band)).collect();
    let all = || bands.iter().zip(&blocks);
    let texts = all().flat_map(|(band, blocks)| Text::all(&band.sheet, blocks));
    let told = captions::read(texts, reading, &mut cards.left_out);
    let grids = all().flat_map(|(band, blocks)| blocks.iter().map(move |block| (band, block)));
    for ((band, block), told) in grids.filter(|(_, block)| !block.grid.is_empty()).zip(told) {
        let rows: Vec<Row> = block.grid.clone().filter_map(|index| band.sheet.row(index)).collect();
        if rows.len() == shape.rows {
            shape.read_block(band, &rows, &told, cards);
        } else {
            let cause = format!("A grade deve ter {} linhas, e tem {}.", shape.rows, rows.len());
            cards.refuse(rows[0], cause);
        }
    }
    // Left to right and then down, as a page is read.
    cards.entries[before..].sort_by_key(|entry| entry.place);
}
