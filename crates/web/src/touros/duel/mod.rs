//! A duel in the browser: its addresses, and which screen each person gets.

mod board;
mod ending;
mod seating;

use std::sync::Arc;

use app::{
    Player, Token,
    touros::{DuelMove, DuelView, Ending, Entry, Phase},
};
use axum::{Extension, Router, extract::State, response::Redirect, routing::get};
use jiff::Timestamp;
use serde::Deserialize;

use super::{DUELS_URL, duel_url, review, stranger::closed_duel};
use crate::{
    Failure, Result, Shared, Site,
    form::{Filled, Named, Written, optional, typed},
};

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route(DUELS_URL, get(seating::offer).post(create))
        .route("/touros/duelo/{token}", get(show).post(play))
        .route("/touros/duelo/{token}/revanche", get(rematch))
}

#[derive(Deserialize)]
struct NewDuel {
    ficha: Written<Token>,
    digitos: String,
    /// How the computer plays; blank for a person.
    contra: String,
    nome: String,
    segredo: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Play {
    acao: String,
    nome: String,
    segredo: String,
    palpite: String,
    vistos: Option<usize>,
}

async fn create(
    State(site): Shared,
    Extension(player): Extension<Player>,
    Filled(form): Filled<NewDuel>,
) -> Result<Redirect> {
    let (ticket, level, computer) = (form.ficha.0, typed(&form.digitos)?, optional(&form.contra)?);
    let entry = site.think(move || Entry::new(form.nome, &form.segredo, level, computer)).await?;
    let duel = site.write_for_player(move |app| {
        app.create_duel(player, ticket, computer, &entry, Timestamp::now())
    });
    Ok(Redirect::to(&duel_url(duel.await?)))
}

async fn view(site: &Site, token: Token, player: Player) -> Result<DuelView> {
    site.run_for_player(move |app| app.duel(token, player, Timestamp::now())).await
}

async fn show(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
) -> Result {
    let duel = view(&site, token, player).await?;
    Ok(match &duel.phase {
        Phase::Invited { host } => seating::invited(&duel, host),
        Phase::Choosing { other } => seating::choosing(&duel, other),
        Phase::Waiting { own_secret, other } => {
            seating::waiting(&site, token, *own_secret, other.as_deref())
        }
        Phase::Full => closed_duel(
            "Duelo de outras pessoas",
            "Os dois lugares já têm dono, e cada um só abre no navegador em que começou.",
        ),
        Phase::Lapsed => closed_duel(
            "O convite venceu",
            "Passou um dia sem que os dois jogassem. Ninguém perdeu.",
        ),
        Phase::CalledOff { by, was_a_rematch } => {
            let what = if *was_a_rematch { "não quis a revanche" } else { "cancelou o convite" };
            closed_duel("Duelo cancelado", &format!("{by} {what}."))
        }
        Phase::Playing(board) => board::page(&duel, board),
        Phase::Ended(board) => {
            let [own, other] = board.rounds();
            let reviews = [review::of(&site, own).await?, review::of(&site, other).await?];
            ending::page(&duel, board, &Ending::of(board, reviews))
        }
    })
}

/// The one part of the last screen that changes, without the cost of its reviews.
async fn rematch(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
) -> Result {
    Ok(ending::rematch_alone(&view(&site, token, player).await?))
}

async fn play(
    State(site): Shared,
    Named(token): Named,
    Extension(player): Extension<Player>,
    Filled(form): Filled<Play>,
) -> Result<Redirect> {
    let action = match form.acao.as_str() {
        "" => DuelMove::Guess { text: form.palpite, seen: form.vistos },
        "desistir" => DuelMove::Resign,
        "revanche" => DuelMove::Rematch,
        "cancelar" => DuelMove::CallOff,
        "entrar" => {
            let DuelView { level, computer, .. } = view(&site, token, player).await?;
            DuelMove::Sit(
                site.think(move || Entry::new(form.nome, &form.segredo, level, computer)).await?,
            )
        }
        _ => return Err(Failure::malformed()),
    };
    let next =
        site.write_for_player(move |app| app.play_duel(token, player, &action, Timestamp::now()));
    Ok(Redirect::to(&duel_url(next.await?)))
}
