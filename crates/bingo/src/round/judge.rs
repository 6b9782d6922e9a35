//! Who wins: each prize goes to the eligible cards at the head of its queue.

use std::sync::Arc;

use super::{
    Award, Checking, Fact, PrizeState, Rules, Setup, TieRule, Winner,
    fact::Turn,
    setup::RulesVersion,
    state::{Claim, State},
    tie::break_tie,
    tracker::{Index, Progress},
};
use crate::{
    Ball, Deck, Serial,
    ball::Drawn,
    dictation::{Extent, shapes_made_of},
    draw::Draw,
    shape::Shapes,
};

/// A tie that waits for stones from the globe.
#[derive(Debug, Clone)]
pub(super) struct OpenTie {
    pub(super) balls: u16,
    pub(super) tied: Vec<Serial>,
    pub(super) waiting: Vec<Serial>,
}

enum Ruling {
    Decided(Vec<Fact>),
    NeedsStones(OpenTie),
    NobodyYet,
}

/// Holds the cards and the draw, and turns a state into the facts that follow from it.
#[derive(Debug, Clone)]
pub(super) struct Judge {
    rules: Rules,
    version: RulesVersion,
    /// Shared, so that a round is cheap to clone.
    pub(super) deck: Arc<Deck>,
    pub(super) draw: Option<Draw>,
    pub(super) index: Arc<Index>,
    /// Follows the current prize once [`Self::open_tie`] has looked at the state.
    pub(super) progress: Option<Progress>,
}

impl Judge {
    pub(super) fn new(setup: &Setup, deck: Deck, draw: Option<Draw>) -> Self {
        let Setup { rules, version, .. } = *setup;
        Self {
            rules,
            version,
            index: Index::new(&deck).into(),
            deck: deck.into(),
            draw,
            progress: None,
        }
    }

    pub(super) fn numbers<'a>(&'a self, state: &'a State, serial: Serial) -> Option<&'a [Ball]> {
        let late = || state.late_cards.get(&serial).map(|card| card.numbers.as_slice());
        self.deck.get(serial).or_else(late)
    }

    /// What `shapes` ask of these numbers: a whole card, or just the winning part of one.
    pub(super) fn demand(&self, shapes: &Shapes, numbers: &[Ball]) -> Option<Shapes> {
        match Extent::of(self.rules.format(), numbers) {
            Extent::Whole => Some(shapes.clone()),
            Extent::Unplaced => Some(shapes.for_unplaced_numbers(numbers.len())),
            Extent::Part => shapes.for_bare_numbers(numbers.len()),
        }
    }

    /// When the claim's card completed `shapes`, if it had by the time of the claim.
    pub(super) fn upholds(&self, state: &State, claim: &Claim, shapes: &Shapes) -> Option<u16> {
        let numbers = self.numbers(state, claim.serial)?;
        // Bare numbers that were a column for one prize are no row for the next.
        let format = self.rules.format();
        let is_a_part = Extent::of(format, numbers) == Extent::Part && !self.version.is_first();
        let mut meant = shapes_made_of(format, &claim.shapes, numbers);
        if is_a_part && !meant.all(|shape| shapes.as_slice().contains(&shape)) {
            return None;
        }
        let drawn = Drawn::new(state.balls.get(..claim.balls.into())?);
        self.demand(shapes, numbers)?.completed_at(numbers, &drawn)
    }

    /// Awards all that can be awarded, prize after prize.
    pub(super) fn settle(&mut self, state: &mut State) -> Vec<Fact> {
        let mut facts = Vec::new();
        while let Some(position) = state.current() {
            facts.extend(self.settle_prize(state, position));
            if state.prizes[position].is_open() {
                break;
            }
        }
        facts
    }

