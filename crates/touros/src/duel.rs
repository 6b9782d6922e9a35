//! Two players, each after the other's secret, with the same number of turns.

use std::ops::Not;

use crate::{Clue, Code, GuessError, InvalidCode, Round, Status};

/// A player's place in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// Opens each turn.
    First,
    /// Closes each turn, also the one in which the first has found the secret.
    Second,
}

/// The other seat.
impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// How a duel ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Only this seat found its secret.
    Won(Seat),
    /// Both found theirs in the same turn, or neither within [`Duel::MOST_TURNS`].
    Draw,
    /// This seat left, and so lost.
    Resigned(Seat),
}

/// Why a guess in a duel was not counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelError {
    /// The other seat is to play.
    #[error("Ainda não é a sua vez.")]
    OutOfTurn,
    /// No round would count it.
    #[error(transparent)]
    Guess(#[from] GuessError),
}

/// Two rounds in step. Neither shows its secret while it is being looked for.
///
/// ```
/// # use quermesse_touros::*;
/// let mut duel = Duel::new(["072".parse()?, "915".parse()?])?;
/// duel.guess(Seat::First, "072")?;
/// assert_eq!(duel.to_play(), Some(Seat::Second));
/// duel.guess(Seat::Second, "519")?;
/// assert_eq!(duel.verdict(), Some(Verdict::Won(Seat::First)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    rounds: [Round; 2],
    verdict: Option<Verdict>,
}

impl Duel {
    /// After this many guesses each, it is a draw.
    pub const MOST_TURNS: usize = 30;

    /// With the secret that each seat must find. They are of one level.
    pub fn new(secrets: [Code; 2]) -> Result<Self, InvalidCode> {
        match secrets.map(Code::level) {
            [first, second] if first != second => Err(InvalidCode::WrongLength(first)),
            _ => Ok(Self { rounds: secrets.map(Round::new), verdict: None }),
        }
    }

    /// A seat's search for its secret. It has ended once the duel has.
    pub fn round(&self, seat: Seat) -> &Round {
        &self.rounds[seat as usize]
    }

    /// `None` once it has ended.
    pub fn to_play(&self) -> Option<Seat> {
        let [first, second] = self.rounds.each_ref().map(|round| round.turns().len());
        self.verdict.is_none().then_some(if first == second { Seat::First } else { Seat::Second })
    }

    /// `None` while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Tries a guess. One that is refused does not spend the turn.
    pub fn guess(&mut self, seat: Seat, text: &str) -> Result<Clue, DuelError> {
        if self.to_play().ok_or(GuessError::Over)? != seat {
            return Err(DuelError::OutOfTurn);
        }
        let clue = self.rounds[seat as usize].guess(text)?;
        if seat == Seat::Second {
            match self.rounds.each_ref().map(|round| round.status() == Status::Won) {
                [true, false] => self.end(Verdict::Won(Seat::First)),
                [false, true] => self.end(Verdict::Won(Seat::Second)),
                [false, false] if self.round(seat).turns().len() < Self::MOST_TURNS => {}
                _ => self.end(Verdict::Draw),
            }
        }
        Ok(clue)
    }

    /// Ends the duel, whoever is to play. It does nothing after the end, or for a seat that
    /// has found its secret.
    pub fn resign(&mut self, seat: Seat) {
        if self.round(seat).is_open() {
            self.end(Verdict::Resigned(seat));
        }
    }

    fn end(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        self.rounds.iter_mut().for_each(Round::run_out_of_time);
    }
}
