//! The ways back to the games that a player has left half done.

use app::touros::{DuelView, Origin, Phase, Unfinished};
use maud::{Markup, html};
use model::words::count;

use super::{challenge_url, duel_url, round_url};

/// Any more would push the page's own game off a phone's screen.
const IN_SIGHT: usize = 2;

pub(super) fn list(games: &[Unfinished]) -> Markup {
    let (first, rest) = games.split_at(games.len().min(IN_SIGHT));
    html! {
        @if !games.is_empty() {
            section.unfinished aria-label="Jogos por terminar" {
                @for game in first { (way_back(game)) }
                @if !rest.is_empty() {
                    details {
                        summary { "Mais " (count(rest.len(), "jogo")) " por terminar" }
                        .unfinished { @for game in rest { (way_back(game)) } }
                    }
                }
            }
        }
    }
}

fn way_back(game: &Unfinished) -> Markup {
    let (url, name, state) = match game {
        Unfinished::Duel(duel) => (duel_url(duel.token), "Duelo".into(), state_of(duel)),
        Unfinished::Challenge(stage) => {
            let state = format!("Segredo {} de {}", stage.number, stage.of);
            (challenge_url(stage.challenge), "Desafio".into(), state)
        }
        Unfinished::Round(round) => {
            let name = match round.origin {
                Origin::Day(day) => format!("Número de {}", day.in_words()),
                _ => "Rodada".into(),
            };
            let guesses = count(round.turns.len(), "palpite");
            (round_url(round.token), name, format!("{} dígitos, {guesses}", round.level.digits()))
        }
    };
    html! {
        a.notice href=(url) {
            span { strong { (name) } " " small { (state) } }
            " "
            span.button.small { "Continuar" }
        }
    }
}

fn state_of(duel: &DuelView) -> String {
    match &duel.phase {
        Phase::Playing(board) if board.is_own_turn() => {
            format!("{} espera o seu palpite", board.other)
        }
        Phase::Playing(board) => format!("Vez de {}", board.other),
        Phase::Choosing { other } => format!("{other} espera a revanche"),
        Phase::Waiting { other: Some(other), .. } => format!("Falta {other} aceitar a revanche"),
        _ => "Ninguém aceitou o convite ainda".into(),
    }
}
