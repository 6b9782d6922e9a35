//! The entrance: three stalls.

use maud::{Markup, html};

use super::layout::{Page, Stall, tiles};

pub(super) async fn show() -> Markup {
    Page::new(Stall::Entrance, "Três jogos de números", "inicio").around(html! {
        .hero {
            h1 { "Quermesse" }
            p { "Três jogos de números. Sem internet, sem cadastro e sem dinheiro de verdade." }
        }
        .stalls {
            section.card.awning.stack.centred.stall.green {
                .sign aria-hidden="true" { (tiles("07?")) }
                h2 { "Touros e vacas" }
                p { "Descubra o número secreto só com lógica. Cada palpite rende uma pista." }
                a.button.primary href="/touros" { "Jogar Touros e vacas" }
            }
            section.card.awning.stack.centred.stall {
                .sign aria-hidden="true" { @for ball in [7, 22, 75] { span.ball { (ball) } } }
                h2 { "Bingo" }
                p { "Do cadastro ao relatório. Abra no terminal, com " code { "quermesse bingo" } "." }
            }
            section.card.awning.stack.centred.stall.blue {
                .sign aria-hidden="true" { span.ticket { "9361" } }
                h2 { "Jogo do Bixo" }
                p { "Milhar, trinca ou grupo. Aposte de mentira e veja por que a banca sempre ganha." }
                a.button.primary href="/bixo" { "Jogar o Jogo do Bixo" }
            }
        }
    })
}
