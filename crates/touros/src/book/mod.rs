//! The opening book of the 4-digit game, which the solver wrote. `docs/solver.md` has the command.
//!
//! A history is written as guesses with their clues: `0123=01 1245=20`.

#[cfg(test)]
mod tests;
#[cfg(feature = "book-writer")]
pub(crate) mod writer;

use crate::{Clue, Code, Turn};

/// The optimal strategy: each line is a clue, indented by its depth, and the guess that follows.
/// Sets of one or two secrets are left out.
const STRATEGY: &str = include_str!("strategy.txt");

/// Each line is a history of one or two turns, its least total, and a guess that gives it.
const VALUES: &str = include_str!("values.txt");

pub(crate) const FIRST_GUESS: &str = "0123";

fn clue_text(clue: Clue) -> String {
    format!("{}{}", clue.bulls(), clue.cows())
}

/// The strategy's next guess, if these turns have followed it.
pub(crate) fn next_guess(turns: &[Turn]) -> Option<Code> {
    let (mut guess, mut lines) = (FIRST_GUESS.parse().ok()?, STRATEGY.lines());
    for (depth, turn) in turns.iter().enumerate() {
        let wanted = format!("{:depth$}{} ", "", clue_text(turn.clue));
        let mut below =
            lines.by_ref().take_while(|line| line.len() - line.trim_start().len() >= depth);
        let next = below.find_map(|line| line.strip_prefix(&wanted))?;
        guess = next.parse().ok().filter(|_| turn.guess == guess)?;
    }
    Some(guess)
}

pub(crate) struct Value {
    pub(crate) history: Vec<Turn>,
    pub(crate) total: u32,
    pub(crate) guess: Code,
}

/// What is known after the first guess, and after this second one.
pub(crate) fn values(second: Option<Code>) -> impl Iterator<Item = Value> {
    let all = VALUES.lines().filter_map(parse_value);
    all.filter(move |value| value.history.get(1).is_none_or(|turn| Some(turn.guess) == second))
}

fn parse_value(line: &str) -> Option<Value> {
    let turn = |text: &str| {
        let (guess, clue) = text.split_once('=')?;
        let (guess, digits): (Code, _) = (guess.parse().ok()?, clue.parse::<u8>().ok()?);
        Some(Turn { guess, clue: Clue::new(guess.level(), digits / 10, digits % 10).ok()? })
    };
    let mut words = line.rsplit(' ');
    let (guess, total) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut history = words.map(turn).collect::<Option<Vec<_>>>()?;
    history.reverse();
    Some(Value { history, total, guess })
}
