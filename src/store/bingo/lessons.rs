//! What a lesson keeps: the answers shown, the pupils' marks, and the teacher's own lists.

use quermesse_bingo::{Ball, Name, Serial};
use rusqlite::{Row, params};

use super::{EventTables, serial};
use crate::{
    model::{EventName, WordList},
    store::{Error, Result, Tables, parsed},
};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) card: Serial,
    pub(crate) cell: Ball,
    /// The ball that it was given as the answer to.
    pub(crate) asked: Ball,
    /// That answer had been shown.
    pub(crate) is_late: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct KeptList {
    pub(crate) name: EventName,
    pub(crate) title: Name,
    pub(crate) words: WordList,
}

fn ball(row: &Row, column: usize) -> Result<Ball> {
    row.get::<_, u16>(column)?.try_into().map_err(Error::damaged)
}

impl EventTables<'_> {
    pub(crate) fn revealed(self, round: u32) -> Result<Vec<Ball>> {
        let sql = "SELECT ball FROM revealed WHERE event = ? AND round = ?";
        self.tables.rows(sql, params![self.id, round], |row| ball(row, 0))
    }

    pub(crate) fn reveal(self, round: u32, ball: Ball) -> Result<()> {
        let values = params![self.id, round, ball.get()];
        self.tables.execute("INSERT INTO revealed VALUES (?, ?, ?)", values).map(drop)
    }

    pub(crate) fn marks(self, round: u32) -> Result<Vec<Mark>> {
        let sql = "SELECT serial, cell, asked, is_late FROM mark WHERE event = ? AND round = ?";
        self.tables.rows(sql, params![self.id, round], |row| {
            let (card, cell, asked) = (serial(row, 0)?, ball(row, 1)?, ball(row, 2)?);
            Ok(Mark { card, cell, asked, is_late: row.get(3)? })
        })
    }

    /// The first of its kind stands.
    pub(crate) fn add_mark(self, round: u32, mark: Mark) -> Result<()> {
        let Mark { card, cell, asked, is_late } = mark;
        let values = params![self.id, round, card.get(), cell.get(), asked.get(), is_late];
        self.tables
            .execute("INSERT OR IGNORE INTO mark VALUES (?, ?, ?, ?, ?, ?)", values)
            .map(drop)
    }

    pub(crate) fn delete_mark(self, round: u32, mark: Mark) -> Result<()> {
        let sql = "DELETE FROM mark WHERE event = ? AND round = ? AND serial = ? AND cell = ? AND asked = ?";
        let values = params![self.id, round, mark.card.get(), mark.cell.get(), mark.asked.get()];
        self.tables.execute(sql, values).map(drop)
    }
}

impl Tables<'_> {
    pub(crate) fn kept_lists(self) -> Result<Vec<KeptList>> {
        self.rows("SELECT name, title, words FROM kept_list ORDER BY name", [], |row| {
            Ok(KeptList { name: parsed(row, 0)?, title: parsed(row, 1)?, words: parsed(row, 2)? })
        })
    }

    pub(crate) fn keep_list(self, KeptList { name, title, words }: &KeptList) -> Result<()> {
        let values = [name.as_str(), title.as_str(), &words.to_string()];
        self.execute("REPLACE INTO kept_list VALUES (?, ?, ?)", values).map(drop)
    }

    pub(crate) fn forget_list(self, name: &EventName) -> Result<()> {
        self.execute("DELETE FROM kept_list WHERE name = ?", [name.as_str()]).map(drop)
    }
}
