//! Stubs and leftovers as a scanner reads them, and the buyers' names on the stubs.

use app::bingo::book::{self, Booking, Pile, Seller};
use maud::html;
use model::words::{count, thousands};

use super::entries::{ENTRY, REVERSE};
use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        people::{PHONE, WHO},
        place::{Place, Tab},
        visit::Visit,
        widgets::missed_entries,
    },
};

pub(super) const FORMS: &[Form] = &[SCAN, NAME_BUYER];

const SCAN: Form = Form::new("pilha", scan).with(&[WHO, OF_STUBS, SCANNED]);
const NAME_BUYER: Form = Form::new("comprador", name_buyer).with(&[CARD, NAME, PHONE]).for_lists();

const SCANNED: Field = Field::new("cartela", "Cartela: passe o leitor, ou digite o número");
const CARD: Field = Field::new("cartela", "Cartela");
const NAME: Field = Field::new("nome", "Quem comprou");
const OF_STUBS: Field = Field::unlabelled("canhoto");

fn scan(sent: &Sent) -> Result<Intent> {
    let pile = Pile { seller: WHO.written(sent)?, is_of_stubs: OF_STUBS.is_on(sent)? };
    Ok(Booking::Scan(pile, sent.series(), SCANNED.required(sent)?).into())
}

fn name_buyer(sent: &Sent) -> Result<Intent> {
    let (card, name) = (CARD.required(sent)?, NAME.required(sent)?);
    Ok(Booking::NameBuyer { series: sent.series(), card, name, phone: PHONE.optional(sent)? }
        .into())
}

pub(super) fn show(visit: &Visit, seller: &Seller, is_of_stubs: bool) -> Result {
    let so_far = book::pile(visit.event, Pile { seller: seller.number, is_of_stubs })?;
    let account = book::account_of(visit.event, seller)?;
    let (title, noun, effect) = match is_of_stubs {
        true => ("Canhotos", "canhoto lido|canhotos lidos", "Cada um entra na hora como vendido."),
        false => ("Sobras", "sobra lida|sobras lidas", "Cada uma volta na hora para o estoque."),
    };
    let reader = |fields: &Filling| {
        html! {
            (WHO.hidden(seller.number))
            (OF_STUBS.hidden(is_of_stubs))
            .inline data-queued {
                (fields.number(SCANNED, ""))
                button.primary { "Anotar" }
            }
        }
    };
    let undo = |_: &Filling| {
        html! {
            @if let Some(last) = so_far.latest.first() {
                button name=(ENTRY) value=(last.number) { "Desfazer a última" }
            }
        }
    };
    let mut own_page = Place { tab: Tab::Sales, ..visit.forms.place.clone() };
    if let Some(series) = so_far.series.as_ref().filter(|_| visit.overview.series.len() > 1) {
        own_page.view.series = series.name.to_string();
    }
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { (title) " de " (seller.name) }
                p.quiet {
                    (effect)
                    @if visit.overview.series.len() > 1 {
                        " Um número digitado é da série " (visit.series.name) "."
                    }
                }
                (visit.form(&SCAN, reader))
                #terminei.stack data-pane="live" {
                    a.button href=(own_page.url()) { "Terminei: ir ao acerto" }
                }
            }
            .stack {
                (missed_entries())
                section #contagem.card.stack data-pane="live" {
                    p.tally { (count(so_far.cards, noun)) }
                    p { "Ainda com " (seller.name) ": " (thousands(account.pending)) "." }
                    (visit.form(&REVERSE, undo))
                    @for posting in &so_far.latest { p.quiet { (posting.text) } }
                }
            }
        }
    })
}

pub(super) fn buyers_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Digitar os nomes dos canhotos", false, &NAME_BUYER, |fields| {
        html! {
            .stack data-in-turn {
                (fields.number(CARD, ""))
                (fields.text(NAME, ""))
                (fields.text(PHONE, ""))
            }
            p.quiet {
                "Enter passa ao próximo campo, e no último anota. Uma cartela por acertar entra "
                "como vendida."
            }
            button { "Anotar o nome" }
        }
    })
}
