//! The organiser's console: its routes, and the frame around its tabs.

mod book;
mod cards;
mod downloads;
mod events;
mod format_fields;
mod forms;
mod gate;
mod guests;
mod jobs;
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
mod visit;
mod widgets;

use std::sync::Arc;

use app::{
    App, Progress, Token, UNWATCHED,
    bingo::{
        OpenEvent, SeriesRef, Subject, event, safety, seen,
        stock::{self, Series},
        views,
    },
};
use axum::{
    Router,
    extract::State,
    middleware,
    routing::{self, get},
};
use maud::html;
use serde::Deserialize;

pub use self::gate::entrance_link;
pub(crate) use self::{forms::Replies, jobs::Jobs};
use self::{
    forms::{Form, PageForms},
    place::{HOME, Place, Tab, View},
    visit::Visit,
};
use crate::{
    Failure, Result, Shared, Site,
    bingo::public::{Channel, Event, console_version, halls_screen, stream, unstored_version},
    form::{Filled, Written, optional},
    layout::{Area, Page},
};

#[derive(Deserialize)]
struct Arrival {
    /// The reply to the form that led here.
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
        .route(HOME, get(events_page))
        .route(&Place::new_lesson("").url(), get(new_lesson_page))
        .route(jobs::URL, get(jobs::show).post(jobs::cancel))
        .route("/organizador/{event}/ao-vivo", stream(Channel::Console))
        .route("/organizador/{event}/telao", get(halls_screen))
        .route("/organizador/{event}/telao/ao-vivo", stream(Channel::Hall))
        .route("/organizador/{event}/baixar", get(downloads::get))
        .route("/organizador/{event}/responder", routing::post(forms::answer));
    for tab in Tab::ALL {
        let show = move |site, event, place, arrival| {
            tab_page(site, event, Place { tab, ..place }, arrival)
        };
        router = router.route(&format!("{HOME}/{{event}}{}", tab.path()), get(show));
    }
    for form in all_forms() {
        router =
            router.route(&format!("{HOME}/{{event}}/fazer/{}", form.name), forms::route(*form));
    }
    router
        .route_layer(middleware::from_fn_with_state(Arc::clone(site), gate::check))
        .merge(post::routes(site))
}

fn page_forms(site: &Site, place: Place, arrival: &Arrival) -> Result<PageForms> {
    PageForms::new(place, &site.replies, arrival.recado.map(|Written(token)| token))
}

async fn events_page(State(site): Shared, Filled(arrival): Filled<Arrival>) -> Result {
    let events = site.run(|app| app.events()).await;
    let forms = page_forms(&site, Place::default(), &arrival)?;
    let content = match forms.question_alone() {
        Some(question) => question,
        None => {
            let content = match events {
                Ok(events) => {
                    let is_lost = events.is_empty() && site.app.has_local_copies();
                    events::show(&forms, &events, is_lost, &site.reach())?
                }
                Err(damage) if damage.is_damage() => events::damaged(&forms, &damage.reason()),
                Err(failure) => return Err(failure),
            };
            html! {
                (forms.notice(widgets::warnings(&site.alarm)))
                (content)
            }
        }
    };
    Ok(Page::new(Area::Organiser, "Bingo", "eventos").around(html! {
        h1 { "Bingo" }
        (content)
    }))
}

async fn new_lesson_page(
    State(site): Shared,
    place: Place,
    Filled(arrival): Filled<Arrival>,
) -> Result {
    let lists = site.run(|app| app.word_lists()).await?;
    let forms = page_forms(&site, Place { tab: Tab::NewLesson, ..place }, &arrival)?;
    let content = match forms.question_alone() {
        Some(question) => question,
        None => {
            let content = lesson::making::show(&forms, &lists)?;
            html! {
                (forms.notice(html! {}))
                (content)
            }
        }
    };
    Ok(Page::new(Area::Organiser, Tab::NewLesson.label(), "palavras").around(html! {
        h1 { (Tab::NewLesson.label()) }
        (content)
    }))
}

