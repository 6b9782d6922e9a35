//! What a lesson keeps: the answers shown, the pupils' marks, and the teacher's own lists.

use model::{EventName, WordList};
use quermesse_bingo::{Ball, Name, Serial};
use rusqlite::{Row, params};

use super::{EventTables, serial};
use crate::store::{Error, Result, Tables, parsed};

/// A tap on a cell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    pub card: Serial,
    /// Grows with each tap of its phone.
    pub step: i64,
    pub cell: Ball,
    pub is_on: bool,
    /// The ball whose question was waiting for an answer.
    pub asked: Option<Ball>,
    /// The cell had already been shown as the answer to its own question.
    pub is_late: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct KeptList {
    pub name: EventName,
    pub title: Name,
    pub words: WordList,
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
        self.tables.execute("INSERT INTO revealed VALUES (?, ?, ?)", values)
    }

    /// A round's taps, by card and then in order.
    pub(crate) fn marks(self, round: u32) -> Result<Vec<Mark>> {
        let sql = "SELECT serial, step, cell, is_on, asked, is_late FROM mark
                   WHERE event = ? AND round = ? ORDER BY serial, step";
        self.tables.rows(sql, params![self.id, round], |row| {
            Ok(Mark {
                card: serial(row, 0)?,
                step: row.get(1)?,
                cell: ball(row, 2)?,
                is_on: row.get(3)?,
                asked: row.get::<_, Option<u16>>(4)?.map(|_| ball(row, 4)).transpose()?,
                is_late: row.get(5)?,
            })
        })
    }

    pub(crate) fn mark_count(self, round: u32, card: Serial) -> Result<usize> {
        let sql = "SELECT count(*) FROM mark WHERE event = ? AND round = ? AND serial = ?";
        self.tables.number(sql, params![self.id, round, card.get()])
    }

    /// A step that is already there stays as it is.
    pub(crate) fn add_mark(self, round: u32, mark: Mark) -> Result<()> {
        let Mark { card, step, cell, is_on, asked, is_late } = mark;
        let asked = asked.map(Ball::get);
        let values = params![self.id, round, card.get(), step, cell.get(), is_on, asked, is_late];
        let sql = "INSERT OR IGNORE INTO mark VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        self.tables.execute(sql, values)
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
        self.execute("REPLACE INTO kept_list VALUES (?, ?, ?)", values)
    }

    pub(crate) fn forget_list(self, name: &EventName) -> Result<()> {
        self.execute("DELETE FROM kept_list WHERE name = ?", [name.as_str()])
    }
}
