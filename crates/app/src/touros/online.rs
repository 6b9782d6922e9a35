//! Rounds that are stored as they are played. The store holds the secret, the clock and the count.

use std::time::Duration;

use jiff::Timestamp;
use model::Day;
use quermesse_touros::{Code, GuessError, Level, Round, Status, Turn};

use super::{
    Comparison, Outcome, comparison, random_secret,
    stage::{Stage, stage_of},
};
use crate::{
    App, Error, Player, Result, Token, random_token, refuse,
    store::{Tables, touros::RoundRow},
};

#[derive(Debug, Clone)]
pub enum RoundMove {
    /// `seen` is how many guesses the page showed, so that a repeated request acts once.
    Guess {
        text: String,
        seen: Option<usize>,
    },
    /// The first step of giving up. Each step has its own move, so that a retry is not the second.
    AskToGiveUp,
    GiveUp,
}

/// Where a round's secret came from.
#[derive(Debug, Clone, Copy)]
pub enum Origin {
    Chance,
    Challenge(Stage),
    Day(Day),
}

/// What a player may see of a round.
#[derive(Debug, Clone)]
pub struct RoundView {
    pub token: Token,
    pub origin: Origin,
    pub level: Level,
    pub turns: Vec<Turn>,
    pub status: Status,
    /// The round with its secret, only once it has ended.
    pub ended: Option<Round>,
    pub timer: Option<Duration>,
    pub time_left: Option<Duration>,
    /// Whether a win may be the player's record.
    pub is_ranked: bool,
    /// What it adds to its player's progress, but for the score.
    pub outcome: Option<Outcome>,
    pub comparison: Option<Comparison>,
}

pub enum Opened {
    Own(Box<RoundView>),
    /// Enough to offer the same game.
    Others(Origin),
}

impl App {
    /// `ticket` comes from the form and names the round, so the same form starts one round.
    pub fn start_touros(
        &self,
        player: Player,
        ticket: Token,
        level: Level,
        timer: Option<Duration>,
    ) -> Result<Token> {
        let is_the_same = |row: &RoundRow| {
            (row.player, row.secret.level(), row.timer) == (player.owner(), level, timer)
        };
        self.write(|tables| {
            let token = match tables.touros_round(ticket)? {
                None => ticket,
                Some(row) if is_the_same(&row) && replay(&row).is_open() => return Ok(ticket),
                // An old form, reached with the back button.
                Some(_) => random_token()?,
            };
            let row = new_round(token, player.owner(), random_secret(level)?);
            tables.add_touros_round(&RoundRow { timer, ..row })?;
            Ok(token)
        })
    }

    pub fn touros_round(&self, token: Token, player: Player) -> Result<Opened> {
        self.read(|tables| {
            let row = stored(tables, token)?;
            Ok(match player.may_play(row.player) {
                true => Opened::Own(view(tables, &row, replay(&row))?.into()),
                false => Opened::Others(origin(tables, &row)?),
            })
        })
    }

    pub fn last_touros_round(&self, player: Player) -> Result<Option<RoundView>> {
        self.read(|tables| {
            let row = tables.last_touros_round(player.id)?;
            row.map(|row| view(tables, &row, replay(&row))).transpose()
        })
    }

    /// A move in a round that has ended changes nothing, and shows how it ended.
    pub fn play_touros(
        &self,
        token: Token,
        player: Player,
        action: &RoundMove,
    ) -> Result<RoundView> {
        if !self.storage.exists() {
            return Err(unknown_round());
        }
        // A refused guess is still saved, since it calls off giving up.
        let (view, refusal) = self.write(|tables| {
            let mut row = stored(tables, token)?;
            if !player.may_play(row.player) {
                refuse!("Esta rodada é de outra pessoa; comece a sua.");
            }
            let mut round = replay(&row);
            let mut refusal = None;
            if round.is_open() {
                refusal = apply(&mut round, action).err();
                save(tables, &mut row, &round)?;
            }
            Ok((view(tables, &row, round)?, refusal))
        })?;
        match refusal {
            Some(reason) => refuse!("{reason}"),
            None => Ok(view),
        }
    }
}

/// Whether this guess is the one that followed the `seen` that the page showed.
pub(super) fn is_repeated(round: &Round, text: &str, seen: Option<usize>) -> bool {
    let next = seen.and_then(|seen| round.turns().get(seen));
    next.is_some_and(|turn| Ok(turn.guess()) == text.parse())
}

