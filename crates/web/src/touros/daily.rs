//! The day's number: today's, or an earlier day's.

use app::{
    Player,
    touros::{Origin, RoundView, Unfinished, playable_day},
};
use axum::{Extension, extract::State, response::Redirect};
use jiff::Timestamp;
use maud::{Markup, html};
use model::{Day, words::count};
use quermesse_touros::{Level, Status};
use serde::Deserialize;

use super::{DAILY_URL, LEVELS, PROGRESS_URL, progress, round_url, rules, unfinished};
use crate::{
    Result, Shared,
    form::{Filled, hidden, optional, typed},
    layout::{Area, Page, problem},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    data: String,
    digitos: String,
}

pub(super) async fn show(
    State(site): Shared,
    Extension(player): Extension<Player>,
    Filled(form): Filled<Wanted>,
) -> Result {
    let now = Timestamp::now();
    let (day, today) = (playable_day(optional(&form.data)?, now)?, Day::at(now));
    let rounds = site.run_for_player(move |app| {
        let of_level = |level| app.round_of_day(player, day, level);
        let rounds = LEVELS.into_iter().map(of_level).collect::<app::Result<Vec<_>>>()?;
        Ok((rounds, app.unfinished_touros(player, now)?))
    });
    let (rounds, mut of_other_days) = rounds.await?;
    of_other_days.retain(|game| {
        matches!(game, Unfinished::Round(round) if matches!(round.origin, Origin::Day(other) if other != day))
    });
    let earlier = (day < today).then_some(day);
    Ok(Page::new(Area::Touros, "Número do dia", "dia").around(html! {
        .hero {
            h1 { "Número do dia" }
            p {
                strong { (day.in_words()) } ". "
                @if earlier.is_some() {
                    "Este dia já passou, e não conta para a sequência. "
                    a href=(DAILY_URL) { "Jogar o de hoje" }
                } @else {
                    "O mesmo para todo mundo, uma vez só. Muda à meia-noite de Brasília."
                }
            }
        }
        @if of_other_days.is_empty() { (rules::in_short()) } @else { (unfinished::list(&of_other_days)) }
        @for (level, round) in LEVELS.into_iter().zip(&rounds) {
            (offer(level, earlier, round.as_ref()))
        }
        a.button href=(PROGRESS_URL) { "Meu progresso" }
        details.card {
            summary { "Jogar um dia que passou" }
            form.stack action=(DAILY_URL) {
                label.field {
                    "Dia"
                    input type="date" name="data" required value=(day.previous()) max=(today);
                }
                button { "Abrir esse dia" }
            }
        }
    }))
}

/// Today's form names no day, so a page left open over midnight starts the new one.
fn offer(level: Level, earlier: Option<Day>, round: Option<&RoundView>) -> Markup {
    html! {
        form.card.stack.centred method="post" action=(DAILY_URL) data-swap {
            h2 { (level.digits()) " dígitos" }
            (hidden("digitos", level.digits()))
            @if let Some(day) = earlier {
                (hidden("data", day))
            } @else {
                (progress::streak(level, None))
            }
            (problem())
            @match round {
                None => button.primary.large { "Jogar com " (level.digits()) " dígitos" },
                Some(round) if round.ended.is_none() => {
                    a.button.primary.large href=(round_url(round.token)) { "Continuar" }
                }
                Some(round) => {
                    a.button href=(round_url(round.token)) {
                        @if round.status == Status::Won {
                            "Você acertou em " (count(round.turns.len(), "tentativa"))
                        } @else {
                            "Você desistiu; ver o número"
                        }
                    }
                }
            }
        }
    }
}

pub(super) async fn start(
    State(site): Shared,
    Extension(player): Extension<Player>,
    Filled(form): Filled<Wanted>,
) -> Result<Redirect> {
    let (day, level) = (optional(&form.data)?, typed(&form.digitos)?);
    let round =
        site.write_for_player(move |app| app.start_day(player, day, level, Timestamp::now()));
    Ok(Redirect::to(&round_url(round.await?.token)))
}
