//! How a duel ended, and the rematch.

use app::touros::{Board, DuelView, Ending, Phase};
use maud::{Markup, html};

use crate::{
    form::hidden,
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
                (hidden("acao", "revanche"))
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
    let is_offered = duel.has_rematch && matches!(duel.phase, Phase::Ended(_));
    html! {
        #revanche.stack data-pane="live" {
            button.primary.large {
                @if is_offered { "Ir para a revanche" } @else { "Revanche" }
            }
            @if is_offered {
                p.streak { "A revanche já foi pedida." }
                (announcement("A revanche foi pedida."))
            }
        }
    }
}
