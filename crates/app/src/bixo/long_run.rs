//! What a bet is worth in the long run: exact odds, and many rounds played out.

use std::str::FromStr;

use quermesse_bixo::{Bet, Fraction, Game, Guess, Odds, Seed, Stake};
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::Kind;
use crate::{Progress, Result};

/// The odds of one sort of guess.
#[derive(Debug, Clone, Serialize)]
pub struct Chance {
    #[serde(rename = "jogo")]
    pub kind: Kind,
    /// How many of a trinca's dezenas are different.
    #[serde(rename = "dezenas_diferentes", skip_serializing_if = "Option::is_none")]
    pub different: Option<u8>,
    #[serde(rename = "ganhar", serialize_with = "as_fraction")]
    pub of_winning: Fraction,
    #[serde(rename = "esperado_por_real", serialize_with = "as_fraction")]
    pub expected_change: Fraction,
    #[serde(rename = "premios")]
    pub payouts: Vec<Payout>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Payout {
    #[serde(rename = "acerto")]
    pub hit: &'static str,
    #[serde(rename = "paga")]
    pub multiple: i64,
    #[serde(serialize_with = "as_fraction")]
    pub chance: Fraction,
}

fn as_fraction<S: Serializer>(fraction: &Fraction, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    map.serialize_entry("fracao", &fraction.to_string())?;
    map.serialize_entry("valor", &fraction.to_f64())?;
    map.end()
}

impl Chance {
    pub fn label(&self) -> &'static str {
        match (self.kind, self.different) {
            (Kind::Milhar, _) => "Milhar",
            (Kind::Grupo, _) => "Grupo",
            (Kind::Trinca, Some(1)) => "Trinca, três iguais",
            (Kind::Trinca, Some(2)) => "Trinca, duas iguais",
            (Kind::Trinca, _) => "Trinca, três diferentes",
        }
    }
}

/// Every sort of guess; the numbers chosen make no other difference.
pub fn chances() -> Result<Vec<Chance>> {
    let sorts = [
        (Kind::Milhar, None, "1"),
        (Kind::Trinca, Some(3), "1,2,3"),
        (Kind::Trinca, Some(2), "1,1,2"),
        (Kind::Trinca, Some(1), "1,1,1"),
        (Kind::Grupo, None, "1"),
    ];
    let chance = |(kind, different, numbers): (Kind, _, _)| {
        let odds = Odds::of(kind.guess(numbers)?);
        let payouts = odds.by_win().map(|(win, chance)| Payout {
            hit: win.description(),
            multiple: win.multiple(),
            chance,
        });
        Ok(Chance {
            kind,
            different,
            of_winning: odds.of_winning(),
            expected_change: odds.expected_change(),
            payouts: payouts.collect(),
        })
    };
    sorts.into_iter().map(chance).collect()
}

/// Few enough that no balance can overflow.
#[derive(Debug, Clone, Copy)]
pub struct Rounds(u64);

impl FromStr for Rounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rounds = text.trim().parse().ok().filter(|n| (1..=1_000_000_000_000).contains(n));
        rounds.map(Self).ok_or("As rodadas vão de 1 a 1.000.000.000.000.")
    }
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Simulation {
    #[serde(rename = "rodadas")]
    pub rounds: u64,
    #[serde(rename = "vitorias")]
    pub wins: u64,
    #[serde(rename = "saldo")]
    pub balance: i64,
    #[serde(rename = "maior_saldo")]
    pub highest: i64,
    #[serde(rename = "menor_saldo")]
    pub lowest: i64,
    #[serde(rename = "saldo_esperado")]
    pub expected: f64,
}

/// Plays the same bet again and again, on the draws that the game itself would make.
pub fn simulate(seed: &Seed, bet: Bet, rounds: Rounds, progress: Progress) -> Result<Simulation> {
    const BETWEEN_REPORTS: u64 = 1 << 20;
    let Rounds(rounds) = rounds;
    let mut game = Game::new(seed);
    let (mut wins, mut highest, mut lowest) = (0, 0, 0);
    for round in 0..rounds {
        if round.is_multiple_of(BETWEEN_REPORTS) {
            progress(round, rounds)?;
        }
        wins += u64::from(game.play(bet).outcome().win().is_some());
        (highest, lowest) = (game.balance().max(highest), game.balance().min(lowest));
    }
    let expected = expected_change(bet) * rounds as f64;
    Ok(Simulation { rounds, wins, balance: game.balance(), highest, lowest, expected })
}

fn expected_change(bet: Bet) -> f64 {
    Odds::of(bet.guess()).expected_change().to_f64() * f64::from(bet.stake().get())
}

/// A hundred simulated players, with the seeds 1 to 100, who repeat one bet.
#[derive(Debug, Clone)]
pub struct Crowd {
    pub bet: Bet,
    /// Each player's balance at the start and after every [`Crowd::STEP`] rounds.
    pub balances: Vec<Vec<i64>>,
    pub expected: f64,
}

impl Crowd {
    pub const ROUNDS: usize = 1000;
    pub(crate) const STEP: usize = 20;

    pub fn betting_on(guess: Guess) -> Result<Self> {
        let bet = Bet::new(guess, Stake::new(10)?);
        let player = |seed: u8| {
            let mut game = Game::new(&seed.to_string().parse()?);
            let after_each = (0..Self::ROUNDS).map(|_| {
                game.play(bet);
                game.balance()
            });
            Ok([0].into_iter().chain(after_each).step_by(Self::STEP).collect())
        };
        let balances = (1..=100).map(player).collect::<Result<_>>()?;
        Ok(Self { bet, balances, expected: expected_change(bet) * Self::ROUNDS as f64 })
    }

    pub fn final_balances(&self) -> impl Iterator<Item = i64> {
        self.balances.iter().filter_map(|balances| balances.last().copied())
    }
}