    /// After a correction or a refusal: the awards become what they would have been without the
    /// mistake. Those that come out the same are left alone.
    pub(super) fn review(&mut self, state: &mut State) -> Vec<Fact> {
        let mut fresh = state.clone();
        for prize in &mut fresh.prizes {
            let withdrawn = prize.winners().filter(|won| state.withdrawn.contains(&won.serial));
            fresh.defended.extend(withdrawn.map(|won| (won.serial, prize.id())));
            prize.awards.clear();
            prize.exhausted = false;
        }
        let mut stones = Vec::new();
        for (position, before) in state.prizes.iter().enumerate() {
            let mut still_open = fresh.prizes[..position].iter().filter(|prize| prize.is_open());
            // An award survives an earlier prize's reopening, unless the two compete for cards.
            let may_go = if before.awards.is_empty() {
                still_open.next().is_none()
            } else {
                !still_open.any(|open| open.shapes.shares_with(&before.shapes))
            };
            if before.abandoned {
                fresh.prizes[position].awards = self.surviving_awards(&fresh, before);
            } else if may_go {
                let facts = self.settle_prize(&mut fresh, position);
                stones.extend(facts.into_iter().filter(|fact| matches!(fact, Fact::Stone(..))));
            } else if !fresh.defended.is_empty() {
                // A withdrawn card cannot move up to the prize that reopened, so it keeps its own.
                let mut own = before.clone();
                for award in &mut own.awards {
                    award.winners.retain(|won| state.withdrawn.contains(&won.serial));
                }
                fresh.prizes[position].awards = self.surviving_awards(&fresh, &own);
            }
        }
        if !state.withdrawn.is_empty() {
            // A card that must still draw a stone has won nothing, and leaves that tie.
            fresh.defended.clear();
            let facts = self.settle(&mut fresh);
            stones.extend(facts.into_iter().filter(|fact| matches!(fact, Fact::Stone(..))));
            state.prizes.iter().zip(&mut fresh.prizes).for_each(|(a, b)| keep_ties(a, b));
        }
        let changes = state.prizes.iter().zip(&fresh.prizes).flat_map(|(a, b)| changes(a, b));
        let facts = stones.into_iter().chain(changes).collect();
        *state = fresh;
        facts
    }

    /// The tie that holds up the current prize, if any.
    pub(super) fn open_tie(&mut self, state: &State) -> Option<OpenTie> {
        let Some(position) = state.current() else {
            self.progress = None;
            return None;
        };
        let prize = &state.prizes[position];
        Progress::follow(&mut self.progress, &self.index, &prize.shapes, &state.balls);
        match self.rule(state, prize) {
            Ruling::NeedsStones(tie) => Some(tie),
            Ruling::Decided(_) | Ruling::NobodyYet => None,
        }
    }

    fn settle_prize(&mut self, state: &mut State, position: usize) -> Vec<Fact> {
        let mut facts = Vec::new();
        while state.prizes[position].is_open() {
            let Ruling::Decided(decided) = self.rule(state, &state.prizes[position]) else { break };
            decided.iter().for_each(|fact| state.record(fact));
            facts.extend(decided);
        }
        facts
    }

    fn rule(&mut self, state: &State, prize: &PrizeState) -> Ruling {
        let out = state.out_of(prize);
        // An undo may have taken back the admission of a card that was withdrawn since.
        let absent = state.withdrawn.iter().filter(|&&card| self.numbers(state, card).is_none());
        let cards = self.deck.len() + state.late_cards.len() + absent.count();
        if !self.rules.is_cardless() && out.len() >= cards {
            return Ruling::Decided(vec![Fact::Exhausted(prize.id())]);
        }
        let mut queue = self.queue(state, prize);
        queue.retain(|(_, card)| !out.contains(&card.serial));
        let Some(turn) = queue.iter().map(|&(turn, _)| turn).min() else {
            return Ruling::NobodyYet;
        };
        let mut head: Vec<Winner> =
            queue.into_iter().filter(|&(at, _)| at == turn).map(|(_, card)| card).collect();
        head.sort_unstable_by_key(|card| card.serial);
        head.dedup_by_key(|card| card.serial);

        let tied =
            if head.len() > 1 { head.iter().map(|card| card.serial).collect() } else { vec![] };
        let places = head.len().min(prize.open_places() as usize);
        let winners = match self.rules.tie_rule() {
            TieRule::Share => head,
            TieRule::HighestStone => {
                match break_tie(&head, places, |serial| state.stones(turn.balls, serial)) {
                    Ok(winners) => winners,
                    Err(waiting) => {
                        return self
                            .draw_stones(state, OpenTie { balls: turn.balls, tied, waiting });
                    }
                }
            }
        };
        let award = Award { prize: prize.id(), turn, places: places as u32, winners, tied };
        Ruling::Decided(vec![Fact::Awarded(award)])
    }

