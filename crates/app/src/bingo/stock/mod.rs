//! What an event has before it plays: people, series, cards and sales.

pub(super) mod card_rows;
pub(super) mod cards;
pub(super) mod code;
pub(super) mod guests;
pub(super) mod holders;
pub(super) mod import;
pub(super) mod pass;
pub(super) mod passes;
pub(super) mod people;
mod people_rows;
pub(super) mod series;

pub use self::{
    card_rows::{CardRow, card, card_rows, serials},
    cards::{CardChange, HolderChange, Sheet},
    code::card_code,
    guests::{GuestList, guest_list, require_unlisted, taken_by},
    import::{Spreadsheet, format_to_import, names::Names, preview::Preview},
    pass::Pass,
    passes::{OwnCard, Standing, open_card, own_cards},
    people::{PersonChange, participant},
    people_rows::{find_participants, participants},
    series::{SeriesChange, SeriesSummary, card_count, series, series_summaries},
};
pub(super) use self::{
    card_rows::{decks, named_cards, require_cards},
    code::{bar_code_mark, sign},
    holders::{in_play_among, round_in_play_of, started_rounds_of},
    passes::round_of,
    people::name_of,
    series::{name_if_needed, series_numbered},
};
pub use crate::store::bingo::{Participant, Series};
