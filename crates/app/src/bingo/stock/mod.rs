//! What an event has before it plays: people, series and cards.

mod card_rows;
pub(super) mod cards;
mod code;
pub(super) mod findings;
pub(super) mod guests;
pub(super) mod holders;
mod lots;
pub(super) mod names;
mod passes;
pub(super) mod people;
mod people_rows;
pub(super) mod roster;
mod series;
pub(super) mod supply;

pub use self::{
    card_rows::{card, card_rows, face, serials},
    cards::{CardChange, HolderChange, TypedGrids},
    code::card_code,
    guests::{GuestList, guest_list, require_unlisted, taken_by},
    lots::{all_in_round, in_one_series, in_round, lots_of_seller, shouters},
    names::Names,
    passes::open_card,
    people::{PersonChange, participant},
    people_rows::{find_buyers, find_participants, participants, without_cards},
    series::{SeriesSummary, card_count, numbering_goes_on, series, series_summaries},
};
pub(super) use self::{
    card_rows::{decks, find_card, named_cards, require_cards},
    code::{bar_code_mark, sign},
    holders::{in_play_among, round_in_play_of, started_rounds_of},
    lots::{
        Lot, by_whereabouts, gathered, holdings_of, lots_in, lots_or_all, require_for_sale,
        require_no_bar_code, require_whereabouts, whole_lot,
    },
    passes::card_with,
    people::{helper_name, name_of, seller_name},
    people_rows::matches,
    series::{name_if_needed, series_numbered},
};
pub use super::value::{CardRow, Pass};
pub use crate::store::bingo::{Participant, Series};
