//! Balls, and the range that a globe holds.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text_form::{excerpt, whole_number};

/// A number from 0 to 999: on a ball, on a card or on a tie-break stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Ball(pub(crate) u16);

/// Text that is not a number from 0 to 999.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” não é um número de bingo.")]
pub struct InvalidBall(String);

impl Ball {
    /// One more than the highest ball, for tables indexed by ball.
    pub(crate) const LIMIT: usize = 1000;

    /// The plain number.
    pub fn get(self) -> u16 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u16> for Ball {
    type Error = InvalidBall;

    fn try_from(number: u16) -> Result<Self, InvalidBall> {
        if usize::from(number) < Self::LIMIT {
            Ok(Self(number))
        } else {
            Err(InvalidBall(number.to_string()))
        }
    }
}

impl FromStr for Ball {
    type Err = InvalidBall;

    fn from_str(text: &str) -> Result<Self, InvalidBall> {
        whole_number::<u16>(text).ok_or_else(|| InvalidBall(excerpt(text)))?.try_into()
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Two or more consecutive balls, written `1-60`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BallRange {
    first: Ball,
    last: Ball,
}

/// Text that is not a range of balls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("O intervalo vai do menor número ao maior, entre 0 e 999, como em 1-60.")]
#[non_exhaustive]
pub struct InvalidRange;

impl BallRange {
    pub(crate) const fn of(first: u16, last: u16) -> Self {
        Self { first: Ball(first), last: Ball(last) }
    }

    /// The lowest ball.
    pub fn first(self) -> Ball {
        self.first
    }

    /// The highest ball.
    pub fn last(self) -> Ball {
        self.last
    }

    /// How many balls there are.
    pub fn size(self) -> usize {
        self.last.index() - self.first.index() + 1
    }

    /// Whether the ball is one of them.
    pub fn contains(self, ball: Ball) -> bool {
        (self.first..=self.last).contains(&ball)
    }

    /// Every ball, ascending.
    pub fn balls(self) -> impl Iterator<Item = Ball> {
        (self.first.0..=self.last.0).map(Ball)
    }
}

impl FromStr for BallRange {
    type Err = InvalidRange;

    fn from_str(text: &str) -> Result<Self, InvalidRange> {
        let (first, last) = text.split_once(['-', '–', 'a']).ok_or(InvalidRange)?;
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first < last => Ok(Self { first, last }),
            _ => Err(InvalidRange),
        }
    }
}

impl fmt::Display for BallRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

serde_as_text!(BallRange);

/// For each ball that is out, how many balls were out once it came.
#[derive(Debug, Clone)]
pub(crate) struct Drawn([u16; Ball::LIMIT]);

impl Drawn {
    pub(crate) fn new(balls: &[Ball]) -> Self {
        let mut positions = [0; Ball::LIMIT];
        for (position, ball) in (1..).zip(balls) {
            positions[ball.index()] = position;
        }
        Self(positions)
    }

    pub(crate) fn position(&self, ball: Ball) -> Option<u16> {
        Some(self.0[ball.index()]).filter(|&position| position > 0)
    }

    pub(crate) fn contains(&self, ball: Ball) -> bool {
        self.position(ball).is_some()
    }
}
