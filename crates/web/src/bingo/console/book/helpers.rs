//! Giving helpers their links, revoking them, and closing a till.

use app::bingo::{
    Subject,
    book::{self, Booking, Helper},
};
use maud::{Markup, html};
use model::{Role, words::count};

use crate::{
    Result,
    bingo::console::{
        forms::{Field, Filling, Form, Intent, Sent},
        network,
        people::{WHO, who},
        visit::Visit,
    },
    layout::{name_and_detail, one_of_many_links},
};

pub(super) const FORMS: &[Form] = &[ADD, REVOKE, CLOSE_TILL];

const ADD: Form = Form::new("ajudante", add).with(&[NAME, ROLE]);
const REVOKE: Form =
    Form::new("desativar", |sent| Ok(Booking::Revoke(who(sent)?).into())).with(&[WHO]);
pub(crate) const CLOSE_TILL: Form = Form::new("fechar-caixa", close_till).with(&[WHO, COUNTED]);

const NAME: Field = Field::new("nome", "Nome");
const ROLE: Field = Field::new("funcao", "O que vai fazer");
const COUNTED: Field = Field::new("contado", "Dinheiro contado, sem o troco do começo");

fn add(sent: &Sent) -> Result<Intent> {
    Ok(Booking::AddHelper(NAME.required(sent)?, ROLE.required(sent)?).into())
}

fn close_till(sent: &Sent) -> Result<Intent> {
    Ok(Booking::CloseTill { cashier: who(sent)?, counted: COUNTED.required(sent)? }.into())
}

pub(crate) fn closing_fields(fields: &Filling, cashier: u32) -> Markup {
    html! {
        (WHO.hidden(cashier))
        (fields.money(COUNTED, None))
        button { "Fechar o caixa…" }
    }
}

pub(super) fn show(visit: &Visit) -> Result {
    let helpers = book::helpers(visit.event)?;
    let roles = [
        (Role::Cashier, name_and_detail("Caixa", "Vende na entrada.")),
        (Role::Checker, name_and_detail("Conferente", "Confere cartelas no salão.")),
    ];
    let new = |fields: &Filling| {
        html! {
            (fields.text(NAME, ""))
            (fields.choices(ROLE, Role::Cashier, roles))
            p.quiet {
                "Um ajudante não sorteia, não muda prêmios, não baixa dados e não vê telefones."
            }
            button.primary { "Criar o link" }
        }
    };
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { "Novo ajudante" }
                (visit.form(&ADD, new))
            }
            .stack {
                section.card {
                    h2 { "Ajudantes" }
                    @if helpers.is_empty() {
                        p.empty { "Crie um link para cada um, e mostre-lhe o código QR." }
                    }
                    @for (index, helper) in helpers.iter().rev().enumerate() {
                        (one(visit, helper, index == 0)?)
                    }
                }
                @if visit.reach.url.is_none() { (network::show(&visit.forms, &visit.reach)) }
            }
        }
    })
}

fn one(visit: &Visit, helper: &Helper, is_newest: bool) -> Result {
    let (number, till) = (helper.number, book::open_till(visit.event, helper.number)?);
    let url = visit.reach.url_to_share() + &book::link_of(visit.event, helper);
    let state = if helper.is_revoked { " · desativado" } else { "" };
    let title = format!("{} · {}{state}", helper.name, helper.role);
    let form = |form, content: &dyn Fn(&Filling) -> Markup| {
        visit.form_about_one(form, &Subject::Event, number, content)
    };
    visit.forms.drawer(title, is_newest && !helper.is_revoked, || {
        Ok(html! {
            @if helper.is_revoked {
                p.quiet { "O link não vale mais." }
            } @else {
                (one_of_many_links(&format!("link-{number}"), &url))
                @if visit.reach.url.is_none() {
                    p.notice {
                        "Este link só abre neste computador, até você liberar para os celulares."
                    }
                }
                (form(&REVOKE, &|_| html! {
                    (WHO.hidden(number))
                    button { "Desativar o link…" }
                })?)
            }
            @if !till.sales.is_empty() {
                p {
                    "Caixa aberto: " (count(till.sales.len(), "venda")) ", com " (till.takings.cash)
                    " em dinheiro."
                }
                (form(&CLOSE_TILL, &|fields| closing_fields(fields, number))?)
            }
        })
    })
}
