//! The rows of Touros e vacas.

use std::time::Duration;

use jiff::Timestamp;
use model::{Day, words::joined};
use quermesse_bingo::Name;
use quermesse_touros::{Code, Level};
use rusqlite::{Row, params};

use super::{Error, Result, Tables, Token, json, optional, parsed, size, text};

const ROUNDS_KEPT: i64 = 200_000;
const TERMINAL_ROUNDS_KEPT: i64 = 5_000;
const CHALLENGES_KEPT: i64 = 2_000;
/// Of each kind of unfinished game, for one player.
pub(super) const MOST_LISTED: i64 = 100;

const ROUND: &str = "SELECT r.token, player, c.token, secret, guesses, give_ups, timer, started, day \
                     FROM touros_round r LEFT JOIN touros_challenge c USING (challenge)";

/// Of a round that was neither won nor given up. Its timer may have run out.
const IS_UNDECIDED: &str = "give_ups < 2 AND substr(guesses, -length(secret)) <> secret";

#[derive(Debug, Clone)]
pub(crate) struct RoundRow {
    pub token: Token,
    pub player: Token,
    pub challenge: Option<Token>,
    pub day: Option<Day>,
    pub secret: Code,
    pub guesses: Vec<Code>,
    pub give_ups: u8,
    pub timer: Option<Duration>,
    pub started: Timestamp,
}

pub(super) fn codes(row: &Row, column: usize) -> Result<Vec<Code>> {
    let text: String = row.get(column)?;
    text.split_whitespace().map(|code| code.parse().map_err(Error::damaged)).collect()
}

fn round(row: &Row) -> Result<RoundRow> {
    Ok(RoundRow {
        token: parsed(row, 0)?,
        player: parsed(row, 1)?,
        challenge: optional(row, 2)?,
        day: optional(row, 8)?,
        secret: parsed(row, 3)?,
        guesses: codes(row, 4)?,
        give_ups: row.get(5)?,
        timer: row.get::<_, Option<u32>>(6)?.map(|seconds| Duration::from_secs(seconds.into())),
        started: Timestamp::from_millisecond(row.get(7)?).map_err(Error::damaged)?,
    })
}

fn digits(level: Level) -> i64 {
    level.digits() as i64
}

