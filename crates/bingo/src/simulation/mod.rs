//! Many rounds at once, to forecast how long they take and how often they tie.
//!
//! Each round is one bit of a word, so a few instructions tell whether a card is among the first
//! to finish in any of them. Few are, and only those are judged.

use std::{cmp::Ordering, collections::BTreeMap};

use crate::{
    Ball, Checking, Deck, Missing, NotReady, Prize, Rules, Secret, Serial, Setup, Source, TieRule,
    ball::Drawn,
    draw::Draw,
    round::RulesVersion,
    shape::{Shape, Shapes},
};

/// A set of a batch's rounds.
type Rounds = u128;

/// Rounds with automatic checking and no mishap, on these cards and for these prizes.
#[derive(Debug)]
pub struct Simulation<'a> {
    deck: &'a Deck,
    setup: Setup,
    /// The shapes and the places of each.
    prizes: Vec<(Shapes, usize)>,
}

/// How one prize went in one simulated round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Closing {
    /// How many balls were out when it closed.
    pub balls: usize,
    /// How many were out when its first winner finished.
    pub first_win: Option<usize>,
    /// The cards that had to draw stones or share; 0 when none had to.
    pub tied: usize,
}

struct SimulatedRound {
    draw: Draw,
    drawn: Drawn,
    /// Of each prize that has closed, ascending; none where no later prize needs them.
    winners: Vec<Vec<Serial>>,
    closings: Vec<Closing>,
}

/// The cards at the head of one prize's queue, by the ball on which they finish.
#[derive(Clone, Default)]
struct Leaders {
    by_ball: BTreeMap<usize, Vec<Serial>>,
    count: usize,
}

impl<'a> Simulation<'a> {
    /// How many rounds a batch has.
    pub const BATCH: usize = Rounds::BITS as usize;

    /// Refuses what [`Round::start`](crate::Round::start) would.
    pub fn new(deck: &'a Deck, prizes: &[Prize], tie_rule: TieRule) -> Result<Self, NotReady> {
        let missing = Missing::for_prizes(Some(deck.format()), prizes, Some(deck.len()));
        if !missing.is_empty() {
            return Err(NotReady(missing));
        }
        let terms = |prize: &Prize| {
            Some((prize.pattern().shapes(deck.format()).ok()?, prize.places() as usize))
        };
        let rules = Rules::new(deck.format(), tie_rule, Checking::Automatic);
        let setup =
            Setup::new(RulesVersion::CURRENT, rules, prizes.into(), None, deck, Source::Globe);
        Ok(Self { deck, setup, prizes: prizes.iter().filter_map(terms).collect() })
    }

    /// Each round of a batch, prize by prize. A round's number, from 0, decides its draw.
    pub fn batch(&self, batch: usize) -> Vec<Vec<Closing>> {
        let start = |number| {
            let draw = Draw::new(secret_of(number), &self.setup);
            let drawn = Drawn::new(draw.order());
            SimulatedRound { draw, drawn, winners: Vec::new(), closings: Vec::new() }
        };
        let mut rounds = Vec::from_iter((batch * Self::BATCH..).take(Self::BATCH).map(start));
        let tie_rule = self.setup.rules().tie_rule();
        for (prize, (shapes, places)) in self.prizes.iter().enumerate() {
            let has_a_later_rival =
                self.prizes[prize + 1..].iter().any(|later| later.0.shares_with(shapes));
            let leaders = self.leaders(prize, &rounds);
            for (round, leaders) in rounds.iter_mut().zip(leaders) {
                round.close(&leaders, *places);
                let winners =
                    has_a_later_rival.then(|| round.winners_among(leaders, *places, tie_rule));
                round.winners.push(winners.unwrap_or_default());
            }
        }
        rounds.into_iter().map(|round| round.closings).collect()
    }

