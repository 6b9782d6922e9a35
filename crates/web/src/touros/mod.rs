//! Touros e vacas in the browser.

mod challenge;
mod comparison;
mod daily;
mod desk;
mod duel;
mod guessing;
mod guide;
mod progress;
mod result;
mod review;
mod round;
mod rules;
mod score;
mod start;
mod stranger;
mod unfinished;

use std::sync::Arc;

use app::{Token, touros::Origin};
use axum::{Router, routing::get};
use maud::{Markup, html};
use quermesse_touros::{Clue, Level, Turn};

pub(super) use self::review::Reviews;
use super::{
    Site,
    layout::{choice, link_to_share, name_and_detail, tiles},
};

const DAILY_URL: &str = "/touros/dia";
const DUELS_URL: &str = "/touros/duelo";
const PROGRESS_URL: &str = "/touros/progresso";
const LEVELS: [Level; 2] = [Level::Three, Level::Four];

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/touros", get(start::show).post(start::begin))
        .route("/touros/guia", get(guide::show))
        .route("/touros/rodada/{token}", get(round::show).post(round::play))
        .route("/touros/rodada/{token}/revisao", get(review::show))
        .route(DAILY_URL, get(daily::show).post(daily::start))
        .route(PROGRESS_URL, get(progress::show).post(progress::show))
        .route(guessing::URL, get(guessing::show))
        .route("/touros/desafio", get(challenge::offer).post(challenge::create))
        .route("/touros/desafio/{token}", get(challenge::show).post(challenge::play))
        .merge(duel::routes())
}

fn round_url(round: Token) -> String {
    format!("/touros/rodada/{round}")
}

fn challenge_url(challenge: Token) -> String {
    format!("/touros/desafio/{challenge}")
}

fn duel_url(duel: Token) -> String {
    format!("{DUELS_URL}/{duel}")
}

/// Where someone else can play the same game.
fn url_of(origin: Origin) -> String {
    match origin {
        Origin::Chance => "/touros".into(),
        Origin::Challenge(stage) => challenge_url(stage.challenge),
        Origin::Day(day) => format!("{DAILY_URL}?data={day}"),
    }
}

fn invitation_link(site: &Site, path: &str) -> Markup {
    let link = site.link_for_others(path);
    html! {
        (link_to_share(link.as_ref().unwrap_or(&(site.reach().own_url + path))))
        @if link.is_none() {
            p.quiet {
                "Por enquanto o link só abre neste computador. Para os celulares entrarem, "
                a href="/organizador" { "libere a rede" }
                "."
            }
        }
    }
}

/// The text stays out of sight unless it has to be copied.
fn share_button(text: &str) -> Markup {
    html! {
        button type="button" data-share="resumo" { "Compartilhar o resultado" }
        textarea #resumo
            hidden
            readonly
            rows=(text.lines().count().min(10) + 2)
            aria-label="Resultado, sem o número secreto"
        { (text) }
    }
}

fn level_choice() -> Markup {
    html! {
        fieldset.choices {
            legend { "Quantos dígitos?" }
            @for (level, name) in LEVELS.into_iter().zip(["clássico", "mais difícil"]) {
                @let label = name_and_detail(format!("{} dígitos", level.digits()), name);
                (choice("digitos", level.digits(), level == Level::default(), label))
            }
        }
    }
}

/// The words carry the clue; the pegs repeat it for the eye.
fn clue(clue: Clue) -> Markup {
    html! {
        span.clue {
            span.pegs aria-hidden="true" {
                @for _ in 0..clue.bulls() { i.bull {} }
                @for _ in 0..clue.cows() { i.cow {} }
                @if clue.bulls() + clue.cows() == 0 { i.miss {} }
            }
            (clue)
        }
    }
}

fn turn_list(turns: &[Turn]) -> Markup {
    html! {
        ol.turns aria-label="Palpites" {
            @for turn in turns {
                li { (tiles(turn.guess())) " " (clue(turn.clue())) }
            }
        }
    }
}
