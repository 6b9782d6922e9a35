//! The game the other way round: the player thinks of a number, and the computer finds it.

use crate::{Clue, Code, Level, Turn, adviser::Adviser, book};

/// The computer's side of a game.
///
/// ```
/// # use quermesse_touros::*;
/// let (secret, mut guesser) = ("9051".parse()?, Guesser::new(Level::Four));
/// while let Step::Ask(guess) = guesser.step() {
///     guesser.answer(Clue::between(guess, secret));
/// }
/// assert_eq!(guesser.step(), Step::Found(secret));
/// # Ok::<(), InvalidCode>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guesser {
    level: Level,
    turns: Vec<Turn>,
    /// The secrets that fit every clue, ascending.
    possible: Vec<Code>,
    step: Step,
}

/// What the computer has to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It wants the clue for this guess.
    Ask(Code),
    /// A guess got the winning clue.
    Found(Code),
    /// No number gives all these clues.
    Contradiction,
}

impl Guesser {
    /// Ready to ask its first guess.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            turns: Vec::new(),
            possible: level.secrets().collect(),
            step: Step::Ask(level.secret(0)),
        }
    }

    /// Where the game stands.
    pub fn step(&self) -> Step {
        self.step
    }

    /// The guesses so far, with the clues that they were given.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many secrets fit every clue.
    pub fn secrets_left(&self) -> usize {
        self.possible.len()
    }

    /// Gives the clue for the guess that was asked. With none asked, it does nothing.
    pub fn answer(&mut self, clue: Clue) {
        if let Step::Ask(guess) = self.step {
            self.turns.push(Turn { guess, clue });
            self.possible.retain(|&secret| Clue::between(guess, secret) == clue);
            self.think();
        }
    }

    /// Replaces the clue of one turn, from 0, and keeps the others. With no such turn, it does nothing.
    pub fn correct(&mut self, turn: usize, clue: Clue) {
        let Some(wrong) = self.turns.get_mut(turn) else { return };
        wrong.clue = clue;
        if wrong.is_a_win() {
            self.turns.truncate(turn + 1);
        }
        self.possible =
            self.level.secrets().filter(|&secret| self.mistakes(secret).next().is_none()).collect();
        self.think();
    }

    /// Each turn, from 0, whose clue is not what this secret gives; and the clue that it does give.
    pub fn mistakes(&self, secret: Code) -> impl Iterator<Item = (usize, Clue)> {
        let right =
            self.turns.iter().map(move |turn| (turn.clue, Clue::between(turn.guess, secret)));
        right
            .enumerate()
            .filter_map(|(index, (given, right))| (given != right).then_some((index, right)))
    }

    fn think(&mut self) {
        self.step = match (&self.possible[..], self.turns.last()) {
            ([], _) => Step::Contradiction,
            (_, Some(last)) if last.is_a_win() => Step::Found(last.guess),
            (&[first] | &[first, _], _) => Step::Ask(first),
            _ => Step::Ask(book::next_guess(&self.turns).unwrap_or_else(|| {
                let mut adviser = Adviser::new(self.level, &self.turns);
                let best = adviser.best(&adviser.secrets_after(&self.turns));
                adviser.code(best.guess)
            })),
        };
    }
}