impl Tables<'_> {
    /// The fewest guesses that won a round in the terminal.
    pub(crate) fn touros_record(self, level: Level) -> Result<Option<usize>> {
        let sql = "SELECT guesses FROM touros_record WHERE digits = ?";
        self.first(sql, [digits(level)], |row| size(row, 0))
    }

    pub(crate) fn set_touros_record(self, level: Level, guesses: usize) -> Result<()> {
        let sql = "REPLACE INTO touros_record VALUES (?, ?)";
        self.execute(sql, [digits(level), guesses as i64])
    }

    pub(crate) fn touros_round(self, token: Token) -> Result<Option<RoundRow>> {
        self.first(&format!("{ROUND} WHERE r.token = ?"), [token], round)
    }

    pub(crate) fn last_touros_round(self, player: Token) -> Result<Option<RoundRow>> {
        self.first(&format!("{ROUND} WHERE player = ? ORDER BY round DESC"), [player], round)
    }

    /// Newest first, outside challenges. One that owes its secret to chance must have a guess.
    pub(crate) fn undecided_touros_rounds(self, player: Token) -> Result<Vec<RoundRow>> {
        let sql = format!(
            "{ROUND} WHERE player = ? AND c.token IS NULL AND {IS_UNDECIDED} \
             AND (day IS NOT NULL OR guesses <> '') ORDER BY round DESC LIMIT {MOST_LISTED}"
        );
        self.rows(&sql, [player], round)
    }

    /// Newest first, each with how many of its secrets the player is done with.
    pub(crate) fn unfinished_challenges(
        self,
        player: Token,
        secrets: usize,
    ) -> Result<Vec<(Token, usize)>> {
        let sql = format!(
            "SELECT c.token, sum(NOT ({IS_UNDECIDED})) AS done FROM touros_round \
             JOIN touros_challenge c USING (challenge) WHERE player = ? GROUP BY c.token \
             HAVING done < ? ORDER BY max(round) DESC LIMIT {MOST_LISTED}"
        );
        self.rows(&sql, params![player, secrets as i64], |row| Ok((parsed(row, 0)?, size(row, 1)?)))
    }

    /// The oldest round outside a challenge makes room for the new one. The terminal's rounds are
    /// its streak, so they give way only to each other.
    pub(crate) fn add_touros_round(self, round: &RoundRow) -> Result<()> {
        let RoundRow { token, player, challenge, day, secret, timer, started, .. } = round;
        let sql = "INSERT INTO touros_round VALUES (NULL, ?, ?, \
                   (SELECT challenge FROM touros_challenge WHERE token = ?), ?, '', 0, ?, ?, ?)";
        let (timer, started) = (timer.map(|t| t.as_secs() as i64), started.as_millisecond());
        self.execute(
            sql,
            params![token, player, challenge, secret.to_string(), timer, started, text(*day)],
        )?;
        if *player == Token::TERMINAL {
            let sql = "DELETE FROM touros_round WHERE round IN (SELECT round FROM touros_round \
                       WHERE player = ? ORDER BY round DESC LIMIT -1 OFFSET ?)";
            return self.execute(sql, params![player, TERMINAL_ROUNDS_KEPT]);
        }
        let sql = "DELETE FROM touros_round WHERE challenge IS NULL AND round <= ? AND player <> ?";
        self.execute(sql, params![self.0.last_insert_rowid() - ROUNDS_KEPT, Token::TERMINAL])
    }

    pub(crate) fn round_of_day(
        self,
        day: Day,
        level: Level,
        player: Token,
    ) -> Result<Option<RoundRow>> {
        let sql = format!("{ROUND} WHERE day = ? AND length(secret) = ? AND player = ?");
        self.first(&sql, params![day.to_string(), digits(level), player], round)
    }

    /// Oldest first.
    pub(crate) fn touros_rounds(self, player: Token) -> Result<Vec<RoundRow>> {
        self.rows(&format!("{ROUND} WHERE player = ? ORDER BY round"), [player], round)
    }

    /// For each number of guesses, how many other players found a day's number with it.
    pub(crate) fn wins_of_day(
        self,
        day: Day,
        level: Level,
        player: Token,
    ) -> Result<Vec<(usize, usize)>> {
        let sql = "SELECT (length(guesses) + 1) / (?2 + 1), count(*) FROM touros_round \
                   WHERE day = ?1 AND length(secret) = ?2 AND player <> ?3 \
                   AND substr(guesses, -?2) = secret GROUP BY 1";
        self.rows(sql, params![day.to_string(), digits(level), player], |row| {
            Ok((size(row, 0)?, size(row, 1)?))
        })
    }

    pub(crate) fn save_touros_moves(self, round: &RoundRow) -> Result<()> {
        let sql = "UPDATE touros_round SET guesses = ?, give_ups = ? WHERE token = ?";
        self.execute(sql, params![joined(&round.guesses, " "), round.give_ups, round.token])
    }

    pub(crate) fn challenge_secrets(self, challenge: Token) -> Result<Option<Vec<Code>>> {
        let sql = "SELECT secrets FROM touros_challenge WHERE token = ?";
        self.first(sql, [challenge], |row| codes(row, 0))
    }

    /// The oldest challenge makes room for the new one.
    pub(crate) fn add_challenge(self, challenge: Token, secrets: &[Code]) -> Result<()> {
        let sql = "INSERT INTO touros_challenge VALUES (NULL, ?, ?)";
        self.execute(sql, params![challenge, joined(secrets, " ")])?;
        let sql = "DELETE FROM touros_challenge WHERE challenge <= ?";
        self.execute(sql, [self.0.last_insert_rowid() - CHALLENGES_KEPT])
    }

    pub(crate) fn entrants(self, challenge: Token) -> Result<Vec<(Token, Name)>> {
        let sql = "SELECT player, name FROM touros_entrant JOIN touros_challenge USING (challenge) \
                   WHERE token = ?";
        self.rows(sql, [challenge], |row| Ok((parsed(row, 0)?, parsed(row, 1)?)))
    }

    pub(crate) fn add_entrant(self, challenge: Token, player: Token, name: &Name) -> Result<()> {
        let sql = "INSERT INTO touros_entrant \
                   SELECT challenge, ?, ? FROM touros_challenge WHERE token = ?";
        self.execute(sql, params![player, name.as_str(), challenge])
    }

    /// Oldest first.
    pub(crate) fn challenge_rounds(self, challenge: Token) -> Result<Vec<RoundRow>> {
        self.rows(&format!("{ROUND} WHERE c.token = ? ORDER BY round"), [challenge], round)
    }

    pub(crate) fn touros_wins(self, level: Level, player: Token) -> Result<Option<Vec<u64>>> {
        let sql = "SELECT wins FROM touros_wins WHERE digits = ? AND player = ?";
        self.first(sql, params![digits(level), player], |row| json(row, 0))
    }

    pub(crate) fn save_touros_wins(self, level: Level, player: Token, wins: &[u64]) -> Result<()> {
        let sql = "REPLACE INTO touros_wins VALUES (NULL, ?, ?, ?)";
        self.execute(sql, params![digits(level), player, serde_json::to_string(wins)?])
    }

    /// Removes the player who has gone longest without a win.
    pub(crate) fn take_oldest_touros_wins(self, level: Level) -> Result<Option<Vec<u64>>> {
        let sql = "DELETE FROM touros_wins WHERE wins_id = \
                   (SELECT min(wins_id) FROM touros_wins WHERE digits = ?) RETURNING wins";
        Ok(self.rows(sql, [digits(level)], |row| json(row, 0))?.pop())
    }

    pub(crate) fn touros_tally(self, level: Level) -> Result<Option<(usize, Vec<u64>)>> {
        let sql = "SELECT players, weights FROM touros_tally WHERE digits = ?";
        self.first(sql, [digits(level)], |row| Ok((size(row, 0)?, json(row, 1)?)))
    }

    pub(crate) fn save_touros_tally(
        self,
        level: Level,
        players: usize,
        weights: &[u64],
    ) -> Result<()> {
        let values = params![digits(level), players as i64, serde_json::to_string(weights)?];
        self.execute("REPLACE INTO touros_tally VALUES (?, ?, ?)", values)
    }
}
