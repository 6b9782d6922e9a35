//! A bingo of words: its list, the game that fits a lesson, and what the class missed.

pub(super) mod kept;
pub(super) mod making;
pub(super) mod marks;
mod proposal;
mod reading;
pub(super) mod review;

pub use self::{
    kept::ListOnOffer,
    making::NewLesson,
    marks::{Marks, misses},
    proposal::{Proposal, Wishes},
    reading::Words,
    review::NO_MISSES,
};
