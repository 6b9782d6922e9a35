//! One player's game: the stream of draws, the balance and the debug mode.

use crate::{Bet, Draw, Outcome, Seed, draw::Generator};

/// A game in progress.
#[derive(Debug, Clone)]
pub struct Game {
    generator: Generator,
    upcoming: Draw,
    balance: i64,
    debugging: bool,
}

/// A bet after its draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Play {
    bet: Bet,
    draw: Draw,
    outcome: Outcome,
}

impl Game {
    /// A game with a balance of zero and the debug mode off.
    pub fn new(seed: &Seed) -> Self {
        let mut generator = Generator::new(seed);
        Self { upcoming: generator.draw(), generator, balance: 0, debugging: false }
    }

    /// Draws, settles the bet and updates the balance.
    pub fn play(&mut self, bet: Bet) -> Play {
        let draw = self.take_draw();
        let outcome = bet.settle(draw);
        self.balance += outcome.change();
        Play { bet, draw, outcome }
    }

    /// Switches the debug mode. This spends a draw, as it does in the exercise's examples.
    pub fn toggle_debugging(&mut self) {
        self.take_draw();
        self.debugging = !self.debugging;
    }

    /// The next draw, revealed only in the debug mode.
    pub fn preview(&self) -> Option<Draw> {
        self.debugging.then_some(self.upcoming)
    }

    /// Winnings minus losses, in R$.
    pub fn balance(&self) -> i64 {
        self.balance
    }

    fn take_draw(&mut self) -> Draw {
        std::mem::replace(&mut self.upcoming, self.generator.draw())
    }
}

impl Play {
    /// The bet that was placed.
    pub fn bet(self) -> Bet {
        self.bet
    }

    /// What came out.
    pub fn draw(self) -> Draw {
        self.draw
    }

    /// What it paid.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }
}
