//! The day's number: the same everywhere, with one try for each player.

use jiff::Timestamp;
use model::Day;
use quermesse_touros::{Code, Level};
use sha2::{Digest, Sha256};

use super::{
    Progress, RoundView,
    online::{new_round, outcome, replay, view},
};
use crate::{App, Player, Result, random_token, refuse, store::touros::RoundRow};

/// The days go round one shuffle of the level's secrets, the same in every release.
fn secret_of(day: Day, level: Level) -> Code {
    let mut secrets: Vec<Code> = level.secrets().collect();
    secrets.sort_by_cached_key(|secret| Sha256::digest(format!("touros dia {secret}")));
    secrets[day.number().rem_euclid(secrets.len() as i64) as usize]
}

/// The day that was asked for, or else today.
pub fn playable_day(asked: Option<Day>, now: Timestamp) -> Result<Day> {
    let today = Day::at(now);
    match asked {
        Some(day) if day > today => refuse!(
            "O número de {} ainda não saiu; em Brasília, hoje é {}.",
            day.in_words(),
            today.in_words()
        ),
        _ => Ok(asked.unwrap_or(today)),
    }
}

impl App {
    pub fn round_of_day(
        &self,
        player: Player,
        day: Day,
        level: Level,
    ) -> Result<Option<RoundView>> {
        self.read(|tables| {
            let row = tables.round_of_day(day, level, player.id)?;
            row.map(|row| view(tables, &row, replay(&row))).transpose()
        })
    }

    /// The player's one round at a day's number, which starts now if it has not yet.
    pub fn start_day(
        &self,
        player: Player,
        asked: Option<Day>,
        level: Level,
        now: Timestamp,
    ) -> Result<RoundView> {
        let (player, day) = (player.known()?, playable_day(asked, now)?);
        let new = new_round(random_token()?, player, secret_of(day, level));
        let new = RoundRow { day: Some(day), started: now, ..new };
        self.write(|tables| {
            let row = match tables.round_of_day(day, level, player)? {
                Some(row) => row,
                None => tables.add_touros_round(&new).map(|()| new)?,
            };
            view(tables, &row, replay(&row))
        })
    }

    /// A browser keeps its own outcomes; the terminal's are in the data file.
    pub fn terminal_progress(&self, level: Level, now: Timestamp) -> Result<Progress> {
        let rounds = self.read(|tables| Ok(tables.touros_rounds(Player::TERMINAL.id)?))?;
        let outcomes: Vec<_> = rounds.iter().filter_map(|row| outcome(row, &replay(row))).collect();
        Ok(Progress::of(&outcomes, level, Day::at(now)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::touros::RoundMove;

    const LEVEL: Level = Level::Three;

    struct Terminal(App);

    fn june(day_and_time: &str) -> Timestamp {
        format!("2026-06-{day_and_time}-03:00").parse().unwrap()
    }

    impl Terminal {
        fn new() -> Self {
            Self(App::in_memory().unwrap())
        }

        fn start(&self, asked: Option<&str>, now: &str) -> Result<RoundView> {
            let asked = asked.map(|day| format!("2026-06-{day}").parse().unwrap());
            self.0.start_day(Player::TERMINAL, asked, LEVEL, june(now))
        }

        fn win(&self, asked: Option<&str>, now: &str) {
            let round = self.start(asked, now).unwrap();
            let day = asked.map_or(now.into(), |day| format!("{day}T12:00"));
            let text = secret_of(Day::at(june(&day)), LEVEL).to_string();
            let guess = RoundMove::Guess { text, seen: None };
            assert!(
                self.0.play_touros(round.token, Player::TERMINAL, &guess).unwrap().ended.is_some()
            );
        }

        fn streaks(&self, now: &str) -> (usize, usize) {
            let progress = self.0.terminal_progress(LEVEL, june(now)).unwrap();
            (progress.streak, progress.best_streak)
        }
    }

    #[test]
    fn no_number_comes_again_until_all_have_come() {
        let days =
            std::iter::successors(Some(Day::at(june("24T12:00"))), |day| Some(day.previous()));
        let secrets: Vec<_> = days.take(721).map(|day| secret_of(day, LEVEL)).collect();
        assert_eq!(secrets[..720].iter().collect::<BTreeSet<_>>().len(), 720);
        assert_eq!(secrets[720], secrets[0]);
    }

    #[test]
    fn the_day_turns_at_midnight_in_brasilia() {
        let terminal = Terminal::new();
        let [noon, last_second, midnight] = ["24T12:00", "24T23:59:59", "25T00:00"]
            .map(|now| terminal.start(None, now).unwrap().token);
        assert!(noon == last_second && noon != midnight);
        assert!(terminal.start(Some("26"), "25T23:59:59").is_err());
        // Begun before midnight, it still counts for its day.
        terminal.win(Some("24"), "25T00:05");
        assert_eq!(terminal.streaks("25T00:05"), (1, 1));
    }

    #[test]
    fn a_missed_day_ends_the_streak_and_playing_it_later_mends_nothing() {
        let terminal = Terminal::new();
        ["20T09:00", "21T23:00"].into_iter().for_each(|now| terminal.win(None, now));
        assert_eq!(["22T23:59", "23T00:00"].map(|now| terminal.streaks(now)), [(2, 2), (0, 2)]);
        terminal.win(Some("22"), "23T08:00");
        terminal.win(None, "23T09:00");
        assert_eq!(terminal.streaks("23T09:00"), (1, 2));

        let round = terminal.start(None, "24T09:00").unwrap().token;
        for step in [RoundMove::AskToGiveUp, RoundMove::GiveUp] {
            terminal.0.play_touros(round, Player::TERMINAL, &step).unwrap();
        }
        assert_eq!(terminal.streaks("24T09:00"), (0, 2));
    }

    #[test]
    fn a_clock_set_back_gives_no_second_try_and_loses_nothing() {
        let terminal = Terminal::new();
        ["20T09:00", "21T09:00", "22T09:00"].into_iter().for_each(|now| terminal.win(None, now));
        assert!(terminal.start(None, "21T08:00").unwrap().ended.is_some());
        assert_eq!(["21T08:00", "22T10:00"].map(|now| terminal.streaks(now)), [(2, 3), (3, 3)]);
    }
}
