//! The fast path: a ball touches only the cards that have it.
//!
//! The property tests hold it to a model that rescans every card.

use crate::{Ball, Deck, shape::Shapes};

/// For each ball and slot, the cards that have that ball in that slot, as positions in the deck.
#[derive(Debug, Clone)]
pub(super) struct Index {
    cards: usize,
    slots: usize,
    starts: Vec<u32>,
    holders: Vec<u32>,
}

impl Index {
    pub(super) fn new(deck: &Deck) -> Self {
        let slots = deck.format().count();
        let buckets = (deck.format().range().last().index() + 1) * slots;
        let mut starts = vec![0u32; buckets + 1];
        for (_, numbers) in deck.iter() {
            for (slot, ball) in numbers.iter().enumerate() {
                starts[ball.index() * slots + slot + 1] += 1;
            }
        }
        for bucket in 0..buckets {
            starts[bucket + 1] += starts[bucket];
        }
        let mut next = starts.clone();
        let mut holders = vec![0; deck.len() * slots];
        for (card, (_, numbers)) in (0..).zip(deck.iter()) {
            for (slot, ball) in numbers.iter().enumerate() {
                let next = &mut next[ball.index() * slots + slot];
                holders[*next as usize] = card;
                *next += 1;
            }
        }
        Self { cards: deck.len(), slots, starts, holders }
    }

    fn in_slot(&self, ball: Ball, slot: usize) -> &[u32] {
        let bucket = ball.index() * self.slots + slot;
        match self.starts.get(bucket..bucket + 2) {
            Some(&[start, end]) => &self.holders[start as usize..end as usize],
            _ => &[],
        }
    }

    pub(super) fn holders(&self, ball: Ball) -> impl Iterator<Item = usize> {
        (0..self.slots).flat_map(move |slot| self.in_slot(ball, slot)).map(|&card| card as usize)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Far,
    OneAway,
    Complete,
}

/// How near every card is to one pattern.
#[derive(Debug, Clone)]
pub(super) struct Progress {
    shapes: Shapes,
    balls: Vec<Ball>,
    /// For each shape, the balls that each card lacks: one byte a card stays in the cache.
    lacking: Vec<Vec<u8>>,
    stages: Vec<Stage>,
    /// Cards that have been one away, whether or not they still are.
    came_near: Vec<u32>,
    /// Cards that completed a shape, earliest first, with the balls that were out by then.
    completed: Vec<(u32, u16)>,
}

impl Progress {
    pub(super) fn new(index: &Index, shapes: &Shapes) -> Self {
        let starts_near = shapes.as_slice().iter().any(|shape| shape.need == 1);
        Self {
            shapes: shapes.clone(),
            balls: Vec::new(),
            lacking: shapes.as_slice().iter().map(|shape| vec![shape.need; index.cards]).collect(),
            stages: vec![if starts_near { Stage::OneAway } else { Stage::Far }; index.cards],
            came_near: (0..if starts_near { index.cards as u32 } else { 0 }).collect(),
            completed: Vec::new(),
        }
    }

    /// Brings `kept` up to these balls. After an undo or a new pattern it starts over, which
    /// takes about a millisecond for 100,000 cards.
    pub(super) fn follow<'a>(
        kept: &'a mut Option<Self>,
        index: &Index,
        shapes: &Shapes,
        balls: &[Ball],
    ) -> &'a Self {
        kept.take_if(|old| old.shapes != *shapes || !balls.starts_with(&old.balls));
        let progress = kept.get_or_insert_with(|| Self::new(index, shapes));
        for &ball in &balls[progress.balls.len()..] {
            progress.mark(index, ball);
        }
        progress
    }

    pub(super) fn mark(&mut self, index: &Index, ball: Ball) {
        self.balls.push(ball);
        for (shape, lacking) in self.shapes.as_slice().iter().zip(&mut self.lacking) {
            for slot in (0..index.slots).filter(|&slot| shape.covers(slot)) {
                for &card in index.in_slot(ball, slot) {
                    // Past zero, `acertos:N` wraps to 255, and has too few slots to come back down.
                    let left = lacking[card as usize].wrapping_sub(1);
                    lacking[card as usize] = left;
                    if left > 1 {
                        continue;
                    }
                    let stage = &mut self.stages[card as usize];
                    if left == 1 && *stage == Stage::Far {
                        *stage = Stage::OneAway;
                        self.came_near.push(card);
                    } else if left == 0 && *stage != Stage::Complete {
                        *stage = Stage::Complete;
                        self.completed.push((card, self.balls.len() as u16));
                    }
                }
            }
        }
    }

    pub(super) fn one_away(&self) -> impl Iterator<Item = usize> {
        let cards = self.came_near.iter().map(|&card| card as usize);
        cards.filter(|&card| self.stages[card] == Stage::OneAway)
    }

    pub(super) fn completed(&self) -> impl Iterator<Item = (usize, u16)> {
        self.completed.iter().map(|&(card, balls)| (card as usize, balls))
    }
}
