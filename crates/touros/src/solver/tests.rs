//! The search against a brute force, the known totals, and its own portable path.

use std::collections::{BTreeMap, HashMap};

use super::{scan, *};
use crate::Clue;

fn space(digits: usize, symbols: usize) -> Space {
    Space::new(Size::new(digits, symbols).unwrap())
}

fn clue(space: &Space, guess: Digits, secret: Digits) -> Clue {
    Clue::of_digits(&guess[..space.size.digits], &secret[..space.size.digits])
}

/// Every guess at every set, with no bound, symmetry or table.
fn brute_force(
    space: &Space,
    secrets: &[Id],
    depth: u8,
    seen: &mut HashMap<(Vec<Id>, u8), Option<u32>>,
) -> Option<u32> {
    let key = (secrets.to_vec(), depth.checked_sub(1)?.min(secrets.len() as u8));
    if let Some(&total) = seen.get(&key) {
        return total;
    }
    let with_guess = |&guess: &Digits| {
        let mut groups: BTreeMap<Clue, Vec<Id>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| space.codes[usize::from(secret)] != guess) {
            groups
                .entry(clue(space, guess, space.codes[usize::from(secret)]))
                .or_default()
                .push(secret);
        }
        let costs = groups.values().map(|group| {
            (group.len() < secrets.len()).then(|| brute_force(space, group, depth - 1, seen))?
        });
        Some(secrets.len() as u32 + costs.sum::<Option<u32>>()?)
    };
    let total = space.codes.iter().filter_map(with_guess).min();
    seen.insert(key, total);
    total
}

/// The total of a strategy that is seen to choose each guess from the clues alone.
fn checked_total(space: &Space, depth: u8, path: Path) -> Option<u32> {
    let strategy = find(space, depth, path, |_, _| ())?;
    let mut choices = HashMap::new();
    for (game, &secret) in strategy.games.iter().zip(&space.codes) {
        assert!(game.last() == Some(&secret) && game.len() <= depth.into());
        for turn in 0..game.len() {
            let clues: Vec<_> =
                game[..turn].iter().map(|&guess| clue(space, guess, secret)).collect();
            assert_eq!(*choices.entry(clues).or_insert(game[turn]), game[turn]);
        }
    }
    Some(strategy.total() as u32)
}

#[test]
fn tiny_sizes_match_a_brute_force_at_every_depth() {
    for (digits, symbols) in [(1, 1), (1, 6), (2, 2), (2, 5), (2, 6), (3, 3), (3, 4), (4, 4)] {
        let (space, mut seen) = (space(digits, symbols), HashMap::new());
        for depth in (0..7).chain([UNLIMITED]) {
            let expected = brute_force(&space, &space.everything(), depth, &mut seen);
            assert_eq!(
                checked_total(&space, depth, Path::Fastest),
                expected,
                "{digits} {symbols} {depth}"
            );
        }
    }
}

#[test]
fn sets_with_little_symmetry_match_a_brute_force() {
    let (space, mut random) = (space(4, 6), fastrand::Rng::with_seed(1));
    let search = Search::new(&space, Effort::Whole, Path::Fastest);
    for size in 3..14 {
        let mut secrets = random.choose_multiple(space.everything(), size);
        secrets.sort_unstable();
        let found = search.solve(Position::new(&secrets, UNLIMITED)).unwrap().total;
        assert_eq!(Some(found), brute_force(&space, &secrets, UNLIMITED, &mut HashMap::new()));
    }
}

#[test]
fn both_paths_find_the_known_totals() {
    for (digits, symbols, depth, total) in [
        (3, 10, UNLIMITED, Some(3575)),
        (3, 10, 6, Some(3576)),
        (3, 10, 5, None),
        (4, 8, UNLIMITED, Some(7817)),
        (4, 9, UNLIMITED, Some(14914)),
    ] {
        for path in [Path::Fastest, Path::Portable] {
            assert_eq!(checked_total(&space(digits, symbols), depth, path), total);
        }
    }
}

#[test]
fn the_vector_bounds_are_what_counting_one_by_one_gives() {
    let (space, mut random) = (space(4, 7), fastrand::Rng::with_seed(2));
    for (size, width) in (1..200).step_by(7).zip((1..=13).cycle()) {
        let secrets = random.choose_multiple(space.everything(), size);
        let one_by_one = |guess| {
            let groups = space.sizes(&secrets, guess).into_iter().skip(1).filter(|&size| size > 0);
            size as u16 + groups.map(|size| 3 * size - 1 - size.min(width + 1)).sum::<u16>()
        };
        let expected: Vec<u16> = space.everything().into_iter().map(one_by_one).collect();
        for path in [Path::Fastest, Path::Portable] {
            let mut found = vec![0; space.blocks * space::LANES];
            scan::totals(path, &space, &secrets, width, &mut found);
            assert_eq!(found[..expected.len()], expected);
        }
    }
}
