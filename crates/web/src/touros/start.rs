//! The start screen.

use app::{
    Player, Token,
    touros::{RoundView, Timer},
};
use axum::{Extension, extract::State, response::Redirect};
use jiff::Timestamp;
use maud::{Markup, html};
use model::words::{clock, count};
use quermesse_touros::{Level, Status};
use serde::Deserialize;

use super::{
    DAILY_URL, DUELS_URL, LEVELS, PROGRESS_URL, level_choice, round_url, rules, unfinished,
};
use crate::{
    Result, Shared,
    form::{Filled, Written, optional, ticket, typed},
    layout::{Area, Page, hero, problem},
};

const LEAD: &str = "Pensei em um número de dígitos diferentes. Em quantos palpites você descobre?";

pub(super) async fn show(State(site): Shared, Extension(player): Extension<Player>) -> Result {
    let (last, games) = site
        .run_for_player(move |app| {
            Ok((app.last_touros_round(player)?, app.unfinished_touros(player, Timestamp::now())?))
        })
        .await?;
    let [three, four] = LEVELS.map(|level| level.usual_time_limit().as_secs() / 60);
    Ok(Page::new(Area::Touros, "Touros e vacas", "touros").around(html! {
        (hero("Touros e vacas", LEAD))
        (unfinished::list(&games))
        form.card.awning.stack method="post" action="/touros" data-swap {
            (ticket()?)
            (level_choice())
            label.field {
                "Cronômetro"
                select name="tempo" {
                    option value="" { "Desligado" }
                    option value="padrao" { "Ligado: " (three) " min, ou " (four) " com 4 dígitos" }
                    @for minutes in [1, 2, 3, 5, 10, 15] {
                        option value=(minutes * 60) {
                            (clock(std::time::Duration::from_secs(minutes * 60))) " min"
                        }
                    }
                }
            }
            (problem())
            button.primary.large { "Começar" }
            p #recordes.quiet.centred {}
            @if let Some(round) = last.as_ref().filter(|round| round.ended.is_some()) {
                (last_result(round))
            }
        }
        (rules::legend())
        nav.links aria-label="Mais" {
            a.button href="/touros/guia" { "Como jogar" }
            a.button href=(DAILY_URL) { "Número do dia" }
            a.button href=(DUELS_URL) { "Duelo" }
            a.button href=(super::guessing::URL) { "Eu penso, você adivinha" }
            a.button href="/touros/desafio" { "Desafiar amigos" }
            a.button href=(PROGRESS_URL) { "Meu progresso" }
        }
    }))
}

/// The way to a result whose reply never came.
fn last_result(round: &RoundView) -> Markup {
    html! {
        a.quiet.centred href=(round_url(round.token)) {
            "Ver a sua última rodada"
            @if round.status == Status::Won {
                ", ganha em " (count(round.turns.len(), "tentativa"))
            }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct NewRound {
    ficha: Written<Token>,
    digitos: String,
    #[serde(default)]
    tempo: String,
}

pub(super) async fn begin(
    State(site): Shared,
    Extension(player): Extension<Player>,
    Filled(form): Filled<NewRound>,
) -> Result<Redirect> {
    let (ticket, level) = (form.ficha.0, typed::<Level>(&form.digitos)?);
    let timer = match form.tempo.as_str() {
        "padrao" => Some(level.usual_time_limit()),
        seconds => optional(seconds)?.map(Timer::length),
    };

    let round = site.write_for_player(move |app| app.start_touros(player, ticket, level, timer));
    Ok(Redirect::to(&round_url(round.await?)))
}
