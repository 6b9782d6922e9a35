//! A stored duel at one moment, and the moves that its seats may make.

use std::time::Duration;

use jiff::Timestamp;
use model::Strength;
use quermesse_touros::{Duel, Seat, Verdict};

use super::{COMPUTER, Entry};
use crate::{
    Error, Result, Token, random_token, refuse,
    store::duel::{DuelRow, SeatRow},
    touros::{nickname::nickname, online::is_repeated, random_secret},
};

/// The time to take an invitation, and to make each move. Nothing tells a player who is away that
/// their turn has come, so any shorter time could run out unseen.
const PATIENCE: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Table {
    pub(super) row: DuelRow,
    /// Its time ran out since it was stored.
    pub(super) has_just_lapsed: bool,
}

impl Table {
    pub(super) fn new(
        token: Token,
        player: Token,
        computer: Option<Strength>,
        entry: &Entry,
        now: Timestamp,
    ) -> Result<Self> {
        let level = entry.secret.level();
        let seats = match computer {
            Some(_) => vec![seat(Some(player), "Você")?, seat(None, COMPUTER)?],
            None => Vec::new(),
        };
        let row = DuelRow {
            token,
            level,
            computer,
            seats,
            leaver: None,
            has_lapsed: false,
            rematch: None,
            moved: now,
        };
        let mut table = Self::at(row, now);
        table.sit(player, entry, now)?;
        Ok(table)
    }

    /// Whoever was to play when the time ran out has lost, unless they had not begun to play.
    pub(super) fn at(row: DuelRow, now: Timestamp) -> Self {
        let mut table = Self { row, has_just_lapsed: false };
        if !table.is_over() && table.time_left(now).is_zero() {
            table.row.leaver = table.duel().and_then(|duel| {
                duel.to_play().filter(|&seat| !duel.round(seat).turns().is_empty())
            });
            (table.row.has_lapsed, table.has_just_lapsed) = (true, true);
        }
        table
    }

    /// `None` until both secrets are chosen.
    pub(super) fn duel(&self) -> Option<Duel> {
        let [first, second] = &self.row.seats[..] else { return None };
        let mut duel = Duel::new([second.secret?, first.secret?]).ok()?;
        while let Some(seat) = duel.to_play() {
            let next = self.row.seats[seat as usize].guesses.get(duel.round(seat).turns().len());
            if next.is_none_or(|guess| duel.guess(seat, &guess.to_string()).is_err()) {
                break;
            }
        }
        self.row.leaver.inspect(|&seat| duel.resign(seat));
        Some(duel)
    }

    pub(super) fn is_over(&self) -> bool {
        self.row.has_lapsed || self.duel().is_some_and(|duel| duel.verdict().is_some())
    }

    pub(super) fn time_left(&self, now: Timestamp) -> Duration {
        let idle = now.duration_since(self.row.moved).try_into().unwrap_or_default();
        PATIENCE.saturating_sub(idle)
    }

    pub(super) fn seat_of(&self, player: Token) -> Option<Seat> {
        let mut seats = [Seat::First, Seat::Second].into_iter().zip(&self.row.seats);
        seats.find(|(_, row)| row.player == Some(player)).map(|(seat, _)| seat)
    }

    /// Whether this is what the same form made a moment ago.
    pub(super) fn is_just_like(&self, new: &Self, entry: &Entry) -> bool {
        let terms = |row: &DuelRow| {
            let host = row.seats.first().map(|seat| {
                (seat.player, seat.name.clone(), seat.secret.filter(|_| entry.is_typed))
            });
            (row.level, row.computer, row.seats.len(), host)
        };
        let is_unplayed =
            self.row.seats.iter().all(|seat| seat.player.is_none() || seat.guesses.is_empty());
        terms(&self.row) == terms(&new.row) && is_unplayed && !self.is_over()
    }