    fn draw_stones(&self, state: &State, tie: OpenTie) -> Ruling {
        let Some(draw) = &self.draw else { return Ruling::NeedsStones(tie) };
        let stone = |&serial: &Serial| {
            let attempt = state.stones(tie.balls, serial).len() + 1;
            Fact::Stone(tie.balls, serial, draw.stone(tie.balls, serial, attempt))
        };
        Ruling::Decided(tie.waiting.iter().map(stone).collect())
    }

    /// Every card that has a turn for the prize, eligible or not.
    fn queue(&mut self, state: &State, prize: &PrizeState) -> Vec<(Turn, Winner)> {
        if self.rules.checking() == Checking::ByShout {
            let claims =
                state.claims.iter().filter(|claim| claim.shapes.shares_with(&prize.shapes));
            let queued = |claim: &Claim| {
                let after_balls = self.upholds(state, claim, &prize.shapes)?;
                Some((claim.turn?, Winner { serial: claim.serial, after_balls }))
            };
            return claims.filter_map(queued).collect();
        }
        let on_its_ball =
            |serial, balls| (Turn { balls, entry: 0 }, Winner { serial, after_balls: balls });
        let progress =
            Progress::follow(&mut self.progress, &self.index, &prize.shapes, &state.balls);
        let mut queue: Vec<_> = progress
            .completed()
            .map(|(card, at)| on_its_ball(self.deck.serials()[card], at))
            .collect();
        let drawn = Drawn::new(&state.balls);
        for (&serial, card) in &state.late_cards {
            if let Some(balls) = prize.shapes.completed_at(&card.numbers, &drawn) {
                // A late card never jumps ahead of one that had finished when it came in.
                let (turn, winner) = on_its_ball(serial, balls);
                queue.push((turn.max(card.entered), winner));
            }
        }
        queue
    }

    /// An abandoned prize takes no new winner; it only loses those who no longer qualify.
    fn surviving_awards(&mut self, state: &State, prize: &PrizeState) -> Vec<Award> {
        let (queue, out) = (self.queue(state, prize), state.out_of(prize));
        let survivor = |award: &Award| {
            let in_time =
                queue.iter().filter(|(turn, _)| *turn <= award.turn).map(|(_, card)| *card);
            let still = |old: &Winner| in_time.clone().find(|card| card.serial == old.serial);
            let winners: Vec<Winner> = award
                .winners
                .iter()
                .filter(|old| !out.contains(&old.serial))
                .filter_map(still)
                .collect();
            let places = award.places.min(winners.len() as u32);
            (places > 0).then(|| Award { places, winners, ..award.clone() })
        };
        prize.awards.iter().filter_map(survivor).collect()
    }
}

/// An award is the same though a card that lost its tie has since been withdrawn.
fn keep_ties(before: &PrizeState, after: &mut PrizeState) {
    for new in &mut after.awards {
        let is_same = |old: &&Award| {
            (old.turn, old.places, old.winners.len()) == (new.turn, new.places, new.winners.len())
                && old.winners.iter().all(|winner| new.winners.contains(winner))
                && new.tied.iter().all(|card| old.tied.contains(card))
        };
        if let Some(old) = before.awards.iter().find(is_same) {
            new.clone_from(old);
        }
    }
}

/// The facts that turn one state of a prize into another.
fn changes(before: &PrizeState, after: &PrizeState) -> Vec<Fact> {
    let only_in = |a: &PrizeState, b: &PrizeState| -> Vec<Award> {
        a.awards.iter().filter(|award| !b.awards.contains(award)).cloned().collect()
    };
    let mut facts: Vec<Fact> = only_in(before, after).into_iter().map(Fact::Revoked).collect();
    facts.extend(only_in(after, before).into_iter().map(Fact::Awarded));
    match (before.exhausted, after.exhausted) {
        (false, true) => facts.push(Fact::Exhausted(after.id())),
        (true, false) => facts.push(Fact::Reopened(after.id())),
        _ => {}
    }
    facts
}
