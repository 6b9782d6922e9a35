//! The treasurer's page: the accounts, other income and expenses, and the whole book.

use app::bingo::{
    CardRef, SeriesRef,
    book::{self, Accounts, BookPart, Booking},
};
use maud::{Markup, html};
use model::{
    Money,
    words::{count, or_blank},
};
use serde::Deserialize;

use super::{
    entries::{self, REVERSE},
    fields::{payment, payment_fields},
};
use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{About, Field, Filling, Form, Intent, Sent},
        visit::{PAGE_SIZE, Visit},
        widgets::series_links,
    },
    form::optional,
};

pub(super) const FORMS: &[Form] = &[NOTE, CHARGE];

const NOTE: Form = Form::new("lancar", note).for_lists();
const CHARGE: Form = Form::new("cobrar", charge);

const WHAT: Field = Field::new("descricao", "Descrição");
const AMOUNT: Field = Field::new("valor", "Valor");
const KIND: Field = Field::new("despesa", "O que é");
const SOME: Field = Field::new("cartelas", "Quais (em branco: todas)");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Other {
    descricao: String,
    valor: String,
    forma: String,
    despesa: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SomeCards {
    cartelas: String,
}

fn note(sent: &Sent) -> Result<Intent> {
    let form: Other = sent.fields()?;
    let (what, payment) =
        (WHAT.required(&form.descricao)?, payment(AMOUNT, &form.valor, &form.forma)?);
    let kind = if KIND.required(&form.despesa)? { Booking::Expense } else { Booking::Income };
    Ok(kind(what, payment).into())
}

fn charge(sent: &Sent) -> Result<Intent> {
    Ok(Booking::Charge(sent.series(), SOME.optional(&sent.fields::<SomeCards>()?.cartelas)?).into())
}

pub(super) fn show(visit: &Visit) -> Result {
    let accounts = book::accounts(visit.event)?;
    let kinds = [(false, "Receita"), (true, "Despesa")].map(|(value, name)| {
        (
            value,
            html! {
                strong { (name) }
            },
        )
    });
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
                h2 { "Contas" }
                (amounts(accounts.summary()))
                @for end in accounts.loose_ends() {
                    p.notice { (end) }
                }
                (charging(visit, &accounts))
                .links {
                    (downloads::link(visit, "contas.pdf", None, "Prestação de contas em PDF"))
                    (downloads::link(visit, "contas.xlsx", None, "Tudo em Excel"))
                }
            }
            section.card.stack {
                h2 { "Outra receita ou despesa" }
                (visit.form(&NOTE, noting))
                (amounts(
                    accounts
                        .others
                        .iter()
                        .map(|own| (or_blank(own.description.as_ref()), own.amount, false)),
                ))
            }
        }
        @if !accounts.tills.is_empty() { (tills(&accounts)) }
        (book(visit)?)
    })
}

fn amounts(lines: impl IntoIterator<Item = (String, Money, bool)>) -> Markup {
    html! {
        table {
            tbody {
                @for (label, amount, is_total) in lines {
                    tr.won[is_total] {
                        td { (label) }
                        td.number { (amount) }
                    }
                }
            }
        }
    }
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
            (visit
                .forms
                .draw(
                    &CHARGE,
                    about,
                    |fields| {
                        html! {
                            p { "Na série "(series.name) ", "(count(series.unpriced,
                            "cartela entrou|cartelas entraram")) " em jogo sem preço."
                            } .inline { (fields.text(SOME, "")) button {
                            "Cobrar a "(price) "…" } }
                        }
                    },
                ))
        }
    }
}

fn tills(accounts: &Accounts) -> Markup {
    html! {
        section.card.stack {
            h2 { "Vendas diretas" }
            .scrolls tabindex="0" role="group" aria-label="Vendas diretas" {
                table {
                    thead {
                        tr {
                            th { "Caixa" }
                            @for heading in ["Dinheiro", "Pix", "Cartão", "Diferença"] {
                                th.number { (heading) }
                            }
                        }
                    }
                    tbody {
                        @for till in &accounts.tills {
                            tr {
                                td {
                                    (till.name())
                                    @if till.is_open {
                                        " "
                                        small.quiet { "aberto" }
                                    }
                                }
                                @for amount in till.amounts() {
                                    td.number { (amount.figure()) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn book(visit: &Visit) -> Result {
    let own = SeriesRef::Numbered(visit.series.number);
    let found = optional(&visit.view().search).and_then(|card| match card {
        Some(card) => Ok((book::history(visit.event, &CardRef::new(&own, card))?, 0)),
        None => {
            let total = book::entry_count(visit.event)?;
            Ok((book::postings(visit.event, BookPart::All, visit.offset(total), PAGE_SIZE)?, total))
        }
    });
    Ok(html! {
        section #lista.card.stack {
            h2 { "O livro" }
            (series_links(&visit.forms.place, &visit.overview.series, &visit.series))
            (visit.search("A história de uma cartela"))
            @match found {
                Ok((postings, _)) if postings.is_empty() => p.empty {
                    "Nada anotado ainda. Cada entrega, venda e pagamento aparece aqui."
                },
                Ok((postings, total)) => {
                    (visit.form(&REVERSE, |_| entries::list(&postings, true)))
                    (visit.pager(total))
                }
                Err(failure) => p.empty { (failure.reason()) },
            }
        }
    })
}
