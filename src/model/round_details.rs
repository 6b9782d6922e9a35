//! What the programme says of a round, beside its prizes.

use quermesse_bingo::{Jackpot, Name, Prize};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct RoundDetails {
    pub(crate) name: Option<Name>,
    /// Minutes of interval before it.
    pub(crate) pause: u16,
    /// What it adds to the jackpot.
    pub(crate) jackpot: Option<Name>,
    /// The last ball that wins the jackpot here, with the pattern of the round's last prize.
    pub(crate) jackpot_balls: Option<u16>,
}

impl RoundDetails {
    /// What the round inherits and what it adds, on its own terms if it has any.
    pub(crate) fn jackpot(&self, inherited: Option<&Jackpot>, prizes: &[Prize]) -> Option<Jackpot> {
        let Some((balls, prize)) = self.jackpot_balls.zip(prizes.last()) else {
            return inherited.cloned();
        };
        let pattern = prize.pattern().clone();
        Some(match (inherited.cloned(), self.jackpot.clone()) {
            (Some(old), Some(new)) => old.with_more(new).within(pattern, balls),
            (Some(old), None) => old.within(pattern, balls),
            (None, new) => Jackpot::new(new?, pattern, balls),
        })
    }
}
