//! What dresses an event: its pictures and its sponsors.

mod pictures;
pub(super) mod sponsors;

pub(super) use self::pictures::{MOST_PICTURES, keep_picture};
pub use self::{
    pictures::{picture_id, picture_with},
    sponsors::{SponsorChange, sponsor, sponsors},
};
pub use crate::store::bingo::Sponsor;
