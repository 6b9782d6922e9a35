//! The printed sheet: printing it, its style, and its first page as it will print.

use app::bingo::{
    Change, SeriesRef, Subject,
    documents::{self, PrintOptions, SheetChange},
    show, stock,
};
use maud::html;
use model::{Pictured, Style, words::or_blank};

use super::{artwork, occasion};
use crate::{
    Result,
    bingo::{
        console::{
            cards::{self, audit, printing},
            forms::{Field, Filling, Form, Intent, Sent},
            place::Tab,
            visit::Visit,
            widgets::{paper, series_links, warnings},
        },
        pictures,
    },
};

pub(super) const FORMS: &[Form] = &[SAVE];
const SAVE: Form = Form::new("modelo", save).with(&[STYLE]);

const STYLE: Field = Field::new("modelo", "Modelo");

fn save(sent: &Sent) -> Result<Intent> {
    let style = Some(STYLE.optional(sent)?);
    Ok(Change::DressSheet(sent.series(), SheetChange { style, ..SheetChange::default() }).into())
}

pub(crate) fn show(visit: &Visit) -> Result {
    let (event, series) = (visit.event, SeriesRef::Numbered(visit.series.number));
    if event.card_format().is_err() {
        return Ok(cards::no_cards_here(visit));
    }
    let (plan, artwork) = (
        documents::sheet_plan(event, &visit.series)?,
        show::picture_id(event, Pictured::Artwork(visit.series.number))?,
    );
    let offered =
        Style::ALL.into_iter().filter(|(style, ..)| *style != Style::Artwork || artwork.is_some());
    let styles = [("", "O programa escolhe")]
        .into_iter()
        .chain(offered.map(|(_, word, label)| (word, label)));
    let style = |fields: &Filling| {
        html! {
            .inline {
                (fields.select(STYLE, or_blank(plan.style), styles))
                button { "Usar este modelo" }
            }
        }
    };
    let address = |id| pictures::address(&visit.overview.name, id);
    let preview = match documents::first_page(event, &series, &PrintOptions::default(), &address) {
        Ok(page) => paper(page),
        Err(app::Error::Refused(reason)) => warnings([reason]),
        Err(other) => return Err(other.into()),
    };
    let has_cards = stock::card_count(event, &visit.series)? > 0;
    Ok(html! {
        (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
        .sided {
            .stack {
                section.card.stack {
                    h2 { "Imprimir" }
                    @if has_cards {
                        (printing::form(visit)?)
                    } @else {
                        p.empty {
                            "Esta é uma amostra. Para imprimir, "
                            a href=(visit.link_in_series(Tab::Cards)) { "gere as cartelas" }
                            "."
                        }
                    }
                }
                section.card.stack {
                    h2 { "O que sai na folha" }
                    (visit.form_about(&SAVE, &Subject::Sheet(series.clone()), style)?)
                    @if !visit.overview.kind.is_casual() {
                        p.quiet {
                            "As fotos entram em "
                            a href=(visit.link(Tab::Prizes)) { "cada prêmio" }
                            ", e as lojas em "
                            a href=(visit.link(Tab::Sponsors)) { "Patrocinadores" }
                            "."
                        }
                        div {
                            (occasion::drawer(visit, false)?)
                            (artwork::drawer(visit, &plan, artwork)?)
                            @if has_cards { (audit::drawer(visit)?) }
                        }
                    }
                }
            }
            section #previa.stack aria-label="Como vai sair" { (preview) }
        }
    })
}
