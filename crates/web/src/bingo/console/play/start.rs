//! Starting a round, or starting it again, and taking the room's word.

use app::bingo::{
    Change, REMOTE_RULE, SeriesRef, Subject, event, prize_in_words,
    round::{self, Move, StartOptions},
    seen, stock,
    views::{self, Situation, Waiting},
};
use maud::{Markup, html};
use model::words::{list, or_blank};
use quermesse_bingo::{ActionKind, Checking, Missing, Prize};

use super::{
    host::NEXT_GAME,
    round_form::{play, round_form},
};
use crate::{
    Result,
    bingo::console::{
        book,
        forms::{About, Field, Filling, Form, Intent, Sent},
        place::Tab,
        show::scenes,
        visit::Visit,
        widgets::{self, big_screen_link, drawer},
    },
    bingo::pictures,
    layout::name_and_detail,
};

pub(super) const FORMS: &[Form] = &[START, RESTART, TAKE_WORD];

const START: Form = Form::new("iniciar", |sent| start(sent, false)).with(&[GLOBE, CHECKING]);
pub(super) const RESTART: Form =
    Form::new("recomecar", |sent| start(sent, true)).with(&[GLOBE, CHECKING]);
const TAKE_WORD: Form =
    Form::new("palavra", |sent| play(Move::Word(WORD.required(sent)?))).with(&[WORD]);

const GLOBE: Field = Field::new("globo", "De onde saem as bolas?");
const CHECKING: Field = Field::new("conferencia", "Como se sabe quem ganhou?");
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
            button #botao-iniciar.primary.large data-pane="live" {
                @if seals { "Iniciar a rodada " (number) "…" } @else { "Iniciar Bingo" }
            }
        }
    };
    let commitment = html! {
        p #compromisso.quiet data-pane="live" {
            @if let Some(next) = &upcoming {
                "O código desta rodada, o compromisso, é " (next.commitment.short()) "."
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
                @if is_due {
                    (heading(visit, number, &missing)?)
                    @if let Some(next) = &upcoming { (at_stake(visit, &next.prizes)?) }
                    (book::unsettled(visit)?)
                }
            }
            (visit.forms.draw(&START, about, content))
            div {
                @if !visit.overview.kind.is_casual() { (widgets::fair_draw(&commitment)) }
                (drawer("Jogar com uma tela só", false, one_screen(visit)))
            }
        }
        @if visit.now.is_none() && !visit.overview.kind.is_casual() {
            section.card.stack {
                h2 { "Telão" }
                (big_screen_link(&visit.overview.name, "button"))
                (scenes::drawer(visit)?)
            }
        }
    })
}

fn one_screen(visit: &Visit) -> Markup {
    html! {
        p { "O telão com poucos botões embaixo, para quando quem sorteia olha a mesma tela que todos." }
        a.button href=(visit.link(Tab::Host)) { "Abrir a tela única" }
    }
}

/// From the start until the first ball.
pub(super) fn word(visit: &Visit, now: &Situation) -> Markup {
    if visit.overview.kind.is_casual() {
        return html! {};
    }
    let hash = html! {
        p #hash-inicial.quiet data-pane="live" {
            "As cartelas estão fixadas pelo hash inicial "
            strong { (now.setup.start_hash().short()) }
            ". Uma palavra pedida agora ao público prova que ninguém escolheu as bolas."
        }
    };
    round_form(visit, now, (&TAKE_WORD, ActionKind::Word), |fields| {
        html! {
            .inline {
                (fields.text(WORD, ""))
                button { "Pôr no sorteio" }
            }
            (drawer("Para que serve a palavra", false, hash))
        }
    })
}

fn heading(visit: &Visit, number: u32, missing: &[Missing]) -> Result {
    let again = |_: &Filling| {
        html! { button { "Jogar de novo, com os mesmos prêmios" } }
    };
    Ok(html! {
        @if visit.now.is_some() && missing.contains(&Missing::Prize) {
            h2 { "Saíram todos os prêmios" }
            a.button.primary href=(visit.link(Tab::Report)) { "Encerrar: ver o relatório" }
            (visit.form_about(&NEXT_GAME, &Subject::Round, again)?)
            a href=(visit.link(Tab::Prizes)) { "Cadastrar prêmios para mais uma rodada" }
        } @else {
            h2 { "Rodada " (number) }
            @if !missing.is_empty() {
                p.empty {
                    "Para jogá-la, falta " (list(missing)) ". "
                    @let tab = if missing == [Missing::Prize] { Tab::Prizes } else { Tab::Overview };
                    a href=(visit.link(tab)) { "Ver o que falta" }
                }
            }
        }
    })
}

/// The next round's prizes and cards, and who would be left out.
fn at_stake(visit: &Visit, prizes: &[Prize]) -> Result {
    Ok(html! {
        p { "Vale: " (list(prizes.iter().map(prize_in_words))) "." }
        (pictures::jackpot(round::next_jackpot(visit.event)?.as_ref()))
        @if let Some(cards) = event::next_cards_in_words(visit.event)? {
            p { "Cartelas: " (cards) "." }
        }
        @if let Some(people) = stock::without_cards(visit.event)? {
            p.notice { (people) ". Só concorre quem tem cartela." }
        }
    })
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
        true => "No grito, pois há perguntas.",
        false => "No grito com o globo; sem ele, o programa declara.",
    };
    let modes = [
        ("", name_and_detail("O usual", usual)),
        ("automatica", name_and_detail("Automática", "O programa declara quem ganhou.")),
        ("no-grito", name_and_detail("No grito", "Só ganha quem gritar.")),
    ];
    let modes = html! { .listed { (form.choices(CHECKING, or_blank(unusual), modes)) } };
    html! {
        (form.choices(GLOBE, was_globe, sources))
        @if visit.overview.settings.is_remote {
            p.quiet { (REMOTE_RULE) }
        } @else if !visit.overview.settings.cardless {
            (drawer("Mudar a conferência", unusual.is_some() || form.has_any(&[CHECKING]), modes))
        }
    }
}
