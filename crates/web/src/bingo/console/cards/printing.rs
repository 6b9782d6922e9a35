//! Cards as a PDF.

use app::bingo::{
    book,
    documents::{self, PrintOptions},
};
use maud::{Markup, html};
use paper::pdf::Press;
use serde::Deserialize;

use crate::{
    Result,
    bingo::{
        console::{
            book::fields::seller_options,
            forms::{Download, Field, Filling, Form, Intent, Sent},
            visit::Visit,
            widgets,
        },
        pictures,
    },
};

pub(super) const FORMS: &[Form] = &[PRINT];

const PRINT: Form = Form::new("imprimir", print).giving_a_file().taking_long("Fazendo o PDF");

const WHICH: Field = Field::new("cartelas", "Quais (em branco: todas)");
const SELLER: Field = Field::new("vendedor", "Só as que estão com");
const PER_PAGE: Field = Field::new("por-pagina", "Por página");
const BLEED: Field = Field::new("sangria", "Com sangria e marcas de corte");
const STACKS: Field = Field::new("pilhas", "Em ordem de pilha: cortadas, elas ficam em sequência");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PrintForm {
    cartelas: String,
    vendedor: String,
    #[serde(rename = "por-pagina")]
    por_pagina: String,
    sangria: bool,
    pilhas: bool,
    /// The button that only shows the first page.
    ver: bool,
}

fn print(sent: &Sent) -> Result<Intent> {
    let form: PrintForm = sent.fields()?;
    let options = PrintOptions {
        cards: WHICH.optional(&form.cartelas)?,
        seller: SELLER.optional(&form.vendedor)?,
        press: Press { per_page: PER_PAGE.optional(&form.por_pagina)?, has_bleed: form.sangria },
        in_stacks: form.pilhas,
        logo: None,
    };
    if form.ver {
        let name = sent.event()?;
        let address = |id| pictures::address(name, id);
        let page =
            sent.look(|event| documents::first_page(event, &sent.series(), &options, &address))?;
        return Ok(Intent::Show(widgets::paper(page)));
    }
    let (pdf, _) = sent.look(|event| {
        documents::print(event, &sent.series(), options, &|done, total| sent.report(done, total))
    })?;
    Ok(Intent::Download(Download::new(sent.event()?, "cartelas.pdf", pdf.bytes)))
}

pub(crate) fn drawer(visit: &Visit, is_open: bool) -> Result {
    let per_page = [("", "O que ficar legível"), ("1", "1"), ("2", "2"), ("4", "4"), ("6", "6")];
    let sellers = book::sellers(visit.event)?;
    visit.form_in_drawer("Imprimir", is_open, &PRINT, |fields| {
        html! {
            @if visit.overview.prizes() == 0 {
                p.notice { "Cadastre os prêmios antes, para que saiam impressos." }
            }
            .pair { (fields.cards(WHICH, "")) (fields.select(PER_PAGE, "", per_page)) }
            @if !sellers.is_empty() {
                (fields.select(SELLER, "", seller_options("Qualquer um", &sellers)))
            }
            (print_shop(fields))
            .links {
                button.primary { "Baixar o PDF" }
                button name="ver" value="true" { "Ver a primeira página" }
            }
        }
    })
}

fn print_shop(fields: &Filling) -> Markup {
    let is_used = ["sangria", "pilhas"].iter().any(|name| fields.is_picked(name, "true", false));
    let ticks = html! {
        (fields.tick(BLEED, false))
        (fields.tick(STACKS, false))
    };
    widgets::drawer("Para a gráfica", is_used, ticks)
}
