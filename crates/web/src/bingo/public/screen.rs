//! The big screen's page.

use app::bingo::{
    OpenEvent,
    views::{self, Audience},
};
use axum::extract::State;
use maud::{Markup, html};

use super::{Event, Feeds, screen_page::live_pane};
use crate::{
    Result, Shared,
    layout::{Area, Page},
};

pub(super) async fn show(State(site): Shared, Event(event): Event) -> Result {
    let views = Feeds::of(&site, event).await?.views();
    let content = body("/bingo", &views.audience, site.reach().url.as_deref(), false);
    Ok(page(&views.audience, content))
}

/// With whole names, so its route is the console's.
pub(crate) async fn show_to_the_hall(State(site): Shared, Event(event): Event) -> Result {
    let read = |event: &OpenEvent| views::audience_with_ranking(&event.for_the_hall());
    let audience = site.run(move |app| app.look(&event, read)).await?;
    Ok(page(&audience, halls_body(&audience, site.reach().url.as_deref(), false)))
}

fn page(audience: &Audience, content: Markup) -> Markup {
    Page::new(Area::Screen, audience.title.as_str(), "telao").around(content)
}

/// `site` is where phones can reach the server, if they can.
pub(crate) fn halls_body(audience: &Audience, site: Option<&str>, speaks: bool) -> Markup {
    body("/organizador", audience, site, speaks)
}

fn body(home: &str, audience: &Audience, site: Option<&str>, speaks: bool) -> Markup {
    let is_slow = audience.meeting.is_some();
    let screen = match (speaks, is_slow) {
        (false, _) => "telao",
        (true, false) => "mesa",
        (true, true) => "grupo",
    };
    html! {
        #vivo
            data-stream={ (home) "/" (audience.event) "/telao/ao-vivo" }
            data-now=(jiff::Timestamp::now().as_millisecond())
        { (live_pane(audience, site)) }
        .screen-controls data-screen=(screen) {
            button #voz.small type="button" aria-pressed=(speaks) hidden { "Voz" }
            button #devagar.small type="button" aria-pressed=(is_slow) hidden { "Devagar" }
            button #repetir.small type="button" aria-keyshortcuts="R" hidden {
                "Repetir" span.with-a-keyboard { " (R)" }
            }
            @if !audience.kind.has_words() {
                button #apelidos.small type="button" aria-pressed="true" { "Apelidos" }
            }
            button #ordem.small type="button" aria-pressed="false" {
                (if audience.kind.has_words() { "O que já saiu" } else { "Bolas na ordem" })
            }
            button #tela-cheia.small type="button" { "Tela cheia" }
        }
    }
}
