//! The keys of the organiser and of helpers: a private link sets a cookie, which all else needs.

use app::{
    Token,
    bingo::{
        Actor,
        book::{self, REVOKED},
    },
};
use axum::{
    extract::{Request, State},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::{CookieJar, Query};
use model::EventName;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::place::{HELPERS_HOME, HOME};
use crate::{Failure, Result, Shared, Site, bingo::public::Event, error::explain, player::lasting};

const COOKIE: &str = "organizador";
const HELPERS_COOKIE: &str = "ajudante";

/// With `to_the_stalls`, the link goes on to the home page once the cookie is set.
pub fn entrance_link(site: &str, key: Token, to_the_stalls: bool) -> String {
    format!("{site}{HOME}?chave={key}{}", if to_the_stalls { "&barracas=1" } else { "" })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entrance {
    chave: String,
    barracas: Option<String>,
}

pub(super) async fn check(
    State(site): Shared,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    // Digests are compared, so that the time taken says nothing about the key.
    let is_key = |text: &str| Sha256::digest(text) == Sha256::digest(site.key.to_string());
    let query = Query::<Entrance>::try_from_uri(request.uri()).unwrap_or_default();
    if request.method().is_safe() && is_key(&query.chave) {
        // Redirecting takes the key out of the address bar, which may be on the projector.
        let onward = Redirect::to(if query.barracas.is_some() { "/" } else { HOME });
        Ok((cookies.add(lasting(COOKIE, site.key, HOME)), onward).into_response())
    } else if cookies.get(COOKIE).is_some_and(|cookie| is_key(cookie.value())) {
        request.extensions_mut().insert(Actor::Organiser);
        Ok(Failure::for_staff(next.run(request).await, Actor::Organiser, HOME))
    } else {
        Err(Failure::new(
            StatusCode::FORBIDDEN,
            "Esta parte é só de quem organiza. Abra o link do organizador, \
             que aparece na janela do programa.",
        ))
    }
}

/// A helper's key is looked up at every request, so that revoking it works at once.
pub(super) async fn check_helper(
    State(site): Shared,
    Event(event): Event,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let query = Query::<Entrance>::try_from_uri(request.uri()).unwrap_or_default();
    let is_arriving = request.method().is_safe() && !query.chave.is_empty();
    let kept = cookies.get(HELPERS_COOKIE).map(|cookie| cookie.value()).unwrap_or_default();
    let revoked = || Failure::new(StatusCode::FORBIDDEN, REVOKED);
    let key: Token =
        if is_arriving { &query.chave } else { kept }.parse().map_err(|_| revoked())?;
    let actor = helper_with(&site, event.clone(), key).await?.ok_or_else(revoked)?;
    let own_page = format!("{HELPERS_HOME}/{event}");
    if is_arriving {
        return Ok((cookies.add(lasting(HELPERS_COOKIE, key, &own_page)), Redirect::to(&own_page))
            .into_response());
    }
    request.extensions_mut().insert(actor);
    request.extensions_mut().insert(key);
    Ok(Failure::for_staff(explain(next.run(request).await).await, actor, &own_page))
}

/// Not on the organiser's threads, since anyone may try a key.
pub(super) async fn helper_with(
    site: &Site,
    event: EventName,
    key: Token,
) -> Result<Option<Actor>> {
    site.run_for_player(move |app| app.look(&event, |event| book::helper_with(event, key))).await
}
