//! Whether the numbers of a row run along a card's rows, or down its columns.

use quermesse_bingo::{Ball, FormatKind, Grid};

use super::numbers::{Sample, stem};
use crate::import::{
    apply::card,
    cell,
    reading::{Choices, Direction, Doubt},
};

/// Below the first chance, cards that keep to bands are not a coincidence; above the second, they may well be.
const NO_LUCK: f64 = 0.01;
const MERE_LUCK: f64 = 0.1;

/// `columns` are those of the numbers, in order.
pub(super) fn propose(
    sample: &Sample,
    columns: &[usize],
    titles: &[&str],
    is_exported: bool,
) -> (Direction, Option<Doubt>) {
    let format = sample.format;
    let place = move |ball: &Ball| usize::from(ball.get() - format.range().first().get());
    let read = |direction| {
        let cards = sample
            .rows
            .iter()
            .filter_map(move |row| card(columns.iter().map(|&at| row[at]), format, direction).ok());
        cards.map(move |card| card.numbers().iter().map(place).collect())
    };
    let grid = format.grid().filter(|grid| grid.rows() > 1 && grid.columns() > 1 && !is_exported);
    let as_rows: Vec<Vec<usize>> = read(Direction::Rows).collect();
    let grid = match (format.kind(), grid) {
        (FormatKind::Free, Some(grid)) => grid,
        (FormatKind::Ninety, _) if read(Direction::Columns).count() > as_rows.len() => {
            return (Direction::Columns, None);
        }
        _ => return (Direction::Rows, None),
    };
    let mut letters: Vec<String> = columns.iter().map(|&at| stem(titles[at])).collect();
    letters.dedup();
    let luck = |cards: &[Vec<usize>]| chance_of_bands(cards, grid, format.range().size());
    let (down, along) = (luck(&Vec::from_iter(read(Direction::Columns))), luck(&as_rows));
    let is_lettered =
        letters.len() == grid.columns() && letters.iter().all(|letter| letter.len() == 1);
    match () {
        // Those are put in the order of rows.
        () if ["lc", "rc", "cl", "cr"].contains(&&*letters.concat()) => (Direction::Rows, None),
        () if columns.len() == grid.columns() && letters.concat().starts_with("col") => {
            (Direction::Columns, None)
        }
        () if letters.concat() == "bingo" || down < NO_LUCK => (Direction::Columns, None),
        () if along < NO_LUCK || down >= MERE_LUCK && !is_lettered => (Direction::Rows, None),
        () => (Direction::Columns, Some(doubt(sample, columns, grid))),
    }
}

/// That each column of every card keeps to a band of the range, as B keeps to 1 to 15, by luck
/// alone; 1 if they do not.
fn chance_of_bands(cards: &[Vec<usize>], grid: Grid, range: usize) -> f64 {
    let (rows, columns) = (grid.rows(), grid.columns());
    let column =
        |at: usize| cards.iter().flat_map(move |card| card.iter().skip(at).step_by(columns));
    let are_even = (0..columns).all(|at| column(at).all(|number| number * columns / range == at));
    let are_apart = (1..columns).all(|at| column(at - 1).max() < column(at).min());
    if cards.is_empty() || !(are_even || are_apart && cards.len() >= 8) {
        return 1.0;
    }
    let is_sorted = |card: &Vec<usize>| {
        (0..columns).all(|at| card.iter().skip(at).step_by(columns).is_sorted())
    };
    let factorial = |n: usize| (1..=n).map(|n| n as f64).product::<f64>();
    // A sorted list is in bands whenever each band happens to get its share.
    let orders = if cards.iter().all(is_sorted) {
        factorial(rows * columns) / factorial(rows).powi(columns as i32)
    } else {
        1.0
    };
    (orders / (columns as f64).powi((rows * columns) as i32)).powi(cards.len() as i32)
}

fn doubt(sample: &Sample, columns: &[usize], grid: Grid) -> Doubt {
    let first =
        sample.rows.iter().take(1).flat_map(|row| cell::words(columns.iter().map(|&at| row[at])));
    let first: Vec<&str> = first.collect();
    let answer = |direction, amount: usize, part| {
        let numbers = first[..amount.min(first.len())].join(" ");
        let words = format!("{numbers} é a primeira {part} da cartela");
        (words, Choices { direction: Some(direction), ..Choices::default() })
    };
    Doubt {
        cause: "Os números podem correr pelas colunas da cartela, ou pelas linhas; veja no papel."
            .into(),
        answers: vec![
            answer(Direction::Columns, grid.rows(), "coluna"),
            answer(Direction::Rows, grid.columns(), "linha"),
        ],
    }
}
