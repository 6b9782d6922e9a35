//! One seller: settling, payments, papers, and their statement.

use app::bingo::{
    PersonRef, Subject,
    book::{self, Booking, Payment, Seller, Settlement},
    documents::{self, Statement, messages},
    stock,
};
use maud::{Markup, html};
use model::{
    Money,
    words::{count, joined, or_blank},
};

use super::{
    blocks,
    entries::{self, REVERSE},
    fields::{BUNDLES, DAY, OF_A_PAYMENT, PAYER, payment, payment_fields},
};
use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{Field, Filling, Form, Intent, Sent},
        people::{NAME, PHONE, WHO, contact_change, who},
        place::{Place, Tab},
        visit::{PAGE_SIZE, Visit},
        widgets::{document, drawer, message, removal, series_links},
    },
};

pub(super) const FORMS: &[Form] = &[SETTLE, RECEIVE, HAND_BACK, EDIT, REMOVE];

const SETTLE: Form =
    Form::new("acertar", settle).with(&[WHO, RETURNED, BUNDLES, PAID_NOW]).sharing(OF_A_PAYMENT);
const RECEIVE: Form = Form::new("receber", |sent| receive(sent, |payment| payment))
    .with(&[WHO, AMOUNT])
    .sharing(OF_A_PAYMENT);
const HAND_BACK: Form = Form::new("troco", |sent| receive(sent, Payment::paid_out))
    .with(&[WHO, AMOUNT])
    .sharing(OF_A_PAYMENT);
const EDIT: Form = Form::new("alterar-vendedor", edit).with(&[WHO, NAME, PHONE]);
const REMOVE: Form =
    Form::new("remover-vendedor", |sent| Ok(Booking::RemoveSeller(who(sent)?).into())).with(&[WHO]);

const RETURNED: Field =
    Field::new("devolvidas", "Devolvidas, como 61-100, ou “resto” (em branco: vendeu todas)");
const PAID_NOW: Field = Field::new("valor", "Pagou agora (opcional)");
const AMOUNT: Field = Field::new("valor", "Valor");

fn settle(sent: &Sent) -> Result<Intent> {
    let has_paid = PAID_NOW.is_filled(sent)? || DAY.is_filled(sent)? || PAYER.is_filled(sent)?;
    let settlement = Settlement {
        seller: who(sent)?,
        returned: RETURNED.optional(sent)?,
        bundles: BUNDLES.whole_or_blank(sent)?,
        payment: has_paid.then(|| payment(PAID_NOW, sent)).transpose()?,
    };
    Ok(Booking::Settle(sent.series(), settlement).into())
}

