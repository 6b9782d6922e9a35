//! What one person may see of a duel.

use std::time::Duration;

use jiff::Timestamp;
use model::Strength;
use quermesse_touros::{Code, Duel, Level, Round, Seat, Status, Turn};

use super::{COMPUTER, Table};
use crate::{Token, touros::nickname::of_a_rival};

pub struct DuelView {
    pub token: Token,
    pub level: Level,
    pub computer: Option<Strength>,
    pub time_left: Duration,
    pub rematch: Rematch,
    pub phase: Phase,
}

/// What has become of the duel that would follow this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rematch {
    NotAsked,
    Asked,
    Begun,
    /// It was declined, or its time ran out.
    Off,
}

pub enum Phase {
    /// A seat is free, and this person has none.
    Invited {
        host: String,
    },
    /// Both seats are other people's.
    Full,
    /// One of the two never came to play.
    Lapsed,
    /// An invitation that was withdrawn, or a rematch that was declined.
    CalledOff {
        by: String,
        was_a_rematch: bool,
    },
    /// In a rematch, this seat has no secret yet.
    Choosing {
        other: String,
    },
    Waiting {
        own_secret: Code,
        other: Option<String>,
    },
    Playing(Box<Board>),
    Ended(Box<Board>),
}

/// A duel from one seat. Its rounds show no secret before its time.
pub struct Board {
    pub(super) duel: Duel,
    pub(super) seat: Seat,
    pub(super) has_lapsed: bool,
    pub own_secret: Code,
    pub other: String,
}

impl DuelView {
    pub(super) fn of(
        table: &Table,
        rematch: Option<&Table>,
        player: Token,
        now: Timestamp,
    ) -> Self {
        let row = &table.row;
        Self {
            token: row.token,
            level: row.level,
            computer: row.computer,
            time_left: table.time_left(now),
            rematch: match rematch {
                None => Rematch::NotAsked,
                Some(next) if next.is_on_offer() => Rematch::Asked,
                Some(next) if next.duel().is_some() => Rematch::Begun,
                Some(_) => Rematch::Off,
            },
            phase: phase(table, player),
        }
    }
}

fn phase(table: &Table, player: Token) -> Phase {
    let (seats, has_lapsed) = (&table.row.seats, table.row.has_lapsed);
    let leaver = table.row.leaver;
    let called_off = |by| Phase::CalledOff { by, was_a_rematch: seats.len() == 2 };
    let Some(seat) = table.seat_of(player) else {
        return match &seats[..] {
            [host] if leaver.is_some() => called_off(of_a_rival(&host.name, None)),
            [_] if has_lapsed => Phase::Lapsed,
            [host] => Phase::Invited { host: of_a_rival(&host.name, None) },
            _ => Phase::Full,
        };
    };
    let other = seats.get(!seat as usize).map(|other| match table.row.computer {
        None => of_a_rival(&other.name, Some(&seats[seat as usize].name)),
        Some(strength) => format!("{COMPUTER} ({strength})"),
    });
    match (seats[seat as usize].secret, table.duel()) {
        _ if has_lapsed && leaver.is_none() => Phase::Lapsed,
        (_, None) if leaver == Some(seat) => called_off("Você".into()),
        (_, None) if leaver.is_some() => called_off(other.unwrap_or_default()),
        (Some(own_secret), Some(duel)) => {
            let phase = if duel.verdict().is_none() { Phase::Playing } else { Phase::Ended };
            phase(
                Board { duel, seat, has_lapsed, own_secret, other: other.unwrap_or_default() }
                    .into(),
            )
        }
        (Some(own_secret), None) => Phase::Waiting { own_secret, other },
        (None, _) => Phase::Choosing { other: other.unwrap_or_default() },
    }
}

impl Board {
    /// The board of a duel that is played in one sitting, and not stored.
    pub fn against_the_computer(duel: Duel, seat: Seat, own_secret: Code) -> Self {
        Self { duel, seat, has_lapsed: false, own_secret, other: COMPUTER.into() }
    }

    /// This seat's round, and then the other's.
    pub fn rounds(&self) -> [&Round; 2] {
        [self.seat, !self.seat].map(|seat| self.duel.round(seat))
    }

    pub fn own_turns(&self) -> &[Turn] {
        self.duel.round(self.seat).turns()
    }

    pub fn other_turns(&self) -> &[Turn] {
        self.duel.round(!self.seat).turns()
    }

    pub fn is_own_turn(&self) -> bool {
        self.duel.to_play() == Some(self.seat)
    }

    /// The first seat has found its number, and the second has one guess to draw level.
    pub fn is_last_chance(&self) -> bool {
        self.duel.round(Seat::First).status() == Status::Won
    }
}
