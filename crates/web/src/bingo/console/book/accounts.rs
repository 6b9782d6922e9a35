//! The treasurer's page: the accounts, other income and expenses, and the whole book.

use app::bingo::{
    CardRef, SeriesRef,
    book::{self, Accounts, BookFilter, BookPart, Booking, Posting},
    documents::{Length, messages},
};
use maud::{Markup, html};
use model::words::count;

use super::{
    entries::{self, REVERSE},
    fields::{OF_A_PAYMENT, payment, payment_fields},
    payments,
};
use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{About, Field, Filling, Form, Intent, Sent},
        visit::{PAGE_SIZE, Visit},
        widgets::{document, drawer, message, series_links},
    },
    form::optional,
};

pub(super) const FORMS: &[Form] = &[NOTE, CHARGE];

const NOTE: Form =
    Form::new("lancar", note).with(&[WHAT, AMOUNT, KIND]).sharing(OF_A_PAYMENT).for_lists();
const CHARGE: Form = Form::new("cobrar", charge).with(&[SOME]);

const WHAT: Field = Field::new("descricao", "Descrição");
const AMOUNT: Field = Field::new("valor", "Valor");
const KIND: Field = Field::new("despesa", "O que é");
const SOME: Field = Field::new("cartelas", "Quais (em branco: todas)");

const FILTERS: [(&str, &str, BookFilter); 4] = [
    ("", "Sem os canhotos", BookFilter::NoScans),
    ("dinheiro", "Só dinheiro", BookFilter::Money),
    ("canhotos", "Canhotos e sobras", BookFilter::Scans),
    ("tudo", "Tudo", BookFilter::All),
];

fn note(sent: &Sent) -> Result<Intent> {
    let (what, payment) = (WHAT.required(sent)?, payment(AMOUNT, sent)?);
    let kind = if KIND.required(sent)? { Booking::Expense } else { Booking::Income };
    Ok(kind(what, payment).into())
}

fn charge(sent: &Sent) -> Result<Intent> {
    Ok(Booking::Charge(sent.series(), SOME.optional(sent)?).into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let accounts = book::accounts(visit.event)?;
    let [sellers, series, tills] = accounts.details(Length::Short);
    let summary = messages::treasurers_summary(visit.event, &accounts);
    let kinds = [(false, html! { strong { "Receita" } }), (true, html! { strong { "Despesa" } })];
    // Neither is picked beforehand, since the wrong one would cost twice the amount.
    let noting = |fields: &Filling| {
        html! {
            (fields.text(WHAT, ""))
            (payment_fields(fields, AMOUNT, None))
            (fields.choices(KIND, "", kinds))
            button.primary { "Lançar" }
        }
    };
    Ok(html! {
        .columns {
            section.card.stack {
                (document::with_heading(&accounts.summary(), false))
                (charging(visit, &accounts))
                .links {
                    (downloads::link(visit, "contas.pdf", None, "Prestação de contas em PDF"))
                    (downloads::link(visit, "contas.xlsx", None, "Tudo em Excel"))
                }
                (drawer("Mandar o resumo", false, message::show("mensagem", &summary)))
            }
            section.card.stack {
                h2 { "Outra receita ou despesa" }
                (visit.form(&NOTE, noting))
                (document::contents(&accounts.other_entries(), false))
            }
        }
        @if !sellers.is_empty() {
            // A long table would push the book out of sight.
            @let is_open = accounts.sellers.len() <= PAGE_SIZE / 2;
            section.card {
                (drawer(&sellers.heading, is_open, document::contents(&sellers, false)))
            }
        }
        (document::card(&series))
        (document::card(&tills))
        (book(visit)?)
    })
}

fn charging(visit: &Visit, accounts: &Accounts) -> Markup {
    let unpriced = accounts.series.iter().filter(|series| series.unpriced > 0);
    html! {
        @for (series, price) in unpriced.filter_map(|series| Some((series, series.price?))) {
            @let about = About {
                key: Some(series.number.to_string()),
                series: Some(series.number),
                ..visit.about(visit.stamp)
            };
            (visit.forms.draw(&CHARGE, about, |fields| html! {
                p {
                    "Na série " (series.name) ", "
                    (count(series.unpriced, "cartela entrou|cartelas entraram"))
                    " em jogo sem preço."
                }
                .inline { (fields.text(SOME, "")) button { "Cobrar a " (price) "…" } }
            }))
        }
    }
}

/// The entries that a search finds, and how many there are on all its pages.
fn found(visit: &Visit, search: &str) -> Result<(usize, Vec<Posting>)> {
    let part = if search.contains(char::is_alphabetic) {
        let mut sellers = book::find_sellers(visit.event, search)?;
        let only = sellers.pop().filter(|_| sellers.is_empty());
        let seller = only.map_or_else(|| book::seller(visit.event, &search.parse()?), Ok)?;
        BookPart::WithSeller(seller.number)
    } else if let Some(card) = optional(search)? {
        let own = SeriesRef::Numbered(visit.series.number);
        return Ok((0, book::history(visit.event, &CardRef::new(&own, card))?));
    } else {
        BookPart::All
    };
    let picked = FILTERS.iter().find(|(only, ..)| *only == visit.view().only);
    let (.., filter) = *picked.unwrap_or(&FILTERS[0]);
    Ok(book::find_postings(visit.event, (part, filter), |total| visit.offset(total), PAGE_SIZE)?)
}

fn book(visit: &Visit) -> Result {
    let search = visit.view().search.trim();
    let is_of_a_card = !search.is_empty() && !search.contains(char::is_alphabetic);
    Ok(html! {
        section #lista.card.stack {
            h2 { "O livro" }
            (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
            (visit.search("A história de uma cartela, ou de um vendedor"))
            @if !is_of_a_card {
                (visit.filters("Lançamentos", FILTERS.map(|(only, label, _)| (only, label.into()))))
            }
            @match found(visit, search) {
                Ok((_, postings)) if postings.is_empty() => p.empty {
                    "Nada por aqui. Cada entrega, venda e pagamento fica anotado no livro."
                },
                Ok((total, postings)) => {
                    (visit.form(&REVERSE, |_| entries::list(&postings, true)))
                    (visit.pager(total))
                }
                Err(failure) => p.empty { (failure.reason()) },
            }
            (payments::correction_drawer(visit)?)
        }
    })
}
