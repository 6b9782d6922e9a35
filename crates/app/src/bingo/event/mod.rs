//! Whole events: their making, settings and overview.

pub(super) mod demo;
pub(super) mod lifecycle;
pub(super) mod overview;
pub(super) mod quick;
pub(super) mod settings;
