//! Participants.

use app::bingo::{
    Change, PersonRef, Subject,
    stock::{self, Participant, PersonChange},
};
use maud::{Markup, html};
use model::words::{count, or_blank};

use super::{
    forms::{Field, Filling, Form, Intent, Sent},
    guests,
    visit::{PAGE_SIZE, Visit},
    widgets::removal,
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[ADD, EDIT, REMOVE];

const ADD: Form = Form::new("adicionar-participante", add).with(&[NAME, PHONE]).for_lists();
const EDIT: Form = Form::new("alterar-participante", edit).with(&[WHO, NAME, PHONE]);
const REMOVE: Form = Form::new("remover-participante", remove).with(&[WHO]);

pub(super) const NAME: Field = Field::new("nome", "Nome");
pub(super) const PHONE: Field = Field::new("telefone", "Telefone (opcional)");
/// The number of a participant, a seller or a helper.
pub(super) const WHO: Field = Field::unlabelled("quem");

/// With fewer, the list is its own index.
const SEARCHED_FROM: usize = 11;

fn add(sent: &Sent) -> Result<Intent> {
    Ok(Change::AddPerson(NAME.required(sent)?, PHONE.optional(sent)?).into())
}

pub(super) fn who(sent: &Sent) -> Result<PersonRef> {
    WHO.written(sent).map(PersonRef::Numbered)
}

pub(super) fn contact_change(sent: &Sent) -> Result<PersonChange> {
    Ok(PersonChange { name: Some(NAME.required(sent)?), phone: Some(PHONE.optional(sent)?) })
}

fn edit(sent: &Sent) -> Result<Intent> {
    Ok(Change::EditPerson(who(sent)?, contact_change(sent)?).into())
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemovePerson(who(sent)?).into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let search = visit.view().search.trim();
    let (total, rows) =
        stock::find_participants(visit.event, search, |total| visit.offset(total), PAGE_SIZE)?;
    let new = |fields: &Filling| {
        html! {
            (fields.text(NAME, ""))
            (fields.text(PHONE, ""))
            button.primary { "Cadastrar" }
        }
    };
    Ok(html! {
        .sided {
            .stack {
                section.card.stack {
                    h2 { "Novo participante" }
                    (visit.form(&ADD, new))
                }
                @if visit.site.has_visitors() { (guests::show(visit)?) }
            }
            section #lista.card.stack {
                h2 { (count(visit.overview.participants, "participante")) }
                @if visit.overview.participants >= SEARCHED_FROM || !search.is_empty() {
                    (visit.search("Parte do nome ou do telefone"))
                }
                @if rows.is_empty() { (nobody(search)) }
                div {
                    @for row in &rows { (person(visit, &row.participant, &row.cards)?) }
                }
                (visit.pager(total))
            }
        }
    })
}

fn nobody(search: &str) -> Markup {
    html! {
        p.empty {
            @if search.is_empty() {
                "Ninguém por aqui. Cadastre pelo nome; o telefone só a organização vê."
            } @else {
                "Ninguém tem “" (search) "” no nome nem no telefone."
            }
        }
    }
}

fn person(visit: &Visit, Participant { number, name, phone }: &Participant, cards: &str) -> Result {
    let subject = Subject::Person(PersonRef::Numbered(*number));
    let edit = |fields: &Filling| {
        html! {
            (WHO.hidden(number))
            .pair { (fields.text(NAME, name)) (fields.text(PHONE, or_blank(phone.as_ref()))) }
            button { "Salvar" }
        }
    };
    let remove = |_: &Filling| removal(&WHO.hidden(number));
    let cards = match cards {
        "" => "sem cartela".into(),
        several if several.contains(['-', ',', ';']) => format!("cartelas {several}"),
        one => format!("cartela {one}"),
    };
    let phone = phone.as_ref().map_or(String::new(), |phone| format!(" · {phone}"));
    visit.forms.drawer(format!("#{number} {name}{phone} · {cards}"), false, || {
        Ok(html! {
            (visit.form_about_one(&EDIT, &subject, number, edit)?)
            (visit.form_about_one(&REMOVE, &subject, number, remove)?)
        })
    })
}
