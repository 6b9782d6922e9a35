//! The three milhares of a round, and the generator behind them.

use std::fmt;

use rand_mt::Mt;

use crate::{Milhar, Seed};

/// The first, second and third prize of one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Draw(pub(crate) [Milhar; 3]);

impl Draw {
    /// The milhares, first prize first.
    pub fn milhares(self) -> [Milhar; 3] {
        self.0
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.0;
        write!(f, "1o. {first} 2o. {second} 3o. {third}")
    }
}

/// CPython's `random.randrange(10000)` after `random.seed(seed)`.
#[derive(Debug, Clone)]
pub(crate) struct Generator(Mt);

impl Generator {
    pub(crate) fn new(seed: &Seed) -> Self {
        Self(Mt::new_with_key(seed.key()))
    }

    pub(crate) fn draw(&mut self) -> Draw {
        let (mut milhares, mut accepted) = ([0; 3], 0);
        // Two values in five are rejected, at random. Overwriting them avoids a branch on that.
        while accepted < milhares.len() {
            let top_14_bits = (self.0.next_u32() >> 18) as u16;
            milhares[accepted] = top_14_bits;
            accepted += usize::from(top_14_bits <= 9999);
        }
        Draw(milhares.map(Milhar))
    }
}
