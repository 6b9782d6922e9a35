//! What dresses an event: the sheet, the programme, the sponsors and the big screen's scenes.

mod artwork;
pub(super) mod occasion;
pub(super) mod programme;
pub(super) mod scenes;
pub(super) mod sheet;
pub(super) mod sponsors;

use maud::{Markup, html};

use super::{forms::Form, place::Tab, visit::Visit};

pub(super) const FORMS: [&[Form]; 6] = [
    artwork::FORMS,
    occasion::FORMS,
    programme::FORMS,
    scenes::FORMS,
    sheet::FORMS,
    sponsors::FORMS,
];

pub(super) fn subtabs(visit: &Visit) -> Markup {
    let (tab, event) = (visit.forms.place.tab, &visit.overview);
    match tab.section() {
        Tab::Cards if !event.settings.cardless && event.format.is_some() => visit.subtabs(
            "Partes das cartelas",
            tab,
            &[(Tab::Cards, "Gerar e vender"), (Tab::Sheet, "Folha impressa")],
        ),
        Tab::Prizes => {
            let tabs = [
                (Tab::Prizes, "O que se ganha"),
                (Tab::Programme, "Programa"),
                (Tab::Sponsors, "Patrocinadores"),
            ];
            visit.subtabs("Partes da festa", tab, &tabs)
        }
        _ => html! {},
    }
}
