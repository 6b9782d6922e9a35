//! The big screen's page.

use axum::extract::State;
use maud::html;

use super::{Event, Feeds, screen_page::live_pane};
use crate::web::{
    Result, Shared,
    layout::{Area, Page},
};

pub(super) async fn show(State(site): Shared, Event(event): Event) -> Result {
    let views = Feeds::of(&site, event.clone()).await?.views();
    Ok(Page::new(Area::Screen, views.audience.title.as_str(), "telao").around(html! {
        #vivo
            data-stream={ "/bingo/" (event) "/telao/ao-vivo" }
            data-now=(jiff::Timestamp::now().as_millisecond())
        { (live_pane(&views.audience, site.address.url_for_others().as_deref())) }
        .screen-controls {
            button #voz.small type="button" aria-pressed="false" hidden { "Voz" }
            button #apelidos.small type="button" aria-pressed="true" hidden { "Apelidos" }
            button #ordem.small type="button" aria-pressed="false" { "Bolas na ordem" }
            button #tela-cheia.small type="button" { "Tela cheia" }
        }
    }))
}