fn apply(round: &mut Round, action: &RoundMove) -> Result<(), GuessError> {
    match (action, round.status()) {
        (RoundMove::Guess { text, seen }, _) if is_repeated(round, text, *seen) => {}
        (RoundMove::Guess { text, .. }, _) => return round.guess(text).map(drop),
        (RoundMove::AskToGiveUp, Status::AboutToGiveUp) => {}
        (RoundMove::AskToGiveUp | RoundMove::GiveUp, _) => round.give_up(),
    }
    Ok(())
}

/// A friend may have told the secrets of a challenge, or the day's.
fn is_ranked(row: &RoundRow) -> bool {
    row.challenge.is_none() && row.day.is_none() && row.player != Token::NOBODY
}

fn save(tables: Tables, row: &mut RoundRow, round: &Round) -> Result<()> {
    row.guesses = round.turns().iter().map(|turn| turn.guess()).collect();
    row.give_ups = match round.status() {
        Status::AboutToGiveUp => 1,
        Status::GaveUp => 2,
        _ => 0,
    };
    tables.save_touros_moves(row)?;
    if round.status() == Status::Won && is_ranked(row) {
        comparison::add_win(tables, round.level(), row.player, row.guesses.len())?;
    }
    Ok(())
}

pub(super) fn new_round(token: Token, player: Token, secret: Code) -> RoundRow {
    RoundRow {
        token,
        player,
        challenge: None,
        day: None,
        secret,
        guesses: Vec::new(),
        give_ups: 0,
        timer: None,
        started: Timestamp::now(),
    }
}

pub(super) fn replay(row: &RoundRow) -> Round {
    let mut round = Round::new(row.secret);
    for guess in &row.guesses {
        // Only guesses that counted were stored.
        let _ = round.guess(&guess.to_string());
    }
    (0..row.give_ups).for_each(|_| round.give_up());
    if time_left(row).is_some_and(|left| left.is_zero()) {
        round.run_out_of_time();
    }
    round
}

fn time_left(row: &RoundRow) -> Option<Duration> {
    let elapsed = Timestamp::now().duration_since(row.started).try_into().unwrap_or_default();
    Some(row.timer?.saturating_sub(elapsed))
}

fn unknown_round() -> Error {
    Error::NotFound("Esta rodada não existe, ou já foi apagada; comece outra.".into())
}

fn stored(tables: Tables, token: Token) -> Result<RoundRow> {
    tables.touros_round(token)?.ok_or_else(unknown_round)
}

fn origin(tables: Tables, row: &RoundRow) -> Result<Origin> {
    if let Some(day) = row.day {
        return Ok(Origin::Day(day));
    }
    Ok(stage_of(tables, row)?.map_or(Origin::Chance, Origin::Challenge))
}

pub(super) fn outcome(row: &RoundRow, round: &Round) -> Option<Outcome> {
    let outcome = Outcome {
        level: round.level(),
        guesses: (round.status() == Status::Won).then_some(round.turns().len()),
        score: None,
        day: row.day.filter(|&day| day == Day::at(row.started)),
    };
    let counts = outcome.day.is_some() || outcome.guesses.is_some();
    let is_personal = row.challenge.is_none() && row.player != Token::NOBODY;
    (counts && is_personal && !round.is_open()).then_some(outcome)
}

pub(super) fn view(tables: Tables, row: &RoundRow, round: Round) -> Result<RoundView> {
    let (origin, level, guesses) = (origin(tables, row)?, round.level(), row.guesses.len());
    let comparison = match origin {
        _ if round.status() != Status::Won => None,
        Origin::Chance => comparison::compare(tables, level, row.player, guesses)?,
        Origin::Challenge(_) => None,
        Origin::Day(day) => comparison::compare_day(tables, day, level, row.player, guesses)?,
    };
    Ok(RoundView {
        token: row.token,
        origin,
        level,
        turns: round.turns().to_vec(),
        status: round.status(),
        timer: row.timer,
        time_left: time_left(row).filter(|_| round.is_open()),
        is_ranked: is_ranked(row),
        outcome: outcome(row, &round),
        comparison,
        ended: (!round.is_open()).then_some(round),
    })
}
