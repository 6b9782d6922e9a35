//! The second copy: where it goes, and how it stands.

use maud::{Markup, html};
use model::words::{list, or_blank};

use super::{
    forms::{Field, Filling, Form, Intent, Sent},
    place::Tab,
    visit::Visit,
    widgets,
};
use crate::{Failure, Result};

pub(super) const FORMS: &[Form] = &[START, STOP];

const START: Form = Form::new("segunda-copia", start).with(&[FOLDER]);
const STOP: Form = Form::new("parar-copia", |_| Ok(Intent::CopyTo(None)));

const FOLDER: Field = Field::new("pasta", "Pasta no pendrive");

fn start(sent: &Sent) -> Result<Intent> {
    let copy = sent.site.second_copy.as_ref().ok_or_else(Failure::not_found)?;
    let whole_path = |text: &str| copy.objection(text).map_or(Ok(text.to_owned()), Err);
    Ok(Intent::CopyTo(Some(FOLDER.with(sent, whole_path)?)))
}

/// One line at the top of a night's every tab, once there is a second copy.
pub(super) fn status(visit: &Visit) -> Markup {
    let status = visit.second_copy.as_ref().filter(|_| !visit.overview.kind.is_casual());
    let Some(status) = status else { return html! {} };
    let age = html! {
        @if let Some(last) = &status.last {
            " A última é de " (widgets::age(last.at)) "."
        }
    };
    let is_current =
        status.last.as_ref().is_some_and(|last| last.revision == visit.event.revision());
    html! {
        @match &status.trouble {
            Some(trouble) => p #copia.said.warning role="alert" {
                "A segunda cópia parou. " (trouble)
                (age) " "
                a href={ (visit.link(Tab::Overview)) "#pendrive" } { "Trocar a pasta" }
            },
            None => p #copia.quiet {
                (if is_current { "Segunda cópia em dia." } else { "Gravando a segunda cópia." })
                (age)
                @if !status.is_on_another_disk { " Ela fica no mesmo disco que os dados." }
            },
        }
    }
}

pub(super) fn show(visit: &Visit) -> Result {
    let Some(disks) = visit.site.second_copy.as_ref().map(|copy| copy.disks()) else {
        return Ok(html! {});
    };
    let status = visit.second_copy.as_ref();
    let folder = status
        .map(|status| status.folder.clone())
        .or(disks.first().map(|disk| disk.folder.clone()));
    let fields = |fields: &Filling| {
        html! {
            p {
                "Com um pendrive sempre em dia, outro notebook continua da mesma bola: nele, use "
                "“Restaurar um backup” com a cópia deste bingo que tiver o número mais alto. Todos "
                "os bingos deste computador são copiados, com os nomes das pessoas."
            }
            (fields.text(FOLDER, or_blank(folder.as_ref())))
            @if disks.is_empty() {
                p.quiet {
                    "Não vi nenhum pendrive. Ponha um e recarregue a página, ou digite o caminho."
                }
            } @else {
                p.quiet {
                    "Outros discos neste computador: "
                    (list(disks.iter().map(|disk| &disk.name)))
                }
            }
            button { "Copiar sempre para essa pasta" }
        }
    };
    let stop = |_: &Filling| {
        html! { button.small { "Parar de copiar" } }
    };
    let content = || {
        Ok(html! {
            @if status.is_some_and(|copy| !copy.is_on_another_disk && copy.trouble.is_none()) {
                p.notice {
                    "Essa pasta fica no mesmo disco que os dados: se ele falhar, a cópia vai junto."
                }
            }
            (visit.form(&START, fields))
            @if status.is_some() { (visit.form(&STOP, stop)) }
        })
    };
    let drawer = visit.forms.drawer("Segunda cópia, em um pendrive", status.is_some(), content)?;
    Ok(html! { #pendrive { (drawer) } })
}
