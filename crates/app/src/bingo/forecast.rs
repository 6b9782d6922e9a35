//! How long a round takes and how often it ties, by simulating it many times.

use std::{
    collections::{BTreeMap, VecDeque},
    fmt,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use quermesse_bingo::{
    CardMaker, Closing, Deck, Format, Jackpot, Name, NotReady, Pattern, Prize, Secret, Serial,
    Simulation, TieRule,
};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Progress, Result, bingo::Stamp};

pub(crate) const USUAL_SIMULATIONS: usize = 1000;

pub(crate) struct Trial {
    pub round: u32,
    pub grid: usize,
    pub tie_rule: TieRule,
    pub prizes: Vec<Prize>,
    pub jackpot: Option<Jackpot>,
}

#[derive(Debug, Serialize)]
pub struct Forecast {
    #[serde(rename = "rodada")]
    pub round: u32,
    #[serde(rename = "nome")]
    pub name: Name,
    #[serde(rename = "padrao")]
    pub pattern: Pattern,
    #[serde(rename = "bolas_esperadas")]
    pub mean_balls: f64,
    /// Nine rounds in ten fall between these.
    #[serde(rename = "bolas_entre")]
    pub usual_balls: [usize; 2],
    #[serde(rename = "chance_de_empate")]
    pub tie_chance: f64,
    #[serde(rename = "maior_empate")]
    pub largest_tie: usize,
    /// Of the prize that the round's jackpot goes with.
    #[serde(rename = "acumulado")]
    pub jackpot: Option<Odds>,
}

/// The chance that someone wins by a ball.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Odds {
    #[serde(rename = "bolas")]
    pub balls: usize,
    pub chance: f64,
}

impl Odds {
    pub fn percent(self) -> String {
        match (self.chance * 100.0).round() {
            0.0 => "menos de 1%".into(),
            100.0 => "mais de 99%".into(),
            percent => format!("{percent}%"),
        }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} até a {}ª bola", self.percent(), self.balls)
    }
}

/// Each simulated round, prize by prize.
pub(crate) struct Plays(Vec<Vec<Closing>>);

impl Trial {
    /// Rounds that differ only in their names and jackpots go the same way.
    fn terms(&self) -> Stamp {
        let prizes = self.prizes.iter().map(|prize| (prize.pattern(), prize.places()));
        Stamp::of((self.grid, self.tie_rule, Vec::from_iter(prizes)))
    }

    /// The draws are fixed, so the same cards always get the same forecast. `goes_on` is asked
    /// before each batch.
    pub(crate) fn simulate(
        &self,
        deck: &Deck,
        times: usize,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Result<Plays, NotReady> {
        let simulation = Simulation::new(deck, &self.prizes, self.tie_rule)?;
        let batches = (0..times.div_ceil(Simulation::BATCH)).into_par_iter().filter(|_| goes_on());
        let mut plays: Vec<_> = batches.flat_map_iter(|number| simulation.batch(number)).collect();
        plays.truncate(times);
        Ok(Plays(plays))
    }

    /// The first prize that a jackpot of this pattern would go with.
    pub(crate) fn prize_of(&self, pattern: &Pattern, format: Format) -> Option<usize> {
        let ways = pattern.ways_to_win(format);
        self.prizes.iter().position(|prize| prize.pattern().ways_to_win(format) == ways)
    }

    pub(crate) fn summarise(&self, plays: &Plays, format: Format) -> Vec<Forecast> {
        let forecast = |(index, prize): (usize, &Prize)| {
            let goes_with =
                |jackpot: &&Jackpot| self.prize_of(jackpot.pattern(), format) == Some(index);
            let jackpot = self.jackpot.as_ref().filter(goes_with);
            Forecast {
                round: self.round,
                name: prize.name().clone(),
                pattern: prize.pattern().clone(),
                mean_balls: plays.share(plays.of(index).map(|closing| closing.balls).sum()),
                usual_balls: [5, 95].map(|percent| plays.balls_within(index, percent)),
                tie_chance: plays.share(plays.of(index).filter(|closing| closing.tied > 0).count()),
                largest_tie: plays.of(index).map(|closing| closing.tied).max().unwrap_or(0),
                jackpot: jackpot.map(|jackpot| plays.odds(index, jackpot.balls().into())),
            }
        };
        self.prizes.iter().enumerate().map(forecast).collect()
    }
}

impl Plays {
    fn of(&self, prize: usize) -> impl Iterator<Item = &Closing> {
        self.0.iter().filter_map(move |round| round.get(prize))
    }

