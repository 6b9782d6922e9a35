//! Planning rounds and playing them.

pub(super) mod cache;
pub(super) mod calls;
pub(super) mod casual;
pub(super) mod check;
pub(super) mod dictated;
pub(super) mod face;
pub(super) mod holders;
pub(super) mod jackpot;
pub(super) mod moves;
pub(super) mod open_round;
pub(super) mod paper;
pub(super) mod plan;
pub(super) mod prize_list;
pub(super) mod prizes;
pub(super) mod programme;
pub(super) mod shouts;
#[cfg(test)]
mod tests;
