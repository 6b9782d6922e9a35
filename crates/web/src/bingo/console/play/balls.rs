//! Balls and stones: the big button, the globe's field and the board.

use app::bingo::{
    Change, parse_all,
    round::{Holder, Move},
    views::{Situation, Waiting},
};
use maud::{Markup, html};
use model::words::{count, list};
use quermesse_bingo::ActionKind;

use super::round_form::{play, round_form};
use crate::{
    Result,
    bingo::{
        console::{
            forms::{About, Field, Filling, Form, Intent, Sent},
            visit::Visit,
        },
        pictures,
    },
};

pub(super) const FORMS: &[Form] = &[DRAW, REVEAL, ENTER, STONES];

pub(super) const REVEAL: Form = Form::new("revelar", reveal).with(&[ALL]);
pub(super) const DRAW: Form = Form::new("sortear", |_| play(Move::Draw));
const ENTER: Form = Form::new("bolas", enter).with(&[BALL]);
const STONES: Form = Form::new("pedras", stones).with(&[STONE]);

const BALL: Field = Field::new("bolas", "Bola que saiu do globo");
const STONE: Field = Field::new("bolas", "Pedra");
pub(super) const ALL: Field = Field::unlabelled("todas");

/// Of a larger tie, only the next ones are named.
const TIED_NAMED: usize = 10;

fn reveal(sent: &Sent) -> Result<Intent> {
    Ok(Change::Reveal { all: ALL.is_on(sent)? }.into())
}

fn enter(sent: &Sent) -> Result<Intent> {
    play(Move::Balls(BALL.with(sent, parse_all)?))
}

fn stones(sent: &Sent) -> Result<Intent> {
    play(Move::Stones(STONE.with(sent, parse_all)?))
}

/// The last item as the class sees it, and for the teacher its answer.
pub(super) fn item(visit: &Visit, now: &Situation) -> Markup {
    let has_earlier = now.turns.iter().rev().skip(1).any(|turn| turn.answer.is_none());
    let buttons = |_: &Filling| {
        html! {
            .links {
                @if now.awaits_reveal() { button { "Revelar a resposta" } }
                @if has_earlier { button name=(ALL) value="true" { "Revelar todas" } }
            }
        }
    };
    html! {
        (pictures::turn(&visit.overview.name, now.turns.last()))
        @if let Some(&ball) = now.balls.last().filter(|_| now.awaits_reveal()) {
            p.quiet.centred { "Só para você: " (now.labels.name(ball)) }
        }
        @if now.awaits_reveal() || has_earlier {
            (visit.forms.draw(&REVEAL, visit.about(now.stamp), buttons))
        }
    }
}

/// `status` goes under it.
pub(super) fn big_button(visit: &Visit, now: &Situation, status: Markup) -> Markup {
    let content = |_: &Filling| {
        html! {
            button #botao-sortear.primary.huge { "Sortear" }
            (status)
        }
    };
    html! {
        @if now.allows(ActionKind::Draw) {
            (round_form(visit, now, (&DRAW, ActionKind::Draw), content))
        }
    }
}

pub(super) fn tie(cards: &[Holder]) -> Markup {
    let (named, rest) = cards.split_at(cards.len().min(TIED_NAMED));
    let rest = (!rest.is_empty()).then(|| format!("mais {}", count(rest.len(), "cartela")));
    html! {
        p.notice {
            strong { "Empate! " }
            "Cada um tira uma pedra do globo, e a maior ganha. "
            "Falta tirar: " (list(named.iter().map(Holder::to_string).chain(rest))) "."
        }
    }
}

/// The fields for what comes out of a globe.
pub(super) fn entries(visit: &Visit, now: &Situation) -> Markup {
    if !now.setup.is_globe() {
        return html! {};
    }
    let ball = |fields: &Filling| {
        html! {
            .inline data-queued {
                (fields.number(BALL, ""))
                button.primary { "Anotar" }
            }
        }
    };
    let next = if let Waiting::Stones(cards) = &now.waiting { cards.first() } else { None };
    let stone = |_: &Filling| {
        html! {
            .inline data-queued {
                label.field {
                    span #vez data-pane="live" {
                        @if let Some(next) = next { "Pedra de " (next) }
                    }
                    input name=(STONE) inputmode="numeric";
                }
                button.primary { "Anotar a pedra" }
            }
        }
    };
    html! {
        (round_form(visit, now, (&ENTER, ActionKind::Ball), ball))
        (round_form(visit, now, (&STONES, ActionKind::Stone), stone))
    }
}

/// With a globe, each number that has not come out is a button.
pub(super) fn board(visit: &Visit, now: &Situation) -> Markup {
    let takes_balls = now.allows(ActionKind::Ball);
    let numbers = html! {
        @if takes_balls { p.quiet { "Toque na bola que saiu do globo." } }
        ol.numbers.worded[now.labels.are_words()] {
            @for ball in now.setup.rules().format().range().balls() {
                @if now.balls.contains(&ball) {
                    li.out.newest[now.balls.last() == Some(&ball)] {
                        (now.labels.name(ball))
                        span.unseen { " saiu" }
                    }
                } @else if takes_balls {
                    li { button name=(BALL) value=(ball) { (now.labels.name(ball)) } }
                } @else {
                    li { (now.labels.name(ball)) }
                }
            }
        }
    };
    let about = About { key: Some("quadro".into()), ..visit.about(now.stamp) };
    html! {
        section #quadro.card data-pane="live" aria-label="Painel" {
            @if takes_balls { (visit.forms.draw(&ENTER, about, |_| numbers)) } @else { (numbers) }
        }
    }
}
