//! An event's pictures.

use model::{Picture, PictureId, Pictured};
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Error, Result, parsed};

const SELECT: &str = "SELECT id, width, height, jpeg FROM picture WHERE event = ?";

fn picture(row: &Row) -> Result<Picture> {
    let picture = Picture::new(row.get(1)?, row.get(2)?, row.get(3)?);
    let is_whole = picture.id == parsed(row, 0)? && picture.width.min(picture.height) > 0;
    if is_whole { Ok(picture) } else { Err(Error::damaged("a picture is not what was stored")) }
}

impl EventTables<'_> {
    pub(crate) fn picture(self, of: Pictured) -> Result<Option<Picture>> {
        let sql = format!("{SELECT} AND subject = ?");
        self.tables.first(&sql, params![self.id, of.to_string()], picture)
    }

    pub(crate) fn picture_with(self, id: PictureId) -> Result<Option<Picture>> {
        let sql = format!("{SELECT} AND id = ?");
        self.tables.first(&sql, params![self.id, id.to_string()], picture)
    }

    /// A picture's id, without reading its bytes.
    pub(crate) fn picture_id(self, of: Pictured) -> Result<Option<PictureId>> {
        let sql = "SELECT id FROM picture WHERE event = ? AND subject = ?";
        self.tables.first(sql, params![self.id, of.to_string()], |row| parsed(row, 0))
    }

    pub(crate) fn picture_count(self) -> Result<usize> {
        self.tables.number("SELECT count(*) FROM picture WHERE event = ?", [self.id])
    }

    pub(crate) fn require_whole_pictures(self) -> Result<()> {
        self.tables.rows(SELECT, [self.id], |row| picture(row).map(drop)).map(drop)
    }

    pub(crate) fn save_picture(self, of: Pictured, picture: Option<&Picture>) -> Result<()> {
        let Some(Picture { id, width, height, jpeg }) = picture else {
            let sql = "DELETE FROM picture WHERE event = ? AND subject = ?";
            return self.tables.execute(sql, params![self.id, of.to_string()]);
        };
        let values = params![self.id, of.to_string(), id.to_string(), width, height, &jpeg[..]];
        self.tables.execute("REPLACE INTO picture VALUES (?, ?, ?, ?, ?, ?)", values)
    }
}
