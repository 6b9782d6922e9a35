//! Rounds: their plan, their start and their log.

use std::{collections::HashMap, ops::RangeInclusive};

use model::{PrizePlan, RoundDetails};
use quermesse_bingo::{Deck, Entry, Format, Ledger, Round, Secret, Serial, Setup};
use rusqlite::params;

use super::{
    EventTables,
    cards::{append, packed_size},
    serial,
};
use crate::store::{Error, Result, json, optional, text};

#[derive(Debug, Clone)]
pub(crate) struct RoundRow {
    pub number: u32,
    /// Its place in the programme, from 1.
    pub position: u32,
    pub details: RoundDetails,
    pub series: u32,
    /// The grid that it plays, from 0. It wraps round the sheet, whose size may yet change.
    pub grid: u32,
    pub secret: Secret,
    /// The prizes until the round starts; its ledger has them from then on.
    pub planned: PrizePlan,
    pub setup: Option<Setup>,
}

impl EventTables<'_> {
    /// Every round, in the order in which they are played.
    pub(crate) fn rounds(self) -> Result<Vec<RoundRow>> {
        self.rounds_within(0..=u32::MAX)
    }

    fn rounds_within(self, positions: RangeInclusive<u32>) -> Result<Vec<RoundRow>> {
        let sql =
            "SELECT number, series, secret, prizes, setup, prize_numbers, last_prize, position,
                   name, pause, jackpot, jackpot_balls, grid FROM round
                   WHERE event = ? AND position BETWEEN ? AND ? ORDER BY position";
        self.tables.rows(sql, params![self.id, positions.start(), positions.end()], |row| {
            let setup: Option<String> = row.get(4)?;
            let planned = PrizePlan::stored(json(row, 3)?, json(row, 5)?, row.get(6)?);
            Ok(RoundRow {
                number: row.get(0)?,
                position: row.get(7)?,
                details: RoundDetails {
                    name: optional(row, 8)?,
                    pause: row.get(9)?,
                    jackpot: optional(row, 10)?,
                    jackpot_balls: row.get(11)?,
                },
                series: row.get(1)?,
                grid: row.get(12)?,
                secret: Secret::new(row.get(2)?),
                planned: planned.ok_or_else(|| Error::damaged("a prize has no number"))?,
                setup: setup.as_deref().map(serde_json::from_str).transpose()?,
            })
        })
    }

    /// The last round that has started.
    pub(crate) fn current_round(self) -> Result<Option<RoundRow>> {
        let last = self.rounds_behind()?;
        Ok(self.rounds_within(last..=last)?.pop().filter(|round| round.setup.is_some()))
    }

    /// How many positions of the programme have had their turn.
    pub(crate) fn rounds_behind(self) -> Result<u32> {
        let sql = "SELECT coalesce(max(position), 0) FROM round WHERE event = ? AND setup NOT NULL";
        Ok(self.tables.number(sql, [self.id])? as u32)
    }

    /// The first round that is still to play and has prizes. An empty one before it keeps its
    /// number and its grid, since the sheets may be printed already.
    pub(crate) fn next_round(self) -> Result<Option<RoundRow>> {
        Ok(self.rounds_to_play()?.next())
    }

    /// The rounds with prizes after the last that started, in the programme's order.
    pub(crate) fn rounds_to_play(self) -> Result<impl Iterator<Item = RoundRow>> {
        let rounds = self.rounds_within(self.rounds_behind()? + 1..=u32::MAX)?;
        Ok(rounds.into_iter().filter(|round| !round.planned.prizes().is_empty()))
    }

    pub(crate) fn save_round(self, round: &RoundRow) -> Result<()> {
        let RoundRow { number, position, details, series, grid, secret, planned, setup } = round;
        let prizes = serde_json::to_string(planned.prizes())?;
        let (numbers, last) = (serde_json::to_string(planned.numbers())?, planned.last_number());
        let setup = setup.as_ref().map(serde_json::to_string).transpose()?;
        let values = params![
            self.id,
            number,
            series,
            secret.bytes(),
            prizes,
            setup,
            numbers,
            last,
            position,
            text(details.name.as_ref()),
            details.pause,
            text(details.jackpot.as_ref()),
            details.jackpot_balls,
            grid
        ];
        let sql = "REPLACE INTO round (event, number, series, secret, prizes, setup, prize_numbers,
                   last_prize, position, name, pause, jackpot, jackpot_balls, grid)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.tables.execute(sql, values)
    }

    /// Removes a round that has not started. Those after it in the programme move up.
    pub(crate) fn delete_round(self, round: &RoundRow) -> Result<()> {
        let run = |sql, value: u32| self.tables.execute(sql, params![self.id, value]);
        run("DELETE FROM round WHERE event = ? AND number = ?", round.number)?;
        let sql = "UPDATE round SET position = position - 1 WHERE event = ? AND position > ?";
        run(sql, round.position)
    }

    pub(crate) fn save_round_deck(self, round: u32, deck: &Deck) -> Result<()> {
        let values = params![self.id, round, deck.to_bytes()];
        self.tables.execute("INSERT INTO round_deck VALUES (?, ?, ?)", values)
    }

    /// How many cards each round began with.
    pub(crate) fn round_deck_sizes(self, format: Format) -> Result<Vec<usize>> {
        let sql = "SELECT length(cards) FROM round_deck WHERE event = ?";
        let size = |row: &rusqlite::Row| Ok(row.get::<_, u32>(0)? as usize / packed_size(format));
        self.tables.rows(sql, [self.id], size)
    }

    /// Drops what a round kept from a start that is taken back.
    pub(crate) fn forget_start(self, round: u32) -> Result<()> {
        let run = |sql| self.tables.execute(sql, params![self.id, round]);
        run("DELETE FROM round_log WHERE event = ? AND round = ?")?;
        run("DELETE FROM round_deck WHERE event = ? AND round = ?")?;
        run("DELETE FROM phone_call WHERE event = ? AND round = ?")?;
        run("DELETE FROM round_holder WHERE event = ? AND round = ?")
    }

    /// `None` for a round that has not started.
    pub(crate) fn ledger(self, round: &RoundRow) -> Result<Option<Ledger>> {
        let Some(setup) = round.setup.clone() else { return Ok(None) };
        let sql = "SELECT entry FROM round_log WHERE event = ? AND round = ? ORDER BY number";
        let log = self.tables.rows(sql, params![self.id, round.number], |row| json(row, 0))?;
        Ledger::new(setup, log).map(Some).map_err(Error::damaged)
    }

    pub(crate) fn started_ledger(self, round: &RoundRow) -> Result<Ledger> {
        self.ledger(round)?.ok_or_else(|| Error::damaged("a round has no start"))
    }

    /// That of the last round that has started.
    pub(crate) fn current_ledger(self) -> Result<Option<Ledger>> {
        self.current_round()?.map(|round| self.started_ledger(&round)).transpose()
    }

    pub(crate) fn log_length(self, round: u32) -> Result<usize> {
        let sql = "SELECT count(*) FROM round_log WHERE event = ? AND round = ?";
        self.tables.number(sql, params![self.id, round])
    }

    /// When each entry of the log was made, in seconds since 1970.
    pub(crate) fn log_times(self, round: u32) -> Result<Vec<i64>> {
        let sql = "SELECT at FROM round_log WHERE event = ? AND round = ? ORDER BY number";
        self.tables.rows(sql, params![self.id, round], |row| Ok(row.get(0)?))
    }

    /// A round that has started, with its cards.
    pub(crate) fn resume(self, round: &RoundRow, ledger: Ledger) -> Result<Round> {
        let format = ledger.setup().rules().format();
        let sql = "SELECT cards FROM round_deck WHERE event = ? AND round = ?";
        let read = |row: &rusqlite::Row| append(Deck::new(format), row);
        let deck = self.tables.first(sql, params![self.id, round.number], read)?;
        let deck = deck.ok_or_else(|| Error::damaged("a round has no cards"))?;
        Round::resume(ledger, deck, Some(round.secret)).map_err(Error::damaged)
    }

    /// The hall sees every entry, even one that a sale makes by returning a card to the round.
    pub(crate) fn append_entry(
        self,
        round: u32,
        number: usize,
        at: i64,
        entry: &Entry,
    ) -> Result<()> {
        let values = params![self.id, round, number as i64, at, serde_json::to_string(entry)?];
        self.tables.execute("INSERT INTO round_log VALUES (?, ?, ?, ?, ?)", values)?;
        let sql = "UPDATE event SET hall_revision = hall_revision + 1 WHERE event = ?";
        self.tables.execute(sql, [self.id])
    }

    /// Who holds a card in a round.
    pub(crate) fn holder(self, round: &RoundRow, card: Serial) -> Result<Option<u32>> {
        let sql = "SELECT participant FROM round_holder WHERE event = ?1 AND round = ?2 AND serial = ?4
                   UNION ALL
                   SELECT participant FROM holding WHERE event = ?1 AND series = ?3 AND serial = ?4";
        let values = params![self.id, round.number, round.series, card.get()];
        Ok(self.tables.first(sql, values, |row| Ok(row.get(0)?))?.flatten())
    }

    /// [`Self::holder`] for every card at once.
    pub(crate) fn holders(self, round: &RoundRow) -> Result<HashMap<Serial, Option<u32>>> {
        let sql = "SELECT serial, participant FROM holding
                   WHERE event = ?1 AND series = ?3 AND participant IS NOT NULL
                   UNION ALL
                   SELECT serial, participant FROM round_holder WHERE event = ?1 AND round = ?2";
        let values = params![self.id, round.number, round.series];
        let rows = self.tables.rows(sql, values, |row| Ok((serial(row, 0)?, row.get(1)?)))?;
        Ok(rows.into_iter().collect())
    }

    /// Keeps a card's holder in a round, whatever happens to the card later.
    pub(crate) fn pin_holder(self, round: u32, card: Serial, holder: Option<u32>) -> Result<()> {
        let values = params![self.id, round, card.get(), holder];
        self.tables.execute("REPLACE INTO round_holder VALUES (?, ?, ?, ?)", values)
    }

    pub(crate) fn has_pinned_holder(self, round: u32, card: Serial) -> Result<bool> {
        let sql = "SELECT count(*) FROM round_holder WHERE event = ? AND round = ? AND serial = ?";
        Ok(self.tables.number(sql, params![self.id, round, card.get()])? > 0)
    }

    /// Forgets the pinned holder of a card that only now enters the round.
    pub(crate) fn unpin_holder(self, round: u32, card: Serial) -> Result<()> {
        let sql = "DELETE FROM round_holder WHERE event = ? AND round = ? AND serial = ?";
        self.tables.execute(sql, params![self.id, round, card.get()])
    }
}
