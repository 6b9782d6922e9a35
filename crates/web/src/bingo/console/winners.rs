//! Who won, how to reach them, and handing their prizes over.

use app::bingo::{
    Change, Subject,
    documents::messages,
    round::{self, DeliveryChange, DeliveryLine, Win, WinRef},
    views::Situation,
};
use maud::{Markup, html};
use model::{Day, DeliveryState, words::or_blank};

use super::{
    book::fields::{DAY, day},
    downloads,
    forms::{Field, Filling, Form, Intent, Sent},
    place::Tab,
    visit::{PAGE_SIZE, Visit},
    widgets::{drawer, message},
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[DELIVER];

const DELIVER: Form = Form::new("entregar-premio", deliver).with(&[WIN, STATE, DAY, RECEIVER]);

const WIN: Field = Field::unlabelled("ganho");
const STATE: Field = Field::unlabelled("situacao");
const RECEIVER: Field = Field::new("para", "Quem retirou, se não foi quem ganhou");

/// Beside the round in play.
const LATEST_SHOWN: usize = 10;
const ONLY_PENDING: &str = "pendentes";

fn deliver(sent: &Sent) -> Result<Intent> {
    let mut change = DeliveryChange { state: STATE.written(sent)?, day: None, receiver: None };
    if change.state == DeliveryState::Delivered {
        change.day = day(sent)?;
        change.receiver = RECEIVER.optional(sent)?;
    }
    Ok(Change::Deliver(vec![WinRef::Key(WIN.written(sent)?)], change).into())
}

/// For the console's own tab, which no screen in the hall shows.
pub(super) fn at_a_win(visit: &Visit, now: &Situation) -> Result {
    if visit.overview.kind.is_casual() || now.prizes.iter().all(|own| own.winners.is_empty()) {
        return Ok(html! {});
    }
    let (all, latest) = round::latest_winners(visit.event, LATEST_SHOWN)?;
    Ok(html! {
        @if latest.iter().any(|(_, winner)| winner.has_a_contact()) {
            section #quem-ganhou.card.stack {
                h3 { "Só para você: como achar quem ganhou" }
                @if all > latest.len() { p.quiet { "São " (all) "; estes são os últimos." } }
                @for (prize, winner) in &latest { p { strong { (prize) ": " } (winner.in_words()) "." } }
                a href=(visit.link(Tab::Winners)) { "Ver todos, e anotar as entregas" }
            }
        }
    })
}

pub(super) fn show(visit: &Visit) -> Result {
    let all = round::deliveries(visit.event)?;
    let (sums, total, pending) =
        (all.in_words(), all.count(), all.count_of(DeliveryState::Pending));
    let shown =
        if visit.view().only == ONLY_PENDING { all.only(DeliveryState::Pending) } else { all };
    Ok(html! {
        section #lista.card.stack {
            h2 { "Entrega dos prêmios" }
            p { strong { (sums) } }
            @if total == 0 {
                p.empty { "Cada prêmio que sair aparece aqui, com quem ganhou e o recibo para assinar." }
            } @else {
                @if pending > 0 {
                    .links { (downloads::link(visit, "recibos-de-premio.pdf", None, "Recibos dos pendentes, para assinar")) }
                }
                (visit.filters("Prêmios", [("", "Todos".into()), (ONLY_PENDING, "Só pendentes".into())]))
                ol.entries {
                    @for line in &shown.lines(visit.event, visit.offset(shown.count()), PAGE_SIZE)? {
                        li id={ "ganho-" (line.number) } data-row { (one(visit, line)?) }
                    }
                }
                (visit.pager(shown.count()))
            }
        }
    })
}

fn one(visit: &Visit, line: &DeliveryLine) -> Result {
    let mark =
        if line.state() == DeliveryState::Delivered && !line.is_undone { "✓ " } else { "" };
    Ok(html! {
        .stack {
            div {
                small.quiet { "Rodada " (line.round) }
                p { strong { (line.prize) } " · " (mark) (line.state_in_words()) }
                @if let Some((_, winner)) = &line.won { p { (winner.in_words()) "." } }
            }
            @if let Some((win, _)) = &line.won {
                (visit.form_about_one(&DELIVER, &Subject::Event, win, |fields| actions(visit, fields, line, *win))?)
            }
        }
    })
}

/// Enter presses the first button, which is never one that takes a delivery back.
fn actions(visit: &Visit, fields: &Filling, line: &DeliveryLine, win: Win) -> Markup {
    use DeliveryState::{Delivered, Pending, Unclaimed};
    let delivery = line.delivery.as_ref().filter(|own| own.state == Delivered);
    let button = |state: DeliveryState, words: &str| html! { button.small.primary[state == Delivered] name=(STATE) value=(state) { (words) } };
    let winner = line.won.as_ref().filter(|_| line.state() == Pending);
    let news =
        winner.and_then(|(_, winner)| messages::about_a_win(visit.event, &line.prize, winner));
    let details = html! {
        .pair {
            (fields.text(DAY, or_blank(delivery.map(|own| Day::in_words(own.day)))))
            (fields.text(RECEIVER, or_blank(delivery.and_then(|own| own.receiver.as_ref()))))
        }
        .links { (button(Delivered, "Anotar a entrega")) }
    };
    html! {
        (WIN.hidden(win))
        @if !line.is_undone {
            (drawer("Outro dia, ou outra pessoa", fields.has_any(&[DAY, RECEIVER]), details))
        }
        .links {
            @if line.state() == Pending {
                (button(Delivered, "Entregue"))
                (button(Unclaimed, "Não retirado"))
            } @else {
                (button(Pending, if line.is_undone { "O prêmio voltou" } else { "Voltar a pendente" }))
            }
            @if let Some(news) = news { (message::in_whatsapp(&news, "Avisar no WhatsApp")) }
            @if !line.is_undone {
                (downloads::link(visit, "recibos-de-premio.pdf", [("ganho", &*win.to_string())], "Recibo"))
            }
        }
    }
}
