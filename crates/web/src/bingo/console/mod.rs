//! The organiser's console: its routes, and the frame around its tabs.

mod bar;
mod book;
mod cards;
mod downloads;
mod events;
mod format_fields;
mod forms;
mod gate;
mod guests;
mod jobs;
mod keeping;
mod lesson;
mod network;
mod overview;
mod people;
mod place;
mod play;
mod post;
mod prize_fields;
mod prize_list;
mod prizes;
mod report;
mod second_copy;
mod series;
mod settings;
mod show;
mod time_limit;
mod visit;
mod widgets;
mod winners;

use std::sync::Arc;

use app::{
    App, Progress, Token, UNWATCHED,
    bingo::{
        Actor, OpenEvent, SeriesRef, Subject, event, safety, seen,
        stock::{self, Series},
        views,
    },
};
use axum::{
    Extension, Router,
    extract::State,
    middleware,
    routing::{MethodRouter, get},
};
use maud::{Markup, html};
use model::EventName;
use serde::Deserialize;

pub use self::gate::entrance_link;
pub(crate) use self::jobs::Jobs;
use self::{
    forms::{Form, PageForms, Reply, receipt_id},
    place::{HOME, Place, Tab, View},
    visit::Visit,
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::public::{Channel, Event, console_version, halls_screen, stream, unstored_version},
    form::{Filled, Written, optional},
    layout::{Area, PLAY_NOW, Page},
};

#[derive(Deserialize)]
struct Arrival {
    /// The ticket of the form that led here.
    recado: Option<Written<Token>>,
}

fn all_forms() -> impl Iterator<Item = &'static Form> {
    let own = [
        events::FORMS,
        guests::FORMS,
        network::FORMS,
        people::FORMS,
        prize_list::FORMS,
        prizes::FORMS,
        report::FORMS,
        second_copy::FORMS,
        series::FORMS,
        settings::FORMS,
        winners::FORMS,
    ];
    own.into_iter()
        .chain(book::FORMS)
        .chain(cards::FORMS)
        .chain(lesson::FORMS)
        .chain(play::FORMS)
        .chain(show::FORMS)
        .flatten()
}

pub(crate) fn routes(site: &Arc<Site>) -> Router<Arc<Site>> {
    let mut router = Router::new()
        .route(HOME, page_at(Tab::Overview))
        .route(&Place::new_lesson("").url(), page_at(Tab::NewLesson))
        .route(jobs::URL, get(jobs::show).post(jobs::cancel))
        .route("/organizador/{event}/ao-vivo", stream(Channel::Console))
        .route("/organizador/{event}/telao", get(halls_screen))
        .route("/organizador/{event}/telao/ao-vivo", stream(Channel::Hall))
        .route("/organizador/{event}/baixar", get(downloads::get));
    if !site.has_visitors() {
        router = router.route(PLAY_NOW, get(events::play_now));
    }
    for tab in Tab::of_an_event() {
        // An address that names no event is no page of the list of events.
        let page = page_at(tab).route_layer(middleware::from_extractor::<Event>());
        router = router.route(&format!("{HOME}/{{event}}{}", tab.path()), page);
    }
    for form in all_forms() {
        router =
            router.route(&format!("{HOME}/{{event}}/fazer/{}", form.name), forms::route(*form));
    }
    router = router.route_layer(middleware::from_fn_with_state(Arc::clone(site), gate::check));
    if site.has_visitors() { router.merge(post::routes(site)) } else { router }
}

fn page_at(tab: Tab) -> MethodRouter<Arc<Site>> {
    get(move |site, actor, place, arrival| arrive(site, actor, Place { tab, ..place }, arrival))
}

async fn arrive(
    State(site): Shared,
    Extension(actor): Extension<Actor>,
    place: Place,
    Filled(arrival): Filled<Arrival>,
) -> Result {
    let reply = match arrival.recado.map(|ticket| receipt_id(actor, &place, ticket.0)) {
        Some(id) => {
            site.run_in(place.tab.lane(), move |app| Result::<_>::Ok(Reply::stored(app, id)))
                .await?
        }
        None => None,
    };
    draw(site, actor, PageForms::new(place, reply)?).await
}

/// The page of the forms' place.
async fn draw(site: Arc<Site>, actor: Actor, forms: PageForms) -> Result {
    match (forms.place.event.clone(), forms.place.tab) {
        (None, Tab::NewLesson) => new_lesson_page(&site, forms).await,
        (None, _) => events_page(&site, forms).await,
        (Some(name), Tab::Post) if site.has_visitors() => {
            post::show(&site, name, actor, forms).await
        }
        (Some(name), _) => tab_page(site, name, forms).await,
    }
}

/// The reply to a form, or else `news`, over the content. A question takes the content's place.
fn with_reply(forms: &PageForms, news: Markup, content: impl FnOnce() -> Result) -> Result {
    if let Some(question) = forms.question_alone() {
        return Ok(question);
    }
    // First, since one of its forms may show the reply as its own.
    let content = content()?;
    Ok(html! { (forms.notice(news)) (content) })
}

async fn events_page(site: &Site, forms: PageForms) -> Result {
    let events = site.run(|app| app.events()).await;
    let content = with_reply(&forms, widgets::warnings(&site.alarm), || match events {
        Ok(events) => {
            let is_lost = events.is_empty() && site.app.has_local_copies();
            events::show(&forms, &events, is_lost, site)
        }
        Err(damage) if damage.is_damage() => Ok(events::damaged(&forms, &damage.reason(), site)),
        Err(failure) => Err(failure),
    })?;
    Ok(Page::new(Area::Organiser, "Bingo", "eventos").around(html! {
        h1 { "Bingo" }
        (content)
    }))
}

