//! The big screen's page.

use axum::extract::State;
use maud::{Markup, html};

use super::{Event, Feeds, screen_page::live_pane};
use crate::app::bingo::Audience;
use crate::web::{
    Result, Shared,
    layout::{Area, Page},
};

pub(super) async fn show(State(site): Shared, Event(event): Event) -> Result {
    let views = Feeds::of(&site, event.clone()).await?.views();
    let content = body(&views.audience, site.address.url_for_others().as_deref(), false);
    Ok(Page::new(Area::Screen, views.audience.title.as_str(), "telao").around(content))
}

/// `site` is where phones can reach the server, if they can.
pub(in crate::web) fn body(audience: &Audience, site: Option<&str>, speaks: bool) -> Markup {
    html! {
        #vivo
            data-stream={ "/bingo/" (audience.event) "/telao/ao-vivo" }
            data-now=(jiff::Timestamp::now().as_millisecond())
        { (live_pane(audience, site)) }
        .screen-controls {
            button #voz.small type="button" aria-pressed=(speaks) hidden { "Voz" }
            @if !audience.has_words {
                button #apelidos.small type="button" aria-pressed="true" hidden { "Apelidos" }
            }
            button #ordem.small type="button" aria-pressed="false" {
                (if audience.has_words { "O que já saiu" } else { "Bolas na ordem" })
            }
            button #tela-cheia.small type="button" { "Tela cheia" }
        }
    }
}
