//! Who has won, recomputed from nothing each time.

use std::{cmp::Reverse, collections::BTreeSet};

use quermesse_bingo::{Serial, TieRule};

use super::{Model, Outcome, Turn, has};

/// A card in the queue for a prize, in the order that decides: turn, stones, serial.
type Queued = (Turn, Reverse<Vec<u16>>, Serial, usize);

/// What the globe gives a card. There are few values, so equal stones are common.
pub(crate) fn stone(serial: Serial, attempt: usize) -> u16 {
    let mixed = (u64::from(serial.get()) << 8 | attempt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as u16 % 3 + 1
}

impl Model {
    /// The cards that have been in play, and that no win or refusal keeps from a prize.
    pub(crate) fn eligible(&self, so_far: &Outcome, pattern: &str) -> Vec<Serial> {
        let won = so_far.winners.iter().zip(&self.now.prizes);
        let won = won.flat_map(|(winners, prize)| {
            winners.iter().map(|winner| (winner.0, prize.pattern.clone()))
        });
        let out: Vec<_> = won
            .chain(self.now.passed_over.clone())
            .filter(|out| self.table.are_rivals(&out.1, pattern))
            .collect();
        self.now
            .in_play
            .iter()
            .map(|card| card.0)
            .filter(|card| out.iter().all(|out| out.0 != *card))
            .collect()
    }

    /// Whether a prize closed for want of cards. A late one does not reopen it, which this model
    /// cannot say.
    pub(crate) fn has_run_out(&self, outcome: &Outcome) -> bool {
        let closed =
            outcome.winners.iter().zip(&self.now.prizes).take(outcome.current.unwrap_or(0));
        closed.into_iter().any(|(winners, prize)| winners.len() < prize.places)
    }

    /// Those that can win the prize in play, ascending.
    pub(crate) fn can_win(&self, outcome: &Outcome) -> Vec<Serial> {
        let mut cards = outcome
            .current
            .map_or(Vec::new(), |at| self.eligible(outcome, &self.now.prizes[at].pattern));
        cards.retain(|&card| !self.is_withdrawn(card));
        cards.sort();
        cards
    }

    /// Those of them that lack exactly `gap` balls.
    pub(crate) fn lacking(&self, outcome: &Outcome, gap: usize) -> Vec<Serial> {
        let lacks = |card: &Serial| {
            self.table.lacking(
                *card,
                &self.now.prizes[outcome.current.unwrap()].pattern,
                &self.now.balls,
            )
        };
        self.can_win(outcome).into_iter().filter(|card| lacks(card) == gap).collect()
    }

    fn queue(&self, so_far: &Outcome, prize: usize) -> Vec<Queued> {
        let (earlier, pattern) = (
            Outcome { winners: so_far.winners[..prize].to_vec(), ..Outcome::default() },
            &self.now.prizes[prize].pattern,
        );
        let queued = |card: Serial| {
            let (turn, done) = if self.table.by_shout {
                let own = self.now.claims.iter().filter(|claim| claim.card == card);
                own.filter_map(|claim| Some((claim.turn?, self.holds(claim, pattern)?))).min()?
            } else {
                let done = self.table.done(card, pattern, None, &self.now.balls)?;
                ((done, 0).max(self.now.in_play.iter().find(|entry| entry.0 == card)?.1), done)
            };
            Some((turn, Reverse((0..40).map(|attempt| stone(card, attempt)).collect()), card, done))
        };
        let name = &self.now.prizes[prize].name;
        let is_gone = |card| {
            self.now.withdrawn.iter().any(|(own, kept)| *own == card && !kept.contains(name))
        };
        let cards = self.eligible(&earlier, pattern).into_iter().filter(|&card| !is_gone(card));
        let mut queue: Vec<Queued> = cards.filter_map(queued).collect();
        queue.sort();
        queue
    }

    /// Those who win a prize outright, and then those who tie for more places than are left.
    pub(super) fn contested(&self, so_far: &Outcome, prize: usize) -> (Vec<Queued>, Vec<Queued>) {
        let (mut queue, places) = (self.queue(so_far, prize), self.now.prizes[prize].places);
        let Some(last) = queue.get(places - 1).map(|card| card.0) else {
            return (queue, Vec::new());
        };
        queue.retain(|card| card.0 <= last);
        if queue.len() == places || self.table.tie_rule == TieRule::Share {
            return (queue, Vec::new());
        }
        queue.into_iter().partition(|card| card.0 < last)
    }

    /// The cards that tie for more places of a prize than are left.
    #[allow(dead_code, reason = "the nights through HTTP use it")]
    pub(crate) fn tied_for(&self, outcome: &Outcome, prize: usize) -> Vec<Serial> {
        self.contested(outcome, prize).1.iter().map(|card| card.2).collect()
    }

    #[allow(dead_code, reason = "the nights through HTTP use it")]
    pub(crate) fn was_passed_over(&self, card: Serial) -> bool {
        self.now.passed_over.iter().any(|refused| refused.0 == card)
    }

    pub(super) fn tie_at(&self, outcome: &Outcome) -> Option<usize> {
        let prize = outcome.current.filter(|_| !outcome.drawing.is_empty())?;
        Some(self.contested(outcome, prize).1[0].0.0)
    }

    /// How many stones a card has drawn in the tie that is open.
    pub(crate) fn stones_drawn(&self, card: Serial) -> usize {
        let tie = self.tie_at(&self.outcome()).unwrap();
        self.now.stones.iter().filter(|drawn| **drawn == (tie, card)).count()
    }

    /// A card draws again while its stones equal those of both the last winner and the first loser.
    fn must_draw(&self, tied: &[Queued], places: usize) -> Vec<Serial> {
        let (last_in, first_out) = (&tied[places - 1].1.0, &tied[places].1.0);
        let drawn = |card: &Queued| {
            self.now.stones.iter().filter(|drawn| **drawn == (card.0.0, card.2)).count()
        };
        let owing = |attempt: usize| {
            let level = tied.iter().filter(|card| card.1.0[..attempt] == last_in[..attempt]);
            level.filter(|card| drawn(card) <= attempt).map(|card| card.2).collect::<BTreeSet<_>>()
        };
        let attempts = (0..40).take_while(|&attempt| last_in[..attempt] == first_out[..attempt]);
        attempts
            .map(owing)
            .find(|cards| !cards.is_empty())
            .unwrap_or_default()
            .into_iter()
            .collect()
    }

    /// The first to win a prize of the jackpot's pattern, if their turn came by its ball.
    pub(crate) fn jackpot_winners(&self, outcome: &Outcome) -> BTreeSet<Serial> {
        let Some((pattern, limit)) = &self.table.jackpot else { return BTreeSet::new() };
        let mut won = Vec::new();
        for (at, (winners, prize)) in outcome.winners.iter().zip(&self.now.prizes).enumerate() {
            if self.table.are_the_same(pattern, &prize.pattern) {
                let queue = self.queue(outcome, at).into_iter().filter(|card| has(winners, card.2));
                won.extend(queue.map(|card| ((card.0, at), card.2)));
            }
        }
        let first = won.iter().map(|win| win.0).min().filter(|((balls, _), _)| balls <= limit);
        won.iter().filter(|win| Some(win.0) == first).map(|win| win.1).collect()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let mut outcome = Outcome::default();
        for (at, prize) in self.now.prizes.iter().enumerate() {
            if let Some((_, winners)) = self.now.ended.iter().find(|ended| ended.0 == prize.name) {
                outcome.winners.push(winners.clone());
                continue;
            }
            let (mut winners, tied) = self.contested(&outcome, at);
            if !tied.is_empty() {
                let places = prize.places - winners.len();
                outcome.drawing = self.must_draw(&tied, places);
                winners.extend(tied.into_iter().take(if outcome.drawing.is_empty() {
                    places
                } else {
                    0
                }));
            }
            outcome.winners.push(winners.iter().map(|card| (card.2, card.3)).collect());
            let has_contenders = self.table.is_dictated
                || self
                    .eligible(&outcome, &prize.pattern)
                    .iter()
                    .any(|&card| !self.is_withdrawn(card));
            if winners.len() < prize.places && has_contenders {
                outcome.current = Some(at);
                break;
            }
        }
        outcome
    }
}
