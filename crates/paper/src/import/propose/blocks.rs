//! A reading with grids in blocks.

use std::collections::{BTreeMap, HashSet};

use quermesse_bingo::FormatKind;

use super::{
    Proposal, captions,
    labels::label,
    others::{self, Column},
};
use crate::import::{
    apply::blocks::Shape,
    cell,
    reading::{Choices, Direction, Doubt, Meaning, Reading},
    table::{Row, Sheet},
};

const ROWS_SAMPLED: usize = 500;

fn balls_in(row: Row, shape: Shape) -> usize {
    row.cells().map(|cell| cell::balls_in(cell, shape.format)).sum()
}

/// Whether most rows are as long as a row of the grid, and not as a whole card.
pub(super) fn has_short_rows(sheet: &Sheet, shape: Shape) -> bool {
    let sample =
        sheet.rows().take(ROWS_SAMPLED).map(|row| balls_in(row, shape)).filter(|&balls| balls > 1);
    let is_short = |&balls: &usize| balls <= shape.width + 1 && balls < shape.format.count();
    let (short, long): (Vec<_>, Vec<_>) = sample.partition(is_short);
    short.len() >= shape.rows && short.len() > long.len()
}

/// Whether blocks show as such: with columns between them, or lines above each.
pub(super) fn is_spaced_out(sheet: &Sheet, shape: Shape, reading: &Reading) -> bool {
    let runs = reading.columns.chunk_by(|a, b| a == b).filter(|run| run[0] == Meaning::Numbers);
    let rows = grid_rows(sheet, shape);
    let heights: Vec<usize> =
        rows.chunk_by(|a, b| a.line() + 1 == b.line()).map(<[_]>::len).collect();
    let has_bands = shape.band_columns(&reading.columns).len();
    runs.count() == has_bands && has_bands > 1
        || heights.len() > 1
            && heights[..heights.len() - 1].iter().all(|&height| height == shape.rows)
}

fn grid_rows(sheet: &Sheet, shape: Shape) -> Vec<Row<'_>> {
    let is_full = |row: &Row| {
        balls_in(*row, shape) >= (shape.width - 1).max(2) && shape.is_grid_row(row.cells())
    };
    sheet.rows().take(ROWS_SAMPLED).filter(is_full).collect()
}

pub(super) fn propose(sheet: &Sheet, shape: Shape, choices: &Choices) -> Result<Proposal, String> {
    let head = sheet.head(ROWS_SAMPLED);
    let with = |columns| Reading::new(Direction::Blocks, columns);
    let (mut reading, mut doubts) = match &choices.columns {
        Some(given) => (with(given.spread(sheet.width(), |_| false)?), Vec::new()),
        None => {
            // Where rows are ragged, whatever is left of the numbers is found row by row.
            let plain = with(vec![Meaning::Numbers; sheet.width()]);
            let (columns, mut doubts) = by_columns(&head, shape);
            let aligned = with(columns);
            let [as_plain, as_aligned] =
                [&plain, &aligned].map(|reading| reading.tried_on(&head, shape.format));
            let differ =
                as_plain.entries.iter().zip(&as_aligned.entries).any(|(a, b)| a.card != b.card);
            if as_plain.success() > as_aligned.success() {
                (plain, Vec::new())
            } else {
                doubts.extend(
                    (as_plain.success() == 1.0 && differ).then(|| which_side(&aligned, &plain)),
                );
                (aligned, doubts)
            }
        }
    };
    doubts.extend(captions::propose(sheet, shape, &mut reading, choices));
    Ok(Proposal { reading, doubts, leaves_a_card: false })
}

fn which_side(aligned: &Reading, plain: &Reading) -> Doubt {
    let answer =
        |words: &str, reading: &Reading| (words.into(), Choices::of_columns(&reading.columns));
    Doubt {
        cause: "Sobra um número na primeira linha de cada grade.".into(),
        answers: vec![
            answer("O número da cartela é o da direita", aligned),
            answer("É o da esquerda", plain),
        ],
    }
}

