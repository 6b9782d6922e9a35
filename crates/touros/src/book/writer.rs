//! Writes the book from the solver.

use std::collections::{BTreeMap, BTreeSet};

use super::clue_text;
use crate::{
    Clue, Code, Level,
    adviser::{code_of, id_of, opening_renaming, space_of},
    solver::{Effort, Path, Position, Search, UNLIMITED},
};

const LEVEL: Level = Level::Four;
const MOST_GUESSES: usize = 7;

fn groups(secrets: &[Code], guess: Code) -> BTreeMap<Clue, Vec<Code>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        groups.entry(Clue::between(guess, secret)).or_default().push(secret);
    }
    groups
}

/// The text of `strategy.txt` and of `values.txt`.
///
/// # Panics
///
/// If the solver finds no strategy, which would be a fault in it.
pub fn write_book() -> [String; 2] {
    let space = space_of(LEVEL);
    let (search, secrets) =
        (Search::new(space, Effort::Whole, Path::Fastest), Vec::from_iter(LEVEL.secrets()));
    let first = secrets[0];
    let as_renamed = |&second: &Code| second.renamed(&opening_renaming(&[first, second], LEVEL));
    let seconds: BTreeSet<Code> = secrets[1..].iter().map(as_renamed).collect();
    let line = |history: &str, group: &[Code]| {
        let ids: Vec<_> = group.iter().map(|&code| id_of(code)).collect();
        let known = search.solve(Position::new(&ids, UNLIMITED)).expect("no limit on work");
        format!(
            "{history} {} {}\n",
            known.total,
            code_of(LEVEL, known.guess.expect("no limit on depth"))
        )
    };
    let mut values = String::new();
    for (clue, group) in groups(&secrets, first) {
        let opening = format!("{first}={}", clue_text(clue));
        values += &line(&opening, &group);
        for &second in &seconds {
            for (clue, group) in groups(&group, second) {
                values += &line(&format!("{opening} {second}={}", clue_text(clue)), &group);
            }
        }
    }

    let strategy = space.size.solve(Some(MOST_GUESSES), |_, _| ()).expect("seven guesses suffice");
    let guess_at = |secret: Code, turn: usize| {
        code_of(LEVEL, space.id(strategy.games[usize::from(id_of(secret))][turn]))
    };
    [branches(&secrets, 0, &guess_at), values]
}

fn branches(secrets: &[Code], depth: usize, guess_at: &impl Fn(Code, usize) -> Code) -> String {
    let open = groups(secrets, guess_at(secrets[0], depth))
        .into_iter()
        .filter(|(_, group)| group.len() > 2);
    let branch = |(clue, group): (Clue, Vec<Code>)| {
        let (next, below) = (guess_at(group[0], depth + 1), branches(&group, depth + 1, guess_at));
        format!("{:depth$}{} {next}\n{below}", "", clue_text(clue))
    };
    open.map(branch).collect()
}
