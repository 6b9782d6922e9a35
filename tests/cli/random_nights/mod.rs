//! Seeded nights through HTTP. After every step, each screen must agree with the rules' model.
//!
//! `NIGHTS=1000 cargo test random_nights` runs more of them.

#[path = "../../../crates/bingo/tests/rounds/model/mod.rs"]
#[expect(dead_code, reason = "the engine's own tests use the rest")]
mod model;
mod organiser;
mod screens;

use std::thread;

use fastrand::Rng;
use quermesse_bingo::{CardMaker, Format, Secret, Serial, TieRule};

use self::model::{Goal, Model, Table};
use crate::{home::Home, server::Server};

const STEPS: usize = 40;
const PATTERNS: [&str; 6] = ["cheia", "linha", "coluna", "linha,coluna", "acertos:2", "acertos:3"];

/// A phone's call, as the model keeps it.
struct Call {
    card: Serial,
    prize: Goal,
    balls: usize,
    /// How many steps the round had taken.
    moment: usize,
    is_dismissed: bool,
    was_incomplete: bool,
}

struct Night {
    _home: Home,
    server: Server,
    model: Model,
    rng: Rng,
    /// Of each card, in order.
    passes: Vec<String>,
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
        let cards =
            CardMaker::new(format, Secret::from_seed(&seed.to_string(), "noite")).make(7).unwrap();
        let table = Table {
            format,
            tie_rule: if rng.bool() { TieRule::Share } else { TieRule::HighestStone },
            by_shout: rng.u8(..3) > 0,
            is_dictated: false,
            cards: (1..)
                .zip(cards)
                .map(|(n, card)| (Serial::try_from(n).unwrap(), card.numbers().to_vec()))
                .collect(),
            unsold: 1,
            jackpot: None,
            prizes: (0..rng.usize(1..=3)).map(|at| goal(&mut rng, format!("P{at}"))).collect(),
        };
        let home = set_up(&table);
        let server = Server::start(&home, "");
        let passes = (1..=7).map(|card| server.pass_of(card)).collect();
        Self {
            _home: home,
            server,
            model: Model::new(table),
            rng,
            passes,
            calls: Vec::new(),
            steps: 0,
            story: format!("night {seed}"),
        }
    }
}

fn set_up(table: &Table) -> Home {
    let home = Home::with(&format!(
        "criar festa --intervalo 1-12 --grade 2x2 --empate {}",
        table.tie_rule
    ));
    let row = |(card, numbers): &(Serial, Vec<_>)| {
        let sold =
            if card.get() as usize > table.cards.len() - table.unsold { "não" } else { "sim" };
        let numbers: Vec<String> = numbers.iter().map(ToString::to_string).collect();
        format!("{card};Pessoa {};{sold};{}\n", owner(*card), numbers.join(";"))
    };
    let rows: String = table.cards.iter().map(row).collect();
    std::fs::write(
        home.path("cartelas.csv"),
        format!("Cartela;Participante;Vendida;n1;n2;n3;n4\n{rows}"),
    )
    .unwrap();
    home.bingo("importar festa cartelas.csv");
    for Goal { name, pattern, places } in &table.prizes {
        home.bingo(&format!(
            "premio adicionar festa {name} --padrao {pattern} --ganhadores {places}"
        ));
    }
    home.bingo(&format!(
        "iniciar festa --globo --conferencia {}",
        if table.by_shout { "no-grito" } else { "automatica" }
    ));
    home
}

#[test]
fn every_screen_agrees_with_the_model_after_every_step() {
    let nights = crate::home::times("NIGHTS", 6) as u64;
    thread::scope(|scope| {
        for first in 0..2 {
            scope.spawn(move || {
                for mut night in (first..nights).step_by(2).map(Night::new) {
                    for _ in 0..STEPS {
                        night.do_something();
                        night.assert_screens_agree();
                    }
                }
            });
        }
    });
}