    /// Takes the free seat, or the player's own in a rematch. A secret, once chosen, stays.
    pub(super) fn sit(&mut self, player: Token, entry: &Entry, now: Timestamp) -> Result<()> {
        let (own, seats) = (self.seat_of(player).map(|seat| seat as usize), &mut self.row.seats);
        let own = match own {
            Some(own) if seats[own].secret.is_some() => return Ok(()),
            _ if self.row.leaver.is_some() => refuse!("Este duelo foi cancelado; crie outro."),
            _ if self.row.has_lapsed => refuse!("Este convite venceu; crie outro duelo."),
            Some(own) => own,
            None if seats.len() == 2 => refuse!("Outra pessoa já aceitou este duelo."),
            None => {
                seats.push(seat(Some(player), &entry.name)?);
                seats.len() - 1
            }
        };
        seats[own].secret = Some(entry.secret);
        if let Some(computer) = seats.iter_mut().find(|seat| seat.player.is_none()) {
            computer.secret = Some(random_secret(self.row.level)?);
            computer.guesses.clone_from(&entry.computer);
        }
        self.row.moved = now;
        Ok(())
    }

    /// A guess that comes after the end changes nothing, and the page then shows the end.
    pub(super) fn guess(
        &mut self,
        player: Token,
        text: &str,
        seen: Option<usize>,
        now: Timestamp,
    ) -> Result<()> {
        let (seat, mut duel) = self.game_of(player)?;
        if !self.is_over() && !is_repeated(duel.round(seat), text, seen) {
            duel.guess(seat, text).map_err(Error::refused)?;
            self.row.seats[seat as usize]
                .guesses
                .extend(duel.round(seat).turns().last().map(|turn| turn.guess()));
            self.row.moved = now;
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, player: Token) -> Result<()> {
        let (seat, mut duel) = self.game_of(player)?;
        duel.resign(seat);
        if !self.is_over() && duel.verdict() == Some(Verdict::Resigned(seat)) {
            self.row.leaver = Some(seat);
        }
        Ok(())
    }

    /// Only before it begins: if the other has just sat down, nobody loses by it.
    pub(super) fn call_off(&mut self, player: Token) -> Result<()> {
        let seat = self.own_seat(player)?;
        if self.is_on_offer() {
            (self.row.leaver, self.row.has_lapsed) = (Some(seat), true);
        }
        Ok(())
    }

    pub(super) fn is_on_offer(&self) -> bool {
        !self.row.has_lapsed && self.duel().is_none()
    }

    /// A duel of the same two, in the other order. `None` when it has been made already.
    pub(super) fn rematch(&mut self, player: Token, now: Timestamp) -> Result<Option<DuelRow>> {
        if self.game_of(player)?.1.verdict().is_none() {
            refuse!("Este duelo ainda não terminou.");
        } else if self.row.rematch.is_some() {
            return Ok(None);
        }
        let token = random_token()?;
        let fresh = |old: &SeatRow| SeatRow { secret: None, guesses: Vec::new(), ..old.clone() };
        let rematch = DuelRow {
            token,
            seats: self.row.seats.iter().rev().map(fresh).collect(),
            leaver: None,
            has_lapsed: false,
            moved: now,
            ..self.row.clone()
        };
        self.row.rematch = Some(token);
        Ok(Some(rematch))
    }

    fn own_seat(&self, player: Token) -> Result<Seat> {
        self.seat_of(player).ok_or_else(|| Error::refused("Este duelo é de outras pessoas."))
    }

    fn game_of(&self, player: Token) -> Result<(Seat, Duel)> {
        let seat = self.own_seat(player)?;
        Ok((seat, self.duel().ok_or_else(|| Error::refused("Este duelo ainda não começou."))?))
    }
}

fn seat(player: Option<Token>, name: &str) -> Result<SeatRow> {
    Ok(SeatRow { player, name: nickname(name)?, secret: None, guesses: Vec::new() })
}
