//! The rows of a duel of Touros e vacas.

use jiff::Timestamp;
use model::{Strength, words::joined};
use quermesse_bingo::Name;
use quermesse_touros::{Code, Level, Seat};
use rusqlite::{Row, params};

use super::{
    Error, Result, Tables, Token, optional, parsed, size, text,
    touros::{MOST_LISTED, codes},
};

const DUELS_KEPT: i64 = 5_000;

#[derive(Debug, Clone)]
pub(crate) struct DuelRow {
    pub token: Token,
    pub level: Level,
    pub computer: Option<Strength>,
    /// In the order of play. The second is missing until someone takes it.
    pub seats: Vec<SeatRow>,
    /// Who resigned or let their time pass, or called off a duel that had not begun.
    pub leaver: Option<Seat>,
    /// It ended without a move: the time ran out, or it was called off.
    pub has_lapsed: bool,
    pub rematch: Option<Token>,
    pub moved: Timestamp,
}

#[derive(Debug, Clone)]
pub(crate) struct SeatRow {
    /// `None` is the computer.
    pub player: Option<Token>,
    pub name: Name,
    pub secret: Option<Code>,
    pub guesses: Vec<Code>,
}

fn seat(row: &Row) -> Result<SeatRow> {
    Ok(SeatRow {
        player: optional(row, 0)?,
        name: parsed(row, 1)?,
        secret: optional(row, 2)?,
        guesses: codes(row, 3)?,
    })
}

impl Tables<'_> {
    pub(crate) fn duel(self, token: Token) -> Result<Option<DuelRow>> {
        let sql = "SELECT player, name, secret, guesses FROM touros_seat \
                   JOIN touros_duel USING (duel) WHERE token = ? ORDER BY seat";
        let seats = self.rows(sql, [token], seat)?;
        let sql = "SELECT digits, computer, leaver, lapsed, rematch, moved FROM touros_duel \
                   WHERE token = ?";
        self.first(sql, [token], |row| {
            let is_second: Option<bool> = row.get(2)?;
            Ok(DuelRow {
                token,
                level: Level::new(size(row, 0)?).map_err(Error::damaged)?,
                computer: optional(row, 1)?,
                seats: seats.clone(),
                leaver: is_second.map(|second| if second { Seat::Second } else { Seat::First }),
                has_lapsed: row.get(3)?,
                rematch: optional(row, 4)?,
                moved: Timestamp::from_millisecond(row.get(5)?).map_err(Error::damaged)?,
            })
        })
    }

    /// Those that moved last and that nobody has left, though they may have been won.
    pub(crate) fn last_duels(self, player: Token) -> Result<Vec<Token>> {
        let sql = &format!(
            "SELECT token FROM touros_seat JOIN touros_duel USING (duel) WHERE player = ? \
             AND leaver IS NULL AND NOT lapsed ORDER BY moved DESC LIMIT {MOST_LISTED}"
        );
        self.rows(sql, [player], |row| parsed(row, 0))
    }

    /// The oldest duel makes room for a new one.
    pub(crate) fn save_duel(self, duel: &DuelRow) -> Result<()> {
        let DuelRow { token, level, computer, leaver, has_lapsed, rematch, moved, .. } = duel;
        let sql = "INSERT INTO touros_duel VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) \
                   ON CONFLICT (token) DO UPDATE \
                   SET leaver = ?4, lapsed = ?5, rematch = ?6, moved = ?7 RETURNING duel";
        let (digits, leaver) = (level.digits() as i64, leaver.map(|seat| seat as i64));
        let values = params![
            token,
            digits,
            text(*computer),
            leaver,
            has_lapsed,
            rematch,
            moved.as_millisecond()
        ];
        let id = self.number(sql, values)? as i64;
        for (place, SeatRow { player, name, secret, guesses }) in (0..).zip(&duel.seats) {
            let values =
                params![id, place, player, name.as_str(), text(*secret), joined(guesses, " ")];
            self.execute("REPLACE INTO touros_seat VALUES (?, ?, ?, ?, ?, ?)", values)?;
        }
        self.execute("DELETE FROM touros_duel WHERE duel <= ?", [id - DUELS_KEPT])
    }
}
