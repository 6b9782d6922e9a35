//! What each audience sees of an event.

mod announcements;
mod audience;
pub(super) mod cue;
mod interlude;
mod own_cards;
mod situation;

pub use self::{
    announcements::{Announcement, StoneDraw, Told},
    audience::{
        Audience, Gathering, PublicRound, Scene, add_ranking, audience, audience_with_ranking,
        scoreboard, upcoming,
    },
    cue::{SceneOrder, is_away_from_the_game},
    interlude::{Interlude, Showpiece},
    own_cards::{OwnCard, own_cards},
    situation::{Situation, Waiting, situation},
};