fn receive(sent: &Sent, in_or_out: fn(Payment) -> Payment) -> Result<Intent> {
    let payment = in_or_out(payment(AMOUNT, sent)?);
    Ok(Booking::Receive(who(sent)?, payment).into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    Ok(Booking::EditSeller(who(sent)?, contact_change(sent)?).into())
}

pub(super) fn show(visit: &Visit, seller: &Seller) -> Result {
    let statement = documents::statement(visit.event, &PersonRef::Numbered(seller.number))?;
    let (who, account) = (WHO.hidden(seller.number), &statement.account);
    let held = stock::lots_of_seller(visit.event, seller.number, |place| place.is_for_sale())?;
    let these = held.iter().find(|lot| lot.series.number == visit.series.number);
    let holds_these = these.is_some();
    let blocks = book::blocks_to_settle(visit.event, &visit.series, seller.number)?;
    let prices = Vec::from_iter(blocks.iter().filter_map(|block| block.price));
    let has_bundle = prices.iter().any(|price| price.bundle.is_some());
    let title = match visit.overview.series.len() {
        _ if !holds_these => "Corrigir os pacotes do último acerto".into(),
        1 => "Acertar".into(),
        _ => format!("Acertar a série {}", visit.series.name),
    };
    let settling = |fields: &Filling| {
        html! {
            (who)
            @if let Some(lot) = these {
                p.quiet {
                    "Está com " (count(lot.serials.len(), "cartela"))
                    @if !prices.is_empty() { ", a " (joined(&prices, "; e a ")) }
                    "."
                }
                (fields.cards(RETURNED, ""))
            }
            @if has_bundle { (fields.number(BUNDLES, "")) }
            (payment_fields(fields, PAID_NOW, None))
            button.primary { "Ver o acerto" }
        }
    };
    let paying = |amount, words| {
        let who = &who;
        move |fields: &Filling| {
            html! {
                (who)
                (payment_fields(fields, AMOUNT, amount))
                button.primary { (words) }
            }
        }
    };
    let is_due = !holds_these && account.owed() > Money::ZERO;
    let pile = |tab| Place { tab, ..visit.forms.place.clone() }.url();
    Ok(html! {
        (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
        .sided {
            section.card {
                h2 { (seller.name) " " small { (or_blank(seller.phone.as_ref())) } }
                @if holds_these || has_bundle {
                    (visit.form_in_drawer(&title, holds_these, &SETTLE, settling)?)
                }
                @if account.overpaid() > Money::ZERO {
                    @let fields = paying(Some(account.overpaid()), "Anotar o troco");
                    (visit.form_in_drawer("Devolver o troco", !holds_these, &HAND_BACK, fields)?)
                }
                @if holds_these {
                    .drawer.links {
                        a.button.small href=(pile(Tab::Stubs)) { "Ler canhotos" }
                        a.button.small href=(pile(Tab::Leftovers)) { "Ler sobras" }
                    }
                }
                @let fields = paying(None, "Anotar o pagamento");
                (visit.form_in_drawer("Receber um pagamento", is_due, &RECEIVE, fields)?)
                (blocks::hand_over_drawer(visit, &book::sellers(visit.event)?, Some(seller))?)
                (drawer("Mandar o bloco e o saldo", false, message::show("mensagem", &messages::to_a_seller(visit.event, seller)?)))
                (contact(visit, seller, &who)?)
            }
            (summary(visit, &statement, holds_these))
        }
    })
}

fn contact(visit: &Visit, seller: &Seller, who: &Markup) -> Result {
    let edit = |fields: &Filling| {
        html! {
            (who)
            .pair {
                (fields.text(NAME, &seller.name))
                (fields.text(PHONE, or_blank(seller.phone.as_ref())))
            }
            button { "Salvar" }
        }
    };
    let remove = |_: &Filling| removal(who);
    let subject = Subject::Seller(PersonRef::Numbered(seller.number));
    visit.forms.drawer("Corrigir o cadastro", false, || {
        Ok(html! {
            (visit.form_about(&EDIT, &subject, edit)?)
            (visit.form(&REMOVE, remove))
        })
    })
}

fn summary(visit: &Visit, statement: &Statement, holds_these: bool) -> Markup {
    let Statement { seller, account, entries, .. } = statement;
    let (number, series) = (seller.number.to_string(), visit.series.name.as_str());
    let only = [("vendedor", number.as_str()), ("serie", series)];
    let latest = Vec::from_iter(entries.iter().rev().take(PAGE_SIZE).cloned());
    html! {
        section.card.stack {
            (document::with_heading(&statement.summary(), false))
            .links {
                @if holds_these {
                    (downloads::link(visit, "cartelas.pdf", only, "Imprimir as cartelas"))
                }
                @if account.pending > 0 {
                    (downloads::link(visit, "recibo.pdf", only, "Recibo para assinar"))
                }
                (downloads::link(visit, "extrato.pdf", only, "Extrato em PDF"))
                @if account.pending + account.sold > 0 {
                    (downloads::link(visit, "vendas.xlsx", [only[0]], "Planilha de vendas"))
                }
            }
            (visit.form(&REVERSE, |_| entries::list(&latest, true)))
        }
    }
}
