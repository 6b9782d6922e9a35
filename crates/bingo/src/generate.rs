//! Making cards that are all different.

use std::collections::HashSet;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{Ball, Card, Deck, Format, FormatKind, Secret};

const STRIP: usize = 6;

/// More different cards were asked for than the format has left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "Este formato só permite mais {0} cartelas diferentes; peça menos, ou aumente o intervalo."
)]
pub struct TooManyCards(u64);

/// Makes cards whose sets of numbers differ from each other's and from those that it avoids.
///
/// Cards of the 90 format come in strips of six that hold every number once.
#[derive(Debug)]
pub struct CardMaker {
    format: Format,
    dice: Dice,
    /// The balls of each column; one pool in all for the free format.
    pools: Vec<Vec<Ball>>,
    /// A random key a ball. Their sum tells one set of numbers from another.
    keys: Vec<u128>,
    seen: HashSet<u128>,
}

impl CardMaker {
    /// The same secret always makes the same cards.
    pub fn new(format: Format, secret: Secret) -> Self {
        let mut dice = Dice(ChaCha8Rng::from_seed(secret.bytes()));
        let keys = (0..Ball::LIMIT).map(|_| dice.key()).collect();
        let balls: Vec<Ball> = format.range().balls().collect();
        let pools = balls.chunk_by(|&a, &b| format.column_of(a) == format.column_of(b));
        let pools = pools.map(<[Ball]>::to_vec).collect();
        Self { format, dice, pools, keys, seen: HashSet::new() }
    }

    /// Rules out twins of the cards in a deck.
    pub fn avoid(&mut self, deck: &Deck) {
        for (_, numbers) in deck.iter() {
            self.seen.insert(self.key_of(numbers));
        }
    }

    /// The next `count` cards.
    pub fn make(&mut self, count: usize) -> Result<Vec<Card>, TooManyCards> {
        self.check_supply(count)?;
        self.seen.reserve(count);
        let mut cards = Vec::with_capacity(count);
        while cards.len() < count {
            let mut batch = match self.format.kind() {
                FormatKind::Free => vec![self.free_card()],
                FormatKind::SeventyFive => vec![self.seventy_five_card()],
                FormatKind::Ninety => self.ninety_strip(),
            };
            batch.truncate(count - cards.len());
            let keys: Vec<u128> = batch.iter().map(|card| self.key_of(card.numbers())).collect();
            if !keys.iter().any(|key| self.seen.contains(key)) {
                self.seen.extend(keys);
                cards.extend(batch);
            }
        }
        Ok(cards)
    }

    /// Whether `count` more different cards exist.
    pub fn check_supply(&self, count: usize) -> Result<(), TooManyCards> {
        // The 75 and 90 formats have trillions of cards, so this bound is loose only where it is moot.
        let (balls, picked) = (self.format.range().size() as u64, self.format.count() as u64);
        let sets = (0..picked.min(balls - picked))
            .try_fold(1u64, |sets, step| Some(sets.checked_mul(balls - step)? / (step + 1)));
        let left = sets.unwrap_or(u64::MAX).saturating_sub(self.seen.len() as u64);
        if count as u64 > left { Err(TooManyCards(left)) } else { Ok(()) }
    }

    fn key_of(&self, numbers: &[Ball]) -> u128 {
        numbers.iter().fold(0, |sum, ball| sum.wrapping_add(self.keys[ball.index()]))
    }

    fn free_card(&mut self) -> Card {
        let mut numbers = self.dice.pick(&mut self.pools[0], self.format.count()).to_vec();
        // In a grid, sorted rows would make some lines the same on many cards.
        if self.format.grid().is_none() {
            numbers.sort_unstable();
        }
        Card(numbers)
    }

    fn seventy_five_card(&mut self) -> Card {
        for pool in &mut self.pools {
            self.dice.pick(pool, 5);
        }
        Card(
            (0..25).filter(|&cell| cell != 12).map(|cell| self.pools[cell % 5][cell / 5]).collect(),
        )
    }

    fn ninety_strip(&mut self) -> Vec<Card> {
        for pool in &mut self.pools {
            let size = pool.len();
            self.dice.pick(pool, size);
        }
        // Each card has one number of every column, and six more spread two at most a column.
        let spare: Vec<usize> = self.pools.iter().map(|pool| pool.len() - STRIP).collect();
        let extras = loop {
            if let Some(extras) = self.dice.spread(&spare, STRIP, 6, 2) {
                break extras;
            }
        };
        let mut dealt = [0; 9];
        let card = |extra: &Vec<usize>| {
            let heights: Vec<usize> = extra.iter().map(|extra| extra + 1).collect();
            let rows = loop {
                if let Some(rows) = self.dice.spread(&heights, 3, 5, 1) {
                    break rows;
                }
            };
            let mut numbers: [Vec<Ball>; 3] = Default::default();
            for (column, pool) in self.pools.iter_mut().enumerate() {
                let own = &mut pool[dealt[column]..dealt[column] + heights[column]];
                dealt[column] += own.len();
                own.sort_unstable();
                for (row, &ball) in (0..3).filter(|&row| rows[row][column] == 1).zip(&*own) {
                    numbers[row].push(ball);
                }
            }
            Card(numbers.concat())
        };
        extras.iter().map(card).collect()
    }
}

/// Our own sampling over a fixed cipher, so that a seed gives the same cards in every release.
#[derive(Debug)]
struct Dice(ChaCha8Rng);

impl Dice {
    /// The bias is below `bound / 2^32`.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    fn key(&mut self) -> u128 {
        u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())
    }

    /// Moves `count` random items to the front, in random order.
    fn pick<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }

    /// A table of `rows` rows that each sum to `row_sum`, with the given column sums and no cell
    /// above `cap`; or `None` when this attempt ran into a dead end.
    fn spread(
        &mut self,
        column_sums: &[usize],
        rows: usize,
        row_sum: usize,
        cap: usize,
    ) -> Option<Vec<Vec<usize>>> {
        let mut table = vec![vec![0; column_sums.len()]; rows];
        let mut room = vec![row_sum; rows];
        let mut columns: Vec<usize> = (0..column_sums.len()).collect();
        self.pick(&mut columns, column_sums.len());
        for column in columns {
            for _ in 0..column_sums[column] {
                // Rows with more room are likelier, which keeps dead ends rare.
                let weight = |row: usize| if table[row][column] < cap { room[row] } else { 0 };
                let mut ticket = self.below((0..rows).map(weight).sum());
                let row = (0..rows).find(|&row| match ticket.checked_sub(weight(row)) {
                    Some(rest) => {
                        ticket = rest;
                        false
                    }
                    None => true,
                })?;
                table[row][column] += 1;
                room[row] -= 1;
            }
        }
        Some(table)
    }
}
