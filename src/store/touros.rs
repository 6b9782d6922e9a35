//! The rows of Touros e vacas.

use quermesse_touros::Level;

use super::{Result, Tables, size};

impl Tables<'_> {
    /// The fewest guesses that won a round in the terminal.
    pub(crate) fn touros_record(self, level: Level) -> Result<Option<usize>> {
        let sql = "SELECT guesses FROM touros_record WHERE digits = ?";
        self.first(sql, [level.digits() as i64], |row| size(row, 0))
    }

    pub(crate) fn set_touros_record(self, level: Level, guesses: usize) -> Result<()> {
        let sql = "REPLACE INTO touros_record VALUES (?, ?)";
        self.execute(sql, [level.digits() as i64, guesses as i64]).map(drop)
    }
}
