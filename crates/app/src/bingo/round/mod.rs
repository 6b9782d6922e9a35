//! Planning rounds and playing them.

mod account;
pub(super) mod calls;
mod card_links;
mod casual;
mod check;
pub(super) mod deliveries;
mod dictated;
mod holders;
mod jackpot;
mod meeting;
pub(super) mod moves;
mod open_round;
pub(super) mod paper;
pub(super) mod plan;
mod prize_list;
pub(super) mod prizes;
pub(super) mod programme;
mod results;
mod shouts;
mod telling;
#[cfg(test)]
mod tests;
pub(super) mod turns;
mod winners;

pub(crate) use self::card_links::marks;
pub use self::{
    account::{Absence, Account, Standing, Wait},
    calls::{Call, PhoneCall, calls_passed_by},
    card_links::{CardLinks, fit_in_links},
    casual::cards_on_phones,
    check::{CardQuery, card_query, check, claimant},
    deliveries::{Deliveries, DeliveryChange, DeliveryLine, WinRef, deliveries},
    dictated::Dictated,
    jackpot::JackpotReport,
    meeting::{Meeting, Member, awaits_its_meeting},
    moves::Move,
    plan::{
        RoundSummary, Stage, StartOptions, checklist, new_round_number, next_jackpot, round_title,
        unsettled,
    },
    prize_list::PrizeList,
    prizes::{PrizeChange, PrizeRow, prize, prizes, round_being_filled},
    programme::{PaceChange, RoundChange},
    results::{PrizeReport, RankingLine},
    shouts::Wronged,
    turns::{Turn, TurnQuestion},
    winners::{Winner, latest_winners},
};
pub(super) use self::{
    calls::round_of,
    casual::{keeps_cards_quiet, line_and_full_card},
    meeting::{absent_today, meeting, todays_rounds},
    open_round::{OpenRound, open_round, playing},
    paper::{grid_of, line_up, next_grid_of, paper_of},
    plan::{jackpot_left, round_in_series, round_summaries, secret_of_round},
    prizes::{plan_as_it_stands, prizes_of, rows_of},
};
pub use super::value::{CardFace, Checked, Holder, Labels, Roll};
pub use crate::store::bingo::{Delivery, Win};
