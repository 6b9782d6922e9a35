//! The cards tab: the order of its parts.

pub(super) mod audit;
mod boxes;
pub(super) mod import;
mod list;
pub(super) mod making;
pub(super) mod printing;
pub(super) mod selling;
mod sending;

use maud::{Markup, html};
use model::CardSource;

use super::{forms::Form, place::Tab, visit::Visit, widgets::series_links};
use crate::Result;

pub(super) const FORMS: [&[Form]; 6] =
    [audit::FORMS, import::FORMS, list::FORMS, making::FORMS, printing::FORMS, selling::FORMS];

pub(super) fn show(visit: &Visit) -> Result {
    let event = &visit.overview;
    let Some(format) = event.format.filter(|_| !event.settings.cardless) else {
        return Ok(no_cards_here(visit));
    };
    let hall = visit.event.hall()?;
    let summary = event.series.iter().find(|summary| summary.series.number == visit.series.number);
    let cards = summary.map_or(0, |summary| summary.cards);
    let source = event.card_source.unwrap_or(CardSource::Typed);
    let comes = |way| way == if event.kind.is_casual() { CardSource::Printed } else { source };
    Ok(html! {
        (series_links(&visit.forms.place, &event.series, &visit.series))
        .sided {
            section.card {
                h2 { "Novas cartelas" }
                (making::generate_drawer(visit, cards > 0, comes(CardSource::Printed))?)
                (making::deal_drawer(visit)?)
                @if !event.kind.has_words() {
                    (making::register_drawer(visit, format, comes(CardSource::Typed))?)
                    (import::drawer(visit, comes(CardSource::Spreadsheet))?)
                }
                @if visit.site.has_visitors() {
                    (making::phones_drawer(visit, hall.free_cards, comes(CardSource::Phones))?)
                }
                @if cards > 0 { (list::removal_drawer(visit)?) }
            }
            @if cards > 0 || !visit.view().search.is_empty() { (list::show(visit, format)?) }
        }
    })
}

/// The search's results alone, for another tab that offers it.
pub(super) fn found(visit: &Visit) -> Result {
    let Some(format) = visit.overview.format else { return Ok(no_cards_here(visit)) };
    Ok(html! {
        (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
        (list::show(visit, format)?)
    })
}

pub(super) fn no_cards_here(visit: &Visit) -> Markup {
    html! {
        p.empty {
            @if visit.overview.settings.cardless {
                "As cartelas deste bingo vêm de gráfica, e não há o que cadastrar: quem gritar "
                "dita os números. "
            } @else {
                "Antes das cartelas, defina o intervalo e os números por cartela. "
            }
            a href=(visit.link(Tab::Settings)) { "Mudar em Preparar › Ajustes" }
        }
    }
}
