//! Faults in a deck as a whole: twins, and numbers that chance does not explain.

use crate::{Ball, Deck, FormatKind, Serial};

/// A fair deck has a suspect number less than once in this many audits.
const FALSE_ALARMS: f64 = 1000.0;

/// How many cards have a number, beside how many would in a fair deck.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tally {
    number: Ball,
    cards: usize,
    expected: f64,
    is_suspect: bool,
}

impl Tally {
    /// The number.
    pub fn number(self) -> Ball {
        self.number
    }

    /// How many cards have it.
    pub fn cards(self) -> usize {
        self.cards
    }

    /// How many would, on average.
    pub fn expected(self) -> f64 {
        self.expected
    }

    /// Whether it is on far more cards than chance explains, or on none against the odds.
    pub fn is_suspect(self) -> bool {
        self.is_suspect
    }
}

impl Deck {
    /// Each group of cards with the same numbers, in any arrangement.
    pub fn twins(&self) -> Vec<Vec<Serial>> {
        let mut sorted: Vec<Ball> = self.iter().flat_map(|(_, numbers)| numbers).copied().collect();
        sorted.chunks_mut(self.format().count()).for_each(<[Ball]>::sort_unstable);
        let mut cards: Vec<_> = sorted.chunks(self.format().count()).zip(self.serials()).collect();
        cards.sort_unstable();
        let groups = cards.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1);
        let mut twins: Vec<Vec<Serial>> =
            groups.map(|group| group.iter().map(|c| *c.1).collect()).collect();
        twins.sort_unstable();
        twins
    }

    /// A tally for every number of the range, ascending.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut counts = vec![0; Ball::LIMIT];
        self.iter().flat_map(|(_, numbers)| numbers).for_each(|ball| counts[ball.index()] += 1);
        let (format, size) = (self.format(), self.len() as f64);
        let tally = |number: Ball| {
            let fair = match (format.kind(), format.letter_of(number)) {
                (FormatKind::SeventyFive, Some('N')) => 4.0 / 15.0,
                (FormatKind::SeventyFive, _) => 5.0 / 15.0,
                _ => format.count() as f64 / format.range().size() as f64,
            };
            let cards = counts[number.index()];
            let seen = cards as f64 / size;
            // A big deck shows small, harmless unevenness beyond any doubt.
            let matters = cards == 0 || seen > fair + 0.5 * fair.min(1.0 - fair);
            let is_improbable =
                size * divergence(seen, fair) > (FALSE_ALARMS * format.range().size() as f64).ln();
            Tally { number, cards, expected: fair * size, is_suspect: matters && is_improbable }
        };
        format.range().balls().map(tally).collect()
    }
}

/// By Chernoff's bound, n fair cards stray this far with a chance below exp(−n × divergence).
fn divergence(seen: f64, fair: f64) -> f64 {
    let term = |a: f64, b: f64| if a > 0.0 { a * (a / b).ln() } else { 0.0 };
    term(seen, fair) + term(1.0 - seen, 1.0 - fair)
}
