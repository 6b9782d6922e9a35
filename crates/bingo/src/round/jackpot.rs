//! Where a round's jackpot stands. It follows from the awards, so undo and corrections need no
//! rule of their own.

use super::{Award, Ledger, PrizeState};
use crate::{Jackpot, PrizeId};

/// What has become of a jackpot in one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum JackpotState<'a> {
    /// It can still be won, with this prize.
    Open(PrizeId),
    /// The winners of this award share it.
    Won(&'a Award),
    /// It passes to a later round: its ball is past, or the round has no prize of its pattern.
    Missed,
}

impl Ledger {
    /// The round's jackpot, if it has one.
    ///
    /// A win counts from its place in the queue: the ball that completed the card, or where
    /// players shout, the ball of the shout.
    pub fn jackpot(&self) -> Option<(&Jackpot, JackpotState<'_>)> {
        let jackpot = self.setup().jackpot()?;
        let shapes = jackpot.pattern().shapes(self.setup().rules().format()).ok();
        let prizes = || self.prizes().iter().filter(|prize| Some(&prize.shapes) == shapes.as_ref());
        let is_in_time = |balls: usize| balls <= jackpot.balls().into();
        let state = match prizes().flat_map(PrizeState::awards).min_by_key(|award| award.turn) {
            Some(first) if is_in_time(first.turn.balls.into()) => JackpotState::Won(first),
            Some(_) => JackpotState::Missed,
            None => prizes()
                .find(|prize| prize.is_open() && is_in_time(self.balls().len()))
                .map_or(JackpotState::Missed, |prize| JackpotState::Open(prize.id())),
        };
        Some((jackpot, state))
    }

    /// What the next round inherits, as things stand.
    pub fn jackpot_left(&self) -> Option<&Jackpot> {
        let (jackpot, state) = self.jackpot()?;
        (!matches!(state, JackpotState::Won(_))).then_some(jackpot)
    }
}
