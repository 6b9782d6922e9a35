//! Everything that can go wrong in a round, each with its way out.

use app::bingo::{
    SeriesRef,
    round::{self, Move},
    stock,
    views::Situation,
};
use maud::{Markup, html};
use quermesse_bingo::{Action, ActionKind};

use super::{
    round_form::{act, play},
    start,
};
use crate::{
    Result,
    bingo::console::{
        cards::selling,
        forms::{About, Field, Filling, Form, Intent, Sent},
        prize_fields, prizes,
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[UNDO, CORRECT, PASS_OVER, ADMIT, RUSH, END];

pub(super) const UNDO: Form = Form::new("desfazer", |_| act(Action::Undo));
const CORRECT: Form = Form::new("corrigir", correct).with(&[WRONG, RIGHT]);
const PASS_OVER: Form = Form::new("recusar", pass_over).with(&[WINNING_CARD, WINNER, ONLY_THIS]);
const ADMIT: Form = Form::new("admitir", |sent| {
    let cards = selling::WHICH.required(sent)?;
    play(Move::Admit(sent.look(|event| stock::all_in_round(event, &cards))?))
})
.with(&[selling::WHICH]);
const RUSH: Form = Form::new("ate-o-fim", |_| play(Move::DrawToTheEnd));
const END: Form = Form::new("encerrar", |_| act(Action::End));

const WRONG: Field = Field::new("errada", "Anotei");
const RIGHT: Field = Field::new("certa", "Mas saiu");
const WINNING_CARD: Field = Field::new("quem", "Cartela que ganhou");
const ONLY_THIS: Field =
    Field::new("so-esta", "Só esta cartela: as outras da pessoa continuam concorrendo");
const WINNER: Field = Field::new("quem", "Nome de quem ganhou");

fn correct(sent: &Sent) -> Result<Intent> {
    act(Action::Correct(WRONG.required(sent)?, RIGHT.required(sent)?))
}

fn pass_over(sent: &Sent) -> Result<Intent> {
    let is_cardless = sent.look(|event| Ok(event.settings().cardless))?;
    let field = if is_cardless { WINNER } else { WINNING_CARD };
    let who = field.with(sent, |text| sent.read(|event| round::claimant(event, text)))?;
    play(Move::PassOver { who, only_this_card: ONLY_THIS.is_on(sent)? })
}

pub(super) fn show(visit: &Visit, now: &Situation) -> Result {
    let mut drawers: Vec<_> =
        ActionKind::all().filter_map(|kind| way_to(kind, visit, now)).collect();
    if !now.setup.rules().is_cardless() && !visit.overview.kind.is_casual() {
        drawers.push((5, late_sale(visit, now)?));
    }
    drawers.sort_by_key(|(place, _)| *place);
    Ok(html! {
        section #imprevistos.card data-mirror hidden[now.is_sealed] {
            h2 { "Imprevistos" }
            @for (_, drawer) in drawers { (drawer) }
        }
    })
}

/// The drawer that leads to an action, with its place among the others.
fn way_to(kind: ActionKind, visit: &Visit, now: &Situation) -> Option<(u8, Markup)> {
    use ActionKind as Kind;
    // A prize is added to the event, wherever the round has got to.
    let seen = if kind == Kind::AddPrize { visit.stamp } else { now.stamp };
    let part = |place, title, form, content: &dyn Fn(&Filling) -> Markup| {
        let about = About { is_hidden: !now.allows(kind), ..visit.about(seen) };
        Some((place, drawer(visit, title, form, about, content)))
    };
    let rules = now.setup.rules();
    let winner = if rules.is_cardless() { WINNER } else { WINNING_CARD };
    match kind {
        Kind::Undo => part(1, "Desfazer o último lance", &UNDO, &|_| {
            html! {
                button #botao-desfazer.danger data-pane="live" {
                    "Desfazer " (now.undoable.as_deref().unwrap_or_default())
                }
            }
        }),
        Kind::Correct => part(2, "Anotei uma bola errada", &CORRECT, &|fields| {
            html! {
                .pair { (fields.number(WRONG, "")) (fields.number(RIGHT, "")) }
                button { "Ver o que muda" }
            }
        }),
        Kind::PassOver => part(3, "O ganhador não está, ou não pagou", &PASS_OVER, &|fields| {
            html! {
                (fields.text(winner, ""))
                (fields.tick(ONLY_THIS, false))
                button { "Passar o prêmio adiante…" }
            }
        }),
        Kind::AddPrize => part(4, "Chegou mais um prêmio", &prizes::ADD, &|fields| {
            html! {
                (prizes::ROUND.hidden(now.number))
                (prize_fields::show(fields, visit.overview.kind, Some(rules.format()), None))
                button { "Pôr em jogo, com as mesmas bolas" }
            }
        }),
        Kind::Admit => part(6, "Uma cartela vendida ficou de fora", &ADMIT, &|fields| {
            html! {
                (fields.text(selling::WHICH, ""))
                button { "Pôr nesta rodada" }
            }
        }),
        Kind::Restart => part(7, "Iniciei do jeito errado", &start::RESTART, &|fields| {
            html! {
                (start::fields(visit, fields))
                @if !visit.overview.kind.is_casual() { p.quiet { "A ata dirá que a rodada recomeçou." } }
                button { "Recomeçar assim" }
            }
        }),
        Kind::DrawToTheEnd => part(8, "Estamos sem tempo", &RUSH, &|_| {
            html! { button { "Sortear até o fim…" } }
        }),
        Kind::End => part(9, "Parar sem ganhador", &END, &|_| {
            html! { button { "Encerrar a rodada…" } }
        }),
        // These are the round's usual course, beside the last ball.
        Kind::Draw | Kind::Ball | Kind::Stone | Kind::Claim | Kind::TypedClaim | Kind::Confirm => {
            None
        }
        // It goes with a refund.
        Kind::Withdraw => None,
        // Offered under the big button.
        Kind::Word => None,
        // Offered with the calls, for each shout that it applies to.
        Kind::Uphold => None,
        // These are on the prizes' and the report's tabs.
        Kind::EditPrize | Kind::MovePrize | Kind::RemovePrize | Kind::Seal => None,
    }
}

