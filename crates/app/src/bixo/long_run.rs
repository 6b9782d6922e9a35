//! What a bet is worth in the long run: exact odds, and many rounds played out.

use std::str::FromStr;

use quermesse_bixo::{Bet, Fraction, Game, Guess, Odds, Seed, Stake};
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::Kind;
use crate::app::{Progress, Result};

/// The odds of one sort of guess.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Chance {
    #[serde(rename = "jogo", serialize_with = "as_text")]
    pub(crate) kind: Kind,
    /// How many of a trinca's dezenas are different.
    #[serde(rename = "dezenas_diferentes", skip_serializing_if = "Option::is_none")]
    pub(crate) different: Option<u8>,
    #[serde(rename = "ganhar", serialize_with = "as_fraction")]
    pub(crate) of_winning: Fraction,
    #[serde(rename = "esperado_por_real", serialize_with = "as_fraction")]
    pub(crate) expected_change: Fraction,
    #[serde(rename = "premios")]
    pub(crate) payouts: Vec<Payout>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Payout {
    #[serde(rename = "acerto")]
    pub(crate) hit: &'static str,
    #[serde(rename = "paga")]
    pub(crate) multiple: i64,
    #[serde(serialize_with = "as_fraction")]
    pub(crate) chance: Fraction,
}

fn as_text<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(kind)
}

fn as_fraction<S: Serializer>(fraction: &Fraction, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    map.serialize_entry("fracao", &fraction.to_string())?;
    map.serialize_entry("valor", &fraction.to_f64())?;
    map.end()
}

impl Chance {
    pub(crate) fn label(&self) -> &'static str {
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
pub(crate) fn chances() -> Result<Vec<Chance>> {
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
pub(crate) struct Rounds(u64);

impl FromStr for Rounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rounds = text.trim().parse().ok().filter(|n| (1..=1_000_000_000_000).contains(n));
        rounds.map(Self).ok_or("As rodadas vão de 1 a 1.000.000.000.000.")
    }
}

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Simulation {
    #[serde(rename = "rodadas")]
    pub(crate) rounds: u64,
    #[serde(rename = "vitorias")]
    pub(crate) wins: u64,
    #[serde(rename = "saldo")]
    pub(crate) balance: i64,
    #[serde(rename = "maior_saldo")]
    pub(crate) highest: i64,
    #[serde(rename = "menor_saldo")]
    pub(crate) lowest: i64,
    #[serde(rename = "saldo_esperado")]
    pub(crate) expected: f64,
}

/// The same bet again and again, on the draws that the game itself would make.
pub(crate) fn simulate(
    seed: &Seed,
    bet: Bet,
    rounds: Rounds,
    progress: Progress,
) -> Result<Simulation> {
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
pub(crate) struct Crowd {
    pub(crate) bet: Bet,
    /// Each player's balance at the start and after every [`Crowd::STEP`] rounds.
    pub(crate) balances: Vec<Vec<i64>>,
    pub(crate) expected: f64,
}

impl Crowd {
    pub(crate) const ROUNDS: usize = 1000;
    pub(crate) const STEP: usize = 20;

    pub(crate) fn betting_on(guess: Guess) -> Result<Self> {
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

    pub(crate) fn final_balances(&self) -> impl Iterator<Item = i64> {
        self.balances.iter().filter_map(|balances| balances.last().copied())
    }
}
