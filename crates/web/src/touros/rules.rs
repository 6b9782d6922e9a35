//! The rules in a few lines, for every page on which a newcomer may land.

use maud::{Markup, html};

const LEGEND: [(&str, &str, &str); 3] = [
    ("bull", "certo", "dígito certo, no lugar certo"),
    ("cow", "quase", "dígito certo, em outro lugar"),
    ("miss", "nenhum", "todos os dígitos estão fora"),
];

pub(super) fn in_short() -> Markup {
    html! {
        section.rules aria-label="Como jogar" {
            p { "Descubra o número secreto, de dígitos diferentes. Cada palpite ganha uma pista:" }
            (legend())
        }
    }
}

pub(super) fn legend() -> Markup {
    html! {
        ul.legend {
            @for (peg, name, meaning) in LEGEND {
                li { span.pegs { i class=(peg) {} } strong { (name) } " " (meaning) }
            }
        }
    }
}
