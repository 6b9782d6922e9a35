//! The one road for every change: permission, the state seen, one transaction, the outcome.

use std::{
    cell::RefCell,
    sync::atomic::{AtomicUsize, Ordering},
};

use jiff::Timestamp;
use model::EventName;
use quermesse_bingo::Refusal;

use super::{
    Actor, Change, Command, Consent, Kind, OpenEvent, Stamp, Subject,
    book::{self, removal},
    documents::{record, sheet},
    event::{casual, demo, free_cards, group, lifecycle, quick, series, settings},
    execution::{Execution, Notes},
    happening::{Happening, SetUp, Stakes},
    import,
    lesson::{kept, making, marks, review},
    open_event::no_such_event,
    round::{calls, deliveries, moves, paper, plan, prizes, programme, turns},
    safety::{self, backup},
    seen::require_unchanged,
    show::sponsors,
    stock::{cards, guests, names, people},
    views::{self, Situation, cue},
};
use crate::{App, Error, Progress, Result, Token, UNWATCHED, refuse, storage::Turn, store::Tables};

pub struct Order<'a> {
    pub actor: Actor,
    pub command: Command,
    /// The stamp of the change's subject, as the person saw it. A script has seen nothing.
    pub seen: Option<Stamp>,
    pub consent: Consent,
    pub progress: Progress<'a>,
    /// It may end in [`Error::GaveWay`] to let a ball through, and will then be ordered again.
    pub gives_way: bool,
    pub ticket: Option<Ticket<'a>>,
}

/// Makes an order act once, however often it is given.
#[derive(Clone, Copy)]
pub struct Ticket<'a> {
    pub id: Token,
    /// Writes the answer, which is stored with the change.
    pub receipt: &'a dyn Fn(&Outcome) -> String,
}

#[expect(clippy::large_enum_variant, reason = "one is made for each command")]
pub enum Answer {
    Done(Outcome),
    /// Nothing has changed. To go on, order the same with consent to this.
    Asks(Stakes),
}

#[derive(Default)]
pub struct Outcome {
    pub happenings: Vec<Happening>,
    /// After a change whose subject is the round.
    pub situation: Option<Situation>,
    /// Why a list of balls or shouts stopped short. What came before it stands.
    pub stopped_by: Option<Refusal>,
    /// What [`App::receipt`] now gives for the order's ticket. A repeat has only this.
    pub receipt: Option<String>,
}

impl Order<'_> {
    pub fn by(actor: Actor, command: Command) -> Self {
        let (consent, progress) = (Consent::Withheld, UNWATCHED);
        Self { actor, command, seen: None, consent, progress, gives_way: false, ticket: None }
    }
}

impl Outcome {
    /// The event that the command made, if it made one.
    pub fn new_event(&self) -> Option<&EventName> {
        self.happenings.iter().find_map(Happening::new_event)
    }
}

impl Ticket<'_> {
    /// Returns the receipt, if it could be kept.
    fn keep(
        self,
        tables: Tables,
        event: Option<&EventName>,
        outcome: &Outcome,
    ) -> Result<Option<String>> {
        let (about, receipt) =
            (event.filter(|_| outcome.new_event().is_none()), (self.receipt)(outcome));
        Ok(tables.keep_receipt(self.id, about, &receipt, Timestamp::now())?.then_some(receipt))
    }
}

/// Counts one while it lives.
struct InHand<'a>(&'a AtomicUsize);

impl<'a> InHand<'a> {
    fn new(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(count)
    }
}