async fn tab_page(
    State(site): Shared,
    Event(name): Event,
    place: Place,
    Filled(arrival): Filled<Arrival>,
) -> Result {
    let forms = page_forms(&site, place, &arrival)?;
    // Read first, so that a change while the page is drawn brings another refresh.
    let unstored_version = unstored_version(&site, &name);
    let (pace, slowed) = (site.pacers.of(&name), site.tries.slowed(&name));
    let (reach, shared) = (site.reach(), Arc::clone(&site));
    let second_copy = site.second_copy.as_ref().and_then(|copy| copy.status(&name));
    let tab = forms.place.tab;
    let shows_sums = matches!(tab, Tab::Sales | Tab::Accounts | Tab::Helpers);
    let draw = move |event: &OpenEvent, progress: Progress| {
        let mut forms = forms;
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
    let scanned = view
        .search
        .parse()
        .ok()
        .and_then(|cards| app::bingo::stock::in_one_series(event, &named, &cards).ok());
    Ok(stock::series(event, &scanned.map_or(named, |(series, _)| series))?)
}

fn page(visit: &Visit) -> Result {
    let tab = visit.forms.place.tab;
    if tab == Tab::Host {
        return play::host::page(visit);
    }
    let content = match visit.forms.question_alone() {
        Some(question) => question,
        None => {
            let content = match tab {
                Tab::Overview => overview::show(visit),
                Tab::People => people::show(visit),
                Tab::Cards => cards::show(visit),
                Tab::Sales | Tab::Stubs | Tab::Leftovers | Tab::Accounts | Tab::Helpers => {
                    book::show(visit)
                }
                Tab::Post | Tab::Host | Tab::NewLesson => Err(Failure::not_found()),
                Tab::Prizes => prizes::show(visit),
                Tab::Sheet => show::sheet::show(visit),
                Tab::Programme => show::programme::show(visit),
                Tab::Sponsors => show::sponsors::show(visit),
                Tab::Play => play::show(visit),
                Tab::Report => report::show(visit),
                Tab::Settings => settings::show(visit),
            }?;
            html! {
                (show::subtabs(visit))
                (visit.forms.notice(play::timers_news(visit)))
                (content)
            }
        }
    };
    let title = format!("{} · {}", tab.label(), visit.overview.settings.title);
    let screen = format!("{} {}", visit.link(tab), play::layout_of(visit));
    Ok(Page::new(Area::Organiser, &title, &screen).around(html! {
        (heading(visit, tab)?)
        (content)
    }))
}

fn heading(visit: &Visit, current: Tab) -> Result {
    let (event, is_live) =
        (&visit.overview, matches!(current, Tab::Overview | Tab::Play | Tab::Programme));
    let shows_sales = event.keeps_a_book || current.section() == Tab::Sales;
    let is_in_the_bar = |&tab: &Tab| tab == tab.section() && (tab != Tab::Sales || shows_sales);
    Ok(html! {
        #topo
            data-pane="live"
            data-stream=[is_live.then(|| format!("{HOME}/{}/ao-vivo", event.name))]
            data-version=(console_version(visit.event.revision(), visit.unstored_version))
        {
            h1 {
                (event.settings.title)
                @if event.is_rehearsal {
                    " "
                    small { "ensaio" }
                }
            }
            @if visit.pace.is_running() && current != Tab::Play {
                p.notice {
                    "As bolas continuam saindo sozinhas. "
                    a href=(visit.link(Tab::Play)) { "Voltar ao jogo" }
                }
            }
            (second_copy::status(visit))
            (guests::reminder(visit)?)
            nav.tabs aria-label="Partes do bingo" {
                @for tab in Tab::ALL.into_iter().filter(is_in_the_bar) {
                    a   href=(visit.link(tab))
                        aria-current=[(tab == current.section()).then_some("page")]
                    { (tab.label()) }
                }
            }
        }
    })
}
