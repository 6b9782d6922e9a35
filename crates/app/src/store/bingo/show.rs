//! What dresses an event: its sponsors, its sheets' styles, and the big screen's cue.

use model::{Cue, PictureId, Pictured, SheetPlan, Spot, words::joined};
use quermesse_bingo::Name;
use rusqlite::{Row, params};

use super::EventTables;
use crate::store::{Error, Result, optional, parsed, text};

#[derive(Debug, Clone)]
pub struct Sponsor {
    /// Shown as `#N`.
    pub number: u32,
    pub name: Name,
    pub logo: Option<PictureId>,
}

fn spots(row: &Row, column: usize) -> Result<Vec<Spot>> {
    row.get::<_, String>(column)?.lines().map(|line| line.parse().map_err(Error::damaged)).collect()
}

impl EventTables<'_> {
    pub(crate) fn sponsors(self) -> Result<Vec<Sponsor>> {
        let sql = "SELECT number, name FROM sponsor WHERE event = ? ORDER BY number";
        self.tables.rows(sql, [self.id], |row| {
            let number = row.get(0)?;
            Ok(Sponsor {
                number,
                name: parsed(row, 1)?,
                logo: self.picture_id(Pictured::Sponsor(number))?,
            })
        })
    }

    pub(crate) fn next_sponsor_number(self) -> Result<u32> {
        self.unused_number("sponsor")
    }

    pub(crate) fn save_sponsor(self, number: u32, name: &Name) -> Result<()> {
        let values = params![self.id, number, name.as_str()];
        self.tables.execute("REPLACE INTO sponsor VALUES (?, ?, ?)", values)
    }

    pub(crate) fn delete_sponsor(self, number: u32) -> Result<()> {
        self.save_picture(Pictured::Sponsor(number), None)?;
        self.delete_and_retire("sponsor", number)
    }

    pub(crate) fn sheet_plan(self, series: u32) -> Result<SheetPlan> {
        let sql = "SELECT style, grids, serials FROM sheet WHERE event = ? AND series = ?";
        let plan = self.tables.first(sql, params![self.id, series], |row| {
            Ok(SheetPlan {
                style: optional(row, 0)?,
                grids: spots(row, 1)?,
                serials: spots(row, 2)?,
            })
        })?;
        Ok(plan.unwrap_or_default())
    }

    pub(crate) fn save_sheet_plan(self, series: u32, plan: &SheetPlan) -> Result<()> {
        let [grids, serials] = [&plan.grids, &plan.serials].map(|spots| joined(spots, "\n"));
        let values = params![self.id, series, text(plan.style), grids, serials];
        self.tables.execute("REPLACE INTO sheet VALUES (?, ?, ?, ?, ?)", values)
    }

    pub(crate) fn cue(self) -> Result<Option<Cue>> {
        let sql = "SELECT scene, message, until FROM cue WHERE event = ?";
        self.tables.first(sql, [self.id], |row| {
            Ok(Cue { scene: parsed(row, 0)?, message: optional(row, 1)?, until: row.get(2)? })
        })
    }

    pub(crate) fn save_cue(self, Cue { scene, message, until }: &Cue) -> Result<()> {
        let values = params![self.id, scene.to_string(), text(message.as_ref()), until];
        self.tables.execute("REPLACE INTO cue VALUES (?, ?, ?, ?)", values)
    }

    pub(crate) fn drop_cue(self) -> Result<()> {
        self.tables.execute("DELETE FROM cue WHERE event = ?", [self.id])
    }
}
