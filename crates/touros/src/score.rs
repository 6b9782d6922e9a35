//! A round's skill as one number, in which luck has no part.

use crate::Judgement;

/// `100·E/(E+L)`, rounded down: E is the level's mean under perfect play, and L is what the guesses
/// lost against the best ones.
///
/// ```
/// # use quermesse_touros::*;
/// let mut round = Round::new("201".parse()?);
/// // The second guess can tell nothing, and so loses one whole guess.
/// for guess in ["012", "345", "201"] {
///     round.guess(guess)?;
/// }
/// assert_eq!(Score::of(&round.review().unwrap()).map(Score::points), Some(83));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    points: u8,
    is_exact: bool,
}

/// Keeps a ratio that is whole on paper from being rounded down. The least real loss, one guess
/// in 5,040 secrets, is a million times larger.
const ROUNDING_ERROR: f64 = 1e-9;

impl Score {
    /// `None` unless the review ends in a win.
    pub fn of(review: &[Judgement]) -> Option<Self> {
        review.last().filter(|last| last.turn.is_a_win())?;
        let perfect = review[0].best_expected;
        let lost: f64 = review.iter().map(|judgement| judgement.loss()).sum();
        Some(Self {
            points: (100.0 * perfect / (perfect + lost) + ROUNDING_ERROR) as u8,
            is_exact: review.iter().all(|judgement| judgement.is_exact),
        })
    }

    /// From 0 to 100, which means that no guess could have been better.
    pub fn points(self) -> u8 {
        self.points
    }

    /// Otherwise it rests on an estimate.
    pub fn is_exact(self) -> bool {
        self.is_exact
    }
}
