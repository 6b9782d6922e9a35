//! Plain values that the use cases return and that happenings carry. None reads the store.
//!
//! Front ends get each from the folder whose functions make it.

mod card_link;
mod card_row;
mod cards;
mod checked;
mod conflicts;
mod face;
mod holder;
mod labels;
mod pass;
mod posting;
mod preview;

pub use self::{
    card_link::CardLink,
    card_row::CardRow,
    checked::{Checked, Tone},
    face::CardFace,
    holder::{Holder, Roll},
    labels::Labels,
    pass::Pass,
    posting::Posting,
    preview::Preview,
};
pub(super) use self::{
    cards::{Cards, of_series},
    conflicts::Conflicts,
    preview::{Imported, Obstacle, SalesCount},
};
