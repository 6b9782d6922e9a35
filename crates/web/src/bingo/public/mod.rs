//! The public side of a bingo: the big screen, the phones, and the state as JSON.

mod api;
mod interludes;
mod live;
mod own_card;
mod phone;
mod phone_page;
mod picture;
mod scenes;
mod screen;
mod screen_page;
mod speech;
mod strip;
mod strip_page;
mod tries;

use std::{convert::Infallible, sync::Arc};

use app::bingo::{OpenEvent, PublicEvent};
use axum::{
    Router,
    body::Body,
    extract::{FromRequestParts, RawPathParams, State},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use futures_util::StreamExt;
use model::EventName;

pub(crate) use self::{
    live::{Channel, Feeds, console_version, unstored_version},
    screen::{halls_body as big_screen, show_to_the_hall as halls_screen},
    tries::Tries,
};
use super::pictures;
use crate::{Failure, Result, Shared, Site};

pub(crate) fn routes(site: &Site) -> Router<Arc<Site>> {
    let for_the_hall = Router::new()
        .route("/bingo/{event}/telao", get(screen::show))
        .route("/bingo/{event}/telao/ao-vivo", stream(Channel::Screen))
        .route("/bingo/{event}/imagem/{id}", get(picture::serve));
    if !site.has_visitors() {
        return for_the_hall;
    }
    for_the_hall
        .route("/bingo/{event}", get(phone::show).post(phone::act))
        .route("/bingo/{event}/ao-vivo", stream(Channel::Phone))
        .route("/bingo/{event}/faixa", get(strip::show))
        .route("/bingo/{event}/faixa/ao-vivo", stream(Channel::Strip))
        .route("/api/bingo/{event}", get(state))
        .route("/api/bingo/{event}/eventos", stream(Channel::Json))
}

/// The event that an address names.
pub(crate) struct Event(pub(crate) EventName);

impl<S: Send + Sync> FromRequestParts<S> for Event {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = RawPathParams::from_request_parts(parts, state).await.ok();
        let name = path.and_then(|path| path.iter().next()?.1.parse().ok());
        name.map(Self).ok_or_else(Failure::not_found)
    }
}

/// What someone with no key may see. With a public address, that is anyone on the internet.
fn without_a_key<'a>(site: &Site, event: &OpenEvent<'a>) -> PublicEvent<'a> {
    if site.reach().is_public() { event.for_strangers() } else { event.for_the_hall() }
}

/// The route that follows one channel of an event.
pub(crate) fn stream(channel: Channel) -> MethodRouter<Arc<Site>> {
    get(move |State(site): Shared, Event(event)| async move {
        follow_while(&site, event, channel, || std::future::ready(true)).await
    })
}

/// A stream of server-sent events, which a host may relay through a WebSocket. It ends at the first update for which `may_go_on` says no.
pub(crate) async fn follow_while<F: Future<Output = bool> + Send + 'static>(
    site: &Arc<Site>,
    event: EventName,
    channel: Channel,
    may_go_on: impl Fn() -> F + Send + 'static,
) -> Result<Response> {
    let updates = Feeds::of(site, event).await?.updates(channel).take_while(move |_| may_go_on());
    let headers = [
        ("content-type", "text/event-stream"),
        // Or nginx would hold the balls back.
        ("x-accel-buffering", "no"),
    ];
    Ok((headers, Body::from_stream(updates.map(Ok::<_, Infallible>))).into_response())
}

async fn state(State(site): Shared, Event(event): Event) -> Response {
    let (status, json) = match Feeds::of(&site, event).await {
        Ok(feed) => (axum::http::StatusCode::OK, feed.views().json.clone()),
        Err(failure) => failure.into_json(),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}
