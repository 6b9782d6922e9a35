//! Whole events: their making, settings and overview.

pub(super) mod demo;
pub(super) mod lifecycle;
pub(super) mod overview;
pub(super) mod quick;
pub(super) mod settings;

pub use self::{
    lifecycle::{CopyOptions, NewEvent},
    overview::{Overview, overview},
    quick::{cards_on_paper, usual_on_paper},
    settings::SettingsChange,
};
pub(super) use self::{overview::size, quick::keeps_cards_quiet};
