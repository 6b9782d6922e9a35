//! Handing blocks over, voiding cards, and counting what is still out as sold.

use app::bingo::{
    book::{Booking, Seller},
    happening::still_with_sellers,
    round,
};
use maud::html;
use model::words::count;

use super::fields::seller_options;
use crate::{
    Result,
    bingo::console::{
        cards::selling::WHICH,
        forms::{About, Field, Filling, Form, Intent, Sent},
        place::Tab,
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[HAND_OVER, SHARE, VOID, COUNT];

const HAND_OVER: Form = Form::new("entregar", hand_over).with(&[WHICH, TO, FROM]).for_lists();
const SHARE: Form = Form::new("repartir", share).with(&[SOME]);
const VOID: Form = Form::new("anular", void).with(&[WHICH, REASON]).for_lists();
const COUNT: Form =
    Form::new("contar", |sent| Ok(Booking::CountAsSold(Some(sent.series())).into()));

const TO: Field = Field::new("para", "Para quem");
const FROM: Field = Field::new("origem", "De onde vêm");
const SOME: Field = Field::new("cartelas", "Quais (em branco: todo o estoque)");
const REASON: Field = Field::new("motivo", "O que houve (opcional)");

fn hand_over(sent: &Sent) -> Result<Intent> {
    let (cards, to, from) = (WHICH.required(sent)?, TO.required(sent)?, FROM.optional(sent)?);
    Ok(Booking::HandOver { series: sent.series(), cards, to, from }.into())
}

fn share(sent: &Sent) -> Result<Intent> {
    Ok(Booking::ShareOut(sent.series(), SOME.optional(sent)?).into())
}

fn void(sent: &Sent) -> Result<Intent> {
    let (cards, reason) = (WHICH.required(sent)?, REASON.optional(sent)?);
    Ok(Booking::Void { series: sent.series(), cards, reason }.into())
}

pub(super) fn share_drawer(visit: &Visit, sellers: usize, is_open: bool) -> Result {
    visit.form_in_drawer("Repartir o estoque entre todos", is_open, &SHARE, |fields| {
        html! {
            (fields.cards(SOME, ""))
            p.quiet { "Para guardar cartelas para a entrada, escreva só as que saem, como 1-2500." }
            button.primary { "Repartir entre " (count(sellers, "vendedor|vendedores")) }
        }
    })
}

/// To one who is known, or to whoever is picked.
pub(super) fn hand_over_drawer(visit: &Visit, sellers: &[Seller], to: Option<&Seller>) -> Result {
    let others = Vec::from_iter(
        sellers.iter().filter(|other| to.is_none_or(|to| to.number != other.number)).cloned(),
    );
    visit.form_in_drawer("Entregar um bloco", false, &HAND_OVER, |fields| {
        html! {
            (fields.cards(WHICH, ""))
            @match to {
                Some(seller) => (TO.hidden(format!("#{}", seller.number))),
                None => (fields.select(TO, "", seller_options("Escolha…", sellers))),
            }
            (fields.select(FROM, "", seller_options("Do estoque", &others)))
            button.primary { "Entregar" }
        }
    })
}

pub(super) fn void_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Anular perdidas ou estragadas", false, &VOID, |fields| {
        html! {
            (fields.cards(WHICH, ""))
            (fields.text(REASON, ""))
            button { "Anular" }
        }
    })
}

pub(super) fn count_drawer(visit: &Visit) -> Result {
    visit.form_in_drawer("Não dá tempo de acertar com todos", false, &COUNT, |_| {
        html! {
            p {
                "Tudo o que ainda está com vendedores passa a concorrer, e eles ficam devendo o "
                "valor."
            }
            button { "Contar como vendidas…" }
        }
    })
}

/// Before a round, if sellers still hold cards of its series.
pub(crate) fn unsettled(visit: &Visit) -> Result {
    let (series, cards) = round::unsettled(visit.event)?;
    let content = |_: &Filling| {
        html! {
            p.notice { (still_with_sellers(cards)) }
            .links {
                a.button href=(visit.link(Tab::Sales)) { "Fazer os acertos" }
                button { "Contar como vendidas…" }
            }
        }
    };
    let about = About { series: Some(series), ..visit.about(visit.stamp) };
    Ok(html! {
        @if cards > 0 { (visit.forms.draw(&COUNT, about, content)) }
    })
}
