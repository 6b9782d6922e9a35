//! Fields that several of the book's forms have.

use app::bingo::{
    book::{Payment, PaymentNote, Seller},
    past_day,
};
use maud::{Markup, html};
use model::{Day, Method, Money, words::or_blank};

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Sent},
        widgets::drawer,
    },
};

pub(crate) const BUNDLES: Field =
    Field::new("pacotes", "Pacotes vendidos (em branco: todos os que couberem)");
const METHOD: Field = Field::new("forma", "Forma");
pub(crate) const DAY: Field = Field::new("dia", "Dia, como 24/06");
pub(super) const PAYER: Field = Field::new("pagador", "Quem pagou, ou observação");
/// What [`payment_fields`] draws beside the amount.
pub(super) const OF_A_PAYMENT: &[Field] = &[METHOD, DAY, PAYER];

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
    let note = note_fields(fields, &PaymentNote::default());
    html! {
        .pair { (fields.money(amount, usual)) (fields.select(METHOD, Method::Cash, methods)) }
        (drawer("Outro dia, ou outro pagador", fields.has_any(&[DAY, PAYER]), note))
    }
}

pub(super) fn note_fields(fields: &Filling, note: &PaymentNote) -> Markup {
    html! {
        .pair {
            (fields.text(DAY, or_blank(note.day.map(Day::in_words))))
            (fields.text(PAYER, or_blank(note.payer.as_ref())))
        }
    }
}

pub(crate) fn day(sent: &Sent) -> Result<Option<Day>> {
    DAY.parse(DAY.text(sent)?, past_day)
}

pub(super) fn payment(amount: Field, sent: &Sent) -> Result<Payment> {
    let (amount, method) = (amount.required(sent)?, METHOD.required(sent)?);
    let note = PaymentNote { day: day(sent)?, payer: PAYER.optional(sent)?, is_checked: false };
    Ok(Payment { amount, method, note })
}
