//! The rules, ways of reasoning, and where the game comes from.

use maud::{Markup, html};
use quermesse_touros::Round;

use super::{DAILY_URL, DUELS_URL, turn_list};
use crate::{
    Failure, Result,
    layout::{Area, Page, tiles},
};

/// The examples' clues come from the rules, so they cannot be wrong.
fn example(secret: &str, guesses: &[&str]) -> Result {
    let mut round = Round::new(secret.parse().map_err(|_| Failure::internal())?);
    for guess in guesses {
        round.guess(guess).map_err(|_| Failure::internal())?;
    }
    Ok(turn_list(round.turns()))
}

pub(super) async fn show() -> Result {
    Ok(Page::new(Area::Touros, "Como jogar Touros e vacas", "guia").around(html! {
        .hero { h1 { "Como jogar" } }
        article.prose {
            (rules()?)
            (reasoning()?)
            (origin())
            h2 { "A nota" }
            p {
                "Cada vitória ganha uma nota de 0 a 100, que mede só as suas escolhas. Tira 100 "
                "quem sempre deu o melhor palpite possível, mesmo com azar. A revisão mostra o "
                "palpite que mais custou."
            }
            h2 { "Recordes e amigos" }
            p {
                "O recorde de cada nível mora só neste navegador. Depois de uma vitória, se outras "
                "pessoas já venceram no mesmo nível, um gráfico mostra onde você ficou entre elas."
            }
            p {
                "Para uma disputa justa, "
                a href="/touros/desafio" { "crie um desafio" }
                ": todos enfrentam os mesmos números, e o placar se preenche sozinho. "
                "No fim, perguntem uns aos outros como cada um pensou."
            }
            p {
                "No "
                a href=(DUELS_URL) { "duelo" }
                ", cada um esconde um número e os palpites se revezam. E o "
                a href=(DAILY_URL) { "número do dia" }
                " é o mesmo para todo mundo: volte amanhã para manter a sequência."
            }
        }
        a.button.primary.large href="/touros" { "Jogar agora" }
    }))
}

fn rules() -> Result {
    Ok(html! {
        h2 { "As regras" }
        p {
            "Há um número escondido, de 3 ou de 4 dígitos, todos diferentes. Vale começar com "
            "zero. São 720 possibilidades no primeiro caso e 5.040 no segundo, todas com a mesma "
            "chance. A cada palpite, o jogo responde com uma contagem, sem apontar dígito algum:"
        }
        ul {
            li {
                strong { "certo" } " (strike): um dígito do palpite já está na casa dele;"
            }
            li {
                strong { "quase" }
                " (bola): um dígito faz parte do número, mas mora em outra casa;"
            }
            li { strong { "nenhum" } " (fora): o palpite não tem nada do número." }
        }
        p { "Com o segredo " (tiles("072")) ", seria assim:" }
        (example("072", &["345", "126", "027", "072"])?)
        p {
            "Palpite com dígito repetido, ou que você já deu, volta sem custar tentativa. "
            "Não há dicas, e o relógio só corre se você quiser. Dois toques em Desistir "
            "mostram o número; essa rodada, como a que estoura o tempo, fica fora do recorde."
        }
    })
}

fn reasoning() -> Result {
    Ok(html! {
        h2 { "Jeitos de pensar" }
        ol {
            li {
                strong { "Primeiro quem, depois onde." }
                " Certos mais quase é quantos dígitos do palpite entram no número."
            }
            li {
                strong { "Comemore o nenhum." }
                " Ele risca vários dígitos de uma vez. Toque neles, no palpite, para marcá-los como fora."
            }
            li {
                strong { "Mexa pouco." }
                " Troque um dígito só, e qualquer mudança na pista será por causa dele."
            }
            li {
                strong { "Passeie com o dígito." }
                " Já sabe que ele entra? Leve-o a outra casa e veja se o quase vira certo."
            }
            li {
                strong { "Faça de conta que é o segredo." }
                " Antes de palpitar, veja se o seu número daria todas as pistas que já saíram. "
                "Se não daria, ele pode até informar, mas não pode vencer."
            }
            li {
                strong { "Desconfie da primeira ideia." }
                " Uma pista boa costuma ter mais de uma explicação; teste as outras."
            }
        }
        p { "Experimente: estas pistas já bastam para achar o número." }
        (example("714", &["123", "456", "784", "014"])?)
        details {
            summary { "Ver o raciocínio" }
            p {
                "Os dois certos de 014 poderiam ser 0 e 1, ou 0 e 4, mas então 784 não teria dois "
                "certos sem contrariar as outras pistas. Ficam o 1 no meio e o 4 no fim. "
                "Em 784, o outro certo só pode ser o 7. O número é " (tiles("714")) "."
            }
        }
    })
}

fn origin() -> Markup {
    html! {
        h2 { "De onde vem" }
        p {
            "Muito antes das telas, duas pessoas já jogavam isto com papel e lápis, uma escondendo "
            "o número e a outra caçando. No começo dos anos 1970 a ideia ganhou pinos coloridos e "
            "virou o Mastermind. Pela mesma época, o computador da Universidade de Cambridge "
            "a jogava com o nome de Moo."
        }
        p {
            "Cada lugar a batizou a seu modo: beisebol de números na Coreia, de onde vêm strike, "
            "bola e fora; Hit and Blow no Japão; 1A2B na China; touros e vacas em russo e espanhol."
        }
        p {
            "Com 4 dígitos, quem joga com perfeição nunca passa de sete palpites e gasta, em "
            "média, pouco mais de cinco. Se você costuma acertar em seis ou sete, está jogando "
            "muito bem."
        }
    }
}
