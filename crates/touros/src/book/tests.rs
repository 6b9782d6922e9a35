//! The book against the published totals, and against the solver.

use std::collections::BTreeMap;

use super::*;
use crate::{
    Level,
    adviser::{possible, space_of},
    solver::{Effort, Path, Position, Search, UNLIMITED},
};

fn all() -> Vec<Value> {
    VALUES.lines().map(|line| parse_value(line).unwrap()).collect()
}

#[test]
fn the_best_second_guesses_give_the_published_totals() {
    let published: [&[u32]; 4] =
        [&[1806, 7935, 6808, 1268, 32], &[2393, 3712, 1020, 30], &[839, 312, 21], &[97]];
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        all().into_iter().partition(|value| value.history.len() == 1);
    assert_eq!(firsts.len(), 13);
    for first in firsts {
        let (clue, size) =
            (first.history[0].clue, possible(Level::Four, &first.history).len() as u32);
        let mut by_guess: BTreeMap<Code, u32> = BTreeMap::new();
        for value in seconds.iter().filter(|value| value.history[0].clue == clue) {
            *by_guess.entry(value.history[1].guess).or_insert(size) += value.total;
        }
        assert_eq!((by_guess.len(), by_guess.values().min()), (19, Some(&first.total)));
        assert_eq!(
            size + first.total,
            published[usize::from(clue.bulls())][usize::from(clue.cows())]
        );
    }
}

#[test]
fn the_values_of_the_smaller_positions_are_the_solvers() {
    let search = Search::new(space_of(Level::Four), Effort::Whole, Path::Fastest);
    let positions =
        all().into_iter().map(|value| (possible(Level::Four, &value.history), value.total));
    let small: Vec<_> = positions.filter(|(secrets, _)| secrets.len() <= 50).collect();
    assert!(small.len() > 800);
    for (secrets, total) in small {
        assert_eq!(search.solve(Position::new(&secrets, UNLIMITED)).unwrap().total, total);
    }
}
