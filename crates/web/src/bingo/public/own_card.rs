//! One card on its holder's phone, with its account.

use app::bingo::{
    round::{Absence, Standing, Wait},
    views::OwnCard,
};
use maud::{Markup, html};
use quermesse_bingo::Ball;

use super::pictures;
use crate::{
    form::hidden,
    layout::{announcement, problem},
};

/// `repeated` has the fields that stand in for cookies.
pub(super) fn show(url: &str, card: &OwnCard, repeated: &Markup) -> Markup {
    let cell = |_, number: Ball, is_marked: bool| {
        html! {
            button type="button" value=(number) aria-pressed=(is_marked) {
                (pictures::cell(&card.face, number))
            }
        }
    };
    let form = |wish, content: Markup| {
        html! {
            form.stack id={ (wish) "-" (card.pass) } method="post" action=(url) data-swap {
                (repeated)
                (hidden("passe", card.pass))
                (hidden("acao", wish))
                (problem())
                (content)
            }
        }
    };
    let (account, words) = (&card.account, card.account.in_words());
    let (standing, advice) = match account.standing {
        Standing::Waiting(Wait::Organiser) => ("bateu", " Grite bem alto também!"),
        Standing::Waiting(_) => ("bateu", ""),
        Standing::Absent(Absence::Unsold) => ("espera", " Fale com a organização."),
        Standing::Absent(Absence::Practising) => ("treina", ""),
        Standing::Absent(_) => ("espera", ""),
        Standing::Barred => ("fora", ""),
        Standing::CanWin | Standing::Completed | Standing::Done => ("joga", ""),
    };
    let told = html! {
        @if !words.is_empty() {
            p.notice.account.won[account.has_won()] data-early[account.has_called_early()] {
                (words) (advice)
            }
            (announcement(&words))
        }
    };
    // An answer goes beside the button that asked for it, and moves no cell.
    let answers_a_call = account.has_called_early() || standing == "bateu";
    let call = html! {
        // The script gives it the count of balls as its value.
        button.primary.large.call name="bolas" { "Bingo!" }
    };
    let close = html! { button.small { "Fechar, e tirá-la deste celular" } };
    html! {
        section.card.stack.own
            data-card=(card.serial)
            data-pass=(card.pass)
            data-round=[card.round]
            data-standing=(standing)
        {
            h2 {
                "Cartela " (card.serial)
                @if let Some(series) = &card.series { ", série " (series) }
                @if let Some(name) = &card.holder { " " small { (name) } }
            }
            @if !answers_a_call { (told) }
            (pictures::grid(&card.face, cell))
            p.lacking {}
            @if answers_a_call { (told) }
            @if standing != "treina" { (form("gritar", call)) }
            details.quiet {
                summary { "Fechar esta cartela" }
                (form("fechar", close))
            }
        }
    }
}
