//! An event's series, on the settings tab.

use app::bingo::{
    Change, SeriesRef, Subject,
    event::SeriesChange,
    stock::{Series, SeriesSummary},
};
use maud::{Markup, html};
use model::{
    Colour,
    words::{count, or_blank},
};
use quermesse_bingo::Name;

use super::{
    bar,
    forms::{Field, Filling, Form, Intent, Sent},
    place::Tab,
    visit::Visit,
    widgets::removal,
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[ADD, EDIT, REMOVE];

const ADD: Form = Form::new("criar-serie", add).sharing(DETAILS);
const EDIT: Form = Form::new("alterar-serie", edit).with(&[WHICH]).sharing(DETAILS);
const REMOVE: Form = Form::new("remover-serie", remove).with(&[WHICH]);

const NAME: Field = Field::new("nome", "Nome da série");
const COLOUR: Field = Field::new("cor", "Cor");
const OWN_COLOUR: Field = Field::new("tom", "Qual cor");
pub(super) const GRIDS: Field = Field::new("grades", "Grades por folha");
const WHICH: Field = Field::unlabelled("qual");

const DETAILS: &[Field] = &[NAME, COLOUR, OWN_COLOUR, GRIDS];

const OTHER: &str = "outra";

fn read(sent: &Sent) -> Result<(Name, SeriesChange)> {
    let name: Name = NAME.required(sent)?;
    let colour = if COLOUR.text(sent)? == OTHER { OWN_COLOUR } else { COLOUR };
    let change = SeriesChange {
        name: Some(name.clone()),
        colour: colour.optional(sent)?,
        grids: Some(GRIDS.whole(sent)?),
        ..SeriesChange::default()
    };
    Ok((name, change))
}

fn add(sent: &Sent) -> Result<Intent> {
    let (name, details) = read(sent)?;
    Ok(Change::AddSeries(name, details).into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    Ok(Change::EditSeries(SeriesRef::Numbered(WHICH.written(sent)?), read(sent)?.1).into())
}

fn remove(sent: &Sent) -> Result<Intent> {
    Ok(Change::RemoveSeries(SeriesRef::Numbered(WHICH.written(sent)?)).into())
}

pub(super) fn show(visit: &Visit) -> Result {
    Ok(html! {
        section.card {
            h2 { "Séries" }
            p.quiet { "Uma série a mais serve para uma rodada extra, com cartelas de outra cor." }
            @for summary in &visit.overview.series { (one(visit, summary)?) }
            (visit.form_in_drawer("Nova série", false, &ADD, |fields| details(fields, None))?)
            @if !bar::sells(visit) {
                p.drawer {
                    a href=(visit.link(Tab::Sales)) { "Vender com preço, vendedores ou ajudantes" }
                }
            }
        }
    })
}

fn details(fields: &Filling, series: Option<&Series>) -> Markup {
    let current = or_blank(series.map(|series| series.colour));
    let is_own = current.starts_with('#');
    let any = series.is_none().then_some(("", "qualquer"));
    let colours = any.into_iter().chain(Colour::names().chain([OTHER]).map(|name| (name, name)));
    html! {
        (fields.text(NAME, or_blank(series.map(|series| &series.name))))
        .pair {
            (fields.select(COLOUR, if is_own { OTHER } else { &current }, colours))
            (fields.number(GRIDS, series.map_or(1, |series| series.grids)))
        }
        div data-when={ "cor=" (OTHER) } {
            (fields.colour(OWN_COLOUR, if is_own { &current } else { "#00897b" }))
        }
        p.quiet { "Com várias grades por folha, cada rodada joga uma." }
        button { "Salvar a série" }
    }
}

fn one(visit: &Visit, SeriesSummary { series, cards, .. }: &SeriesSummary) -> Result {
    let (number, subject) = (series.number, Subject::Series(SeriesRef::Numbered(series.number)));
    let edit = |fields: &Filling| {
        html! {
            (WHICH.hidden(number))
            (details(fields, Some(series)))
        }
    };
    let remove = |_: &Filling| removal(&WHICH.hidden(number));
    let title = format!("{} · {} · {}", series.name, series.colour, count(*cards, "cartela"));
    visit.forms.drawer(title, false, || {
        Ok(html! {
            (visit.form_about_one(&EDIT, &subject, number, edit)?)
            @if visit.overview.series.len() > 1 {
                (visit.form_about_one(&REMOVE, &subject, number, remove)?)
            }
        })
    })
}
