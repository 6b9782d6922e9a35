//! What each audience sees of an event.

pub(super) mod announcements;
pub(super) mod audience;
pub(super) mod interlude;
pub(super) mod situation;
pub(super) mod strangers;

pub use self::{
    announcements::{Announcement, StoneDraw, Told},
    audience::{
        Audience, Gathering, PublicRound, Scene, add_ranking, audience, audience_with_ranking,
        upcoming,
    },
    interlude::{Interlude, Showpiece, interlude},
    situation::{Situation, Waiting, situation},
    strangers::for_strangers,
};
