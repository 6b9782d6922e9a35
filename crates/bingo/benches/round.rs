//! The cost of a ball and of an undo, over whole rounds of quina then cheia.
#![expect(clippy::print_stdout, reason = "a benchmark reports on standard output")]

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use quermesse_bingo::*;

const ROUNDS: u32 = 10;

fn mean_ms(times: &[Duration]) -> f64 {
    times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64
}

fn main() -> Result<(), Box<dyn Error>> {
    let format = Format::SEVENTY_FIVE;
    let rules = Rules::new(format, TieRule::HighestStone, Checking::Automatic);
    let prizes = vec![
        Prize::new("Quina".parse()?, "quina".parse()?, 1)?,
        Prize::new("Cheia".parse()?, Pattern::full(), 1)?,
    ];
    for cards in [100_000, 1_000_000] {
        let mut deck = Deck::new(format);
        let made = CardMaker::new(format, Secret::from_seed("bench", "cartelas")).make(cards)?;
        for (serial, card) in (1..).zip(made) {
            deck.insert(serial.try_into()?, &card);
        }
        let (mut balls, mut undos) = (Vec::new(), Vec::new());
        for number in 0..ROUNDS {
            let source = Source::Program(Secret::from_seed("bench", &number.to_string()), None);
            let mut round = Round::start(rules, prizes.clone(), deck.clone(), source)?;
            while round.phase() == Phase::Drawing {
                let started = Instant::now();
                black_box((round.draw()?, round.one_away()));
                balls.push(started.elapsed());
            }
            // The last balls, where an undo has the most to redo.
            for _ in 0..5 {
                let started = Instant::now();
                black_box((round.play(Action::Undo)?, round.one_away()));
                undos.push(started.elapsed());
            }
        }
        println!(
            "engine, {cards} cards: ball {:.3} ms, undo {:.2} ms",
            mean_ms(&balls),
            mean_ms(&undos)
        );
    }
    Ok(())
}
