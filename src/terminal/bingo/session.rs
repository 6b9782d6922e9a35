//! The terminal's end of the road: giving an order, asking its question, telling its outcome.

use app::bingo::{
    Actor, Answer, Change, Command, Consent, OpenEvent, Order, Outcome, SeriesRef, Stamp,
    event::{self, Overview},
    happening::Stakes,
};
use model::EventName;

use super::{InSeries, On};
use crate::{
    host::Computer,
    terminal::{Console, FAINT, Result, refused, with_bar},
};

/// A conversation that has not picked an event.
#[derive(Clone, Copy)]
pub(super) struct Session<'a> {
    pub(super) console: &'a Console,
    pub(super) computer: &'a Computer,
    /// In the menu, the next step is on screen; a command must name it.
    pub(super) names_commands: bool,
}

/// A conversation about one event.
#[derive(Clone)]
pub(super) struct EventSession<'a> {
    pub(super) console: &'a Console,
    pub(super) session: Session<'a>,
    pub(super) name: EventName,
    pub(super) series: SeriesRef,
    /// What the menu showed of the thing that is about to change.
    seen: Option<Stamp>,
}

impl<'a> Session<'a> {
    pub(super) fn event_session(self, name: EventName) -> EventSession<'a> {
        let (console, series) = (self.console, SeriesRef::Usual);
        EventSession { console, session: self, name, series, seen: None }
    }

    pub(super) fn on(self, On { event }: On) -> EventSession<'a> {
        self.event_session(event)
    }

    pub(super) fn in_series(self, InSeries { event, series }: InSeries) -> EventSession<'a> {
        self.event_session(event).in_series(series.into())
    }

    pub(super) fn execute(
        self,
        command: Command,
        seen: Option<Stamp>,
        consent: Consent,
    ) -> Result<Answer> {
        Ok(with_bar("Gravando", |progress| {
            self.computer.app.execute(Order {
                seen,
                consent,
                progress,
                ..Order::by(Actor::Organiser, command)
            })
        })?)
    }

    /// Does it with no question, and tells what came of it.
    pub(super) fn carry_out(self, command: Command, seen: Option<Stamp>) -> Result<Outcome> {
        match self.execute(command, seen, Consent::Blanket)? {
            Answer::Done(outcome) => self.console.tell(&outcome.happenings).map(|()| outcome),
            Answer::Asks(stakes) => Err(refused(stakes.question())),
        }
    }

    /// The same, after asking about anything that would be lost. `None` if the answer is no.
    pub(super) fn carry_out_if_agreed(
        self,
        command: impl Fn() -> Result<Command>,
        seen: Option<Stamp>,
    ) -> Result<Option<Outcome>> {
        let mut consent = Consent::Withheld;
        loop {
            let stakes = match self.execute(command()?, seen, consent)? {
                Answer::Done(outcome) => {
                    return self.console.tell(&outcome.happenings).map(|()| Some(outcome));
                }
                Answer::Asks(stakes) => stakes,
            };
            self.console.show_stakes(&stakes)?;
            if !self.console.confirm(&stakes.question(), false)? {
                return self.console.say("Nada foi feito.").map(|()| None);
            }
            consent = stakes.consent();
        }
    }
}

impl EventSession<'_> {
    pub(super) fn in_series(&self, series: SeriesRef) -> Self {
        Self { series, ..self.clone() }
    }

    pub(super) fn having_seen(&self, stamp: Stamp) -> Self {
        Self { seen: Some(stamp), ..self.clone() }
    }

    pub(super) fn look<T>(&self, read: impl FnOnce(&OpenEvent) -> app::Result<T>) -> Result<T> {
        Ok(self.session.computer.app.look(&self.name, read)?)
    }

    pub(super) fn overview(&self) -> Result<Overview> {
        self.look(event::overview)
    }

    pub(super) fn change(&self, change: Change) -> Result {
        self.conclude(self.session.carry_out(self.command(change), self.seen)?)
    }

    pub(super) fn change_in_series(&self, change: impl FnOnce(SeriesRef) -> Change) -> Result {
        self.change(change(self.series.clone()))
    }

    pub(super) fn change_if_agreed(&self, change: impl Fn() -> Change) -> Result {
        let outcome = self.session.carry_out_if_agreed(|| Ok(self.command(change())), self.seen)?;
        outcome.map_or(Ok(()), |outcome| self.conclude(outcome))
    }

    /// The copy comes last, so that nobody waits for it to see a ball.
    pub(super) fn conclude(&self, outcome: Outcome) -> Result {
        let told = self.follow_up(outcome);
        self.session.computer.copy_locally_if_due(&self.name);
        told
    }

    /// For a command that asks a person at a terminal, and lets a script through.
    pub(super) fn change_asking_a_person(&self, change: impl Fn() -> Change) -> Result {
        if self.console.is_interactive() {
            self.change_if_agreed(change)
        } else {
            self.change(change())
        }
    }

    pub(super) fn order(&self, change: Change, consent: Consent) -> Result<Answer> {
        self.session.execute(self.command(change), self.seen, consent)
    }

    /// Shows what a change that always asks would do.
    pub(super) fn simulate(&self, change: Change) -> Result<Stakes> {
        match self.order(change, Consent::Withheld)? {
            Answer::Asks(stakes) => self.console.show_stakes(&stakes).map(|()| stakes),
            Answer::Done(_) => unreachable!("only changes that ask first are simulated"),
        }
    }

    /// Points to the command that comes next.
    pub(super) fn suggest(&self, command: &str, rest: &str) -> Result {
        if !self.session.names_commands {
            return Ok(());
        }
        let line = format!("→ quermesse bingo {command} {} {rest}", self.name);
        self.console.say_in(FAINT, line.trim_end())
    }

    fn command(&self, change: Change) -> Command {
        Command::On(self.name.clone(), change)
    }
}
