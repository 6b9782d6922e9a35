//! Checking a card, taking shouts, and answering the phones' calls.

use app::bingo::{
    Change, Claimant,
    round::{self, Call, CardQuery, Dictated, Holder, Move, Wronged},
    stock,
    views::{self, Situation},
};
use maud::{Markup, html};
use model::words::{at_ball, count, list};
use quermesse_bingo::{Action, ActionKind};

use super::round_form::{act, play, round_form};
use crate::{
    Result,
    bingo::console::{
        forms::{About, Field, Filling, Form, Intent, Sent},
        visit::Visit,
        widgets::{checked, warnings},
    },
};

pub(super) const FORMS: &[Form] = &[CHECK, CONFIRM, ANSWER, UPHOLD];

const CHECK: Form = Form::new("conferir", check).with(&[SHOUTED]).sharing(SHOUT);
const CONFIRM: Form = Form::new("confirmar", |_| act(Action::Confirm));
pub(super) const ANSWER: Form = Form::new("chamada", answer).with(&[CARD, TAKES_IT]);
const UPHOLD: Form = Form::new("acatar", uphold).with(&[CARD]);

pub(crate) const SERIAL: Field = Field::new("cartela", "Número da cartela");
pub(crate) const NUMBERS: Field = Field::new("cartela", "Números da cartela, ou só os que bateram");
pub(super) const WHO: Field = Field::new("nome", "Quem gritou");
const TWIN: Field = Field::new("outra", "É outra cartela, embora igual a uma que já gritou");
pub(crate) const SHOUTED: Field = Field::unlabelled("gritou");
/// Of a call. With none, every call that is not due a prize.
const CARD: Field = Field::unlabelled("cartela");
const TAKES_IT: Field = Field::unlabelled("atender");

pub(super) const SHOUT: &[Field] = &[SERIAL, NUMBERS, WHO, TWIN];

pub(super) fn takes_shouts(now: &Situation) -> bool {
    now.allows(ActionKind::Claim) || now.allows(ActionKind::TypedClaim)
}

/// The card to check: by its serial or, where the program does not know the cards, its numbers.
pub(crate) fn card_query(sent: &Sent) -> Result<CardQuery> {
    let field = if sent.look(|event| Ok(event.settings().cardless))? { NUMBERS } else { SERIAL };
    field.with(sent, |text| sent.read(|event| round::card_query(event, text)))
}

fn check(sent: &Sent) -> Result<Intent> {
    if !SHOUTED.is_on(sent)? {
        let query = card_query(sent)?;
        let (card, now) =
            sent.look(|event| Ok((round::check(event, &query)?, views::situation(event)?)))?;
        let reminder = now.filter(takes_shouts).map(|_| "Só conferi: nenhum grito foi anotado.");
        return Ok(Intent::Show(html! {
            (warnings(reminder))
            (checked(&card))
        }));
    }
    play(shout(sent)?)
}

pub(super) fn shout(sent: &Sent) -> Result<Move> {
    if !sent.look(|event| Ok(event.settings().cardless))? {
        let cards = SERIAL.with(sent, |text| sent.read(|event| stock::shouters(event, text)))?;
        return Ok(Move::Shout(cards));
    }
    let who = WHO.required(sent)?;
    let numbers =
        NUMBERS.with(sent, |text| sent.read(|event| Dictated::numbers_in(event, text)))?;
    Ok(Move::ShoutDictated(Dictated { who, numbers, is_a_twin: TWIN.is_on(sent)? }))
}

fn answer(sent: &Sent) -> Result<Intent> {
    match CARD.written_if_any(sent)? {
        Some(card) if TAKES_IT.is_on(sent)? => play(Move::Shout(vec![card])),
        only => Ok(Change::DismissCalls(only).into()),
    }
}

fn uphold(sent: &Sent) -> Result<Intent> {
    play(Move::Uphold(Claimant::Card(CARD.written(sent)?)))
}

