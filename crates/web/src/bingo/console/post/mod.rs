//! A helper's own page. It has the console's road, and only the forms of their role.

mod door;
mod hall;

use std::sync::Arc;

use app::{
    Token,
    bingo::{
        Actor, OpenEvent, PersonRef, Stamp, Subject,
        book::{self, Helper},
        seen,
        stock::Series,
    },
};
use axum::{Extension, Router, extract::State, middleware, response::Response, routing::get};
use maud::{Markup, html};
use model::{EventName, Role};

use super::{
    book::{entries::REVERSE, helpers::CLOSE_TILL},
    forms::{self, About, Filling, Form, PageForms},
    gate, page_at,
    place::{HELPERS_HOME, Tab},
    series_on_view, with_reply,
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::public::{Channel, Event, console_version, follow_while, unstored_version},
    layout::{Area, Page},
};

/// What a helper's page is drawn from.
struct HelperVisit<'a> {
    event: &'a OpenEvent<'a>,
    helper: Helper,
    series: Series,
    forms: PageForms,
    stamp: Stamp,
}

impl HelperVisit<'_> {
    fn form(&self, form: &Form, content: impl FnOnce(&Filling) -> Markup) -> Markup {
        let about =
            About { seen: Some(self.stamp), series: Some(self.series.number), ..About::default() };
        self.forms.draw(form, about, content)
    }
}

pub(super) fn routes(site: &Arc<Site>) -> Router<Arc<Site>> {
    let at = |path: &str| format!("{HELPERS_HOME}/{{event}}{path}");
    let mut router =
        Router::new().route(&at(""), page_at(Tab::Post)).route(&at("/ao-vivo"), get(follow));
    for form in [door::SELL, REVERSE, CLOSE_TILL, hall::CHECK] {
        router = router.route(&at(&format!("/fazer/{}", form.name)), forms::route(form));
    }
    router.route_layer(middleware::from_fn_with_state(Arc::clone(site), gate::check_helper))
}

/// For forms that only show something, which `execute` never sees.
fn require_role(actor: Actor, role: Role) -> Result<()> {
    match actor {
        Actor::Helper(own, _) if own == role => Ok(()),
        _ => Err(Failure::refused("Isto não é da sua função.")),
    }
}

async fn follow(
    State(site): Shared,
    Event(event): Event,
    Extension(key): Extension<Token>,
) -> Result<Response> {
    let (gatekeeper, name) = (Arc::clone(&site), event.clone());
    let key_holds = move || {
        let (site, event) = (Arc::clone(&gatekeeper), name.clone());
        async move { matches!(gate::helper_with(&site, event, key).await, Ok(Some(_))) }
    };
    follow_while(&site, event, Channel::Console, key_holds).await
}

pub(super) async fn show(site: &Site, name: EventName, actor: Actor, forms: PageForms) -> Result {
    let unstored = unstored_version(site, &name);
    let stream = format!("{HELPERS_HOME}/{name}/ao-vivo");
    let draw = move |event: &OpenEvent| {
        let number = actor.helper().ok_or_else(Failure::internal)?;
        let helper = book::helper(event, &PersonRef::Numbered(number))?;
        let (series, stamp) =
            (series_on_view(event, &forms.place.view)?, seen::stamp(event, &Subject::Event)?);
        page(&HelperVisit { event, helper, series, forms, stamp }, &stream, unstored)
    };
    site.run_for_player(move |app| app.look(&name, |event| Ok(draw(event)))).await?
}

fn page(visit: &HelperVisit, stream: &str, unstored: u64) -> Result {
    let content = with_reply(&visit.forms, html! {}, || match visit.helper.role {
        Role::Cashier => door::show(visit),
        Role::Checker => hall::show(visit),
    })?;
    let (title, helper) = (&visit.event.settings().title, &visit.helper);
    let screen = format!("ajudante {}", helper.number);
    let version = console_version(visit.event.revision(), unstored);
    Ok(Page::new(Area::Helper, title.as_str(), &screen).around(html! {
        #topo.post data-pane="live" data-stream=(stream) data-version=(version) {
            h1 { (title) }
            p.quiet { (helper.name) ", " (helper.role) }
        }
        (content)
    }))
}
