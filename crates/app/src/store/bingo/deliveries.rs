//! What became of each prize that was won.

use std::{collections::BTreeMap, fmt, str::FromStr};

use model::{Day, DeliveryState};
use quermesse_bingo::{Name, Serial};
use rusqlite::params;

use super::{EventTables, serial};
use crate::store::{Result, optional, parsed, text};

/// A prize of a round, and a card that won it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    pub round: u32,
    /// Its number in the round's log; 0 for the jackpot.
    pub prize: u32,
    pub serial: Serial,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Delivery {
    pub state: DeliveryState,
    pub day: Day,
    /// Who took it, where that was not the winner.
    pub receiver: Option<Name>,
}

/// `2-1-37`, for a page to name it by.
impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.round, self.prize, self.serial)
    }
}

impl FromStr for Win {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers: Result<Vec<u32>, _> = text.split('-').map(str::parse).collect();
        let [round, prize, serial] = numbers.map_err(drop)?[..] else { return Err(()) };
        Ok(Self { round, prize, serial: serial.try_into().map_err(drop)? })
    }
}

impl EventTables<'_> {
    /// None of them is pending.
    pub(crate) fn deliveries(self) -> Result<BTreeMap<Win, Delivery>> {
        let sql = "SELECT round, prize, serial, state, day, receiver FROM delivery WHERE event = ?";
        let all = self.tables.rows(sql, [self.id], |row| {
            let win = Win { round: row.get(0)?, prize: row.get(1)?, serial: serial(row, 2)? };
            let (state, day) = (parsed(row, 3)?, parsed(row, 4)?);
            Ok((win, Delivery { state, day, receiver: optional(row, 5)? }))
        })?;
        Ok(all.into_iter().collect())
    }

    pub(crate) fn save_delivery(self, win: Win, delivery: &Delivery) -> Result<()> {
        let (Win { round, prize, serial }, Delivery { state, day, receiver }) = (win, delivery);
        if *state == DeliveryState::Pending {
            let sql = "DELETE FROM delivery WHERE (event, round, prize, serial) = (?, ?, ?, ?)";
            return self.tables.execute(sql, params![self.id, round, prize, serial.get()]);
        }
        let (state, day, receiver) = (state.to_string(), day.to_string(), text(receiver.as_ref()));
        let values = params![self.id, round, prize, serial.get(), state, day, receiver];
        self.tables.execute("REPLACE INTO delivery VALUES (?, ?, ?, ?, ?, ?, ?)", values)
    }
}
