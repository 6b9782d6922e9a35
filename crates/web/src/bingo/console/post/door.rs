//! Selling at the door.

use app::bingo::{
    book::{self, Booking, DoorSale, Quote},
    stock,
};
use maud::html;
use model::{
    Method, Money, Role,
    words::{count, or_blank},
};

use super::{HelperVisit, require_role};
use crate::{
    Result,
    bingo::console::{
        book::{
            entries::{self, REVERSE},
            helpers::{CLOSE_TILL, closing_fields},
        },
        forms::{Choice, Field, Filling, Form, Intent, Sent},
        place::View,
        widgets::{figures, series_links},
    },
};

pub(super) const SELL: Form =
    Form::new("vender-na-entrada", sell).with(&[CARDS, BUYER, METHOD, TOTAL]).for_lists();

const CARDS: Field = Field::new("cartelas", "Cartelas, como 12,13,14");
const BUYER: Field = Field::new("nome", "Quem comprou (opcional)");
/// With the next, it comes from the answer.
const METHOD: Field = Field::unlabelled("forma");
const TOTAL: Field = Field::unlabelled("total");

/// At first, and how many more for each time that the cashier asks.
const SALES_SHOWN: usize = 5;
const MORE_SALES: usize = 50;

fn sell(sent: &Sent) -> Result<Intent> {
    require_role(sent.actor, Role::Cashier)?;
    let (cards, buyer) = (CARDS.required(sent)?, BUYER.optional(sent)?);
    if let Some(method) = METHOD.written_if_any(sent)? {
        let sale = DoorSale { cards, buyer, method, total: Money(TOTAL.written(sent)?) };
        return Ok(Booking::SellAtTheDoor(sent.series(), sale).into());
    }
    let Quote { cards, total, pix, warning, .. } =
        sent.look(|event| book::quote(event, &sent.series(), &cards, buyer.as_ref()))?;
    let warning = warning.map(|warning| format!("Avise antes de cobrar: {warning}"));
    let whose = buyer.map(|name| format!("Em nome de {name}."));
    let details = [format!("{cards}.")].into_iter().chain(whose).chain(warning).collect();
    let option =
        |words: &str, method| (words.to_owned(), format!("{METHOD}={method}&{TOTAL}={}", total.0));
    let (question, options) = match total {
        Money::ZERO => ("Nada a cobrar".into(), vec![option("Anotar", Method::Cash)]),
        _ => (
            format!("Cobre {total}"),
            Method::ALL.map(|method| option(method.label(), method)).into(),
        ),
    };
    Ok(Intent::Choose(Choice { question, details, pix, options }))
}

pub(super) fn show(visit: &HelperVisit) -> Result {
    let (cashier, till) = (visit.helper.number, book::open_till(visit.event, visit.helper.number)?);
    let place = &visit.forms.place;
    let shown = place.view.page.saturating_mul(MORE_SALES).saturating_add(SALES_SHOWN);
    let latest = book::latest_sales(visit.event, &till, shown)?;
    let sales = || {
        Ok(html! {
            (visit.form(&REVERSE, |_| entries::list(&latest, true)))
            @if latest.len() < till.sales.len() {
                @let more = View { page: place.view.page + 1, ..place.view.clone() };
                a.button.small href={ (place.viewing(more).url()) "#caixa" } { "Ver as anteriores" }
            }
        })
    };
    let takings = till.takings.each().into_iter();
    let sale = |fields: &Filling| {
        html! {
            (fields.serials(CARDS))
            (fields.text(BUYER, ""))
            button.primary.large { "Ver o total" }
        }
    };
    Ok(html! {
        (series_links(&visit.forms.place, &stock::series_summaries(visit.event)?, &visit.series))
        section.card.stack data-first-focus {
            h2 { "Vender" }
            p #preco data-pane="live" hidden[visit.series.price.is_none()] {
                "Cada uma: " strong { (or_blank(visit.series.price)) } "."
            }
            (visit.form(&SELL, sale))
        }
        section.card.stack {
            h2 { "Seu caixa" }
            #caixa.stack data-pane="live" {
                @if latest.is_empty() {
                    p.empty { "As suas vendas aparecem aqui, até você fechar o caixa." }
                } @else {
                    (figures(takings.map(|(method, amount)| (method.label(), amount.figure()))))
                    (visit.forms.drawer(
                        format!("{}; as últimas", count(till.sales.len(), "venda")),
                        place.view.page > 0,
                        sales,
                    )?)
                }
            }
            #fechamento data-mirror hidden[latest.is_empty()] {
                (visit.forms.drawer("Fechar o caixa", false, || {
                    Ok(visit.form(&CLOSE_TILL, |fields| closing_fields(fields, cashier)))
                })?)
            }
        }
    })
}
