//! What dresses an event: pictures, sponsors, the sheet's style, and the big screen's scenes.

pub(super) mod cue;
pub(super) mod pictures;
pub(super) mod sheet;
pub(super) mod sponsors;

pub(super) use self::pictures::keep_picture;
pub use self::{
    cue::SceneOrder,
    pictures::{picture_from, picture_id, picture_with},
    sheet::{SheetChange, sheet_plan, style_of},
    sponsors::{SponsorChange, sponsor, sponsors},
};
pub use crate::store::bingo::Sponsor;
