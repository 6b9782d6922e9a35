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
        Draw([self.milhar(), self.milhar(), self.milhar()])
    }

    fn milhar(&mut self) -> Milhar {
        loop {
            let top_14_bits = self.0.next_u32() >> 18;
            if let Ok(milhar) = Milhar::new(top_14_bits.into()) {
                return milhar;
            }
        }
    }
}
