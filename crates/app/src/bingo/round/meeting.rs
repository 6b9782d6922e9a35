//! A group's day: its games, who came, and who has won.

use jiff::Timestamp;
use model::local_time;
use quermesse_bingo::{Action, Serial, SerialSet, Verdict};

use super::{OpenRound, open_round};
use crate::{
    Result,
    bingo::{Kind, OpenEvent, SeriesRef, stock},
    store::bingo::RoundRow,
};

/// A meeting that runs past midnight is still one, for this many seconds.
const LONGEST_MEETING: i64 = 5 * 60 * 60;
/// A player has this many balls in which to notice that the card is complete.
const BALLS_TO_NOTICE: usize = 2;

#[derive(Debug, Clone)]
pub struct Meeting {
    /// How many have started today.
    pub games: usize,
    pub members: Vec<Member>,
    /// Whether the last game was given more prizes than it began with.
    has_gone_on: bool,
}

#[derive(Debug, Clone)]
pub struct Member {
    pub name: String,
    /// There is at least one.
    pub cards: Vec<Serial>,
    pub is_absent: bool,
    pub has_won: bool,
    /// Whether the game in play began without this member.
    pub came_late: bool,
    /// Whether the last game could still give this member a prize.
    is_in_the_running: bool,
    /// A card that has been complete for a while, with no shout.
    pub overlooked: Option<Serial>,
}

impl Meeting {
    pub fn yet_to_win(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_absent && !member.has_won)
    }

    /// For how many of those the last game can go on.
    pub fn places_to_play_on(&self) -> usize {
        self.yet_to_win().filter(|member| member.is_in_the_running).count()
    }

    /// Whether the last game went on for people who have all won since, or left.
    pub fn has_nobody_to_play_on_for(&self) -> bool {
        self.has_gone_on && self.places_to_play_on() == 0
    }
}

fn is_today(second: i64) -> bool {
    let now = Timestamp::now();
    let is_the_same_day = |at| local_time(at).date() == local_time(now).date();
    now.as_second() - second < LONGEST_MEETING
        || Timestamp::from_second(second).is_ok_and(is_the_same_day)
}

/// The rounds that have started; of a group's, only today's.
pub(crate) fn todays_rounds(event: &OpenEvent) -> Result<Vec<RoundRow>> {
    let mut rounds = event.tables.rounds()?;
    rounds.retain(|round| round.setup.is_some());
    if event.kind()? != Kind::Group {
        return Ok(rounds);
    }
    let mut today = Vec::new();
    while let Some(round) = rounds.pop()
        && began_today(event, &round)?
    {
        today.insert(0, round);
    }
    Ok(today)
}

/// Whether it is a group's that has not played today. This changes with the clock alone.
pub fn awaits_its_meeting(event: &OpenEvent) -> Result<bool> {
    if event.kind()? != Kind::Group {
        return Ok(false);
    }
    Ok(!event.tables.current_round()?.map_or(Ok(false), |last| began_today(event, &last))?)
}

/// By its first step, since the next game's start adds one that seals it.
fn began_today(event: &OpenEvent, round: &RoundRow) -> Result<bool> {
    Ok(event.tables.log_times(round.number)?.first().is_none_or(|&at| is_today(at)))
}

pub(crate) fn absent_today(event: &OpenEvent) -> Result<SerialSet> {
    let absent = event.hall()?.absent.filter(|&(_, at)| is_today(at));
    Ok(absent.map(|(cards, _)| cards).unwrap_or_default())
}

/// `None` unless the event is a group's.
pub(crate) fn meeting(event: &OpenEvent) -> Result<Option<Meeting>> {
    if event.kind()? != Kind::Group {
        return Ok(None);
    }
    let (rounds, mut winners) = (todays_rounds(event)?, Vec::new());
    for round in &rounds {
        let ledger = event.tables.started_ledger(round)?;
        winners
            .extend(ledger.prizes().iter().flat_map(|prize| prize.winners()).map(|won| won.serial));
    }
    let (series, absent) = (stock::series(event, &SeriesRef::Usual)?, absent_today(event)?);
    let in_play = event.tables.serials_in_play(series.number)?;
    let open = open_round(event)?.filter(|_| !rounds.is_empty());
    let mut members = Vec::<(Option<u32>, Member)>::new();
    for card in stock::card_rows(event, &series, Some(&in_play))? {
        let (person, serial) = (card.holder_number, card.serial);
        let (is_absent, has_won) = (absent.contains(serial), winners.contains(&serial));
        let is_in_the_running = open.as_ref().is_some_and(|open| open.may_still_win(serial));
        let overlooked = open.as_ref().filter(|open| open.is_overlooked(serial)).map(|_| serial);
        match members.iter_mut().find(|known| person.is_some() && known.0 == person) {
            Some((_, known)) => {
                known.cards.push(serial);
                known.has_won |= has_won;
                known.is_in_the_running |= is_in_the_running;
                known.overlooked = known.overlooked.or(overlooked);
            }
            None => {
                let name = card.holder.map_or(format!("Cartela {serial}"), |name| name.to_string());
                members.push((
                    person,
                    Member {
                        name,
                        cards: vec![serial],
                        is_absent,
                        has_won,
                        came_late: open.as_ref().is_some_and(|open| open.began_without(serial)),
                        is_in_the_running,
                        overlooked,
                    },
                ));
            }
        }
    }
    let members = members.into_iter().map(|(_, member)| member).collect();
    let has_gone_on = open.is_some_and(|open| {
        open.round.ledger().standing().any(|(_, entry)| matches!(entry.action, Action::AddPrize(_)))
    });
    Ok(Some(Meeting { games: rounds.len(), members, has_gone_on }))
}

impl OpenRound<'_> {
    fn is_overlooked(&self, card: Serial) -> bool {
        let ledger = self.round.ledger();
        let (drawn, all) = (ledger.balls().len(), ledger.setup().rules().format().range().size());
        let is_old = |at: u16| drawn == all || drawn >= usize::from(at) + BALLS_TO_NOTICE;
        !ledger.is_over()
            && matches!(self.round.check(card), Verdict::Complete(_, at) if is_old(at))
            && !self.claims().contains(&card)
    }

    fn began_without(&self, card: Serial) -> bool {
        !self.round.ledger().is_over() && !self.round.is_in_play(card)
    }

    /// Whether it is in the game, and nothing keeps it from a prize like the last.
    fn may_still_win(&self, card: Serial) -> bool {
        matches!(self.round.check(card), Verdict::Complete(..) | Verdict::Lacks(..))
    }
}
