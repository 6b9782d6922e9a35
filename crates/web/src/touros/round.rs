//! A round in play.

use app::{
    Player,
    touros::{Opened, Origin, Review, RoundMove, RoundView},
};
use axum::{Extension, extract::State};
use maud::{Markup, html};
use model::words::clock;
use quermesse_touros::Status;
use serde::Deserialize;

use super::{challenge_url, desk::Desk, result, review, round_url, stranger::somebody_elses};
use crate::{
    Failure, Result, Shared, Site,
    form::{Filled, Named},
    layout::{Area, Page},
};

pub(super) async fn show(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
) -> Result {
    let mut round = match site.run_for_player(move |app| app.touros_round(token, player)).await? {
        Opened::Own(round) => round,
        Opened::Others(origin) => return Ok(somebody_elses(origin)),
    };
    // Loading the page is another action, so giving up starts over.
    if round.status == Status::AboutToGiveUp {
        round.status = Status::Open;
    }
    let review = match round.ended.as_ref().filter(|_| round.status == Status::Won) {
        Some(won) => Some(review::of(&site, won).await?),
        None => None,
    };
    page(&site, &round, review.as_ref())
}

#[derive(Deserialize)]
pub(super) struct Play {
    #[serde(default)]
    palpite: String,
    vistos: Option<usize>,
    /// Which of the two steps of giving up.
    desistir: Option<u8>,
}

pub(super) async fn play(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
    Filled(form): Filled<Play>,
) -> Result {
    let action = match form.desistir {
        None => RoundMove::Guess { text: form.palpite, seen: form.vistos },
        Some(1) => RoundMove::AskToGiveUp,
        Some(2) => RoundMove::GiveUp,
        _ => return Err(Failure::malformed()),
    };
    let round = site.write_for_player(move |app| app.play_touros(token, player, &action)).await?;
    // No guess waits for a review: the page asks for the result anew, and gets the score then.
    page(&site, &round, None)
}

fn page(site: &Site, round: &RoundView, review: Option<&Review>) -> Result {
    if let Some(secret) = round.ended.as_ref().and_then(|ended| ended.revealed()) {
        return result::page(site, round, secret, review);
    }
    let (url, level) = (round_url(round.token), round.level);
    let desk = Desk { game: round.token, url: &url, level, turns: &round.turns, may_guess: true };
    Ok(Page::new(Area::Touros, "Touros e vacas", "rodada").around(html! {
        .round-bar {
            h1 {
                @match round.origin {
                    Origin::Chance => { (level.digits()) " dígitos" }
                    Origin::Day(day) => (day.in_words()),
                    Origin::Challenge(stage) => { "Segredo " (stage.number) " de " (stage.of) }
                }
            }
            @if let Origin::Challenge(stage) = round.origin {
                a href=(challenge_url(stage.challenge)) { "Placar" }
            }
            @if let Some(left) = round.time_left {
                span #relogio.clock role="timer" data-left=(left.as_millis()) { (clock(left)) }
            }
            (give_up(&url, round))
        }
        (desk.guesses())
        (desk.tools())
    }))
}

/// Where there is only one try, a double tap does not count as the two steps.
fn give_up(url: &str, round: &RoundView) -> Markup {
    let is_armed = round.status == Status::AboutToGiveUp;
    html! {
        form #desistir method="post" action=(url) {
            button #botao-desistir.small.danger[is_armed]
                name="desistir"
                value=(if is_armed { 2 } else { 1 })
                data-twice[matches!(round.origin, Origin::Chance)]
            {
                @if is_armed { "Desistir mesmo?" } @else { "Desistir" }
            }
        }
    }
}
