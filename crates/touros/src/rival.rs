//! The computer as the other side of a duel. It is given clues, and never the secret.

use crate::{Clue, Code, Level, Turn, adviser::Adviser};

/// How well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rival {
    /// It heeds the last clue, but overlooks each earlier one half of the time.
    Gentle,
    /// After a random opening, it makes the best guess.
    Perfect,
}

impl Rival {
    /// Its guess after these turns, which is none of theirs. `roll` is uniformly random.
    ///
    /// `None` when there is nothing left to find: the turns end in a win, or fit no secret.
    pub fn guess(self, level: Level, turns: &[Turn], roll: u64) -> Option<Code> {
        let fits = |code: Code, turn: &Turn| Clue::between(turn.guess, code) == turn.clue;
        let is_new = |code: &Code| turns.iter().all(|turn| turn.guess != *code);
        let untried = || level.secrets().filter(is_new);
        untried().find(|&code| turns.iter().all(|turn| fits(code, turn)))?;

        if self == Self::Perfect && !turns.is_empty() {
            let mut adviser = Adviser::new(level, turns);
            let best = adviser.best(&adviser.secrets_after(turns));
            return Some(adviser.code(best.guess));
        }
        let (attention, pick) = (roll >> 32 << 1 | 1, roll as u32 as usize);
        let is_heeded = |&(age, _): &(usize, _)| attention >> (age % 32) & 1 == 1;
        let heeded = || turns.iter().rev().enumerate().filter(is_heeded);
        let likely: Vec<Code> =
            untried().filter(|&code| heeded().all(|(_, turn)| fits(code, turn))).collect();
        Some(likely[pick % likely.len()])
    }
}
