//! What someone sees of a game that they cannot play.

use app::touros::Origin;
use maud::{Markup, html};

use super::{DUELS_URL, rules, url_of};
use crate::layout::{Area, Page};

pub(super) fn somebody_elses(origin: Origin) -> Markup {
    let offer = match origin {
        Origin::Chance => "Começar a minha",
        Origin::Challenge(_) => "Entrar neste desafio",
        Origin::Day(_) => "Jogar o mesmo número",
    };
    let reason = "Uma rodada só abre no navegador em que começou.";
    dead_end("alheia", "Rodada de outra pessoa", reason, (offer, &url_of(origin)))
}

pub(super) fn closed_duel(title: &str, reason: &str) -> Markup {
    dead_end("duelo-fechado", title, reason, ("Criar um duelo", DUELS_URL))
}

fn dead_end(screen: &str, title: &str, reason: &str, (offer, url): (&str, &str)) -> Markup {
    Page::new(Area::Touros, title, screen).around(html! {
        section.card.awning.stack.centred.outcome {
            h1 { (title) }
            p { (reason) }
            a.button.primary.large href=(url) { (offer) }
        }
        (rules::in_short())
    })
}
