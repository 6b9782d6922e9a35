//! Cards as a PDF.

use app::bingo::{
    book,
    documents::{self, PrintOptions},
};
use maud::{Markup, html};
use paper::pdf::Press;

use crate::{
    Result,
    bingo::{
        console::{
            book::fields::seller_options,
            forms::{Download, Field, Filling, Form, Intent, Sent},
            place::Tab,
            visit::Visit,
            widgets,
        },
        pictures,
    },
};

pub(super) const FORMS: &[Form] = &[PRINT];

const PRINT: Form = Form::new("imprimir", print)
    .with(&[WHICH, SELLER, PER_PAGE, BLEED, STACKS, LINKS, ONLY_LOOK])
    .giving_a_file()
    .taking_long("Fazendo o PDF");

const WHICH: Field = Field::new("cartelas", "Quais (em branco: todas)");
const SELLER: Field = Field::new("vendedor", "Só as que estão com");
const PER_PAGE: Field = Field::new("por-pagina", "Por página");
const BLEED: Field = Field::new("sangria", "Com sangria e marcas de corte");
const STACKS: Field = Field::new("pilhas", "Em ordem de pilha: cortadas, elas ficam em sequência");
const LINKS: Field = Field::new("links", "Com um código QR, para marcar a cartela no celular");
const ONLY_LOOK: Field = Field::unlabelled("ver");

fn print(sent: &Sent) -> Result<Intent> {
    let options = PrintOptions {
        cards: WHICH.optional(sent)?,
        seller: SELLER.optional(sent)?,
        press: Press { per_page: PER_PAGE.optional(sent)?, has_bleed: BLEED.is_on(sent)? },
        in_stacks: STACKS.is_on(sent)?,
        logo: None,
        site: if LINKS.is_on(sent)? { sent.site.published.clone() } else { None },
    };
    if ONLY_LOOK.is_on(sent)? {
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

pub(crate) fn form(visit: &Visit) -> Result {
    let per_page = [("", "Automático"), ("1", "1"), ("2", "2"), ("4", "4"), ("6", "6")];
    let sellers = book::sellers(visit.event)?;
    Ok(visit.form(&PRINT, |fields| {
        html! {
            @if visit.overview.prizes() == 0 && !visit.overview.kind.is_casual() {
                p.notice {
                    a href=(visit.link(Tab::Prizes)) { "Cadastre os prêmios" }
                    " antes, para que saiam impressos."
                }
            }
            .pair { (fields.cards(WHICH, "")) (fields.select(PER_PAGE, "", per_page)) }
            @if !sellers.is_empty() {
                (fields.select(SELLER, "", seller_options("Qualquer um", &sellers)))
            }
            @if visit.site_for_links().is_some() { (fields.tick(LINKS, false)) }
            @if !visit.overview.kind.is_casual() { (print_shop(fields)) }
            button.primary { "Baixar o PDF" }
            button.small name=(ONLY_LOOK) value="true" { "Ver a primeira página" }
        }
    }))
}

fn print_shop(fields: &Filling) -> Markup {
    let ticks = html! {
        (fields.tick(BLEED, false))
        (fields.tick(STACKS, false))
    };
    widgets::drawer("Para a gráfica", fields.has_any(&[BLEED, STACKS]), ticks)
}
