//! What the programme says of a round, beside its prizes.

use quermesse_bingo::{Jackpot, Name, Pattern, Prize};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RoundDetails {
    pub name: Option<Name>,
    /// Minutes of interval before it.
    pub pause: u16,
    /// What it adds to the jackpot.
    pub jackpot: Option<Name>,
    /// The last ball that wins the jackpot here, with the pattern of the round's [`main_prize`].
    pub jackpot_balls: Option<u16>,
}

impl RoundDetails {
    /// What the round inherits and what it adds, on its own terms if it has any.
    pub fn jackpot(&self, inherited: Option<&Jackpot>, prizes: &[Prize]) -> Option<Jackpot> {
        let Some(balls) = self.jackpot_balls else { return inherited.cloned() };
        // A round with no prizes is skipped, and still hands on what it adds.
        let pattern = main_prize(prizes).map(Prize::pattern).or(inherited.map(Jackpot::pattern));
        let pattern = pattern.cloned().unwrap_or_else(Pattern::full);
        Some(match (inherited.cloned(), self.jackpot.clone()) {
            (Some(old), Some(new)) => old.with_more(new).within(pattern, balls),
            (Some(old), None) => old.within(pattern, balls),
            (None, new) => Jackpot::new(new?, pattern, balls),
        })
    }
}

/// The last prize for a full card, so that an extra after it does not take its place; or the last.
pub fn main_prize(prizes: &[Prize]) -> Option<&Prize> {
    prizes.iter().rfind(|prize| *prize.pattern() == Pattern::full()).or(prizes.last())
}
