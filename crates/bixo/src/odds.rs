//! Exact odds, derived by settling a bet against every draw.

use std::{collections::BTreeMap, fmt};

use crate::{Bet, Draw, Guess, Milhar, Stake, Win};

/// Three milhares can fall in 10,000³ ways.
const DRAWS: i64 = 1_000_000_000_000;

/// A fraction in lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    fn of_all_draws(numerator: i64) -> Self {
        let (mut divisor, mut rest) = (DRAWS, numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: DRAWS / divisor }
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

/// How often a guess wins, and what that is worth.
///
/// ```
/// # use quermesse_bixo::*;
/// let odds = Odds::of(Guess::Grupo(Grupo::new(7)?));
/// assert_eq!(odds.of_winning().to_string(), "271/1000");
/// assert_eq!(odds.expected_change().to_string(), "-187/1000");
/// # Ok::<(), OutOfRange>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Odds {
    winning_draws: BTreeMap<Win, i64>,
    total_change: i64,
}

impl Odds {
    /// Milhares that the guess cannot tell apart are settled once and weighted by their number.
    pub fn of(guess: Guess) -> Self {
        let mut classes = BTreeMap::new();
        for milhar in Milhar::all() {
            classes.entry(likeness(guess, milhar)).or_insert((milhar, 0)).1 += 1;
        }
        let bet = Bet::new(guess, Stake(1));
        let mut odds = Self { winning_draws: BTreeMap::new(), total_change: 0 };
        for &(first, a) in classes.values() {
            for &(second, b) in classes.values() {
                for &(third, c) in classes.values() {
                    let outcome = bet.settle(Draw([first, second, third]));
                    odds.total_change += outcome.change() * a * b * c;
                    if let Some(win) = outcome.win() {
                        *odds.winning_draws.entry(win).or_default() += a * b * c;
                    }
                }
            }
        }
        odds
    }

    /// The chance of any win.
    pub fn of_winning(&self) -> Fraction {
        Fraction::of_all_draws(self.winning_draws.values().sum())
    }

    /// The chance of each line of the pay table that the guess can hit, best line first.
    pub fn by_win(&self) -> impl Iterator<Item = (Win, Fraction)> {
        self.winning_draws.iter().map(|(&win, &draws)| (win, Fraction::of_all_draws(draws)))
    }

    /// The mean change in balance for each R$1 staked.
    pub fn expected_change(&self) -> Fraction {
        Fraction::of_all_draws(self.total_change)
    }
}

/// Which part of the guess a milhar matches, if any.
fn likeness(guess: Guess, milhar: Milhar) -> Option<usize> {
    match guess {
        Guess::Milhar(chosen) => (chosen == milhar).then_some(0),
        Guess::Trinca(chosen) => chosen.iter().position(|&dezena| dezena == milhar.dezena()),
        Guess::Grupo(chosen) => (chosen == milhar.dezena().grupo()).then_some(0),
    }
}
