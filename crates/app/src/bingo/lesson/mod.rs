//! A bingo of words: its list, the game that fits a lesson, its questions, and what the class missed.

pub(super) mod kept;
pub(super) mod labels;
pub(super) mod making;
pub(super) mod marks;
pub(super) mod proposal;
pub(super) mod reading;
pub(super) mod review;
pub(super) mod turns;

pub use self::{
    kept::ListOnOffer,
    labels::{Labels, labels},
    making::NewLesson,
    marks::{Marks, misses},
    proposal::{Proposal, Wishes},
    reading::Words,
    turns::{Question, Turn},
};
