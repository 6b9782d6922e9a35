//! Starting a round, or starting it again, and taking the room's word.

use app::bingo::{
    Change, SeriesRef, Subject,
    round::{self, Move, StartOptions},
    seen,
    views::{self, Situation, Waiting},
};
use maud::{Markup, html};
use model::words::{list, or_blank};
use quermesse_bingo::{ActionKind, Checking, Missing};

use super::round_form::{play, round_form};
use crate::{
    Result,
    bingo::console::{
        book,
        forms::{About, Field, Filling, Form, Intent, Sent},
        place::Tab,
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[START, RESTART, TAKE_WORD];

const START: Form = Form::new("iniciar", |sent| start(sent, false)).with(&[GLOBE, CHECKING]);
pub(super) const RESTART: Form =
    Form::new("recomecar", |sent| start(sent, true)).with(&[GLOBE, CHECKING]);
const TAKE_WORD: Form =
    Form::new("palavra", |sent| play(Move::Word(WORD.required(sent)?))).with(&[WORD]);

const GLOBE: Field = Field::new("globo", "De onde saem as bolas?");
const CHECKING: Field = Field::new("conferencia", "Conferência");
const WORD: Field = Field::new("palavra", "Uma palavra do público (opcional)");

fn start(sent: &Sent, again: bool) -> Result<Intent> {
    let options = StartOptions {
        globe: GLOBE.is_on(sent)?,
        checking: CHECKING.optional(sent)?,
        word: None,
        again,
    };
    Ok(Change::Start(SeriesRef::Usual, options).into())
}

pub(super) fn next_round(visit: &Visit) -> Result {
    let is_due = visit.now.as_ref().is_none_or(|now| now.waiting == Waiting::Nothing);
    let (number, missing) =
        if is_due { round::checklist(visit.event)? } else { Default::default() };
    let upcoming = if is_due { views::upcoming(visit.event)? } else { None };
    let seals = visit.now.as_ref().is_some_and(|now| !now.is_sealed);
    let content = |form: &Filling| {
        html! {
            (fields(visit, form))
            div data-when="globo=false" {
                p #compromisso.quiet data-pane="live" {
                    @if let Some(next) = upcoming {
                        "Compromisso do sorteio, que o telão já mostra: " (next.commitment.short())
                        "."
                    }
                }
            }
            button #botao-iniciar.primary.large data-pane="live" {
                @if seals { "Iniciar a rodada " (number) "…" } @else { "Iniciar Bingo" }
            }
        }
    };
    let about = About {
        is_hidden: !is_due || !missing.is_empty(),
        ..visit.about(seen::stamp(visit.event, &Subject::Round)?)
    };
    Ok(html! {
        section #proxima.card.stack data-mirror hidden[!is_due] {
            #o-que-falta.stack data-pane="live" {
                @if is_due { (heading(visit, number, &missing)) (book::unsettled(visit)?) }
            }
            (visit.forms.draw(&START, about, content))
        }
    })
}

/// From the start, when both hashes are on view, until the first ball.
pub(super) fn word(visit: &Visit, now: &Situation) -> Markup {
    round_form(visit, now, (&TAKE_WORD, ActionKind::Word), |fields| {
        html! {
            p #hash-inicial.quiet data-pane="live" {
                "As cartelas estão fixadas, e o telão mostra o hash inicial "
                strong { (now.setup.start_hash().short()) }
                ". Uma palavra pedida agora ao público prova que ninguém escolheu as bolas."
            }
            .inline {
                (fields.text(WORD, ""))
                button { "Pôr no sorteio" }
            }
        }
    })
}

fn heading(visit: &Visit, number: u32, missing: &[Missing]) -> Markup {
    html! {
        @if visit.now.is_some() && missing.contains(&Missing::Prize) {
            h2 { "Saíram todos os prêmios" }
            a.button.primary href=(visit.link(Tab::Report)) { "Baixar relatório, ata e backup" }
            a href=(visit.link(Tab::Prizes)) { "Cadastrar prêmios para mais uma rodada" }
        } @else {
            h2 { "Rodada " (number) }
            @if !missing.is_empty() {
                p.empty {
                    "Para jogá-la, falta " (list(missing)) ". "
                    a href=(visit.link(Tab::Overview)) { "Ver o que falta" }
                }
            }
        }
    }
}

/// A round starts as the one before it did.
pub(super) fn fields(visit: &Visit, form: &Filling) -> Markup {
    let before = visit.now.as_ref().map(|now| &now.setup);
    let was_globe = before.is_some_and(|setup| setup.is_globe());
    let checking = before.map(|setup| setup.rules().checking());
    let unusual = checking.filter(|&checking| (checking == Checking::ByShout) != was_globe);
    let sources =
        [(false, html! { strong { "Do programa" } }), (true, html! { strong { "De um globo" } })];
    let usual = match visit.overview.kind.has_questions() {
        true => "O usual: no grito, pois há perguntas",
        false => "O usual: no grito com o globo, automática sem ele",
    };
    let modes = [
        ("", usual),
        ("automatica", "Automática: o programa declara quem ganhou"),
        ("no-grito", "No grito: só ganha quem gritar"),
    ];
    html! {
        (form.choices(GLOBE, was_globe, sources))
        @if !visit.overview.settings.cardless { (form.select(CHECKING, or_blank(unusual), modes)) }
    }
}
