//! Seeded nights through HTTP. After every step, each screen must agree with the rules' model.
//!
//! `NIGHTS=1000 cargo test random_nights` runs more of them.

mod accounts;
#[path = "../../../crates/bingo/tests/rounds/model/mod.rs"]
#[expect(dead_code, reason = "the engine's own tests use the rest")]
mod model;
mod organiser;
mod programme;
mod screens;

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use fastrand::Rng;
use quermesse_bingo::{Format, Serial, TieRule};

use self::{
    model::{Goal, Model, Table},
    programme::{Planned, Series},
};
use crate::{helpers::Phone, home::Home, server::Server};

/// Those that are played, and the steps of each.
const ROUNDS: usize = 2;
const STEPS: usize = 24;
/// Of the two nights that run by default, one has a tie that is lost.
const FIRST_SEED: u64 = 2;
/// One hit makes ties common.
const PATTERNS: [&str; 8] = [
    "acertos:1",
    "acertos:1",
    "cheia",
    "linha",
    "coluna",
    "linha,coluna",
    "acertos:2",
    "acertos:3",
];

/// A phone's call, as the model keeps it.
struct Call {
    card: Serial,
    prize: Goal,
    balls: usize,
    /// How many steps the round had taken.
    moment: usize,
    is_dismissed: bool,
    was_incomplete: bool,
    /// By the checker, and not by its own phone.
    was_passed_on: bool,
}

struct Night {
    home: Home,
    server: Server,
    /// The key of a checker's phone.
    checker: String,
    model: Model,
    rng: Rng,
    series: [Series; 2],
    /// The rounds that have started, of which the model has the last, and those to come.
    behind: Vec<Planned>,
    ahead: Vec<Planned>,
    /// By moment, and then by card.
    calls: Vec<Call>,
    steps: usize,
    /// What has been sent, to tell when something disagrees.
    story: String,
}

/// Cards 1 and 2 are one person's, 3 and 4 another's, and so on.
fn owner(card: Serial) -> u32 {
    card.get().div_ceil(2)
}

fn goal(rng: &mut Rng, name: String) -> Goal {
    Goal { name, pattern: PATTERNS[rng.usize(..PATTERNS.len())].into(), places: rng.usize(1..=2) }
}

impl Night {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let format = Format::free("1-12".parse().unwrap(), 4, "2x2".parse().ok()).unwrap();
        let tie_rule = if seed % 3 == 2 { TieRule::Share } else { TieRule::HighestStone };
        let home =
            Home::with(&format!("criar festa --intervalo 1-12 --grade 2x2 --empate {tie_rule}"));
        let series = programme::sheets(format, &mut rng);
        let ahead = programme::set_up(&home, &series, &mut rng);
        let table = Table {
            format,
            tie_rule,
            by_shout: false,
            is_dictated: false,
            cards: Vec::new(),
            unsold: 0,
            jackpot: None,
            prizes: Vec::new(),
        };
        let server = Server::start(&home, "");
        let mut night = Self {
            checker: Phone::of(&home, &server, "Rui", "conferente").key,
            server,
            home,
            model: Model::new(table),
            rng,
            series,
            behind: Vec::new(),
            ahead,
            calls: Vec::new(),
            steps: 0,
            story: format!("night {seed}"),
        };
        night.open_every_card();
        night
    }

    /// The model gets the grids and the prizes that the sheets give the next round.
    fn start_a_round(&mut self) {
        if self.model.outcome().current.is_some() {
            self.command("encerrar festa");
        }
        let (round, by_shout) = (self.ahead.remove(0), self.rng.u8(..3) > 0);
        let series = &self.series[round.series];
        self.model = Model::new(Table {
            by_shout,
            cards: series.grids[round.grid].clone(),
            unsold: usize::from(!series.is_sold_out),
            prizes: round.prizes.clone(),
            ..self.model.table.clone()
        });
        (self.calls, self.steps) = (Vec::new(), 0);
        self.behind.push(round);
        let checking = if by_shout { "no-grito" } else { "automatica" };
        self.command(&format!("iniciar festa --globo --conferencia {checking}"));
    }

    fn round(&self) -> &Planned {
        self.behind.last().unwrap()
    }

    /// Of each card of the series in play, in order.
    fn passes(&self) -> &[String] {
        &self.series[self.round().series].passes
    }
}

#[test]
fn every_screen_agrees_with_the_model_after_every_step() {
    let nights = crate::home::times("NIGHTS", 2) as u64;
    let lost_ties = &AtomicUsize::new(0);
    thread::scope(|scope| {
        for first in 0..2 {
            scope.spawn(move || {
                for mut night in
                    (first..nights).step_by(2).map(|night| Night::new(FIRST_SEED + night))
                {
                    for _ in 0..ROUNDS {
                        (0..3).for_each(|_| night.rearrange());
                        night.start_a_round();
                        for _ in 0..STEPS {
                            night.do_something();
                            night.assert_screens_agree();
                            lost_ties.fetch_add(night.lost_ties(), Ordering::Relaxed);
                        }
                    }
                }
            });
        }
    });
    assert!(lost_ties.load(Ordering::Relaxed) > 0, "these seeds no longer reach a lost tie");
}
