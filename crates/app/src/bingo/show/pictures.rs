//! An event's pictures.

use model::{Picture, PictureId, Pictured};

use crate::{Result, bingo::OpenEvent, refuse};

pub(crate) const MOST_PICTURES: usize = 300;

pub fn picture_with(event: &OpenEvent, id: PictureId) -> Result<Option<Picture>> {
    Ok(event.tables.picture_with(id)?)
}

pub fn picture_id(event: &OpenEvent, of: Pictured) -> Result<Option<PictureId>> {
    Ok(event.tables.picture_id(of)?)
}

/// `None` keeps what is there, and an inner `None` erases it.
pub(crate) fn keep_picture(
    event: &OpenEvent,
    of: Pictured,
    change: Option<Option<Picture>>,
) -> Result<()> {
    let Some(picture) = change else { return Ok(()) };
    event.tables.save_picture(of, picture.as_ref())?;
    if event.tables.picture_count()? > MOST_PICTURES {
        refuse!("Um evento guarda até {MOST_PICTURES} imagens; tire alguma antes.");
    }
    Ok(())
}
