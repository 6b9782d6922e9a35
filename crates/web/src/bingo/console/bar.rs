//! The bar of tabs. A night's follows its weeks; a lesson and a family's game have only a few.

use app::bingo::{Kind, book, event::Overview};
use maud::{Markup, html};
use model::CardSource;

use super::{place::Tab, visit::Visit};
use crate::Result;

/// Whether an event of this kind has the tab at all.
pub(super) fn has(kind: Kind, tab: Tab) -> bool {
    let is_a_nights = tab.section() == Tab::Sales
        || matches!(tab, Tab::Winners | Tab::Accounts | Tab::Pix | Tab::Programme | Tab::Sponsors);
    !(is_a_nights && kind.is_casual())
}

/// Where an event of this kind is played.
pub(super) fn game_tab(kind: Kind) -> Tab {
    if kind.is_casual() { Tab::Host } else { Tab::Play }
}

/// Whether any card has been sold, or may be.
pub(super) fn sells(visit: &Visit) -> bool {
    let event = &visit.overview;
    let is_for_sale = matches!(event.card_source, Some(CardSource::Printed));
    has(event.kind, Tab::Sales)
        && (event.keeps_a_book || is_for_sale || event.cards() > event.in_play())
}

/// Where the cards are dealt with next: their list until there are some to print.
pub(super) fn cards_tab(event: &Overview) -> Tab {
    if event.cards() > 0 && prints(event) { Tab::Sheet } else { Tab::Cards }
}

fn prints(event: &Overview) -> bool {
    !event.kind.is_casual() && matches!(event.card_source, Some(CardSource::Printed) | None)
}

/// Each link's tab and label.
fn links(visit: &Visit, current: Tab) -> Vec<(Tab, &'static str)> {
    let event = &visit.overview;
    let close = if event.kind.is_casual() { "Relatório" } else { "Encerrar" };
    let cards = (cards_tab(event), if prints(event) { "Imprimir" } else { "Cartelas" });
    let mut links = vec![(Tab::Overview, "Início"), (Tab::Prizes, "Preparar")];
    links.extend((!event.settings.cardless || current == Tab::Cards).then_some(cards));
    links.extend((sells(visit) || current == Tab::Sales).then_some((Tab::Sales, "Vender")));
    links.extend([(game_tab(event.kind), "Jogar"), (Tab::Report, close)]);
    links
}

pub(super) fn show(visit: &Visit) -> Markup {
    let current = visit.forms.place.tab.section();
    html! {
        nav.tabs aria-label="Partes do bingo" {
            @for (tab, label) in links(visit, current) {
                @let mark = (tab.section() == current).then_some("page");
                a href=(visit.link(tab)) aria-current=[mark] { (label) }
            }
        }
    }
}

/// The links to the tabs under the one of the bar that is on view.
pub(super) fn subtabs(visit: &Visit) -> Result {
    let (current, event) = (visit.forms.place.tab, &visit.overview);
    let has_pix = current.section() == Tab::Report && book::has_pix_payments(visit.event)?;
    let is_listed = |tab: Tab| match tab {
        Tab::Stubs | Tab::Leftovers | Tab::Host => false,
        Tab::Sheet => !event.settings.cardless && event.format.is_some(),
        Tab::Helpers => visit.site.has_visitors(),
        Tab::Winners if event.settings.is_remote => has(event.kind, tab),
        Tab::Winners | Tab::Accounts => {
            tab == current || has(event.kind, tab) && event.keeps_a_book
        }
        Tab::Pix => tab == current || has_pix,
        _ => has(event.kind, tab),
    };
    let tabs = Tab::of_an_event().filter(|tab| tab.section() == current.section());
    let tabs = Vec::from_iter(tabs.filter(|&tab| is_listed(tab)));
    Ok(html! {
        @if tabs.len() > 1 && tabs.contains(&current) {
            nav.subtabs aria-label="Partes desta aba" {
                @for tab in tabs {
                    a href=(visit.link_in_series(tab)) aria-current=[(tab == current).then_some("true")] {
                        (tab.label())
                    }
                }
            }
        }
    })
}
