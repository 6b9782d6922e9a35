//! Taking shouts, confirming them, and righting those that a mistyped ball made false.

use std::collections::HashMap;

use quermesse_bingo::{Action, ActionKind, Ball, Fault, Refusal, Serial, Shout};

use super::{Checked, Holder, OpenRound, calls::Fate};
use crate::{
    Result,
    bingo::{
        Claimant, Execution,
        happening::{Confirmation, InRound, cards_among},
    },
    refuse,
};

/// A shout that was refused, and is true since a ball was corrected.
#[derive(Debug, Clone)]
pub struct Wronged {
    pub serial: Serial,
    pub holder: Holder,
    pub prize: String,
    pub balls: usize,
}

impl OpenRound<'_> {
    pub(super) fn shout(&mut self, run: &Execution, cards: &[Serial]) -> Result<()> {
        let mut told = Vec::new();
        let taken =
            cards.iter().try_for_each(|&card| self.shout_one(card).map(|news| told.extend(news)));
        self.announce(run, told).and(taken)
    }

    fn shout_one(&mut self, card: Serial) -> Result<Vec<InRound>> {
        if let Some(call) = self.due_calls()?.into_iter().find(|call| call.serial() == card) {
            return self.enter_action(Action::Call(call));
        }
        let is_unknown = self.round.allows(ActionKind::Claim) && self.round.numbers(card).is_none();
        if is_unknown && !self.series_has(card)? {
            return Ok(vec![InRound::NoSuchCard { card, in_series: self.in_its_series()? }]);
        }
        let mut told = self.enter_action(Action::Claim(card))?;
        if matches!(told.first(), Some(InRound::Refused(..))) {
            told.push(InRound::Card(self.check_last_shout()?));
        }
        Ok(told)
    }

    /// A refusal is said to the hall and kept in the report, so a slip of the finger must not make one.
    pub(super) fn announce(&self, run: &Execution, told: Vec<InRound>) -> Result<()> {
        if told.iter().any(|news| matches!(news, InRound::Refused(..))) {
            let warning = "Nada foi anotado ainda; se você digitou errado, volte. O salão e o relatório veriam:";
            let others = told.iter().filter(|news| !matches!(news, InRound::Card(_)));
            let asked = Confirmation::of_a_loss("Anunciar que não valeu?", "Anunciar")
                .saying([warning])
                .saying(others.map(InRound::in_words));
            run.require_consent(asked.showing(cards_among(&told)))?;
        }
        told.into_iter().for_each(|news| run.tell(news));
        Ok(())
    }

    pub(super) fn check_last_shout(&self) -> Result<Checked> {
        let ledger = self.round.ledger();
        self.check_shout(&ledger.shout_in(ledger.log().len() - 1).ok_or(Refusal::Over)?)
    }

    /// Every true call that waits is confirmed along with the shouts.
    pub(super) fn confirm(&mut self, run: &Execution) -> Result<()> {
        let calls = self.due_calls()?;
        if !calls.is_empty() {
            let cards = calls.iter().map(|call| self.check_shout(call)).collect::<Result<_>>()?;
            let question = "Confirmar também quem chamou pelo celular?";
            let advice = "Estas cartelas bateram e chamaram. Para deixar alguma de fora, volte e dispense-a.";
            let asked = Confirmation::of_a_step(question, "Confirmar todos");
            run.require_consent(asked.saying([advice]).showing(cards))?;
        }
        let actions = calls.into_iter().map(Action::Call).chain([Action::Confirm]);
        for action in actions {
            self.enter_action(action)?.into_iter().for_each(|news| run.tell(news));
        }
        Ok(())
    }

    /// Every true shout up to that one's ball counts with it, or a winner would be announced only
    /// to be revoked by the next.
    pub(super) fn uphold(&mut self, run: &Execution, who: &Claimant) -> Result<()> {
        let (cards, mut shouts) = (self.cards_of(who)?, self.wronged_shouts()?);
        let is_meant = |shout: &&Shout| cards.contains(&shout.serial());
        let Some(ball) = shouts.iter().find(is_meant).map(Shout::balls) else {
            let standing = self.round.ledger().standing().map(|(_, entry)| entry.upheld());
            let Some(shout) = standing.filter(|all| all.len() > 1).flatten().find(is_meant) else {
                refuse!("Nenhuma correção tornou verdadeiro um grito recusado ({who}).");
            };
            run.tell(InRound::UpheldAlready(self.holder(shout.serial())?));
            return Ok(());
        };
        shouts.retain(|shout| shout.balls() <= ball);
        let mut doubt = None;
        if self.is_cardless() {
            shouts.sort_by_key(|shout| !cards.contains(&shout.serial()));
            doubt = self.one_for_each_paper(run, &mut shouts)?;
            shouts.iter().try_for_each(|shout| self.enrol_shouter_of(shout.serial()))?;
        }
        for call in self.due_calls()? {
            self.enter_action(Action::Call(call))?.into_iter().for_each(|news| run.tell(news));
        }
        shouts.retain(|shout| !self.round.has_heard(shout));
        let action = match (&shouts[..], self.round.allows(ActionKind::Confirm)) {
            ([], _) => Action::Confirm,
            ([only], false) => Action::Uphold(only.clone()),
            _ => Action::UpholdTogether(shouts),
        };
        self.act_despite(run, action, doubt)
    }

    pub(crate) fn wronged(&self) -> Result<Vec<Wronged>> {
        let named = |shout: Shout| {
            let (serial, prize) = (shout.serial(), self.prize_name(shout.prize()));
            Ok(Wronged { serial, holder: self.holder(serial)?, prize, balls: shout.balls() })
        };
        self.wronged_shouts()?.into_iter().map(named).collect()
    }

    /// Each card's earliest refused shout that a correction has made true.
    fn wronged_shouts(&self) -> Result<Vec<Shout>> {
        let ledger = self.round.ledger();
        let has_corrections =
            ledger.log().iter().any(|entry| matches!(entry.action, Action::Correct(..)));
        if !has_corrections || !self.round.allows(ActionKind::Uphold) {
            return Ok(Vec::new());
        }
        let entries = ledger.log().iter().enumerate();
        let refused = entries.filter(|(_, entry)| {
            entry.is_false_claim() && entry.fault().is_none_or(|fault| fault == Fault::Incomplete)
        });
        let pinned =
            if self.is_cardless() { self.event.tables.holders(&self.row)? } else { HashMap::new() };
        let shouts = refused
            .filter_map(|(index, _)| ledger.shout_in(index))
            .map(|shout| self.by_its_known_card(shout, &pinned));
        let calls = self
            .judged_calls(None)?
            .into_iter()
            .filter(|call| call.row.was_incomplete && call.fate != Fate::Due);
        let mut all: Vec<Shout> = shouts.chain(calls.map(|call| call.shout)).collect();
        all.retain(|shout| self.round.fault_of(shout).is_none() && !self.round.has_heard(shout));
        all.sort_by_key(|shout| (shout.serial(), shout.balls()));
        all.dedup_by_key(|shout| shout.serial());
        Ok(all)
    }

    /// A dictated card that was refused may have been heard since, under another serial.
    fn by_its_known_card(&self, shout: Shout, pinned: &HashMap<Serial, Option<u32>>) -> Shout {
        let Some(said) = shout.numbers() else { return shout };
        let is_within =
            |part: &[Ball], whole: &[Ball]| part.iter().all(|number| whole.contains(number));
        let own = self
            .round
            .cards()
            .filter(|(serial, _)| pinned.get(serial) == pinned.get(&shout.serial()));
        let same = own.filter(|(_, known)| is_within(said, known) || is_within(known, said));
        let known =
            same.map(|(serial, _)| shout.by(serial)).find(|known| self.round.was_complete(known));
        known.unwrap_or(shout)
    }

    /// Every shout and call that stands, true or false, each with whether its card was complete.
    pub(super) fn verdicts(&self) -> Result<Vec<(Shout, bool)>> {
        let ledger = self.round.ledger();
        let refused = ledger.log().iter().enumerate().filter(|(_, entry)| entry.is_false_claim());
        let shouts =
            refused.chain(ledger.standing()).filter_map(|(index, _)| ledger.shout_in(index));
        let upheld = ledger.standing().flat_map(|(_, entry)| entry.upheld()).cloned();
        let calls = self.judged_calls(None)?.into_iter().map(|call| call.shout).chain(upheld);
        let judged = |shout: Shout| (shout.clone(), self.round.was_complete(&shout));
        Ok(shouts.chain(calls).map(judged).collect())
    }

    /// The verdicts of `before` that have turned, each card's earliest.
    pub(super) fn changed_verdicts(&self, mut before: Vec<(Shout, bool)>) -> Result<Vec<InRound>> {
        before.retain(|(shout, was_true)| self.round.was_complete(shout) != *was_true);
        before.sort_by_key(|(shout, _)| (shout.serial(), shout.balls()));
        before.dedup_by_key(|(shout, _)| (shout.serial(), shout.prize()));
        let told = |(shout, was_true): (Shout, bool)| {
            let (who, prize) = (self.holder(shout.serial())?, self.prize_name(shout.prize()));
            Ok(InRound::VerdictChanged { who, prize, balls: shout.balls(), is_true: !was_true })
        };
        before.into_iter().map(told).collect()
    }
}
