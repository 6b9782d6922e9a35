//! The entrance: three stalls.

use axum::extract::State;
use maud::html;

use super::{
    Result, Shared,
    layout::{Area, Page, tiles},
};

pub(super) async fn show(State(site): Shared) -> Result {
    #[cfg(feature = "bingo")]
    let bingo = bingos_stall(&site).await;
    #[cfg(not(feature = "bingo"))]
    let bingo = html! {};
    Ok(Page::new(Area::Entrance, "Três jogos de números", "inicio").around(html! {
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
            (bingo)
            section.card.awning.stack.centred.stall.blue {
                .sign aria-hidden="true" {
                    span.ticket { "9361" }
                }
                h2 { "Jogo do Bixo" }
                p {
                    "Milhar, trinca ou grupo. Aposte de mentira e veja por que a banca sempre "
                    "ganha."
                }
                a.button.primary href="/bixo" { "Jogar o Jogo do Bixo" }
            }
        }
    }))
}

#[cfg(feature = "bingo")]
async fn bingos_stall(site: &super::Site) -> maud::Markup {
    let live = site.run_for_player(|app| app.events_in_play()).await;
    // With damaged data, this page must still lead to the console.
    let live = live.unwrap_or_default();
    html! {
        section.card.awning.stack.centred.stall {
            .sign aria-hidden="true" {
                @for ball in [7, 22, 75] {
                    span.ball { (ball) }
                }
            }
            h2 { "Bingo" }
            p { "A noite inteira: cartelas para imprimir, telão, celulares e relatório." }
            @for (name, title) in &live {
                a href={ "/bingo/" (name) } { "Acompanhar " (title) }
            }
            a.button.primary href="/organizador" { "Organizar um bingo" }
        }
    }
}
