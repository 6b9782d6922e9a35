//! How a duel ended, and the rematch.

use app::touros::{Board, DuelView, Ending, Phase, Rematch};
use maud::{Markup, html};

use crate::{
    layout::{Area, Page, announcement, problem, tiles},
    touros::{DUELS_URL, duel_url, review, score, turn_list},
};

const SCREEN: &str = "fim-do-duelo";

pub(super) fn page(duel: &DuelView, board: &Board, ending: &Ending) -> Markup {
    Page::new(Area::Touros, ending.headline, SCREEN).around(html! {
        section.card.awning.stack.centred.outcome.won[ending.is_won] data-round=(duel.token) {
            h1 { (ending.headline) }
            p { (ending.reason) " O número que você procurava era" }
            p #segredo { (tiles(ending.own.secret)) }
            @if let Some(better) = &ending.who_played_better {
                p #melhor.notice { (better) }
            }
            form.stack method="post" action=(duel_url(duel.token)) data-swap {
                (problem())
                (rematch(duel))
                a href=(DUELS_URL) { "Outro duelo" }
            }
        }
        @if !ending.own.guesses.is_empty() {
            section.stack {
                h2 { "Seus palpites" }
                @if let Some(lesson) = ending.own.lesson() { p.notice { (lesson) } }
                @if ending.own.score.is_some() { (score::card(&ending.own)) }
                (review::guess_by_guess(&ending.own))
            }
        }
        @if !board.other_turns().is_empty() {
            section.stack {
                h2 { (board.other) ", atrás do seu " (board.own_secret) }
                (turn_list(board.other_turns()))
                @if ending.other.score.is_some() {
                    p { (ending.other.score_in_words()) }
                }
            }
        }
    })
}

pub(super) fn rematch_alone(duel: &DuelView) -> Markup {
    Page::new(Area::Touros, "Revanche", SCREEN).around(rematch(duel))
}

fn rematch(duel: &DuelView) -> Markup {
    let state =
        if matches!(duel.phase, Phase::Ended(_)) { duel.rematch } else { Rematch::NotAsked };
    let news = match state {
        Rematch::Asked => Some("A revanche já foi pedida."),
        Rematch::Off => Some("Desta vez não há revanche."),
        Rematch::NotAsked | Rematch::Begun => None,
    };
    html! {
        #revanche.stack data-pane="live" {
            @if state != Rematch::Off {
                button.primary.large name="acao" value="revanche" {
                    @if state == Rematch::NotAsked { "Revanche" } @else { "Ir para a revanche" }
                }
            }
            @if let Some(news) = news {
                p.streak { (news) }
                (announcement(news))
            }
            @if state == Rematch::Asked {
                button name="acao" value="cancelar" { "Não quero revanche" }
            }
        }
    }
}
