//! Whole events: their making, settings and overview.

pub(super) mod casual;
pub(super) mod demo;
pub(super) mod free_cards;
pub(super) mod group;
pub(super) mod lifecycle;
mod overview;
pub(super) mod quick;
pub(super) mod series;
pub(super) mod settings;

pub(super) use self::overview::size_in_words;
pub use self::{
    casual::NextCards,
    lifecycle::{CopyOptions, NewEvent},
    overview::{Overview, next_cards_in_words, overview},
    quick::{cards_for_paper, cards_on_paper, usual_on_paper},
    series::SeriesChange,
    settings::SettingsChange,
};
