//! What the player's own bets have come to: the last draw, the balance and the history.

use app::bixo::{GameView, guess_in_words};
use maud::{Markup, html};
use model::words::{count, joined, reais};
use quermesse_bixo::{Milhar, Play};

use super::spelling::respelled;
use crate::{
    chart::{self, Line},
    layout::{announcement, table_head},
};

const BETS_LISTED: usize = 10;

pub(super) fn last_draw(game: &GameView) -> Markup {
    let last = game.history.last().map(|&(play, _)| play);
    html! {
        section #mesa.card.awning.stack.centred data-pane aria-label="Sorteio e saldo" {
            p.balance {
                "Saldo " strong #saldo.loss[game.balance() < 0] { (reais(game.balance())) }
            }
            (prizes(|place| html! {
                span.ticket {
                    @match last {
                        Some(play) => (milhar(play.draw().milhares()[place])),
                        None => "????",
                    }
                }
            }))
            @if let Some(play) = last {
                p.verdict.won[play.outcome().win().is_some()] { (verdict(play)) }
                @let (milhares, balance) = (drawn(play), reais(game.balance()));
                (announcement(format!("Saíram {milhares}. {} Saldo: {balance}.", verdict(play))))
            } @else {
                p.verdict { "Escolha um jogo e aposte para ver o sorteio." }
            }
            @if let Some(draw) = game.preview {
                #previa.notice {
                    p { "Depuração: o próximo sorteio será" }
                    (prizes(|place| html! { strong { (milhar(draw.milhares()[place])) } }))
                }
            }
        }
    }
}

/// A draw's three prizes, each as `shown` by its place.
fn prizes(shown: impl Fn(usize) -> Markup) -> Markup {
    html! {
        ol.draw {
            @for place in 0..3 {
                li { small { (place + 1) "º prêmio" } " " (shown(place)) }
            }
        }
    }
}

/// The dezena is underlined, since two of the bets look at nothing else.
fn milhar(milhar: Milhar) -> Markup {
    html! {
        (format!("{:02}", milhar.get() / 100))
        u { (format!("{:02}", milhar.dezena())) }
    }
}

fn drawn(play: Play) -> String {
    joined(play.draw().milhares().map(|milhar| format!("{milhar:04}")), ", ")
}

fn verdict(play: Play) -> String {
    let amount = reais(play.outcome().change().abs());
    respelled(&match play.outcome().win() {
        Some(win) => format!("Você acertou {} e ganhou {amount}!", win.description()),
        None => format!("Não deu {}. Você perdeu {amount}.", guess_in_words(play.bet().guess())),
    })
}

pub(super) fn history(game: &GameView) -> Markup {
    let bets = count(game.history.len(), "aposta");
    let balances = [0].into_iter().chain(game.history.iter().map(|&(_, balance)| balance));
    let line = Line { class: "own", values: balances.collect() };
    let summary = format!("Seu saldo foi de R$0 a {} em {bets}.", reais(game.balance()));
    html! {
        section #historico.card.stack data-pane {
            h2 { "Suas apostas" }
            @if game.history.is_empty() {
                p.empty { "Faça a primeira aposta, e o caminho do seu saldo aparece aqui." }
            } @else {
                (chart::lines(&[line], [0, 0], reais, &bets, &summary))
                table {
                    (table_head(&["Aposta e sorteio"], &["Deu", "Saldo"]))
                    tbody {
                        @for &(play, balance) in game.history.iter().rev().take(BETS_LISTED) {
                            @let change = play.outcome().change();
                            tr {
                                td {
                                    "R$" (play.bet().stake()) ", "
                                    (respelled(&guess_in_words(play.bet().guess())))
                                    br;
                                    small.quiet { (drawn(play)) }
                                }
                                td.number.gain[change > 0] {
                                    @if change > 0 { "+" }
                                    (reais(change))
                                }
                                td.number { (reais(balance)) }
                            }
                        }
                    }
                }
            }
        }
    }
}
