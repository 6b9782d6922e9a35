//! The automatic draw. Whether it runs lives in memory only, so a server always starts paused.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use app::{
    App,
    bingo::{
        Actor, Answer, Change, Command, Order, Outcome, Stamp,
        happening::Happening,
        round::{Move, PaceChange},
        views,
    },
};
use model::EventName;
use quermesse_bingo::ActionKind;

use crate::{Failure, Result, Site, host::Lane, work::Write};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Request {
    /// Draws at once, and then at this interval.
    Start(Duration),
    ChangeTo(Duration),
    Pause,
}

/// What every console shows of an event's automatic draw.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pace {
    pub(crate) state: State,
    /// The last one that was chosen.
    pub(crate) interval: Option<Duration>,
    /// The round as the timer's last ball left it, and what that ball brought.
    pub(crate) last: Option<(Stamp, Vec<Happening>)>,
    /// Grows with every change.
    pub(crate) version: u64,
    /// Grows with every start and stop, so that a task from before knows that it is over.
    run: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Off,
    Running,
    Paused(Pause),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Pause {
    /// The organiser asked for it, or turned to something else in the round.
    Organiser,
    Call,
    /// A winner, a tie or the end.
    Result,
    /// From another tab, or from the terminal.
    RoundChanged,
    Refused(String),
}

#[derive(Default)]
pub(crate) struct Pacers(Mutex<HashMap<EventName, Pace>>);

impl Pace {
    fn set(&mut self, state: State) {
        self.state = state;
        self.run += 1;
        self.version += 1;
    }

    pub(crate) fn is_running(&self) -> bool {
        self.state == State::Running
    }
}

impl Pacers {
    pub(crate) fn of(&self, event: &EventName) -> Pace {
        self.all().get(event).cloned().unwrap_or_default()
    }

    fn all(&self) -> std::sync::MutexGuard<'_, HashMap<EventName, Pace>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn change<T>(site: &Site, event: &EventName, edit: impl FnOnce(&mut Pace) -> T) -> T {
    let result = edit(site.bingo.pacers.all().entry(event.clone()).or_default());
    site.bingo.feeds.wake(event);
    result
}

pub(crate) fn pause(site: &Site, event: &EventName, why: Pause) {
    if let Some(pace) = site.bingo.pacers.all().get_mut(event).filter(|pace| pace.is_running()) {
        pace.set(State::Paused(why));
    }
    site.bingo.feeds.wake(event);
}

/// `seen` is the round as the organiser saw it.
pub(crate) async fn ask(
    site: &Arc<Site>,
    event: EventName,
    request: Request,
    seen: Stamp,
) -> Result<()> {
    let run_at = |pace: &mut Pace, interval| {
        pace.interval = Some(interval);
        pace.set(State::Running);
        pace.run
    };
    match request {
        Request::Pause => pause(site, &event, Pause::Organiser),
        Request::Start(interval) => {
            let start = |pace: &mut Pace| (!pace.is_running()).then(|| run_at(pace, interval));
            if let Some(run) = change(site, &event, start) {
                draw(site, &event, run, seen).await?;
                site.spawn(keep_drawing(Arc::clone(site), event, run, interval));
            }
        }
        Request::ChangeTo(interval) => {
            let retime = |pace: &mut Pace| {
                (pace.interval, pace.version) = (Some(interval), pace.version + 1);
                pace.is_running().then(|| run_at(pace, interval))
            };
            if let Some(run) = change(site, &event, retime) {
                site.spawn(keep_drawing(Arc::clone(site), event.clone(), run, interval));
            }
            remember(site, event, interval).await?;
        }
    }
    Ok(())
}

/// A family or a group keeps its pace. A night's stored pace is its programme's, and stays.
async fn remember(site: &Site, event: EventName, interval: Duration) -> Result<()> {
    let seconds_a_ball = Some(u16::try_from(interval.as_secs()).ok());
    let change = Change::Pace(PaceChange { seconds_a_ball, ..PaceChange::default() });
    site.write(Write::Short(Lane::Console), move |app| {
        if app.look(&event, |event| event.kind())?.caller_plays() {
            app.execute(Order::by(Actor::Organiser, Command::On(event, change)))?;
        }
        app::Result::<_>::Ok(())
    })
    .await
}

async fn keep_drawing(site: Arc<Site>, event: EventName, run: u64, interval: Duration) {
    loop {
        site.host.sleep(interval).await;
        let pace = site.bingo.pacers.of(&event);
        let Some((seen, _)) = pace.last.filter(|_| pace.run == run) else { return };
        // Wherever it was asked for, a scene must not be ended by a ball that nobody drew.
        let name = event.clone();
        let look = move |app: &App| app.look(&name, views::is_away_from_the_game);
        if site.run_in(Lane::Round, look).await.is_ok_and(|is_away| is_away) {
            return pause(&site, &event, Pause::Organiser);
        }
        if site.bingo.pacers.of(&event).run != run || draw(&site, &event, run, seen).await.is_err()
        {
            return;
        }
    }
}

/// One ball. Whatever needs the organiser's attention pauses this run.
async fn draw(site: &Site, event: &EventName, run: u64, seen: Stamp) -> Result<()> {
    let command = Command::On(event.clone(), Change::Play(Move::Draw));
    let drawn = site.write(Write::Move, move |app| {
        match app.execute(Order { seen: Some(seen), ..Order::by(Actor::Timer, command) })? {
            Answer::Done(Outcome { happenings, situation: Some(now), .. }) => Ok((happenings, now)),
            _ => Err(Failure::internal()),
        }
    });
    let drawn = drawn.await;
    let stop = match &drawn {
        Ok((happenings, now)) => {
            let is_news = happenings.iter().any(Happening::stops_the_timer);
            (is_news || !now.allows(ActionKind::Draw)).then_some(Pause::Result)
        }
        Err(failure) if failure.is_stale() => Some(Pause::RoundChanged),
        Err(failure) => Some(Pause::Refused(failure.reason())),
    };
    change(site, event, |pace| {
        if let Some(why) = stop.filter(|_| pace.run == run) {
            pace.set(State::Paused(why));
        }
        let (happenings, now) = drawn?;
        pace.last = Some((now.stamp, happenings));
        pace.version += 1;
        Ok(())
    })
}
