//! Which version of an event a copy holds, for a host that keeps copies up to date.

use sha2::{Digest, Sha256};

use crate::{
    App, Result,
    bingo::OpenEvent,
    store::{self, Image, Kinship, Step},
};

impl App {
    /// Reads every event, as they are at one moment.
    pub fn look_at_each<T>(&self, read: impl Fn(&OpenEvent) -> T) -> Result<Vec<T>> {
        self.read(|tables| Ok(OpenEvent::all(self, tables)?.iter().map(read).collect()))
    }
}

/// Four characters that tell an event from last year's of the same name.
pub fn tag(event: &OpenEvent) -> String {
    hex::encode(&Sha256::digest(event.row.card_key)[..2])
}

pub fn last_step(event: &OpenEvent) -> Result<Step> {
    Ok(event.tables.history().last()?)
}

pub fn last_step_in(backup: &[u8]) -> Result<Step, store::Error> {
    let (image, _) = Image::from_bytes(backup)?;
    let event = image.tables().events()?.pop().ok_or(store::Error::Foreign)?;
    image.tables().of(&event).history().last()
}

pub fn kinship(event: &OpenEvent, of_a_copy: Step) -> Result<Kinship> {
    Ok(event.tables.history().kinship(of_a_copy)?)
}

/// Changes with the kept word lists, which every backup carries.
pub fn word_lists_version(event: &OpenEvent) -> Result<i64> {
    Ok(event.tables.word_lists_version()?)
}
