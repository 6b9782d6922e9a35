//! Checking cards in the hall, and passing their shouts to the console.

use app::bingo::{
    Change,
    happening::Tone,
    round::{self, CardQuery},
    views,
};
use maud::html;
use model::Role;

use super::{HelperVisit, require_role};
use crate::{
    Result,
    bingo::{
        console::{
            forms::{Filling, Form, Intent, Sent},
            play::claims::{NUMBERS, SERIAL, SHOUTED, card_query},
            widgets::checked,
        },
        pictures,
    },
};

pub(super) const CHECK: Form =
    Form::new("conferir-no-salao", check).with(&[SERIAL, NUMBERS, SHOUTED]).for_lists();

fn check(sent: &Sent) -> Result<Intent> {
    require_role(sent.actor, Role::Checker)?;
    Ok(match card_query(sent)? {
        CardQuery::Serial(serial) if SHOUTED.is_on(sent)? => Change::PassCall(serial).into(),
        query => Intent::Show(checked(&sent.look(|event| round::check(event, &query))?)),
    })
}

pub(super) fn show(visit: &HelperVisit) -> Result {
    let (is_cardless, now) = (visit.event.settings().cardless, views::situation(visit.event)?);
    let checking = |fields: &Filling| {
        html! {
            @if is_cardless { (fields.text(NUMBERS, "")) } @else { (fields.number(SERIAL, "")) }
            .links {
                button { "Só conferir" }
                @if !is_cardless {
                    button.primary name=(SHOUTED) value="true" { "Gritou: passar à mesa" }
                }
            }
        }
    };
    Ok(html! {
        section.card.stack data-first-focus {
            h2 { "Conferir" }
            (visit.form(&CHECK, checking))
        }
        section #salao.card.stack data-pane="live" {
            @match &now {
                None => p.empty { "O bingo ainda não começou. As bolas vão aparecer aqui." },
                Some(now) => {
                    @let format = now.setup.rules().format();
                    (pictures::latest(format, &now.balls, 4))
                    @if let Some(prize) = &now.prize { (pictures::prize(format, prize, "Valendo")) }
                }
            }
            @for (card, account) in round::calls_passed_by(visit.event, visit.helper.number)? {
                @let (words, tone) = (account.in_words(), account.tone());
                p.said.warning[tone == Tone::Warning].win[tone == Tone::Win] {
                    strong { "Cartela " (card) ". " }
                    @if words.is_empty() { "A chamada não valeu; se bateu, passe-a de novo." }
                    (words)
                }
            }
        }
    })
}
