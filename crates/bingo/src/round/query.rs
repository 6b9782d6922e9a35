//! Questions about a round that change nothing.

use std::collections::BTreeSet;

use super::{PrizeState, Refusal, Round, state::Claim};
use crate::{Ball, PrizeId, Serial, SerialSet, ball::Drawn};

/// What a round is waiting for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Phase {
    /// The next ball.
    Drawing,
    /// The confirmation of these cards' claims.
    Claims(Vec<Serial>),
    /// A stone for each of these cards, in this order.
    Stones(Vec<Serial>),
    /// A shout or the organiser's decision to end: the globe is empty.
    OutOfBalls,
    /// Nothing: every prize is closed.
    Over,
}

/// How a card stands for the current prize, or for the last one once the round has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Verdict {
    /// It is not in this round.
    NotInPlay,
    /// It completed the prize's pattern when this many balls were out.
    Complete(PrizeId, u16),
    /// It lacks this many of these numbers.
    Lacks(PrizeId, usize, Vec<Ball>),
    /// It has won, or was passed over for, this prize or one that shares a shape with it.
    Out(PrizeId),
}

impl Round {
    /// What the round is waiting for.
    pub fn phase(&self) -> Phase {
        if self.ledger.is_over() {
            return Phase::Over;
        }
        if self.ledger.current_prize().is_none() {
            return Phase::Drawing;
        }
        if let Some(tie) = &self.tie {
            return Phase::Stones(tie.waiting.clone());
        }
        let mut seen = BTreeSet::new();
        let claims = self.waiting_claims().map(|claim| claim.serial);
        let claims: Vec<Serial> = claims.filter(|&card| seen.insert(card)).collect();
        if !claims.is_empty() {
            Phase::Claims(claims)
        } else if self.ledger.balls().len() == self.deck().format().range().size() {
            Phase::OutOfBalls
        } else {
            Phase::Drawing
        }
    }

    /// The cards of the tie that waits for stones, each with those that it has drawn.
    pub fn open_tie(&self) -> Vec<(Serial, &[Ball])> {
        let Some(tie) = &self.tie else { return Vec::new() };
        tie.tied.iter().map(|&card| (card, self.ledger.state.stones(tie.balls, card))).collect()
    }

    /// Every card in the round, those that came late included. Of those withdrawn, only winners.
    pub fn cards(&self) -> impl Iterator<Item = (Serial, &[Ball])> {
        let has_won = |card| self.ledger.prizes().iter().any(|prize| prize.was_won_by(card));
        let all = self.deck().iter().chain(self.late_cards());
        all.filter(move |&(card, _)| !self.ledger.has_withdrawn(card) || has_won(card))
    }

    /// Whether the card is in the round, and has not been withdrawn.
    pub fn is_in_play(&self, serial: Serial) -> bool {
        self.numbers(serial).is_some() && !self.ledger.has_withdrawn(serial)
    }

    /// The numbers of a card that is or was in the round.
    pub fn numbers(&self, serial: Serial) -> Option<&[Ball]> {
        self.judge.numbers(&self.ledger.state, serial)
    }

    /// The cards that have this number, in no particular order.
    pub fn holders(&self, ball: Ball) -> impl Iterator<Item = Serial> {
        let late = self.admitted_cards().filter(move |(_, numbers)| numbers.contains(&ball));
        let dealt = self.judge.index.holders(ball).map(|card| self.deck().serials()[card]);
        dealt.chain(late.map(|(serial, _)| serial)).filter(|&card| !self.ledger.has_withdrawn(card))
    }

    /// *Na boa*: the eligible cards that one ball would complete for the current prize, ascending.
    pub fn one_away(&self) -> Vec<Serial> {
        self.eligible(self.judge.progress.iter().flat_map(|progress| progress.one_away()), 1)
    }

    /// The eligible cards that have completed the current prize and not yet won it, ascending.
    pub fn finished(&self) -> Vec<Serial> {
        let completed = self.judge.progress.iter().flat_map(|progress| progress.completed());
        self.eligible(completed.map(|(card, _)| card), 0)
    }