fn late_sale(visit: &Visit, now: &Situation) -> Result {
    let admits = now.allows(ActionKind::Admit);
    let series =
        stock::series(visit.event, if admits { &SeriesRef::InPlay } else { &SeriesRef::Next })?;
    // The series changes as the night goes on, and the fields do not.
    let all = &visit.overview.series;
    let prices = Vec::from_iter(all.iter().filter_map(|own| own.series.price));
    let about = About { series: Some(series.number), ..visit.about(visit.stamp) };
    Ok(drawer(visit, "Venda de última hora, ou não anotada", &selling::SELL, about, |fields| {
        html! {
            p #serie-a-venda data-pane="live" hidden[all.len() == 1] {
                "Cartelas da " strong { "série " (series.name) }
                @if admits {
                    ", que está em jogo."
                } @else {
                    ". As de outra série se vendem na aba Vender."
                }
            }
            (selling::sale_fields(fields, &prices))
            fieldset #entram-ja data-mirror hidden[!admits] disabled[!admits] {
                (fields.tick(selling::AT_ONCE, true))
            }
            p #entram-depois.quiet data-mirror hidden[admits] {
                "Valem a partir da próxima rodada."
            }
            button { "Anotar a venda" }
        }
    }))
}

fn drawer(
    visit: &Visit,
    title: &str,
    form: &Form,
    about: About,
    content: impl FnOnce(&Filling) -> Markup,
) -> Markup {
    html! {
        details.drawer id={ "gaveta-" (form.name) } data-mirror hidden[about.is_hidden] {
            summary { (title) }
            .stack { (visit.forms.draw(form, about, content)) }
        }
    }
}