impl Drop for InHand<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl App {
    pub fn execute(&self, order: Order) -> Result<Answer> {
        let Order { actor, command, seen, consent, progress, gives_way, ticket } = order;
        if !actor.may(&command) {
            refuse!("Isto só quem organiza pode fazer.");
        }
        match &command {
            // A mistyped name must not create a data folder.
            Command::On(name, _) if !self.storage.exists() => return Err(no_such_event(name)),
            // So that only someone with a card in play can make long work start over.
            Command::On(name, Change::CallBingo(call)) => {
                self.look(name, |event| calls::round_of(event, call.pass).map(drop))?;
            }
            // Outside the transaction, which would hold up a round of another event.
            Command::Restore { backup, .. } => backup.require_sound(self)?,
            Command::Recover => {
                return Ok(self.finish(Outcome::default(), self.recover()?, ticket));
            }
            _ => {}
        }
        // Also outside it: the first look at the computer's fonts takes a while.
        self.require_fonts_for(&command)?;
        let notes = RefCell::default();
        let is_a_move = command.is_a_move();
        let _in_hand =
            (is_a_move || command.is_a_call()).then(|| InHand::new(&self.bingo.moves_in_hand));
        let giving_way = |done, total| match self.bingo.moves_in_hand.load(Ordering::Relaxed) {
            1.. if gives_way && !is_a_move => Err(Error::GaveWay),
            _ => progress(done, total),
        };
        let turn = if is_a_move { Turn::First } else { Turn::InOrder };
        let event = if let Command::On(name, _) = &command { Some(name.clone()) } else { None };
        let result = self.write_in(turn, |tables| {
            if let Some(first) = ticket.map_or(Ok(None), |ticket| tables.receipt(ticket.id))? {
                return Ok(Outcome { receipt: Some(first), ..Outcome::default() });
            }
            let run = &Execution {
                app: self,
                tables,
                actor,
                progress: &giving_way,
                consent,
                notes: &notes,
            };
            let situation = match command {
                Command::Create(new) => lifecycle::create(run, new).map(|_| None),
                Command::Demo { reuse } => demo::open(run, reuse).map(|()| None),
                Command::CreateLesson(lesson) => making::create(run, *lesson).map(|()| None),
                Command::Quick { is_another_group } => {
                    quick::open(run, is_another_group).map(|()| None)
                }
                Command::CreateGroup { title, members } => {
                    group::create(run, title, members).map(|()| None)
                }
                Command::KeepList { title, words } => kept::keep(run, title, words).map(|()| None),
                Command::ForgetList(name) => kept::forget(run, &name).map(|()| None),
                Command::Restore { backup, rename } => {
                    backup::restore(run, &backup, rename).map(|()| None)
                }
                Command::Recover => unreachable!("it needs no transaction"),
                Command::On(name, change) => change_event(run, &name, change, seen),
            }?;
            // The last moment at which it can be called off.
            progress(1, 1)?;
            let Notes { happenings, stopped_by, .. } = notes.take();
            let outcome = Outcome { happenings, situation, stopped_by, receipt: None };
            let keep = |ticket: Ticket| ticket.keep(tables, event.as_ref(), &outcome);
            Ok(Outcome { receipt: ticket.map_or(Ok(None), keep)?, ..outcome })
        });
        if let Some(stakes) = notes.into_inner().question {
            return Ok(Answer::Asks(stakes));
        }
        let outcome = result?;
        if let Some(Happening::SetUp(SetUp::Removed(name))) = outcome.happenings.first() {
            let traces = self.erase_traces(name);
            return Ok(self.finish(outcome, traces, ticket));
        }
        Ok(Answer::Done(outcome))
    }

    /// The answer to the order that had this ticket. It is empty if only the ticket is kept.
    pub fn receipt(&self, ticket: Token) -> Result<Option<String>> {
        self.read(|tables| Ok(tables.receipt(ticket)?))
    }

    /// Adds what was done outside any transaction, which stands even if its receipt cannot be kept.
    fn finish(&self, mut outcome: Outcome, done: Vec<Happening>, ticket: Option<Ticket>) -> Answer {
        outcome.happenings.extend(done);
        let keep =
            |ticket: Ticket| self.write(|tables| ticket.keep(tables, None, &outcome)).ok()?;
        Answer::Done(Outcome { receipt: ticket.and_then(keep), ..outcome })
    }
}

fn change_event(
    run: &Execution,
    name: &EventName,
    change: Change,
    seen: Option<Stamp>,
) -> Result<Option<Situation>> {
    let (event, subject) = (&OpenEvent::named(run.app, run.tables, name)?, change.subject());
    seen.map(|seen| require_unchanged(event, &subject, seen)).transpose()?;
    run.actor.helper().map(|helper| book::require_unrevoked(event, helper)).transpose()?;
    if run.actor == Actor::Timer {
        calls::require_none_due(event)?;
    }
    if matches!(change, Change::Start(..) | Change::NextGame(_)) {
        // A server may have checked the file minutes ago.
        safety::require_unaltered(event)?;
    }
    if change.may_forget_someone() {
        run.tables.erase_receipts(event.row.id())?;
    }
    let (before, touches_the_hall) = (run.tables.rows_changed(), change.touches_the_hall());
    let may_move = matches!(change, Change::NextGame(_));
    match change.may_outdate_paper() {
        true => paper::binding(run, event, || apply(run, event, change))?,
        false => apply(run, event, change)?,
    }
    // A group may have moved to a new event under the same name.
    let moved = may_move.then(|| OpenEvent::named(run.app, run.tables, name)).transpose()?;
    let event = moved.as_ref().unwrap_or(event);
    if run.tables.rows_changed() != before {
        event.tables.bump_revision(touches_the_hall)?;
    }
    if matches!(subject, Subject::Round) { views::situation(event) } else { Ok(None) }
}

