//! What a weekly group adds to the caller's screen: its cards, who came, and playing on.

use app::bingo::{
    Change,
    round::{self, Meeting, Member},
    views::Situation,
};
use maud::{Markup, html};
use model::words::list;

use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{About, Field, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[PLAY_ON, ABSENT];
const PLAY_ON: Form = Form::new("seguir", |_| Ok(Change::PlayOn.into()));
const ABSENT: Form = Form::new("faltou", absent).with(&[CARD, IS_ABSENT]);

const CARD: Field = Field::unlabelled("cartela");
const IS_ABSENT: Field = Field::unlabelled("faltou");

fn absent(sent: &Sent) -> Result<Intent> {
    Ok(Change::Absent { card: CARD.written(sent)?, is_absent: IS_ABSENT.is_on(sent)? }.into())
}

/// Beside the button that starts the next game. `now` is today's last.
pub(super) fn between_games(visit: &Visit, meeting: &Meeting, now: Option<&Situation>) -> Markup {
    html! {
        @match now {
            None => {
                @if visit.now.is_none() { p { "Só na primeira vez:" } }
                (downloads::link(visit, "cartelas.pdf", None, "Imprimir as cartelas"))
            }
            Some(now) if !now.is_sealed && meeting.yet_to_win().next().is_some() => {
                @let button = html! { button.again { "Seguir até todos ganharem" } };
                (visit.forms.draw(&PLAY_ON, visit.about(now.stamp), |_| button))
            }
            Some(_) => {}
        }
    }
}

/// The one thing that this screen tells of a card before its holder shouts.
pub(super) fn overlooked(visit: &Visit, meeting: &Meeting) -> Result {
    let cards = round::overlooked(visit.event, meeting)?;
    Ok(html! {
        @if !cards.is_empty() { p.said { "Dê uma olhada: " (list(&cards)) } }
    })
}

pub(super) fn attendance(visit: &Visit, meeting: &Meeting) -> Markup {
    let switch = |Member { name, cards, is_absent, .. }: &Member| {
        let about = About { key: Some(cards[0].to_string()), ..visit.about(visit.stamp) };
        visit.forms.draw(&ABSENT, about, |_| {
            html! {
                (CARD.hidden(cards[0]))
                button name=(IS_ABSENT) value=(!is_absent) aria-pressed=(is_absent) {
                    (name) @if *is_absent { ": faltou" }
                }
            }
        })
    };
    html! {
        details #faltas {
            summary { "Quem faltou?" }
            #chamada.card data-pane="live" {
                p { "Toque em quem não veio hoje." }
                @for member in &meeting.members { (switch(member)) }
            }
        }
    }
}
