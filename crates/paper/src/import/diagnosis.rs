//! Why a sheet does not read: one cause for the whole file, where there is one.

use std::collections::BTreeMap;

use model::words::count;
use quermesse_bingo::{Format, FormatKind};

use super::{
    apply::rows::is_data,
    cell,
    propose::propose,
    reading::{Choices, Direction, Meaning, Reading},
    table::{Row, Sheet},
};

const ROWS_SAMPLED: usize = 600;

/// What is wrong with the file as a whole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mismatch {
    /// Each row holds this many cards.
    SeveralInARow(usize),
    /// The file reads as cards of this other format.
    OtherFormat(Format),
}

impl Mismatch {
    pub fn in_words(&self, expected: Format) -> String {
        let described = |format: Format| match format.kind() {
            FormatKind::Free => {
                format!("{} de {}", count(format.count(), "número"), format.range())
            }
            kind => format!("{kind} bolas"),
        };
        match *self {
            Self::SeveralInARow(cards) => format!(
                "O arquivo traz várias cartelas em cada linha ({} números, que dão {cards}); deixe uma por linha.",
                cards * expected.count()
            ),
            Self::OtherFormat(found) => format!(
                "O arquivo é de cartelas de {}, e este evento usa as de {}; mude o formato do evento.",
                described(found),
                described(expected)
            ),
        }
    }
}

pub(super) fn diagnose(sheet: &Sheet, reading: &Reading, format: Format) -> Option<Mismatch> {
    let sheet = &sheet.head(reading.start + ROWS_SAMPLED);
    let fits = |other: &Format| {
        let read = |(sheet, proposal): super::propose::Proposed| {
            !proposal.leaves_a_card && proposal.reading.tried_on(&sheet, *other).success() > 0.9
        };
        *other != format && propose(sheet, *other, &Choices::default()).is_ok_and(read)
    };
    if let Some(other) = [Format::SEVENTY_FIVE, Format::NINETY].into_iter().find(fits) {
        return Some(Mismatch::OtherFormat(other));
    } else if reading.direction == Direction::Blocks {
        return None;
    }
    let counts = |row: &Row| is_data(*row, format) || format.count() > 10;
    let rows = Vec::from_iter(sheet.rows().skip(reading.start).filter(counts).map(Row::padded));
    let numbers_in = |row: &Vec<&str>, wanted: &[Meaning]| -> Vec<u16> {
        let cells =
            row.iter().zip(&reading.columns).filter(|(_, meaning)| wanted.contains(meaning));
        let words = cell::words(cells.map(|(cell, _)| *cell)).into_iter();
        let balls = words.filter(|word| cell::is_ball(word)).filter_map(|word| word.parse().ok());
        balls.filter(|&number| number > 0 || format.kind() == FormatKind::Free).collect()
    };
    let all: Vec<Vec<u16>> =
        rows.iter().map(|row| numbers_in(row, &[Meaning::Numbers, Meaning::Ignored])).collect();
    let has_repeats =
        |numbers: &Vec<u16>| (1..numbers.len()).any(|at| numbers[..at].contains(&numbers[at]));
    let cards = usual_length(&all)? / format.count();
    if cards > 1
        && (all.iter().any(has_repeats)
            || reading.columns_of(Meaning::Numbers).count() <= format.count())
    {
        return Some(Mismatch::SeveralInARow(cards));
    }
    let own: Vec<Vec<u16>> = rows.iter().map(|row| numbers_in(row, &[Meaning::Numbers])).collect();
    let (length, range) = (usual_length(&own)?, format.range());
    let is_beyond = |numbers: &&Vec<u16>| {
        numbers.iter().any(|number| !(range.first().get()..=range.last().get()).contains(number))
    };
    let is_unordered_90 =
        format.kind() == FormatKind::Ninety && own.iter().all(|numbers| numbers.is_sorted());
    let differs = length != format.count()
        || own.iter().filter(is_beyond).count() * 2 > own.len()
        || is_unordered_90;
    let (least, most) = (own.iter().flatten().min()?, own.iter().flatten().max()?);
    let range = format!("{}-{}", least.min(&range.first().get()), most.max(&range.last().get()));
    let other = Format::free(range.parse().ok()?, length, None).ok()?;
    (differs && !own.iter().all(has_repeats) && (own.len() > 1 || is_unordered_90 || length > 3))
        .then_some(Mismatch::OtherFormat(other))
}

/// The length that nearly all rows have.
fn usual_length(rows: &[Vec<u16>]) -> Option<usize> {
    let mut lengths = BTreeMap::<usize, usize>::new();
    for row in rows.iter().filter(|row| !row.is_empty()) {
        *lengths.entry(row.len()).or_default() += 1;
    }
    let all: usize = lengths.values().sum();
    lengths.into_iter().find(|(_, rows)| rows * 4 >= all * 3).map(|(length, _)| length)
}
