//! `touros dia`.

use app::{
    App, Player,
    touros::{Review, RoundMove, RoundView, playable_day},
};
use clap::Args;
use jiff::Timestamp;
use model::Day;
use quermesse_touros::{Level, Round, Status};

use super::{
    review_after,
    round::{ONCE_MORE, explain, is_giving_up, tell_ending},
};
use crate::terminal::{Console, FAINT, Result, STRONG};

#[derive(Args)]
pub(super) struct Options {
    /// 3 (o padrão) ou 4
    #[arg(long = "digitos", value_name = "N", default_value = "3")]
    pub(super) level: Level,
    /// Um dia que já passou; não conta para a sequência
    #[arg(long = "data", value_name = "AAAA-MM-DD")]
    pub(super) day: Option<Day>,
}

pub(super) fn run(console: &Console, app: &App, Options { level, day }: Options) -> Result {
    let now = Timestamp::now();
    let day = playable_day(day, now)?;
    let mut view = app.start_day(Player::TERMINAL, Some(day), level, now)?;
    console.say_in(STRONG, format!("Touros e vacas: o número de {}", day.in_words()))?;
    match view.ended {
        Some(_) => console.say("Você já jogou este número; é uma vez só.")?,
        None => explain(console, level)?,
    }
    console.say("")?;
    for (number, turn) in (1..).zip(&view.turns) {
        console.say(format!("Palpite {number}: {}\n  {}", turn.guess(), turn.clue()))?;
    }
    let round = play(console, app, &mut view)?;
    tell_ending(console, &round)?;
    if view.outcome.is_none_or(|outcome| outcome.day.is_none()) {
        console.say_in(FAINT, "Um dia que já passou não conta para a sequência.")?;
    } else if let Some(streak) = app.terminal_progress(level, now)?.streak_in_words() {
        console.say(streak)?;
    }
    let review = Review::of(&round)?;
    review_after(console, &review)?;
    if round.status() == Status::Won {
        console.say(format!("\n{}", view.to_share(review.score)))?;
    }
    Ok(())
}

/// Each move is stored, so that leaving gives no second try.
fn play(console: &Console, app: &App, view: &mut RoundView) -> Result<Round> {
    let mut is_armed = false;
    loop {
        if let Some(round) = &view.ended {
            return Ok(round.clone());
        }
        let text = console.line(&format!("Palpite {}: ", view.turns.len() + 1))?;
        let action = match is_giving_up(&text) {
            true if is_armed => RoundMove::GiveUp,
            true => RoundMove::AskToGiveUp,
            false => RoundMove::Guess { text, seen: None },
        };
        is_armed = matches!(action, RoundMove::AskToGiveUp);
        let played = app.play_touros(view.token, Player::TERMINAL, &action);
        let Some(played) = console.survive(played.map_err(Into::into))? else { continue };
        for turn in &played.turns[view.turns.len()..] {
            console.say_in(STRONG, format!("  {}", turn.clue()))?;
        }
        if played.status == Status::AboutToGiveUp {
            console.warn(ONCE_MORE)?;
        }
        *view = played;
    }
}
