//! Jogo do Bixo in the browser.

mod bet_form;
mod long_run;
mod spelling;
mod table;

use std::sync::Arc;

use app::{
    Player, Token,
    bixo::{GameView, Kind},
    random_token,
};
use axum::{
    Extension, Router,
    extract::State,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use maud::html;
use serde::Deserialize;

use super::{
    Result, Shared, Site,
    form::{Filled, Named, Written, hidden, optional, ticket},
    layout::{Area, Page, hero, problem},
};

const LEAD: &str = "Três milhares saem a cada aposta. O dinheiro é de mentira; as chances, não.";

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/bixo", get(resume).post(start))
        .route("/bixo/jogo/{token}", get(show).post(play))
}

fn game_url(game: Token) -> String {
    format!("/bixo/jogo/{game}")
}

#[derive(Deserialize)]
struct Chart {
    #[serde(default)]
    grafico: String,
}

#[derive(Deserialize)]
struct NewGame {
    ficha: Written<Token>,
    #[serde(default)]
    semente: String,
}

async fn resume(
    site: Shared,
    Extension(player): Extension<Player>,
    chart: Filled<Chart>,
) -> Result<Response> {
    let last = site.run_for_player(move |app| app.last_bixo_game(player.id)).await?;
    show(site, Named(last.map_or_else(random_token, Ok)?), Extension(player), chart).await
}

async fn start(
    State(site): Shared,
    Extension(player): Extension<Player>,
    Filled(form): Filled<NewGame>,
) -> Result<Redirect> {
    let game =
        site.write_for_player(move |app| app.start_bixo(form.ficha.0, player, &form.semente));
    Ok(Redirect::to(&game_url(game.await?)))
}

async fn show(
    State(site): Shared,
    Named(game): Named,
    Extension(player): Extension<Player>,
    Filled(chart): Filled<Chart>,
) -> Result<Response> {
    // The trinca's edge is too small to show the house winning.
    let charted = optional(&chart.grafico)?.unwrap_or(Kind::Grupo);
    Ok(match site.run_for_player(move |app| app.bixo_game(game, player)).await? {
        Some(view) => page(game, &view, charted)?.into_response(),
        None => Redirect::to("/bixo").into_response(),
    })
}

async fn play(
    State(site): Shared,
    Named(game): Named,
    Extension(player): Extension<Player>,
    Filled(form): Filled<bet_form::Play>,
) -> Result<Redirect> {
    let (seen, action) = (form.jogadas, form.wanted()?);
    site.write_for_player(move |app| app.play_bixo(game, player, seen, &form.ficha, action))
        .await?;
    Ok(Redirect::to(&game_url(game)))
}

fn page(token: Token, game: &GameView, charted: Kind) -> Result {
    let url = game_url(token);
    // Another game is another screen, since every form names its game.
    Ok(Page::new(Area::Bixo, "Jogo do Bixo", &url).around(html! {
        (hero("Jogo do Bixo", LEAD))
        // The draw is right under the button, so that a short screen shows both.
        .columns { (bet_form::show(&url, game)?) (table::last_draw(game)) }
        .columns {
            .stack { (bet_form::all_odds()?) (table::history(game)) }
            (long_run::show(&url, charted)?)
        }
        (settings(&url, game)?)
    }))
}

fn settings(url: &str, game: &GameView) -> Result {
    Ok(html! {
        details.card {
            summary { "Novo jogo, semente e depuração" }
            .columns {
                form #novo.stack method="post" action="/bixo" data-swap {
                    span #ficha data-pane hidden { (ticket()?) }
                    p #semente-em-uso {
                        @match &game.chosen_seed {
                            Some(seed) => { "Este jogo usa a semente " strong { (seed) } "." }
                            None => "Este jogo usa uma semente sorteada, que fica em segredo.",
                        }
                    }
                    label.field {
                        "Semente do próximo jogo (opcional)"
                        input name="semente" autocomplete="off";
                        small { "A mesma semente dá os mesmos sorteios que o jogo do terminal." }
                    }
                    (problem())
                    button #botao-novo { "Novo jogo, com saldo zero" }
                }
                form #depurar.stack method="post" action=(url) data-swap {
                    p {
                        "O modo de depuração mostra o sorteio antes da aposta. "
                        "Ligar ou desligar gasta um sorteio, como no terminal."
                    }
                    (problem())
                    #depuracao.stack data-pane {
                        (ticket()?)
                        (hidden("jogadas", game.moves))
                        button #botao-depurar name="depurar" value="1" {
                            @if game.preview.is_some() { "Desligar" } @else { "Ligar" }
                            " a depuração"
                        }
                    }
                }
            }
        }
    })
}
