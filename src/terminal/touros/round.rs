//! Rounds against the computer's secret, one after another.

use std::time::{Duration, Instant};

use app::{
    App,
    touros::{Review, Timer, roll},
};
use clap::Args;
use model::words::{clock, count, whole};
use quermesse_touros::{Code, Level, Round, Status};

use super::review_after;
use crate::terminal::{Console, FAINT, GOOD, Result, STRONG};

pub(super) const ONCE_MORE: &str = "  Digite d de novo para desistir e ver o número.";

#[derive(Args)]
pub(super) struct Options {
    /// 3 (o padrão) ou 4
    #[arg(long = "digitos", value_name = "N", default_value = "3")]
    level: Level,
    /// Liga o cronômetro; sem valor, dá 3 minutos para 3 dígitos e 5 para 4
    #[arg(long = "tempo", value_name = "SEGUNDOS")]
    timer: Option<Option<Timer>>,
    /// A mesma semente dá os mesmos segredos
    #[arg(long = "semente", value_name = "N", value_parser = whole::<i128>)]
    #[arg(allow_negative_numbers = true)]
    seed: Option<i128>,
}

pub(super) fn ask_and_run(console: &Console, app: &App, level: Level) -> Result {
    let timer = console.confirm("Ligar o cronômetro?", false)?.then_some(None);
    run(console, app, Options { level, timer, seed: None })
}

pub(super) fn run(console: &Console, app: &App, options: Options) -> Result {
    let Options { level, timer, seed } = options;
    let limit = timer.map(|chosen| chosen.map_or(level.usual_time_limit(), Timer::length));
    let record = app.touros_record(level)?;
    console.say_in(STRONG, "Touros e vacas")?;
    explain(console, level)?;
    if let Some(record) = record {
        console.say(format!("Seu recorde neste nível: {}.", count(record, "tentativa")))?;
    }
    for number in 1.. {
        let round = play(console, level.secret(roll(seed, number)?), limit)?;
        finish(console, app, &round)?;
        review_after(console, &Review::of(&round)?)?;
        if !console.confirm("Outra rodada?", true)? {
            break;
        }
    }
    Ok(())
}

pub(super) fn explain(console: &Console, level: Level) -> Result {
    console.say(format!(
        "Pensei em um número de {} dígitos diferentes; ele pode começar com zero.\n  \
         certo   dígito certo, no lugar certo\n  \
         quase   dígito certo, em outro lugar\n  \
         nenhum  nenhum dos dígitos está no número\n\
         Para desistir, digite d duas vezes.",
        level.digits()
    ))
}

pub(super) fn is_giving_up(answer: &str) -> bool {
    ["d", "desistir"].contains(&answer.to_lowercase().as_str())
}

fn play(console: &Console, secret: Code, limit: Option<Duration>) -> Result<Round> {
    let mut round = Round::new(secret);
    let deadline = limit.map(|limit| Instant::now() + limit);
    console.say("")?;
    while round.is_open() {
        let prompt = format!("Palpite {}: ", round.turns().len() + 1);
        let answer = match deadline {
            Some(deadline) => {
                let left = clock(deadline.saturating_duration_since(Instant::now()));
                console.line_before(&format!("[{left}] {prompt}"), deadline)?
            }
            None => Some(console.line(&prompt)?),
        };
        match answer.as_deref() {
            None => round.run_out_of_time(),
            Some(answer) if is_giving_up(answer) => round.give_up(),
            Some(guess) => match round.guess(guess) {
                Ok(clue) => console.say_in(STRONG, format!("  {clue}"))?,
                Err(reason) => console.warn(format!("  {reason}"))?,
            },
        }
        if round.status() == Status::AboutToGiveUp {
            console.warn(ONCE_MORE)?;
        }
    }
    Ok(round)
}

pub(super) fn tell_ending(console: &Console, round: &Round) -> Result {
    let Some(secret) = round.revealed() else { return Ok(()) };
    let tries = count(round.turns().len(), "tentativa");
    match round.status() {
        Status::Won => console.say_in(GOOD, format!("Você acertou {secret} em {tries}!")),
        Status::OutOfTime => console.say(format!("O tempo acabou. O número era {secret}.")),
        _ => console.say(format!("Você desistiu. O número era {secret}.")),
    }
}

fn finish(console: &Console, app: &App, round: &Round) -> Result {
    tell_ending(console, round)?;
    if round.status() != Status::Won {
        return console.say_in(FAINT, "Esta rodada não conta para o recorde.");
    }
    let guesses = round.turns().len();
    match app.record_touros_win(round.level(), guesses)? {
        Some(best) if best < guesses => {
            console.say(format!("Seu recorde: {}.", count(best, "tentativa")))
        }
        Some(best) if best == guesses => console.say("Você igualou o seu recorde."),
        _ => console.say_in(GOOD, "Novo recorde!"),
    }
}
