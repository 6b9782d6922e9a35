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

pub(crate) use self::cache::RoundCache;
pub use self::{
    calls::{Call, Fate, calls_passed_by},
    casual::{NextCards, cards_on_phones, is_casual, tally},
    check::{CardQuery, Checked, card_query, check, claimant},
    dictated::Dictated,
    face::{CardFace, face},
    holders::{Holder, Roll},
    jackpot::JackpotReport,
    moves::Move,
    plan::{
        RoundSummary, Stage, StartOptions, checklist, new_round_number, round_title, unsettled,
    },
    prize_list::PrizeList,
    prizes::{PrizeChange, PrizeRow, prize, prizes},
    programme::{PaceChange, RoundChange},
    shouts::Wronged,
};
pub(super) use self::{
    open_round::{current_round, open_round, playing},
    paper::{grid_of, next_grid_of, paper_of},
    plan::{jackpot_left, next_round, round_summaries, secret_of_round},
    prizes::{plan_as_it_stands, prizes_of, rows_of},
};