fn apply(run: &Execution, event: &OpenEvent, change: Change) -> Result<()> {
    match change {
        Change::Settings(change) => settings::edit(run, event, change),
        Change::Nicknames(list) => settings::set_nicknames(run, event, list),
        Change::OfferFreeCards(is_on) => settings::offer_free_cards(run, event, is_on),
        Change::Copy(options) => lifecycle::copy(run, event, options),
        Change::Remove => lifecycle::remove(run, event),

        Change::AddPerson(name, phone) if event.kind()? == Kind::Group => {
            group::add_member(run, event, name, phone)
        }
        Change::AddPerson(name, phone) => people::add(run, event, name, phone).map(drop),
        Change::EditPerson(who, change) => people::edit(run, event, &who, change),
        Change::RemovePerson(who) => removal::remove_person(run, event, &who),

        Change::AddSeries(name, details) => series::add(run, event, name, details),
        Change::EditSeries(which, change) => series::edit(run, event, &which, change),
        Change::RemoveSeries(which) => series::remove(run, event, &which),

        Change::AddCard { series, holder, grids } => {
            cards::add(run, event, &series, &holder, grids)
        }
        Change::EditCard(which, change) => cards::edit(run, event, &which, change),
        Change::RemoveCards(series, which) => removal::remove_cards(run, event, &series, &which),
        Change::Generate { series, amount, grids } => {
            if let Some(grids) = grids {
                series::set_grids(event, &series, grids)?;
            }
            free_cards::generate(run, event, &series, amount)
        }
        Change::Deal(series, names) => names::deal(run, event, &series, names),
        Change::Import(series, file) => import::import(run, event, &series, *file),
        Change::Book(booking) => free_cards::book(run, event, booking),

        Change::AddPrize { series, prize, photo, round } => {
            prizes::add(run, event, &series, prize, photo, round)
        }
        Change::AddRounds(rounds) => prizes::add_rounds(run, event, rounds),
        Change::EditPrize(which, change) => prizes::edit(run, event, &which, change),
        Change::RemovePrize(which) => prizes::remove(run, event, &which),

        Change::AddRound(series, details) => programme::add_round(run, event, &series, details),
        Change::EditRound { round, change } => programme::edit_round(run, event, round, change),
        Change::RemoveRound { round } => programme::remove_round(run, event, round),
        Change::Pace(change) => programme::set_pace(run, event, change),
        Change::AddSponsor { name, logo } => sponsors::add(run, event, name, logo),
        Change::EditSponsor(who, change) => sponsors::edit(run, event, &who, change),
        Change::RemoveSponsor(who) => sponsors::remove(run, event, &who),
        Change::DressSheet(series, change) => sheet::edit(run, event, &series, change),
        Change::PutOnScreen(order) => cue::put_on(run, event, order),
        Change::SetSeries { round, series } => plan::set_series(run, event, round, &series),
        Change::Prepare(series) => plan::prepare(run, event, &series),
        Change::Start(series, options) => casual::start(run, event, &series, options),
        Change::Play(wanted) => moves::play(run, event, wanted),
        Change::NextGame(cards) => casual::next_game(run, event, cards),
        Change::PlayOn => group::play_on(run, event),
        Change::Absent { card, is_absent } => group::set_absent(event, card, is_absent),
        Change::PutInALink => quick::put_in_a_link(run, event),
        Change::PutOnPaper { cards } => quick::put_on_paper(run, event, cards),
        Change::Reveal { all } => turns::reveal(run, event, all),
        Change::Review => review::create(run, event),
        Change::Mark(pass, marked) => marks::mark(event, pass, marked),
        Change::Publish => record::publish(run, event),
        Change::Deliver(which, change) => deliveries::record(run, event, &which, change),
        Change::DismissCalls(only) => calls::dismiss(run, event, only),

        Change::LetInGuests(numbers) => guests::let_in(run, event, &numbers),
        Change::RemoveGuests(numbers) => removal::remove_guests(run, event, &numbers),
        Change::GuestRules(rules) => guests::set_rules(run, event, rules),
        Change::TakeFreeCard { name, browser } => guests::take_free_card(run, event, name, browser),
        Change::CallBingo(call) => calls::call_bingo(run, event, call),
        Change::PassCall(serial) => calls::pass_on(run, event, serial),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_work_waits_for_a_ball_and_is_not_turned_away() {
        let app = App::in_memory().unwrap();
        let _ball = InHand::new(&app.bingo.moves_in_hand);

        for command in [Command::Quick { is_another_group: false }, Command::Demo { reuse: false }]
        {
            assert!(matches!(
                app.execute(Order::by(Actor::Organiser, command)),
                Ok(Answer::Done(_))
            ));
        }
    }
}
