//! What a record says, as plain HTML, for a reader that runs no script.
//!
//! A page is verified by writing this again from its record, so it draws on nothing but the JSON
//! and this file: a change of words elsewhere must not fail the pages that people keep.

use maud::{Markup, html};
use serde::Deserialize;

const MOST_WINNERS: usize = 60;

#[derive(Deserialize)]
struct Minutes {
    titulo: String,
    ensaio: bool,
    #[serde(default)]
    numeros_das_rodadas: Vec<u32>,
    #[serde(default)]
    papeis: Vec<String>,
    #[serde(default)]
    itens: Vec<String>,
    rodadas: Vec<Round>,
}

#[derive(Deserialize)]
struct Round {
    inicio: Start,
    segredo: Option<String>,
    bolas: Vec<u16>,
    premios: Vec<Prize>,
    #[serde(default)]
    vencedores_do_acumulado: Vec<u32>,
}

#[derive(Deserialize)]
struct Start {
    regras: Rules,
    acumulado: Option<Jackpot>,
    compromisso: Option<String>,
    hash_inicial: String,
    palavra: Option<String>,
    #[serde(default)]
    recomecos: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Rules {
    sem_cartelas: bool,
}

#[derive(Deserialize)]
struct Jackpot {
    premios: Vec<String>,
    bolas: u16,
}

#[derive(Deserialize)]
struct Prize {
    nome: String,
    vencedores: Vec<Winner>,
}

#[derive(Deserialize)]
struct Winner {
    cartela: u32,
    apos_bolas: u16,
}

pub(super) fn of(json: &str) -> serde_json::Result<String> {
    let minutes: Minutes = serde_json::from_str(json)?;
    let numbers = minutes.numeros_das_rodadas.iter().copied().chain(1..);
    let page = html! {
        #leitura {
            header {
                p { "Ata do bingo" }
                h1 { (minutes.titulo) }
            }
            p.verdict {
                "Nada foi conferido aqui: nem os hashes, nem a ordem das bolas, nem os ganhadores. "
                "Este leitor só mostra o que a ata declara. Para conferi-la, abra o arquivo no "
                "navegador de um computador, ou no programa Quermesse."
                @if minutes.ensaio { " Atenção: foi um ENSAIO, com sorteio previsível." }
            }
            @for (index, (number, round)) in numbers.zip(&minutes.rodadas).enumerate() {
                section.card {
                    h2 {
                        "Rodada " (number)
                        @if let Some(paper) = minutes.papeis.get(index).filter(|own| !own.is_empty()) {
                            " · " (paper)
                        }
                    }
                    (winners(round))
                    (balls(round, &minutes.itens))
                    (codes(round))
                }
            }
        }
    };
    Ok(amounts_joined(&page.into_string()) + "\n")
}

/// The text with no break after `R$`, nor between the groups of `1 000 000`.
fn amounts_joined(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for word in text.split(' ') {
        let group = word.split(|sign: char| !sign.is_alphanumeric()).next().unwrap_or("");
        let is_group = matches!(group.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'])
            && joined.ends_with(|sign: char| sign.is_ascii_digit());
        if !joined.is_empty() {
            joined.push(if is_group || joined.ends_with("R$") { '\u{a0}' } else { ' ' });
        }
        joined += word;
    }
    joined
}

fn winners(round: &Round) -> Markup {
    // A print shop's cards have only the numbers that the program told them apart by.
    let card = |serial: u32| match round.inicio.regras.sem_cartelas {
        true => "cartela de gráfica".into(),
        false => format!("cartela {serial}"),
    };
    let winner = |won: &Winner| format!("{}, na {}ª bola", card(won.cartela), won.apos_bolas);
    html! {
        ul {
            @for prize in &round.premios {
                li {
                    b { (prize.nome) }
                    ": " (some(prize.vencedores.iter().map(winner), "sem ganhador"))
                }
            }
            @if let Some(jackpot) = &round.inicio.acumulado {
                li {
                    b { "Acumulado, " (jackpot.premios.join(" + ")) }
                    " (até a " (jackpot.bolas) "ª bola): "
                    (some(round.vencedores_do_acumulado.iter().copied().map(card), "não saiu"))
                }
            }
        }
    }
}

fn some(winners: impl ExactSizeIterator<Item = String>, none: &str) -> String {
    let count = winners.len();
    let named = Vec::from_iter(winners.take(MOST_WINNERS)).join("; ");
    match count {
        0 => none.into(),
        1..=MOST_WINNERS => named,
        _ => format!("{named} e mais {}", count - MOST_WINNERS),
    }
}

fn balls(round: &Round, items: &[String]) -> Markup {
    let name = |&ball: &u16| {
        items.get(usize::from(ball).wrapping_sub(1)).cloned().unwrap_or_else(|| ball.to_string())
    };
    html! {
        @if round.bolas.is_empty() {
            p { "Não saiu nenhuma bola." }
        } @else {
            h3 { "As bolas, na ordem" }
            ol.balls {
                @for ball in &round.bolas {
                    li { (name(ball)) }
                }
            }
        }
        @if round.segredo.is_none() {
            p { "A rodada foi com globo: só quem viu sabe quais bolas saíram." }
        }
    }
}

fn codes(Round { inicio: start, segredo, .. }: &Round) -> Markup {
    let shown =
        [("Compromisso", start.compromisso.as_ref()), ("Hash inicial", Some(&start.hash_inicial))];
    html! {
        dl {
            @for (name, hash) in shown {
                @if let Some(hash) = hash {
                    dt { (name) " " (as_on_the_screen(hash)) }
                    dd { (hash) }
                }
            }
            @if let Some(secret) = segredo {
                dt { "Segredo" }
                dd { (secret) }
            }
        }
        @if let Some(word) = &start.palavra {
            p { "Palavra: " (word) }
        }
        @match start.recomecos.len() {
            0 => {}
            1 => p { "A rodada recomeçou 1 vez." },
            times => p { "A rodada recomeçou " (times) " vezes." },
        }
    }
}

fn as_on_the_screen(hash: &str) -> String {
    Vec::from_iter((0..4).filter_map(|group| hash.get(4 * group..4 * group + 4))).join(" ")
}