    /// How a card stands.
    pub fn check(&self, serial: Serial) -> Verdict {
        self.numbers(serial)
            .filter(|_| !self.ledger.has_withdrawn(serial))
            .and_then(|card| self.verdict(serial, card))
            .unwrap_or(Verdict::NotInPlay)
    }

    /// How a print shop's card stands, given whole or by its winning numbers alone.
    pub fn check_typed(&self, serial: Serial, numbers: &[Ball]) -> Result<Verdict, Refusal> {
        self.verdict_on_typed(serial, &self.as_judged(serial, numbers)?)
    }

    /// The cards that cannot win the prize being played, having won or missed one like it, or
    /// been withdrawn.
    pub fn out_of_the_running(&self) -> SerialSet {
        let prize = self.ledger.current_prize().into_iter();
        prize.flat_map(|prize| self.ledger.state.out_of(prize)).collect()
    }

    pub(super) fn verdict_on_typed(
        &self,
        serial: Serial,
        numbers: &[Ball],
    ) -> Result<Verdict, Refusal> {
        self.verdict(serial, numbers)
            .ok_or(Refusal::NeitherCardNorShape(self.deck().format().count()))
    }

    /// Unconfirmed claims that a correction has not made false.
    pub(super) fn waiting_claims(&self) -> impl Iterator<Item = &Claim> {
        let state = &self.ledger.state;
        let holds = |claim: &&Claim| self.judge.upholds(state, claim, &claim.shapes).is_some();
        state.claims.iter().filter(|claim| claim.turn.is_none()).filter(holds)
    }

    fn verdict(&self, serial: Serial, numbers: &[Ball]) -> Option<Verdict> {
        let prize = self.ledger.current_prize().or(self.ledger.prizes().last())?;
        if self.ledger.state.bar(serial, &prize.shapes).is_some() {
            return Some(Verdict::Out(prize.id()));
        }
        self.progress_of(numbers, prize, self.ledger.balls())
    }

    /// Complete or lacking, whether or not the card may win.
    pub(super) fn progress_of(
        &self,
        numbers: &[Ball],
        prize: &PrizeState,
        balls: &[Ball],
    ) -> Option<Verdict> {
        let (shapes, drawn) = (self.judge.demand(&prize.shapes, numbers)?, Drawn::new(balls));
        Some(match shapes.completed_at(numbers, &drawn) {
            Some(balls) => Verdict::Complete(prize.id(), balls),
            None => {
                let (count, among) = shapes.gap(numbers, &drawn);
                Verdict::Lacks(prize.id(), count, among)
            }
        })
    }

    fn late_cards(&self) -> impl Iterator<Item = (Serial, &[Ball])> {
        self.ledger.state.late_cards.iter().map(|(&serial, card)| (serial, card.numbers.as_slice()))
    }

    /// Late cards that are followed ball by ball, unlike those typed for a claim.
    fn admitted_cards(&self) -> impl Iterator<Item = (Serial, &[Ball])> {
        self.late_cards().filter(|_| !self.ledger.setup().rules().is_cardless())
    }

    /// The given positions of the deck, and the admitted cards that lack `gap` balls.
    fn eligible(&self, dealt: impl Iterator<Item = usize>, gap: usize) -> Vec<Serial> {
        let Some(prize) = self.ledger.current_prize() else { return Vec::new() };
        let (out, drawn) = (self.ledger.state.out_of(prize), Drawn::new(self.ledger.balls()));
        let late =
            self.admitted_cards().filter(|(_, card)| prize.shapes.gap(card, &drawn).0 == gap);
        let mut cards: Vec<Serial> = dealt
            .map(|card| self.deck().serials()[card])
            .chain(late.map(|(serial, _)| serial))
            .filter(|serial| !out.contains(serial))
            .collect();
        cards.sort_unstable();
        cards
    }
}
