//! The entrance: three stalls.

use axum::extract::State;
use maud::{Markup, html};

use super::{
    Result, Shared,
    layout::{Area, PLAY_NOW, Page, tiles},
};

pub(super) async fn show(State(site): Shared) -> Result {
    #[cfg(feature = "bingo")]
    let bingo = bingos_stall(&site).await;
    #[cfg(not(feature = "bingo"))]
    let bingo = html! {};
    Ok(page(html! {}, bingo, html! {}))
}

/// The static site's first page, which also shows while any other is on its way.
#[cfg(feature = "bingo")]
pub(super) fn of_the_site() -> Markup {
    let waiting = html! {
        noscript { p.notice { "Ligue o JavaScript do navegador para jogar." } }
        p #aplicativo.notice hidden {
            "Você está dentro de outro aplicativo, que pode apagar os jogos e não baixar os "
            "arquivos. Toque em ⋮ ou ⋯ e escolha “Abrir no navegador”."
        }
        section #abrindo.card.stack.centred hidden role="status" {
            h2 { "Abrindo…" }
            progress aria-label="Abrindo" {}
            p { "Da primeira vez, o jogo é baixado. Depois, abre sem internet." }
        }
        section #impedido.card.stack hidden role="alert" {
            h2 { "Abra em outro navegador" }
            p {
                "Este não deixa o Quermesse rodar. Se você veio do WhatsApp, do Instagram ou de "
                "outro aplicativo, toque em ⋮ ou ⋯ e escolha “Abrir no navegador”. Ou copie o link "
                "e cole-o no Chrome, no Safari ou no Firefox, em uma aba que não seja anônima."
            }
            label.field { "Link" input #link readonly; }
            button.primary type="button" data-share="link" { "Copiar o link" }
        }
        section #sem-rede.card.stack.centred hidden role="alert" {
            h2 { "Não consegui baixar" }
            p { "Da primeira vez, é preciso ter internet e espaço livre no aparelho." }
            a.button.primary href="" { "Tentar de novo" }
        }
    };
    let bingo = stall_of_the_bingo(html! {
        p { "Em família, na aula ou na festa: cartelas, sorteio, telão e relatório." }
        a.button.primary href=(PLAY_NOW) { "Jogar agora" }
        a.button href="/organizador/-/palavras" { "Bingo de palavras" }
        a.button href="/organizador" { "Organizar um bingo" }
    });
    page(
        waiting,
        bingo,
        html! {
            p.quiet.centred {
                strong #pronto hidden { "Pronto para usar sem internet. " }
                "Tudo fica guardado só neste navegador, e nada é enviado a ninguém. Para ter um "
                "atalho, use “Adicionar à tela inicial”, no menu do navegador."
            }
        },
    )
}

fn page(before: Markup, bingo: Markup, after: Markup) -> Markup {
    Page::new(Area::Entrance, "Três jogos de números", "inicio").around(html! {
        .hero {
            h1 { "Quermesse" }
            p { "Três jogos de números. Sem internet, sem cadastro e sem dinheiro de verdade." }
        }
        (before)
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
        (after)
    })
}

#[cfg(feature = "bingo")]
async fn bingos_stall(site: &super::Site) -> Markup {
    let live = site.run_for_player(|app| app.events_in_play()).await;
    // With damaged data, this page must still lead to the console.
    let live = live.unwrap_or_default();
    stall_of_the_bingo(html! {
        p { "A noite inteira: cartelas para imprimir, telão, celulares e relatório." }
        @for (name, title) in &live {
            a href={ "/bingo/" (name) } { "Acompanhar " (title) }
        }
        a.button.primary href="/organizador" { "Organizar um bingo" }
    })
}

#[cfg(feature = "bingo")]
fn stall_of_the_bingo(offer: Markup) -> Markup {
    html! {
        section.card.awning.stack.centred.stall {
            .sign aria-hidden="true" {
                @for ball in [7, 22, 75] {
                    span.ball { (ball) }
                }
            }
            h2 { "Bingo" }
            (offer)
        }
    }
}