pub(super) fn confirmation(visit: &Visit, now: &Situation, cards: &[Holder]) -> Markup {
    let due = now.calls.iter().filter(|call| call.is_due).count();
    let others =
        now.calls.iter().filter(|call| !call.is_due).map(|call| call.checked.holder.to_string());
    let unlisted = Some(now.callers - now.calls.len())
        .filter(|&more| more > 0)
        .map(|more| format!("mais {more}"));
    let others = list(others.chain(unlisted));
    let due_ones = list(now.calls[..due].iter().map(|call| &call.checked.holder));
    round_form(visit, now, (&CONFIRM, ActionKind::Confirm), |_| {
        html! {
            .notice {
                p { "Gritaram e conferem: " strong { (list(cards)) } "." }
                @if due > 0 {
                    p { "Chamaram pelo celular e conferem: " strong { (due_ones) } "." }
                }
                @if !others.is_empty() {
                    p { "Chamaram pelo celular, sem bater: " (others) "." }
                }
                p { "Mais alguém? Anote antes de confirmar." }
            }
            button.primary.large { "Confirmar o bingo" }
        }
    })
}

/// Enter presses the first button, which records the shout wherever the round takes shouts.
pub(super) fn checker(visit: &Visit, now: &Situation) -> Markup {
    let (is_cardless, takes_shouts) = (now.setup.rules().is_cardless(), takes_shouts(now));
    let content = |fields: &Filling| {
        html! {
            @if is_cardless { (fields.text(WHO, "")) }
            .inline data-queued[!is_cardless] {
                (fields.text(if is_cardless { NUMBERS } else { SERIAL }, ""))
                #botoes-de-grito.inline data-pane="live" {
                    @if takes_shouts {
                        button.primary name=(SHOUTED) value="true" { "Gritou bingo" }
                    }
                    button { (if takes_shouts { "Só conferir" } else { "Conferir" }) }
                }
            }
            @if is_cardless { (fields.tick(TWIN, false)) }
        }
    };
    html! {
        section.card { (visit.forms.draw(&CHECK, visit.about(now.stamp), content)) }
    }
}

/// Those that wait for the organiser: shouts that a correction made true, and the phones' calls.
pub(super) fn waiting(visit: &Visit, now: &Situation) -> Markup {
    let about = |key: String| About { key: Some(key), ..visit.about(now.stamp) };
    let wronged = |Wronged { serial, holder, prize, balls }: &Wronged| {
        visit.forms.draw(&UPHOLD, about(serial.to_string()), |_| {
            html! {
                (CARD.hidden(serial))
                p {
                    "Com a correção, o grito de "
                    strong { (holder) }
                    " para " (prize) ", na " (balls) "ª bola, era verdadeiro."
                }
                button.primary { "Fazer valer o grito…" }
            }
        })
    };
    let call = |call: &Call| {
        visit.forms.draw(&ANSWER, about(call.serial.to_string()), |_| {
            html! {
                (CARD.hidden(call.serial))
                (warnings(call.lateness()))
                @if call.balls != now.balls.len() {
                    p.quiet { "Como estava ao chamar, " (at_ball(call.balls)) ":" }
                }
                @if let Some(helper) = &call.helper {
                    p.quiet { "Quem passou o grito: " (helper) "." }
                }
                (checked(&call.checked))
                .links {
                    @if call.is_due {
                        button.primary name=(TAKES_IT) value="true" { "Anotar o grito" }
                    }
                    button { "Dispensar" }
                }
            }
        })
    };
    let are_phones = now.calls.iter().all(|call| call.helper.is_none());
    let callers = if are_phones {
        "celular chamou|celulares chamaram"
    } else {
        "cartela chamou|cartelas chamaram"
    };
    let the_rest = |_: &Filling| {
        html! { button.small { "Dispensar os que não bateram" } }
    };
    html! {
        @for each in &now.wronged { section.card { (wronged(each)) } }
        @if !now.calls.is_empty() {
            section.card.stack {
                h2 { (count(now.callers, callers)) " bingo" }
                @for each in &now.calls { (call(each)) }
                @if now.callers > 1 { (visit.forms.draw(&ANSWER, about("todas".into()), the_rest)) }
            }
        }
    }
}
