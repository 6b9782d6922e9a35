//! A challenge: making one, joining it, and its scoreboard.

use app::{
    Player, Token,
    touros::{Attempt, LONGEST_NICKNAME, Score, Scoreboard, carried_challenge},
};
use axum::{Extension, extract::State, response::Redirect};
use maud::{Markup, html};
use model::words::count;
use serde::Deserialize;

use super::{challenge_url, invitation_link, level_choice, round_url, rules, share_button};
use crate::{
    Result, Shared, Site,
    form::{Filled, Named, Written, ticket, typed},
    layout::{Area, Page, hero, problem},
};

const LEAD: &str = "Todos tentam os mesmos números secretos, uma vez cada. \
                    Ganha quem descobrir todos com menos palpites.";

pub(super) async fn offer() -> Result {
    Ok(Page::new(Area::Touros, "Desafiar amigos", "novo-desafio").around(html! {
        (hero("Desafiar amigos", LEAD))
        form.card.awning.stack method="post" action="/touros/desafio" data-swap {
            (ticket()?)
            (level_choice())
            (problem())
            button.primary.large { "Criar o desafio" }
        }
    }))
}

#[derive(Deserialize)]
pub(super) struct NewChallenge {
    ficha: Written<Token>,
    digitos: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Entrant {
    nome: String,
}

pub(super) async fn create(
    State(site): Shared,
    Filled(form): Filled<NewChallenge>,
) -> Result<Redirect> {
    let (ticket, level) = (form.ficha.0, typed(&form.digitos)?);
    if !site.has_visitors() {
        return Ok(Redirect::to(&challenge_url(carried_challenge(ticket, level))));
    }
    let challenge = site.write_for_player(move |app| app.create_challenge(ticket, level)).await?;
    Ok(Redirect::to(&challenge_url(challenge)))
}

pub(super) async fn play(
    State(site): Shared,
    Named(challenge): Named,
    Extension(player): Extension<Player>,
    Filled(form): Filled<Entrant>,
) -> Result<Redirect> {
    let name = form.nome.trim().to_owned();
    let round = site.write_for_player(move |app| app.play_challenge(challenge, player, &name));
    Ok(Redirect::to(&round.await?.map_or(challenge_url(challenge), round_url)))
}

pub(super) async fn show(
    State(site): Shared,
    Named(challenge): Named,
    Extension(player): Extension<Player>,
) -> Result {
    if !site.has_visitors() {
        site.write_for_player(move |app| app.take_carried_challenge(challenge)).await?;
    }
    let board = site.run_for_player(move |app| app.scoreboard(challenge, player)).await?;
    Ok(Page::new(Area::Touros, "Desafio de Touros e vacas", "desafio").around(html! {
        .hero {
            h1 { "Desafio" }
            p {
                (board.secrets) " números secretos de " (board.level.digits())
                " dígitos, os mesmos para todos, uma vez cada."
            }
        }
        @if !board.scores.iter().any(|score| score.is_own) { (rules::in_short()) }
        (invitation(&site, challenge, &board))
        section #placar.stack data-pane {
            h2 { "Placar" }
            (scores(&board))
        }
        section.card.stack {
            h2 { "Chame os amigos" }
            (invitation_link(&site, &challenge_url(challenge)))
            @if !site.has_visitors() {
                p.quiet { "Cada um joga no seu aparelho, e no fim manda o resultado aos outros." }
            }
        }
    }))
}

fn result_to_share(site: &Site, challenge: Token, own: &Score) -> Markup {
    let (found, secrets) = (own.found(), own.attempts.len());
    let guesses = count(own.guesses(), "palpite");
    let result = format!("{found} de {secrets} números, com {guesses}");
    let link = site.link_for_others(&challenge_url(challenge)).unwrap_or_default();
    html! {
        p.centred { "Você já jogou este desafio: descobriu " (result) "." }
        (share_button(&format!("Desafio de Touros e vacas: descobri {result}. E você?\n{link}")))
    }
}

fn invitation(site: &Site, challenge: Token, board: &Scoreboard) -> Markup {
    let own = board.scores.iter().find(|score| score.is_own);
    html! {
        form.card.awning.stack method="post" action=(challenge_url(challenge)) data-swap {
            @match own.map(|own| (own, own.next())) {
                None => {
                    label.field {
                        "Seu nome, para o placar"
                        input name="nome" maxlength=(LONGEST_NICKNAME) autocomplete="nickname";
                    }
                    (problem())
                    button.primary.large { "Aceitar o desafio" }
                }
                Some((_, Some(next))) => {
                    (problem())
                    button.primary.large { "Continuar: segredo " (next) " de " (board.secrets) }
                }
                Some((own, None)) => {
                    (result_to_share(site, challenge, own))
                    a.centred href="/touros/desafio" { "Criar outro" }
                }
            }
        }
    }
}

fn scores(board: &Scoreboard) -> Markup {
    if board.scores.is_empty() {
        return html! {
            p.empty { "Ninguém jogou ainda. Comece você, e mande o link aos amigos." }
        };
    }
    html! {
        table {
            thead {
                tr {
                    th { "Jogador" }
                    @for number in 1..=board.secrets { th.number { (number) "º" } }
                    th.number { "Total" }
                }
            }
            tbody {
                @for score in &board.scores {
                    tr.own[score.is_own] {
                        th scope="row" {
                            span.place { (score.place) } " " (score.name)
                            @if score.is_own { " " small { "(você)" } }
                        }
                        @for attempt in &score.attempts {
                            td.number {
                                @match attempt {
                                    Attempt::Won(guesses) => (guesses),
                                    Attempt::GaveUp => span role="img" aria-label="desistiu" { "✕" },
                                    Attempt::Playing => span role="img" aria-label="jogando" { "…" },
                                    Attempt::NotStarted => {}
                                }
                            }
                        }
                        td.number { strong { (score.guesses()) } }
                    }
                }
            }
        }
        p.quiet { "Vem na frente quem descobriu mais números; depois, quem gastou menos palpites." }
    }
}
