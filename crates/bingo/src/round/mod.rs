//! A round in play: the one road by which it changes.

mod action;
mod fact;
mod jackpot;
mod judge;
mod ledger;
mod permit;
mod query;
mod record;
mod refusal;
mod setup;
mod shout;
mod shouting;
mod state;
mod tie;
mod tracker;
mod word;

use self::judge::{Judge, OpenTie};
pub(crate) use self::setup::RulesVersion;
pub use self::{
    action::{Action, ActionKind},
    fact::{Award, Fact, Fault, Winner},
    jackpot::JackpotState,
    ledger::{DamagedLog, Entry, Ledger},
    query::{Phase, Verdict},
    record::{Discrepancy, Record},
    refusal::Refusal,
    setup::{Checking, Missing, NotReady, Rules, Setup, Source, TieRule},
    shout::Shout,
    state::PrizeState,
    word::{Restart, WordOrigin},
};
use crate::{Deck, Jackpot, Prize, Secret, draw::Draw};

/// A round with its cards, ready for the next action.
#[derive(Debug, Clone)]
pub struct Round {
    ledger: Ledger,
    judge: Judge,
    tie: Option<OpenTie>,
}

impl Round {
    /// Starts a round with the cards in play, or lists everything that is missing.
    ///
    /// # Panics
    ///
    /// If the deck's format is not that of the rules.
    pub fn start(
        rules: Rules,
        prizes: Vec<Prize>,
        deck: Deck,
        source: Source,
    ) -> Result<Self, NotReady> {
        Self::start_with_jackpot(rules, prizes, None, deck, source)
    }

    /// The same, with an extra prize for a quick win.
    ///
    /// # Panics
    ///
    /// If the deck's format is not that of the rules.
    pub fn start_with_jackpot(
        rules: Rules,
        prizes: Vec<Prize>,
        jackpot: Option<Jackpot>,
        deck: Deck,
        source: Source,
    ) -> Result<Self, NotReady> {
        Self::start_under(RulesVersion::CURRENT, rules, prizes, jackpot, deck, source)
    }

    fn start_under(
        version: RulesVersion,
        rules: Rules,
        prizes: Vec<Prize>,
        jackpot: Option<Jackpot>,
        deck: Deck,
        source: Source,
    ) -> Result<Self, NotReady> {
        let cards = (!rules.is_cardless()).then_some(deck.len());
        let missing = Missing::for_prizes(Some(rules.format()), &prizes, cards);
        if !missing.is_empty() {
            return Err(NotReady(missing));
        }
        let secret = match source {
            Source::Program(secret, _) | Source::ProgramWithFirst { secret, .. } => Some(secret),
            Source::Globe => None,
        };
        let ledger =
            Ledger::new(Setup::new(version, rules, prizes, jackpot, &deck, source), Vec::new());
        Ok(ledger.and_then(|ledger| Self::resume(ledger, deck, secret)).expect("a deck that fits"))
    }

    /// Goes on from a stored log, with the deck and the secret that the round started with.
    pub fn resume(ledger: Ledger, deck: Deck, secret: Option<Secret>) -> Result<Self, DamagedLog> {
        let setup = ledger.setup();
        let secret = secret.filter(|_| !setup.is_globe());
        if !setup.version.is_known()
            || deck.format() != setup.rules.format()
            || secret.map(Secret::commitment) != setup.commitment
        {
            return Err(DamagedLog);
        }
        let draw = secret.map(|secret| Draw::new(secret, setup));
        let mut judge = Judge::new(setup, deck, draw);
        Ok(Self { tie: judge.open_tie(&ledger.state), ledger, judge })
    }

    /// What has happened so far.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The cards that the round started with.
    pub fn deck(&self) -> &Deck {
        &self.judge.deck
    }

    /// Draws the program's next ball.
    pub fn draw(&mut self) -> Result<Entry, Refusal> {
        self.permit_a_ball()?;
        let draw = self.judge.draw.as_ref().ok_or(Refusal::GlobeDraws)?;
        let ball = draw.ball_after(self.ledger.balls().len()).ok_or(Refusal::OutOfBalls)?;
        self.enter(Action::Ball(ball), Vec::new())
    }

    /// Takes an action, and returns the entry that it added to the log.
    pub fn play(&mut self, action: Action) -> Result<Entry, Refusal> {
        self.permit_kind(action.kind())?;
        let action = match action {
            Action::TypedClaim(serial, said) => {
                Action::TypedClaim(serial, self.as_judged(serial, &said)?)
            }
            other => other,
        };
        let findings = self.permit(&action)?;
        self.enter(action, findings)
    }

    fn enter(&mut self, action: Action, findings: Vec<Fact>) -> Result<Entry, Refusal> {
        let mut entry = Entry { action, facts: findings };
        if !entry.is_false_claim() {
            // Prizes rearranged since the step that is undone may now fall to other cards.
            let is_rearranged = entry.action == Action::Undo
                && self.ledger.undo_reaches_past_a_step()
                && !self.ledger.setup().version.is_first();
            self.ledger.open_entry(&entry.action)?;
            let state = &mut self.ledger.state;
            entry.facts.iter().for_each(|fact| state.record(fact));
            entry.facts.extend(match entry.action.changes_the_past() || is_rearranged {
                true => self.judge.review(state),
                false => self.judge.settle(state),
            });
            self.tie = self.judge.open_tie(state);
        }
        self.ledger.close_entry(entry.clone());
        Ok(entry)
    }
}
