//! The fold of a round's log. It needs no cards and applies no rule, so a finished night reads
//! the same under any later rules.

use serde::{Deserialize, Serialize};

use super::{
    Action, ActionKind, Award, Fact, Setup,
    state::{PrizeState, State},
};
use crate::{Ball, PatternError, PrizeId, Serial};

/// A log that these rules cannot have written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("O registro da rodada está danificado.")]
#[non_exhaustive]
pub struct DamagedLog;

impl From<PatternError> for DamagedLog {
    fn from(_: PatternError) -> Self {
        Self
    }
}

/// One action with what followed from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry {
    /// What was done.
    #[serde(rename = "acao")]
    pub action: Action,
    /// What was decided.
    #[serde(rename = "fatos", default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
}

/// An entry that has not been undone.
#[derive(Debug, Clone)]
struct Step {
    number: usize,
    entry: Entry,
}

impl Step {
    /// Undo reaches past a change of prizes or cards that decided nothing, and past any withdrawal.
    fn is_undoable(&self) -> bool {
        let Entry { action, facts } = &self.entry;
        action.kind() != ActionKind::Withdraw && (!action.only_arranges() || !facts.is_empty())
    }
}

/// Everything that has happened in a round, and where that leaves it.
#[derive(Debug, Clone)]
pub struct Ledger {
    pub(super) setup: Setup,
    log: Vec<Entry>,
    steps: Vec<Step>,
    blank: State,
    pub(super) state: State,
}

impl Ledger {
    /// Folds a stored log.
    pub fn new(setup: Setup, log: Vec<Entry>) -> Result<Self, DamagedLog> {
        let blank = State::new(setup.rules.format(), &setup.prizes)?;
        let mut ledger =
            Self { setup, log: Vec::new(), steps: Vec::new(), state: blank.clone(), blank };
        for entry in log {
            if entry.action == Action::Undo {
                ledger.drop_last_step().ok_or(DamagedLog)?;
            }
            ledger.close_entry(entry);
        }
        ledger.refold()?;
        let (range, balls) = (ledger.setup.rules.format().range(), ledger.balls());
        let sound =
            |(at, ball): (usize, &Ball)| range.contains(*ball) && !balls[..at].contains(ball);
        balls.iter().enumerate().all(sound).then_some(ledger).ok_or(DamagedLog)
    }

    /// How the round started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every entry, undone ones included.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The balls that are out, in order.
    pub fn balls(&self) -> &[Ball] {
        &self.state.balls
    }

    /// The prizes, in order.
    pub fn prizes(&self) -> &[PrizeState] {
        &self.state.prizes
    }

    /// One prize, unless it has been withdrawn.
    pub fn prize(&self, id: PrizeId) -> Option<&PrizeState> {
        self.state.position_of(id).map(|position| &self.state.prizes[position])
    }

    /// The prize being played; `None` once every one is closed.
    pub fn current_prize(&self) -> Option<&PrizeState> {
        self.state.current().map(|position| &self.state.prizes[position])
    }

    /// Whether every prize is closed, and no ball that must come first is still to come.
    pub fn is_over(&self) -> bool {
        self.state.current().is_none() && (self.state.ended || self.first_balls_left() == 0)
    }

    /// How many of the balls that come before all others are not out yet.
    pub fn first_balls_left(&self) -> usize {
        self.setup.first_balls.len().saturating_sub(self.balls().len())
    }

    /// Whether this card was taken out of the round.
    pub fn has_withdrawn(&self, serial: Serial) -> bool {
        self.state.withdrawn.contains(&serial)
    }

    /// Whether the round is final.
    pub fn is_sealed(&self) -> bool {
        self.state.sealed
    }

    /// The stones that a card drew in the tie of an award, in order.
    pub fn stones(&self, award: &Award, serial: Serial) -> &[Ball] {
        self.state.stones(award.turn.balls, serial)
    }

    /// What [`Action::Undo`] would take back.
    pub fn undoable(&self) -> Option<&Action> {
        self.steps.iter().rfind(|step| step.is_undoable()).map(|step| &step.entry.action)
    }

    /// The entries that have changed the round and have not been undone, each with its index.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        self.steps.iter().map(|step| (step.number - 1, &step.entry))
    }

    pub(super) fn undo_reaches_past_a_step(&self) -> bool {
        self.steps.last().is_some_and(|step| !step.is_undoable())
    }

    pub(super) fn standing_balls_before(&self, entries: usize) -> usize {
        let is_counted = |(index, entry): &(usize, &Entry)| {
            *index < entries && matches!(entry.action, Action::Ball(_))
        };
        self.standing().filter(is_counted).count()
    }

    /// For each entry of the log, how many balls were out before it, and what it undid.
    pub fn history(&self) -> Vec<(usize, &Entry, Option<Action>)> {
        let mut past = Self { log: Vec::new(), steps: Vec::new(), ..self.clone() };
        let mut balls = 0usize;
        let mut history = Vec::new();
        for entry in &self.log {
            let undone = (entry.action == Action::Undo).then(|| past.drop_last_step()).flatten();
            let before = balls;
            balls += usize::from(matches!(entry.action, Action::Ball(_)));
            balls -= usize::from(matches!(undone, Some(Action::Ball(_))));
            past.close_entry(entry.clone());
            history.push((before, entry, undone));
        }
        history
    }

    /// The first half of an entry: the action changes the state, before anything is decided.
    pub(super) fn open_entry(&mut self, action: &Action) -> Result<(), PatternError> {
        if *action == Action::Undo {
            self.drop_last_step();
            return self.refold();
        }
        self.state.apply(self.log.len() + 1, action)
    }

    /// The second half: the entry joins the log. Its facts are in the state already.
    pub(super) fn close_entry(&mut self, entry: Entry) {
        self.log.push(entry.clone());
        match entry.action {
            // With a step gone, a later change of prizes may decide something after all.
            Action::Undo => {
                self.steps.last_mut().into_iter().for_each(|step| {
                    step.entry.facts.extend_from_slice(&entry.facts);
                });
            }
            _ if entry.is_false_claim() => {}
            _ => self.steps.push(Step { number: self.log.len(), entry }),
        }
    }

    fn drop_last_step(&mut self) -> Option<Action> {
        let last = self.steps.iter().rposition(Step::is_undoable)?;
        // What a later withdrawal decided rested on this step, and is judged again.
        self.steps[last + 1..].iter_mut().for_each(|step| step.entry.facts.clear());
        Some(self.steps.remove(last).entry.action)
    }

    fn refold(&mut self) -> Result<(), PatternError> {
        let mut state = self.blank.clone();
        for Step { number, entry } in &self.steps {
            state.apply(*number, &entry.action)?;
            entry.facts.iter().for_each(|fact| state.record(fact));
        }
        self.state = state;
        Ok(())
    }
}

impl Entry {
    /// Whether someone shouted with a card that had not won.
    pub fn is_false_claim(&self) -> bool {
        matches!(self.action, Action::Claim(_) | Action::TypedClaim(..))
            && !matches!(self.facts.first(), Some(Fact::Claimed(..)))
    }
}
