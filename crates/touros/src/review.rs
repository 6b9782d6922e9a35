//! A finished round, guess by guess, beside perfect play.

use crate::{Clue, Code, Round, Turn, adviser::Adviser};

/// How one guess stood. An *expected* number counts the guesses from this one on, this one
/// included, with perfect play after it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The guess and its clue.
    pub turn: Turn,
    /// How many secrets were possible before it.
    pub before: usize,
    /// How many were possible after it.
    pub after: usize,
    /// The first earlier turn, from 0, whose clue shows that this guess cannot be the secret.
    pub contradicts: Option<usize>,
    /// With this guess.
    pub expected: f64,
    /// This guess itself, when none is better.
    pub best_guess: Code,
    /// With the best guess.
    pub best_expected: f64,
    /// The guesses that the clue saved, beside an average clue. Below zero is bad luck.
    pub luck: f64,
    /// Otherwise the expected numbers are estimates.
    pub is_exact: bool,
}

impl Judgement {
    /// What the guess lost against the best one, in expected guesses.
    pub fn loss(self) -> f64 {
        self.expected - self.best_expected
    }
}

impl Round {
    /// `None` while the round is open, since a review is a hint.
    ///
    /// ```
    /// let mut round = quermesse_touros::Round::new("072".parse()?);
    /// round.guess("123")?;
    /// assert_eq!(round.review(), None);
    /// round.guess("072")?;
    /// let opening = round.review().unwrap()[0];
    /// assert_eq!((opening.before, opening.after), (720, 252));
    /// assert_eq!(opening.expected, 3575.0 / 720.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self) -> Option<Vec<Judgement>> {
        let turns = self.revealed().map(|_| self.turns())?;
        let mut adviser = Adviser::new(self.level(), turns);
        // Last to first: small sets are cheap, so a large one cannot use up their work.
        let mut review: Vec<_> =
            (0..turns.len()).rev().map(|at| judge(&mut adviser, turns, at)).collect();
        review.reverse();
        Some(review)
    }
}

fn judge(adviser: &mut Adviser, turns: &[Turn], index: usize) -> Judgement {
    let (turn, earlier) = (turns[index], &turns[..index]);
    let (before, after) = (adviser.secrets_after(earlier), adviser.secrets_after(&turns[..=index]));
    let played = adviser.with_guess(&before, adviser.id(turn.guess));
    let best = adviser.best(&before);
    let is_exact = played.is_exact && best.is_exact;
    let best = if played.total <= best.total { played } else { best };
    let mean = |total: u32, secrets: &[_]| f64::from(total) / secrets.len() as f64;
    let left = if turn.is_a_win() { 0.0 } else { mean(adviser.best(&after).total, &after) };
    let expected = mean(played.total, &before);
    Judgement {
        turn,
        before: before.len(),
        after: after.len(),
        contradicts: earlier
            .iter()
            .position(|old| Clue::between(old.guess, turn.guess) != old.clue),
        expected,
        best_guess: adviser.code(best.guess),
        best_expected: mean(best.total, &before),
        luck: expected - 1.0 - left,
        is_exact,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_work_the_book_stays_exact_and_the_rest_is_a_close_marked_estimate() {
        let mut round = Round::new("4561".parse().unwrap());
        for guess in ["0123", "0145", "7890", "4561"] {
            round.guess(guess).unwrap();
        }
        let exact = round.review().unwrap();
        let mut adviser = Adviser::with_work(round.level(), round.turns(), -1);
        let hurried = [0, 1, 2].map(|index| judge(&mut adviser, round.turns(), index));
        assert_eq!(hurried[..2], exact[..2]);
        assert_eq!([exact[2].is_exact, hurried[2].is_exact], [true, false]);
        assert!((0.0..0.2).contains(&(hurried[2].expected - exact[2].expected)));
    }
}