async fn new_lesson_page(site: &Site, forms: PageForms) -> Result {
    let lists = site.run(|app| app.word_lists()).await?;
    Ok(Page::new(Area::Organiser, Tab::NewLesson.label(), "palavras").around(html! {
        h1 { (Tab::NewLesson.label()) }
        (with_reply(&forms, html! {}, || lesson::making::show(&forms, &lists, site.has_visitors()))?)
    }))
}

async fn tab_page(site: Arc<Site>, name: EventName, forms: PageForms) -> Result {
    // Read first, so that a change while the page is drawn brings another refresh.
    let unstored_version = unstored_version(&site, &name);
    let (pace, slowed) = (site.bingo.pacers.of(&name), site.bingo.tries.slowed(&name));
    let (reach, shared) = (site.reach(), Arc::clone(&site));
    let second_copy = site.second_copy.as_ref().and_then(|copy| copy.status(&name));
    let tab = forms.place.tab;
    let shows_sums = matches!(tab, Tab::Sales | Tab::Accounts | Tab::Pix | Tab::Helpers);
    let draw = move |event: &OpenEvent, progress: Progress| {
        let mut forms = forms;
        if !bar::has(event.kind()?, tab) {
            forms.place.tab = Tab::Overview;
        }
        let series = series_on_view(event, &forms.place.view)?;
        let now =
            if forms.place.tab.section() == Tab::Play { views::situation(event)? } else { None };
        forms.round = now.as_ref().map(|now| now.stamp);
        let (overview, stamp) = (event::overview(event)?, seen::stamp(event, &Subject::Event)?);
        page(&Visit {
            event,
            overview,
            series,
            now,
            pace,
            slowed,
            unstored_version,
            forms,
            stamp,
            reach,
            second_copy,
            site: &shared,
            progress,
        })
    };
    let show = move |app: &App, progress: Progress| {
        app.look(&name, |event| {
            if shows_sums {
                safety::require_unaltered_sums(event)?;
            }
            Ok(draw(event, progress))
        })?
    };
    match tab {
        Tab::Programme => site.forecast(show).await,
        _ => site.run_in(tab.lane(), |app| show(app, UNWATCHED)).await,
    }
}

/// The one that the address names, unless the search is a bar code of another.
fn series_on_view(event: &OpenEvent, view: &View) -> Result<Series> {
    let named = SeriesRef::from(optional(&view.series)?);
    let scanned =
        view.search.parse().ok().and_then(|cards| stock::in_one_series(event, &named, &cards).ok());
    Ok(stock::series(event, &scanned.map_or(named, |(series, _)| series))?)
}

fn page(visit: &Visit) -> Result {
    let tab = visit.forms.place.tab;
    if tab == Tab::Host {
        return play::host::page(visit);
    }
    let is_searching = !visit.view().search.trim().is_empty();
    let content = with_reply(&visit.forms, play::timers_news(visit), || match tab {
        Tab::Overview | Tab::Sales if is_searching => cards::found(visit),
        Tab::Overview => overview::show(visit),
        Tab::People => people::show(visit),
        Tab::Cards => cards::show(visit),
        Tab::Sales | Tab::Stubs | Tab::Leftovers | Tab::Accounts | Tab::Pix | Tab::Helpers => {
            book::show(visit)
        }
        Tab::Post | Tab::Host | Tab::NewLesson => Err(Failure::not_found()),
        Tab::Prizes => prizes::show(visit),
        Tab::Sheet => show::sheet::show(visit),
        Tab::Programme => show::programme::show(visit),
        Tab::Sponsors => show::sponsors::show(visit),
        Tab::Play => play::show(visit),
        Tab::Report => report::show(visit),
        Tab::Winners => winners::show(visit),
        Tab::Settings => settings::show(visit),
    })?;
    let title = format!("{} · {}", tab.label(), visit.overview.settings.title);
    let screen = format!("{} {}", visit.link(tab), play::layout_of(visit));
    Ok(Page::new(Area::Organiser, &title, &screen).around(html! {
        (heading(visit, tab)?)
        @if visit.forms.question_alone().is_none() { (bar::subtabs(visit)?) }
        (content)
    }))
}

fn heading(visit: &Visit, current: Tab) -> Result {
    let (event, is_live) =
        (&visit.overview, matches!(current, Tab::Overview | Tab::Play | Tab::Programme));
    Ok(html! {
        #topo
            data-pane="live"
            data-stream=[is_live.then(|| format!("{HOME}/{}/ao-vivo", event.name))]
            data-version=(console_version(visit.event.revision(), visit.unstored_version))
        {
            h1 {
                (event.settings.title)
                @if event.is_rehearsal { " " small { "ensaio" } }
            }
            @if visit.pace.is_running() && current != Tab::Play {
                p.notice {
                    "As bolas continuam saindo sozinhas. "
                    a href=(visit.link(bar::game_tab(event.kind))) { "Voltar ao jogo" }
                }
            }
            (second_copy::status(visit))
            (keeping::backup_age(visit))
            (guests::reminder(visit)?)
            (bar::show(visit))
        }
    })
}
