//! Participants.

use app::bingo::{
    Change, PersonRef, Subject,
    stock::{self, Participant, PersonChange},
};
use maud::{Markup, html};
use model::words::{count, or_blank};
use serde::Deserialize;

use super::{
    forms::{Field, Filling, Form, Intent, Sent},
    guests,
    visit::{PAGE_SIZE, Visit},
};
use crate::{Result, form::hidden};

pub(super) const FORMS: &[Form] = &[ADD, EDIT, REMOVE];

const ADD: Form = Form::new("adicionar-participante", add).for_lists();
const EDIT: Form = Form::new("alterar-participante", edit);
const REMOVE: Form = Form::new("remover-participante", remove);

const NAME: Field = Field::new("nome", "Nome");
const PHONE: Field = Field::new("telefone", "Telefone (opcional)");

/// With fewer, the list is its own index.
const SEARCHED_FROM: usize = 11;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Person {
    quem: u32,
    nome: String,
    telefone: String,
}

fn add(sent: &Sent) -> Result<Intent> {
    let form: Person = sent.fields()?;
    Ok(Change::AddPerson(NAME.required(&form.nome)?, PHONE.optional(&form.telefone)?).into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    let form: Person = sent.fields()?;
    let (name, phone) = (NAME.required(&form.nome)?, PHONE.optional(&form.telefone)?);
    let change = PersonChange { name: Some(name), phone: Some(phone) };
    Ok(Change::EditPerson(PersonRef::Numbered(form.quem), change).into())
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemovePerson(PersonRef::Numbered(sent.fields::<Person>()?.quem)).into())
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
                (guests::show(visit)?)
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
            } @else { "Ninguém tem “" (search) "” no nome nem no telefone." }
        }
    }
}

fn person(visit: &Visit, Participant { number, name, phone }: &Participant, cards: &str) -> Result {
    let subject = Subject::Person(PersonRef::Numbered(*number));
    let edit = |fields: &Filling| {
        html! {
            (hidden("quem", number))
            .pair { (fields.text(NAME, name)) (fields.text(PHONE, or_blank(phone.as_ref()))) }
            button { "Salvar" }
        }
    };
    let remove = |_: &Filling| {
        html! {
            (hidden("quem", number))
            button { "Remover…" }
        }
    };
    let cards = if cards.is_empty() { "sem cartela".into() } else { format!("cartela {cards}") };
    let phone = phone.as_ref().map_or(String::new(), |phone| format!(" · {phone}"));
    visit.forms.drawer(format!("#{number} {name}{phone} · {cards}"), false, || {
        Ok(html! {
            (visit.form_about(&EDIT, &subject, Some(number), edit)?)
            (visit.form_about(&REMOVE, &subject, Some(number), remove)?)
        })
    })
}
