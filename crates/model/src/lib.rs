//! Checked values that are no rule of a game. Every layer may use them.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]

mod book;
mod card_number;
mod card_source;
mod colour;
mod cue;
mod day;
mod event_name;
mod guest_rules;
mod house_rules;
mod keyword;
mod local_time;
mod money;
mod nicknames;
mod on_conflict;
mod pattern_name;
mod phone_number;
mod picture;
mod pix;
mod pix_key;
pub mod presentation;
mod price;
mod prize_plan;
mod ready_lists;
mod round_details;
mod settings;
mod sheet;
mod strength;
mod tax_id;
mod time_of_day;
mod word_list;
pub mod words;

pub use self::{
    book::{DeliveryState, EntryKind, Method, Role, Whereabouts},
    card_number::{CardList, CardNumber, ScannedSeries, bar_code, bar_code_in},
    card_source::CardSource,
    colour::Colour,
    cue::{Cue, SceneKind},
    day::Day,
    event_name::EventName,
    guest_rules::GuestRules,
    house_rules::HouseRules,
    local_time::local_time,
    money::Money,
    nicknames::Nicknames,
    on_conflict::OnConflict,
    pattern_name::{NAMED_PATTERNS, pattern_beside, pattern_called},
    phone_number::PhoneNumber,
    picture::{Picture, PictureId, Pictured},
    pix::{Pix, PixCode, PixText},
    pix_key::{InvalidPixKey, PixKey},
    price::{Bundle, Price},
    prize_plan::PrizePlan,
    ready_lists::READY_LISTS,
    round_details::{RoundDetails, main_prize},
    settings::Settings,
    sheet::{SheetPlan, Spot, Style},
    strength::Strength,
    tax_id::is_cpf,
    time_of_day::TimeOfDay,
    word_list::{Item, Label, WordList},
};
