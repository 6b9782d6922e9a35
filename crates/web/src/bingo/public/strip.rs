//! A strip on a transparent page, to lay over a live stream.

use axum::extract::{RawQuery, State};
use maud::html;

use super::{Event, Feeds, strip_page::live_pane};
use crate::{
    Result, Shared,
    layout::{Area, Page},
};

pub(super) async fn show(
    State(site): Shared,
    Event(event): Event,
    RawQuery(query): RawQuery,
) -> Result {
    let has_a_board = query.is_some_and(|query| query.starts_with("painel"));
    let views = Feeds::of(&site, event.clone()).await?.views();
    Ok(Page::new(Area::Strip, views.audience.title.as_str(), "faixa").around(html! {
        h1.unseen { (views.audience.title) }
        #vivo.boarded[has_a_board] data-stream={ "/bingo/" (event) "/faixa/ao-vivo" } { (live_pane(&views.audience)) }
    }))
}