fn by_columns(sheet: &Sheet, shape: Shape) -> (Vec<Meaning>, Vec<Doubt>) {
    let rows = grid_rows(sheet, shape);
    let cells: Vec<Vec<&str>> = rows.iter().map(|row| row.padded()).collect();
    let placed = placed_columns(&cells, shape);
    let holds_numbers = |at: usize| {
        let balls = |row: usize| cell::balls_in(cells[row][at], shape.format) > 0;
        let changes = |row: &usize| {
            balls(*row)
                && balls(row - 1)
                && cells[*row][at] != cells[row - 1][at]
                && rows[row - 1].line() + 1 == rows[*row].line()
        };
        let counts_rows =
            (0..rows.len()).all(|row| cells[row][at].parse() == Ok(row % shape.rows + 1));
        let filled = (0..rows.len()).filter(|&row| balls(row)).count();
        filled > 0
            && (1..rows.len()).filter(changes).count() * 5 >= filled * 2
            && !(counts_rows && rows.len() > shape.rows)
    };
    let is_numbers = |at: usize| {
        placed.as_ref().map_or_else(|| holds_numbers(at), |placed| placed.contains(&at))
    };
    let mut meanings: Vec<Option<Meaning>> =
        (0..sheet.width()).map(|at| is_numbers(at).then_some(Meaning::Numbers)).collect();
    // A caption with several numbers may have passed for a row of the grid.
    let is_in_a_grid = |row: &Vec<&str>| {
        shape.is_grid_row((0..row.len()).filter(|&at| meanings[at].is_some()).map(|at| row[at]))
    };
    let cells: Vec<Vec<&str>> = cells.iter().filter(|row| is_in_a_grid(row)).cloned().collect();
    let titles =
        rows.first().and_then(|first| sheet.row(first.index.checked_sub(1)?)).map(Row::padded);
    let titles = titles
        .filter(|titles| titles.iter().filter(|title| !title.is_empty()).count() > shape.width);
    let column = |index: usize| {
        let of_each_block = cells
            .chunks(shape.rows)
            .filter_map(|block| block.iter().map(|row| row[index]).find(|cell| !cell.is_empty()));
        let title = titles.as_ref().map_or("", |titles| titles[index]);
        Column { index, title, values: of_each_block.collect(), is_stray: false }
    };
    // A filled column is told from a blank one, so that each band gets its own.
    let is_filled = |at: usize| cells.iter().any(|row| !row[at].is_empty());
    let rough = (0..sheet.width()).map(|at| {
        meanings[at].unwrap_or(if is_filled(at) { Meaning::Serial } else { Meaning::Ignored })
    });
    let mut questions = Vec::new();
    for band in shape.band_columns(&Vec::from_iter(rough)) {
        let open: Vec<Column> =
            band.clone().filter(|&at| meanings[at].is_none()).map(column).collect();
        let mut own = vec![None; sheet.width()];
        for column in &open {
            own[column.index] =
                label(column.title).meaning().filter(|&meaning| meaning != Meaning::Numbers);
        }
        let (labelled, open): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|column| own[column.index].is_some());
        questions.extend(others::settle(&mut own, &open, true));
        labelled.iter().chain(&open).for_each(|column| meanings[column.index] = own[column.index]);
    }
    let columns = Meaning::or_ignored(meanings);
    let doubts = questions.into_iter().take(1).map(|question| question.about(&columns)).collect();
    (columns, doubts)
}

/// The nine columns of each band of 90 cards, where each number stands under its own ten.
fn placed_columns(rows: &[Vec<&str>], shape: Shape) -> Option<HashSet<usize>> {
    let format = Some(shape.format).filter(|format| format.kind() == FormatKind::Ninety)?;
    let (mut starts, mut all) = (BTreeMap::<usize, Vec<usize>>::new(), 0);
    let cells = rows.iter().flat_map(|row| row.iter().enumerate());
    for (at, ball) in cells.filter_map(|(at, cell)| Some((at, cell::ball(cell, format)?))) {
        all += 1;
        if let Some(start) = at.checked_sub(format.column_of(ball)?) {
            starts.entry(start).or_default().push(at);
        }
    }
    // A serial beside each row is always in one column.
    let is_spread = |columns: &[usize]| HashSet::<&usize>::from_iter(columns).len() >= shape.width;
    starts.retain(|_, columns| {
        columns.len() >= (format.count() - 2).max(all / 20) && is_spread(columns)
    });
    let is_placed =
        starts.values().map(Vec::len).sum::<usize>() * 10 >= all * 7 && !starts.is_empty();
    is_placed.then(|| starts.into_keys().flat_map(|start| start..start + 9).collect())
}
