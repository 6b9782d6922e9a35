//! Fields that several of the book's forms have.

use app::bingo::book::{Payment, Seller};
use maud::{Markup, html};
use model::{Method, Money};

use crate::{
    Result,
    bingo::console::forms::{Field, Filling, Sent},
};

pub(crate) const BUNDLES: Field =
    Field::new("pacotes", "Pacotes vendidos (em branco: todos os que couberem)");
pub(super) const METHOD: Field = Field::new("forma", "Forma");

/// A first one that picks nobody, and then each as `#N`.
pub(crate) fn seller_options(nobody: &str, sellers: &[Seller]) -> Vec<(String, String)> {
    let mut sellers = Vec::from_iter(sellers);
    sellers.sort_by_cached_key(|seller| seller.name.sort_key());
    let each =
        sellers.into_iter().map(|seller| (format!("#{}", seller.number), seller.name.to_string()));
    [(String::new(), nobody.to_owned())].into_iter().chain(each).collect()
}

pub(super) fn payment_fields(fields: &Filling, amount: Field, usual: Option<Money>) -> Markup {
    let methods = Method::ALL.map(|method| (method, method.label()));
    html! {
        .pair { (fields.money(amount, usual)) (fields.select(METHOD, Method::Cash, methods)) }
    }
}

pub(super) fn payment(amount: Field, sent: &Sent) -> Result<Payment> {
    Ok(Payment { amount: amount.required(sent)?, method: METHOD.required(sent)? })
}
