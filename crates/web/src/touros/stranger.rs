//! What someone sees of a round that is not theirs.

use app::touros::Origin;
use maud::{Markup, html};

use super::url_of;
use crate::layout::{Area, Page};

pub(super) fn somebody_elses(origin: Origin) -> Markup {
    let offer = match origin {
        Origin::Chance => "Começar a minha",
        Origin::Challenge(_) => "Entrar neste desafio",
        Origin::Day(_) => "Jogar o mesmo número",
    };
    Page::new(Area::Touros, "Rodada de outra pessoa", "alheia").around(html! {
        section.card.awning.stack.centred.outcome {
            h1 { "Rodada de outra pessoa" }
            p { "Uma rodada só abre no navegador em que começou." }
            a.button.primary.large href=(url_of(origin)) { (offer) }
        }
    })
}
