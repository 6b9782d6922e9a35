//! Sponsors and their logos.

use app::bingo::{
    Change, PersonRef, Subject,
    show::{self, Sponsor, SponsorChange},
};
use maud::html;
use paper::picture::Purpose;

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        visit::Visit,
        widgets::removal,
    },
};

pub(super) const FORMS: &[Form] = &[ADD, EDIT, REMOVE];
const ADD: Form =
    Form::new("adicionar-patrocinador", add).with(&[NAME]).taking_a_file().for_lists();
const EDIT: Form = Form::new("alterar-patrocinador", edit)
    .with(&[NUMBER, NAME, Field::NO_PICTURE])
    .taking_a_file();
const REMOVE: Form = Form::new("remover-patrocinador", remove).with(&[NUMBER]);

const NAME: Field = Field::new("nome", "Nome");
const NUMBER: Field = Field::unlabelled("numero");

fn add(sent: &Sent) -> Result<Intent> {
    let name = NAME.required(sent)?;
    Ok(Change::AddSponsor { name, logo: sent.picture(Purpose::Logo)? }.into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    let change = SponsorChange {
        name: Some(NAME.required(sent)?),
        logo: sent.picture_change(Purpose::Logo)?,
    };
    Ok(Change::EditSponsor(PersonRef::Numbered(NUMBER.written(sent)?), change).into())
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemoveSponsor(PersonRef::Numbered(NUMBER.written(sent)?)).into())
}

pub(crate) fn show(visit: &Visit) -> Result {
    let sponsors = show::sponsors(visit.event)?;
    let new = |fields: &Filling| {
        html! {
            (fields.text(NAME, ""))
            (fields.picture("Logotipo (sem ele, sai o nome)", None))
            button.primary { "Cadastrar" }
        }
    };
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { "Novo patrocinador" }
                (visit.form(&ADD, new))
            }
            @if sponsors.is_empty() {
                p.empty {
                    "Cadastre quem ajudou a festa: eles saem no pé da folha, e no telão durante o "
                    "intervalo."
                }
            } @else {
                section.card {
                    h2 { "Na folha e no intervalo" }
                    @for each in &sponsors { (sponsor(visit, each)?) }
                }
            }
        }
    })
}

fn sponsor(visit: &Visit, Sponsor { number, name, logo }: &Sponsor) -> Result {
    let subject = Subject::Sponsor(PersonRef::Numbered(*number));
    let edit = |fields: &Filling| {
        html! {
            (NUMBER.hidden(number))
            (fields.text(NAME, name))
            (fields.picture("Logotipo", visit.picture(*logo)))
            button { "Salvar" }
        }
    };
    let remove = |_: &Filling| removal(&NUMBER.hidden(number));
    let title = format!("{name}{}", if logo.is_some() { "" } else { " · sem logotipo" });
    visit.forms.drawer(title, false, || {
        Ok(html! {
            (visit.form_about_one(&EDIT, &subject, number, edit)?)
            (visit.form_about_one(&REMOVE, &subject, number, remove)?)
        })
    })
}
