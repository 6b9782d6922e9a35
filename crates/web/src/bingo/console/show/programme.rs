//! The evening round by round: its order, its length, and its jackpots.

use app::bingo::{
    Change, SeriesRef, Subject,
    documents::{self, Slot},
    prize_in_words,
    round::{self, PaceChange, RoundChange, RoundSummary, Stage},
};
use jiff::Timestamp;
use maud::{Markup, html};
use model::words::{joined, or_blank};

use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{Field, Filling, Form, Intent, Sent},
        place::Tab,
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[ADD, EDIT, PACE];
const ADD: Form = Form::new("nova-rodada", add).sharing(DETAILS);
const EDIT: Form = Form::new("alterar-rodada", edit).with(&[ROUND]).sharing(DETAILS);
const PACE: Form = Form::new("ritmo", pace).with(&[SECONDS, CARDS]);

const NAME: Field = Field::new("nome", "Nome da rodada (opcional)");
const POSITION: Field = Field::new("posicao", "Quando");
const PAUSE: Field = Field::new("pausa", "Intervalo antes dela, em minutos");
const JACKPOT: Field = Field::new("acumulado", "Acumulado, como uma cesta básica");
const JACKPOT_BALLS: Field = Field::new("bolas", "Vale até a bola");
const SECONDS: Field = Field::new("segundos", "Segundos por bola (em branco: 12)");
const CARDS: Field = Field::new("cartelas", "Cartelas que você espera em jogo (em branco: todas)");
const ROUND: Field = Field::unlabelled("rodada");

const DETAILS: &[Field] = &[NAME, POSITION, PAUSE, JACKPOT, JACKPOT_BALLS];

/// A round that has started sends only its name.
fn change(sent: &Sent) -> Result<RoundChange> {
    let named = RoundChange { name: Some(NAME.optional(sent)?), ..RoundChange::default() };
    Ok(match POSITION.written_if_any(sent)? {
        None => named,
        position => RoundChange {
            position,
            pause: Some(PAUSE.whole_or_blank(sent)?.unwrap_or(0)),
            jackpot: Some(JACKPOT.optional(sent)?),
            jackpot_balls: Some(JACKPOT_BALLS.whole_or_blank(sent)?),
            ..named
        },
    })
}

fn add(sent: &Sent) -> Result<Intent> {
    Ok(Change::AddRound(SeriesRef::Usual, change(sent)?).into())
}

fn edit(sent: &Sent) -> Result<Intent> {
    Ok(Change::EditRound { round: ROUND.written(sent)?, change: change(sent)? }.into())
}

fn pace(sent: &Sent) -> Result<Intent> {
    let change = PaceChange {
        seconds_a_ball: Some(SECONDS.whole_or_blank(sent)?),
        expected_cards: Some(CARDS.whole_or_blank(sent)?),
    };
    Ok(Change::Pace(change).into())
}

pub(crate) fn show(visit: &Visit) -> Result {
    let (programme, hall) =
        (documents::programme(visit.event, Timestamp::now(), visit.progress)?, visit.event.hall()?);
    let (rounds, number) = (&visit.overview.rounds, round::new_round_number(visit.event)?);
    let add = |fields: &Filling| {
        html! {
            (fields.text(NAME, ""))
            (fields.select(POSITION, rounds.len() + 1, positions(rounds, None)))
            p.quiet {
                "Ela leva o número " (number)
                ". As outras mantêm o número e a grade que estão impressos."
            }
            button { "Criar a rodada" }
        }
    };
    let pace = |fields: &Filling| {
        html! {
            (fields.number(SECONDS, or_blank(hall.seconds_a_ball)))
            (fields.number(CARDS, or_blank(hall.expected_cards)))
            button { "Refazer a previsão" }
        }
    };
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { "A noite" }
                #previsao.stack data-pane="live" {
                    p.lead { (programme.in_words()) }
                    p.quiet { (or_blank(programme.basis())) }
                }
                @if visit.overview.prizes() > 0 {
                    (downloads::link(visit, "programa.pdf", None, "Baixar a página de quem canta"))
                }
                div {
                    (visit.form_in_drawer("Pôr mais uma rodada", false, &ADD, add)?)
                    (visit.form_in_drawer("Ritmo e público", false, &PACE, pace)?)
                }
            }
            .stack {
                @if rounds.is_empty() {
                    p.empty {
                        "O programa se faz com os "
                        a href=(visit.link(Tab::Prizes)) { "prêmios" }
                        ": cadastre o primeiro."
                    }
                }
                @for (index, (slot, summary)) in programme.rounds.iter().zip(rounds).enumerate() {
                    @if slot.pause > 0 { p.notice { "Intervalo de " (slot.pause) " min" } }
                    section.card { (described(slot)) (editor(visit, slot, summary, index + 1)?) }
                }
            }
        }
    })
}

/// Where a round can go, told by the one that it would come before.
fn positions(rounds: &[RoundSummary], moved: Option<u32>) -> Vec<(usize, String)> {
    let others: Vec<_> = rounds.iter().filter(|round| Some(round.number) != moved).collect();
    let open = (1..).zip(&others).filter(|(_, round)| round.stage == Stage::Planned);
    let before = open.map(|(position, round)| (position, format!("Antes da {}", round.title())));
    before.chain([(others.len() + 1, "Por último".into())]).collect()
}

fn described(slot: &Slot) -> Markup {
    html! {
        .slot.stack id={ "rodada-" (slot.number) } data-pane="live" {
            h2 {
                @if let Some(start) = slot.start { time { (start) } " " }
                (slot.title()) " " small { (joined(slot.facts(), " · ")) }
            }
            ul {
                @for prize in &slot.prizes { li { (prize_in_words(prize)) } }
            }
            @if let Some(jackpot) = slot.jackpot() {
                p.jackpot { (jackpot.with_its_chance()) }
            }
        }
    }
}

fn editor(visit: &Visit, slot: &Slot, round: &RoundSummary, position: usize) -> Result {
    let (details, is_planned) = (&round.details, round.stage == Stage::Planned);
    let content = |fields: &Filling| {
        html! {
            (ROUND.hidden(round.number))
            (fields.text(NAME, or_blank(details.name.as_ref())))
            @if is_planned {
                .pair {
                    @let others = positions(&visit.overview.rounds, Some(round.number));
                    (fields.select(POSITION, position, others))
                    (fields.number(PAUSE, or_blank(Some(details.pause).filter(|&pause| pause > 0))))
                    (fields.text(JACKPOT, or_blank(details.jackpot.as_ref())))
                    (fields.number(JACKPOT_BALLS, or_blank(details.jackpot_balls)))
                }
                p.quiet {
                    "Leva o acumulado quem ganhar a cartela cheia (ou, sem ela, o último prêmio) "
                    "até essa bola; senão, ele passa para a rodada seguinte."
                    @if let Some(outlook) = &slot.outlook {
                        " Chance de sair: " (joined(&outlook.ladder, "; ")) "."
                    }
                }
            }
            button { "Salvar a rodada" }
        }
    };
    let title = if is_planned { "Nome, ordem, intervalo e acumulado" } else { "Mudar o nome" };
    visit.forms.drawer(title, false, || {
        visit.form_about_one(&EDIT, &Subject::Programme, round.number, content)
    })
}