    fn share(&self, amount: usize) -> f64 {
        amount as f64 / self.0.len() as f64
    }

    /// The ball by which a prize has closed, in this share of the rounds.
    pub(crate) fn balls_within(&self, prize: usize, percent: usize) -> usize {
        let mut balls: Vec<usize> = self.of(prize).map(|closing| closing.balls).collect();
        balls.sort_unstable();
        balls.get(balls.len() * percent / 100).copied().unwrap_or(0)
    }

    pub(crate) fn odds(&self, prize: usize, balls: usize) -> Odds {
        let wins = self.of(prize).filter(|closing| closing.first_win.is_some_and(|at| at <= balls));
        Odds { balls, chance: self.share(wins.count()) }
    }

    /// The first balls by which a prize is won in one round of 20, of 4, of 2, and in nine of ten.
    pub(crate) fn ladder(&self, prize: usize) -> Vec<Odds> {
        let mut wins: Vec<usize> = self.of(prize).filter_map(|closing| closing.first_win).collect();
        wins.sort_unstable();
        let rung = |percent: usize| wins.get(self.0.len() * percent / 100).copied();
        let mut rungs: Vec<usize> = [5, 25, 50, 90].into_iter().filter_map(rung).collect();
        rungs.dedup();
        rungs.into_iter().map(|balls| self.odds(prize, balls)).collect()
    }

    /// On average, in the rounds that had not ended with `out` balls.
    pub(crate) fn balls_to_go(&self, out: usize) -> f64 {
        let lengths = self.0.iter().filter_map(|round| round.last()).map(|last| last.balls);
        let left: Vec<usize> =
            lengths.filter(|&balls| balls > out).map(|balls| balls - out).collect();
        if left.is_empty() { 1.0 } else { left.iter().sum::<usize>() as f64 / left.len() as f64 }
    }
}

pub(crate) fn forecast(
    decks: &[Deck],
    trials: &[Trial],
    simulations: usize,
    progress: Progress,
) -> Result<Vec<Result<Vec<Forecast>, NotReady>>> {
    let first_alike =
        |trial: &Trial| trials.iter().position(|other| other.terms() == trial.terms());
    let distinct =
        || trials.iter().enumerate().filter(|&(index, trial)| first_alike(trial) == Some(index));
    let batches = simulations.div_ceil(Simulation::BATCH);
    let (done, total) = (AtomicU64::new(0), (distinct().count() * batches) as u64);
    let tick = || progress(done.fetch_add(1, Ordering::Relaxed), total).is_ok();
    let play = |(index, trial): (usize, &Trial)| {
        (index, trial.simulate(&decks[trial.grid], simulations, tick))
    };
    let played: BTreeMap<usize, _> = distinct().map(play).collect();
    progress(total, total)?;
    let summary = |trial: &Trial| {
        let plays = played[&first_alike(trial)?].as_ref().map_err(Clone::clone);
        Some(plays.map(|plays| trial.summarise(plays, decks[0].format())))
    };
    Ok(trials.iter().filter_map(summary).collect())
}

/// A format with few different cards gets them again and again, as a print shop would make them.
pub(crate) fn invented_deck(format: Format, cards: usize) -> Result<Deck> {
    let (mut deck, mut batch) = (Deck::new(format), cards);
    while deck.len() < cards {
        let secret = Secret::from_seed("programa", &deck.len().to_string());
        let Ok(made) = CardMaker::new(format, secret).make(batch.min(cards - deck.len())) else {
            batch /= 2;
            continue;
        };
        for card in &made {
            deck.insert(Serial::try_from(deck.len() as u32)?, card);
        }
    }
    Ok(deck)
}

type Kept = (Stamp, Option<Arc<Plays>>);

/// The latest simulations, so that a programme on view does not play them again with each ball.
#[derive(Default)]
pub(crate) struct ForecastCache(Mutex<VecDeque<Kept>>);

impl ForecastCache {
    const KEPT: usize = 128;

    /// `cards` stands for the deck. `None` for a round that could not be played.
    pub(crate) fn get_or(
        &self,
        cards: Stamp,
        trial: &Trial,
        simulate: impl FnOnce() -> Result<Option<Plays>>,
    ) -> Result<Option<Arc<Plays>>> {
        let key = Stamp::of((cards, trial.terms()));
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plays)) = kept().iter().find(|(own, _)| *own == key) {
            return Ok(plays.clone());
        }
        let plays = simulate()?.map(Arc::new);
        kept().push_front((key, plays.clone()));
        kept().truncate(Self::KEPT);
        Ok(plays)
    }
}
