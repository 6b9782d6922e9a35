//! An event as someone on the internet may see it.

use crate::bingo::{OpenEvent, naming::Naming};

/// The same event, in which a participant has a first name and at most an initial.
pub fn for_strangers<'a>(event: &OpenEvent<'a>) -> OpenEvent<'a> {
    OpenEvent { naming: Naming::Short, row: event.row.clone(), ..*event }
}
