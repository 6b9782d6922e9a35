//! Selling cards, and taking them back.

use app::bingo::book::{Booking, Sale};
use maud::{Markup, html};
use model::{Method, Price};

use crate::{
    Result,
    bingo::console::{
        book::fields::BUNDLES,
        forms::{Field, Filling, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[SELL, TAKE_BACK];

pub(crate) const SELL: Form =
    Form::new("vender", sell).with(&[WHICH, SELLER, BUYER, PAID, BUNDLES, AT_ONCE]).for_lists();
const TAKE_BACK: Form = Form::new("devolver", take_back).with(&[WHICH]).for_lists();

pub(crate) const WHICH: Field = Field::new("cartelas", "Quais, como 1-500,612");
pub(crate) const AT_ONCE: Field = Field::new("agora", "Entram já nesta rodada");
const SELLER: Field = Field::new("vendedor", "Quem vendeu (opcional)");
const BUYER: Field = Field::new("para", "Quem comprou (opcional)");
const PAID: Field = Field::new("forma", "Pagamento, se não foi a um vendedor");

const FREE: &str = "cortesia";

fn sell(sent: &Sent) -> Result<Intent> {
    let is_free = PAID.text(sent)? == FREE;
    let sale = Sale {
        cards: WHICH.required(sent)?,
        seller: SELLER.optional(sent)?,
        buyer: BUYER.optional(sent)?,
        at_once: AT_ONCE.is_on(sent)?,
        is_free,
        bundles: BUNDLES.whole_or_blank(sent)?,
        method: if is_free { None } else { PAID.optional(sent)? },
    };
    Ok(Booking::Sell(sent.series(), sale).into())
}

fn take_back(sent: &Sent) -> Result<Intent> {
    Ok(Booking::TakeBack(sent.series(), WHICH.required(sent)?).into())
}

pub(crate) fn sale_fields(fields: &Filling, prices: &[Price]) -> Markup {
    let methods = Method::ALL.map(|method| (method.to_string(), method.label()));
    let ways = methods.into_iter().chain([(FREE.into(), "Cortesia: não paga")]);
    html! {
        (fields.cards(WHICH, ""))
        .pair { (fields.text(SELLER, "")) (fields.text(BUYER, "")) }
        @if !prices.is_empty() {
            (fields.select(PAID, Method::Cash, ways))
            @if prices.iter().any(|price| price.bundle.is_some()) { (fields.number(BUNDLES, "")) }
        }
    }
}

pub(crate) fn drawers(visit: &Visit) -> Result {
    let sell = |fields: &Filling| {
        html! {
            @if visit.series.price.is_none() {
                p.quiet { "Mesmo de graça, uma cartela gerada só concorre depois de anotada aqui." }
            }
            (sale_fields(fields, visit.series.price.as_slice()))
            button.primary { "Anotar a venda" }
        }
    };
    let take_back = |fields: &Filling| {
        html! {
            (fields.cards(WHICH, ""))
            button { "Devolver…" }
        }
    };
    Ok(html! {
        (visit.form_in_drawer("Anotar vendas", true, &SELL, sell)?)
        (visit.form_in_drawer("Anotar devoluções", false, &TAKE_BACK, take_back)?)
    })
}
