//! What a weekly group adds to the caller's screen: its cards, who came, and playing on.

use app::bingo::{
    Change, event,
    round::{Meeting, Member},
    views::Situation,
};
use maud::{Markup, html};
use quermesse_bingo::SerialSet;

use super::host;
use crate::{
    Result,
    bingo::console::{
        downloads,
        forms::{About, Field, Filling, Form, Intent, Sent},
        visit::Visit,
    },
};

pub(super) const FORMS: &[Form] = &[PLAY_ON, ABSENT, JOIN];
const PLAY_ON: Form = Form::new("seguir", |_| Ok(Change::PlayOn.into()));
const ABSENT: Form = Form::new("faltou", absent).with(&[CARD, IS_ABSENT]);
const JOIN: Form = Form::new("incluir", join).with(&[NEWCOMER]).giving_a_file();

const NEWCOMER: Field = Field::new("pessoa", "Chegou alguém novo?");
const CARD: Field = Field::unlabelled("cartela");
const IS_ABSENT: Field = Field::unlabelled("faltou");

fn absent(sent: &Sent) -> Result<Intent> {
    Ok(Change::Absent { card: CARD.written(sent)?, is_absent: IS_ABSENT.is_on(sent)? }.into())
}

fn join(sent: &Sent) -> Result<Intent> {
    let change = Change::AddPerson(NEWCOMER.required(sent)?, None);
    Ok(Intent::ChangeAndDownload(change, "cartela.pdf", |event| {
        let newest = SerialSet::from_iter(event::cards_on_paper(event)?.iter().last());
        host::pdf_of(event, newest)
    }))
}

/// Beside the button that starts the next game. `now` is today's last.
pub(super) fn between_games(visit: &Visit, meeting: &Meeting, now: Option<&Situation>) -> Markup {
    html! {
        @match now {
            None => p {
                @if visit.now.is_none() { "Só na primeira vez: " }
                (downloads::link(visit, "cartelas.pdf", None, "Imprimir as cartelas"))
            },
            Some(now) if !now.is_sealed && meeting.places_to_play_on() > 0 => {
                @let button = html! { button.again { "Seguir até todos ganharem" } };
                (visit.forms.draw(&PLAY_ON, visit.about(now.stamp), |_| button))
            }
            Some(_) => {}
        }
    }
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
    let newcomer = |fields: &Filling| {
        html! {
            (fields.text(NEWCOMER, ""))
            button { "Incluir, e imprimir a cartela" }
        }
    };
    let (join, is_refused) = visit.forms.watching(|| visit.form(&JOIN, newcomer));
    html! {
        details #faltas name="menu" open[is_refused] {
            summary { "Faltou ou chegou" }
            #grupo.card.stack {
                .row {
                    p { "Toque em quem faltou hoje." }
                    button #pronto.primary type="button" { "Pronto" }
                }
                #chamada data-pane="live" { @for member in &meeting.members { (switch(member)) } }
                (join)
            }
        }
    }
}
