//! Checking cards in the hall, and passing their shouts to the console.

use app::bingo::{
    Change,
    round::{self, CardQuery, Fate},
    views,
};
use maud::html;
use model::Role;
use quermesse_bingo::Serial;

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

fn in_words(card: Serial, fate: Fate) -> String {
    let fate = match fate {
        Fate::Due => "bateu, e espera a mesa",
        Fate::Unanswered => "está na mesa, mas não vale; “Só conferir” mostra por quê",
        Fate::Heard => "foi anotada",
        Fate::Won => "ganhou",
        Fate::Lost => "bateu, mas o prêmio saiu para outra",
        Fate::Dismissed(_) => "foi dispensada",
        Fate::Lapsed(_) => "chegou depois que o prêmio saiu",
    };
    format!("A cartela {card} {fate}.")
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
            @for (card, fate) in round::calls_passed_by(visit.event, visit.helper.number)? {
                p.said.warning[fate == Fate::Unanswered] { (in_words(card, fate)) }
            }
        }
    })
}
