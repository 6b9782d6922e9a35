//! The selling tab: sales, the list of sellers, and the price of what they sell.

use app::bingo::{
    Change, SeriesRef, Subject,
    book::{self, Accounts, Booking, SellerAccount},
    event::SeriesChange,
};
use maud::{Markup, html};
use model::{
    Money,
    words::{or_blank, thousands},
};

use super::{blocks, piles, pix};
use crate::{
    Result,
    bingo::console::{
        cards::{import::sales_drawer, making::with_names, selling},
        downloads,
        forms::{Field, Filling, Form, Intent, ListField, Sent},
        place::{Tab, View},
        visit::{PAGE_SIZE, Visit},
        widgets::{fair_draw, figures, series_links},
    },
    layout::table_head,
};

pub(super) const FORMS: &[Form] = &[ADD, SET_PRICE];

const ADD: Form =
    Form::new("vendedores", add).with(&[NAMES.field, ListField::LOOK]).taking_a_file();
const SET_PRICE: Form = Form::new("preco", set_price).with(&[PRICE, BUNDLE]);

const NAMES: ListField = ListField::new(
    "nomes",
    "Um por linha, com o telefone se houver; pode colar de uma planilha",
    "Está certo: cadastrar",
);
const PRICE: Field = Field::new("preco", "Preço de uma cartela");
const BUNDLE: Field = Field::new("pacote", "Pacote (opcional), como 3 por 25");

fn add(sent: &Sent) -> Result<Intent> {
    with_names(sent, NAMES, |names| Booking::AddSellers(names).into())
}

fn set_price(sent: &Sent) -> Result<Intent> {
    let (price, bundle) = (Some(PRICE.optional(sent)?), Some(BUNDLE.optional(sent)?));
    Ok(Change::EditSeries(sent.series(), SeriesChange { price, bundle, ..SeriesChange::default() })
        .into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let (accounts, sellers) = (book::accounts(visit.event)?, book::sellers(visit.event)?);
    let own = accounts.series.iter().find(|series| series.number == visit.series.number);
    let counts = own.map(|own| {
        [
            ("No estoque", own.stock),
            ("Com vendedores", own.with_sellers),
            ("Vendidas", own.sold),
            ("Anuladas", own.void),
        ]
    });
    let is_any_out = own.is_some_and(|own| own.with_sellers > 0);
    let is_all_in_stock = own.is_some_and(|own| own.stock > 0 && own.with_sellers + own.sold == 0);
    let names = |fields: &Filling| {
        html! {
            p.quiet { "Cadastre quem vai vender; depois, entregue um bloco a cada um." }
            (NAMES.show(fields))
            (ListField::buttons("Cadastrar os vendedores"))
        }
    };
    Ok(html! {
        (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
        (figures(counts.into_iter().flatten().map(|(label, cards)| (label, thousands(cards)))))
        (visit.search_cards())
        .columns {
            .stack {
                @if !sellers.is_empty() { (list(visit, &accounts)) }
                section.card {
                    h2 { "Preço e vendedores" }
                    (price(visit)?)
                    @if visit.overview.keeps_a_book || visit.overview.settings.presentation.pix().is_some() {
                        (pix::drawer(visit)?)
                    }
                    @let is_due = sellers.is_empty() && visit.overview.keeps_a_book;
                    (visit.form_in_drawer("Cadastrar vendedores", is_due, &ADD, names)?)
                    @if !sellers.is_empty() {
                        (blocks::share_drawer(visit, sellers.len(), is_all_in_stock)?)
                        (blocks::hand_over_drawer(visit, &sellers, None)?)
                        (piles::buyers_drawer(visit)?)
                    }
                    @if is_any_out { (blocks::count_drawer(visit)?) }
                    @if !visit.overview.keeps_a_book {
                        p.drawer { a href=(visit.link(Tab::Accounts)) { "Lançar outra receita ou despesa" } }
                    }
                }
            }
            section.card {
                h2 { "Cartelas vendidas" }
                (selling::drawers(visit)?)
                @if visit.overview.keeps_a_book { (sales_drawer(visit)?) }
                (blocks::void_drawer(visit)?)
                (fair_draw(&html! {}))
            }
        }
    })
}

fn price(visit: &Visit) -> Result {
    let (price, subject) =
        (visit.series.price, Subject::Series(SeriesRef::Numbered(visit.series.number)));
    let title = price.map_or("Preço: nenhum".into(), |price| format!("Preço: {price}"));
    let content = |fields: &Filling| {
        html! {
            (fields.money(PRICE, price.map(|price| price.each)))
            (fields.text(BUNDLE, or_blank(price.and_then(|price| price.bundle))))
            p.quiet {
                "O que já foi vendido, ou entregue a um vendedor, fica com o preço que tinha."
            }
            button { "Salvar o preço" }
        }
    };
    visit.forms.drawer(title, price.is_none() && visit.overview.keeps_a_book, || {
        visit.form_about(&SET_PRICE, &subject, content)
    })
}

fn list(visit: &Visit, accounts: &Accounts) -> Markup {
    let mut found = Vec::from_iter(&accounts.sellers);
    found.sort_by_cached_key(|own| own.name.sort_key());
    let offset = visit.offset(found.len());
    let link = |own: &SellerAccount| {
        visit.link_to(View {
            seller: Some(own.number),
            series: visit.view().series.clone(),
            ..View::default()
        })
    };
    let has_money =
        accounts.sellers.iter().any(|own| own.due != Money::ZERO || own.received != Money::ZERO);
    let mut headings = vec!["Por acertar", "Vendidas"];
    headings.extend(has_money.then_some("Falta pagar"));
    html! {
        section #lista.card.stack {
            h2 { "Vendedores" }
            p.quiet {
                "Clique em um nome para acertar, receber ou ler os canhotos."
                @if accounts.series.len() > 1 { " A tabela soma todas as séries." }
            }
            .scrolls tabindex="0" role="group" aria-label="Vendedores" {
                table {
                    (table_head(&["Nome"], &headings))
                    tbody {
                        @for own in found.iter().skip(offset).take(PAGE_SIZE) {
                            tr {
                                th { a href=(link(own)) { (own.name) } }
                                td.number { (thousands(own.pending)) }
                                td.number { (thousands(own.sold)) }
                                @if has_money {
                                    td.number {
                                        (own.owed().abs().figure())
                                        @if own.overpaid() > Money::ZERO { " a mais" }
                                    }
                                }
                            }
                        }
                    }
                }
            }
            (visit.pager(found.len()))
            .links {
                @if accounts.sellers.iter().any(|own| own.pending > 0) {
                    (downloads::link(visit, "recibo.pdf", None, "Recibos para assinar"))
                }
                (downloads::link(visit, "extrato.pdf", None, "Extratos de todos"))
            }
        }
    }
}