    /// For each round.
    fn leaders(&self, prize: usize, rounds: &[SimulatedRound]) -> Vec<Leaders> {
        let (shapes, places) = &self.prizes[prize];
        let rivals = Vec::from_iter((0..prize).filter(|&at| self.prizes[at].0.shares_with(shapes)));
        let slots = Vec::from_iter(shapes.as_slice().iter().map(|shape| shape.slots()));
        let mut leaders = vec![Leaders::default(); rounds.len()];
        // A ball is in time in a round until enough cards are known to finish before it.
        let mut in_time = [Rounds::MAX; Ball::LIMIT];
        let mut deadlines = vec![self.deck.format().range().size(); rounds.len()];
        let mut met = vec![0; slots.len()];
        for (card, numbers) in self.deck.iter() {
            for ((met, shape), slots) in met.iter_mut().zip(shapes.as_slice()).zip(&slots) {
                let marks = slots.iter().map(|&slot| in_time[numbers[slot].index()]);
                *met = rounds_with_all_but(slots.len() - usize::from(shape.need), marks);
            }
            for at in members(met.iter().fold(0, |any, own| any | own)) {
                let round = &rounds[at];
                if rivals.iter().any(|&rival| round.winners[rival].binary_search(&card).is_ok()) {
                    continue;
                }
                let finish = |(shape, met): (&Shape, &Rounds)| {
                    (met >> at & 1 == 1).then(|| shape.completed_at(numbers, &round.drawn))?
                };
                let ball = shapes.as_slice().iter().zip(&met).filter_map(finish).min();
                let deadline = ball.and_then(|ball| leaders[at].add(card, ball.into(), *places));
                if let Some(deadline) = deadline {
                    let late = &round.draw.order()[deadline..deadlines[at]];
                    late.iter().for_each(|ball| in_time[ball.index()] &= !(1 << at));
                    deadlines[at] = deadline;
                }
            }
        }
        leaders
    }
}

fn secret_of(round: usize) -> Secret {
    Secret::from_seed("auditoria", &round.to_string())
}

/// The rounds in which at most `spare` of the marks are lacking.
fn rounds_with_all_but(spare: usize, marks: impl Iterator<Item = Rounds>) -> Rounds {
    if spare == 0 {
        return marks.fold(Rounds::MAX, |all, mark| all & mark);
    }
    let mut lacking_at_most = vec![Rounds::MAX; spare + 1];
    for mark in marks {
        let mut one_fewer = 0;
        for rounds in &mut lacking_at_most {
            one_fewer = std::mem::replace(rounds, *rounds & mark | one_fewer);
        }
    }
    lacking_at_most[spare]
}

fn members(mut rounds: Rounds) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = rounds.trailing_zeros() as usize;
        rounds &= rounds.checked_sub(1)?;
        Some(first)
    })
}

impl Leaders {
    /// The last of their balls, and how many finish on it.
    fn last(&self) -> (usize, usize) {
        self.by_ball.last_key_value().map_or((0, 0), |(&ball, cards)| (ball, cards.len()))
    }

    /// Once the places are filled, returns the last ball on which a card can still take one.
    fn add(&mut self, card: Serial, ball: usize, places: usize) -> Option<usize> {
        self.by_ball.entry(ball).or_default().push(card);
        self.count += 1;
        let last = self.by_ball.last_entry()?;
        if self.count - last.get().len() >= places {
            self.count -= last.remove().len();
        }
        self.by_ball.last_key_value().filter(|_| self.count >= places).map(|(&ball, _)| ball)
    }
}

impl SimulatedRound {
    fn close(&mut self, leaders: &Leaders, places: usize) {
        let (Leaders { by_ball, count }, (last, on_it)) = (leaders, leaders.last());
        self.closings.push(Closing {
            balls: last.max(self.closings.last().map_or(0, |before| before.balls)),
            first_win: by_ball.keys().next().copied(),
            tied: if *count > places { on_it } else { 0 },
        });
    }

    fn winners_among(&self, leaders: Leaders, places: usize, tie_rule: TieRule) -> Vec<Serial> {
        let ((last, on_it), count) = (leaders.last(), leaders.count);
        let mut winners = Vec::from_iter(leaders.by_ball.into_values().flatten());
        if count > places && tie_rule == TieRule::HighestStone {
            let stones = |card: Serial| {
                let draw = &self.draw;
                (1..).map(move |attempt| draw.stone(last as u16, card, attempt))
            };
            let first_tied = count - on_it;
            winners[first_tied..].select_nth_unstable_by(places - first_tied, |&one, &other| {
                if one == other { Ordering::Equal } else { stones(other).cmp(stones(one)) }
            });
            winners.truncate(places);
        }
        winners.sort_unstable();
        winners
    }
}

#[cfg(test)]
mod tests;
