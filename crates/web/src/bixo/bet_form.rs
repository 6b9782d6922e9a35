//! The three bets, and the exact odds of each.

use std::sync::LazyLock;

use app::bixo::{Chance, GameMove, GameView, Kind, chances};
use maud::{Markup, html};
use model::words::{decimal, percent};
use quermesse_bixo::{Bet, Grupo, Guess};
use serde::Deserialize;

use super::spelling::respelled;
use crate::{
    Result,
    form::{hidden, ticket, typed},
    layout::{choice, problem, table_head},
};

const DEZENAS: [&str; 3] = ["d1", "d2", "d3"];

static CHANCES: LazyLock<app::Result<Vec<Chance>>> = LazyLock::new(chances);

/// A bet, or the switch of debugging.
#[derive(Deserialize)]
pub(super) struct Play {
    /// How many moves the page had seen.
    pub(super) jogadas: usize,
    #[serde(default)]
    pub(super) ficha: String,
    depurar: Option<String>,
    #[serde(flatten)]
    bet: BetFields,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BetFields {
    jogo: String,
    milhar: String,
    grupo: String,
    d1: String,
    d2: String,
    d3: String,
    aposta: String,
}

impl Play {
    pub(super) fn wanted(&self) -> Result<GameMove> {
        if self.depurar.is_some() {
            return Ok(GameMove::ToggleDebugging);
        }
        let BetFields { jogo, milhar, grupo, d1, d2, d3, aposta } = &self.bet;
        let guess = match typed(jogo)? {
            Kind::Milhar => Guess::Milhar(typed(milhar)?),
            Kind::Grupo => Guess::Grupo(typed(grupo)?),
            Kind::Trinca => Guess::Trinca([typed(d1)?, typed(d2)?, typed(d3)?]),
        };
        Ok(GameMove::Bet(Bet::new(guess, typed(aposta)?)))
    }
}

pub(super) fn show(url: &str, game: &GameView) -> Result {
    let chances = CHANCES.as_ref().map_err(Clone::clone)?;
    let chosen = match game.history.last().map(|(play, _)| play.bet().guess()) {
        Some(Guess::Trinca(_)) => Kind::Trinca,
        Some(Guess::Milhar(_)) => Kind::Milhar,
        _ => Kind::Grupo,
    };
    Ok(html! {
        form #aposta.card.bet
            method="post"
            action=(url)
            novalidate
            data-swap="mesa historico jogadas depuracao"
        {
            span #jogadas data-pane hidden { (ticket()?) (hidden("jogadas", game.moves)) }
            @for kind in Kind::ALL {
                input.tab
                    type="radio"
                    id={ "jogo-" (kind) }
                    name="jogo"
                    value=(kind)
                    checked[kind == chosen];
                label for={ "jogo-" (kind) } {
                    strong { (kind) } " "
                    @if let Some(chance) = chances.iter().find(|chance| chance.kind == kind) {
                        small { "ganha " (percent(chance.of_winning.to_f64())) }
                    }
                }
            }
            @for kind in Kind::ALL {
                div class={ "panel " (kind) } { (numbers(kind)) }
            }
            .stake {
                label.field {
                    "Aposta, de R$1 a 50"
                    input name="aposta" inputmode="numeric" autocomplete="off" value="10";
                }
                button.primary.large { "Apostar" }
                (problem())
            }
        }
    })
}

/// The style sheet leaves only those of the chosen bet.
pub(super) fn all_odds() -> Result {
    let chances = CHANCES.as_ref().map_err(Clone::clone)?;
    Ok(html! {
        @for kind in Kind::ALL {
            section class={ "card odds " (kind) } {
                h2 { "Chances: " (kind) }
                @for (index, chance) in chances.iter().filter(|chance| chance.kind == kind).enumerate() {
                    @if index == 0 {
                        (odds(chance))
                    } @else {
                        details {
                            summary { (chance.label()) }
                            (odds(chance))
                        }
                    }
                }
            }
        }
    })
}

fn numbers(kind: Kind) -> Markup {
    let number = |label: &str, name: &str, digits: usize| {
        html! {
            label.field {
                (label)
                input.figures
                    name=(name)
                    inputmode="numeric"
                    autocomplete="off"
                    maxlength=(digits)
                    placeholder=("·".repeat(digits));
            }
        }
    };
    match kind {
        Kind::Milhar => number("Seu milhar, de 0 a 9999", "milhar", 4),
        Kind::Trinca => html! {
            .dezenas {
                @for (name, place) in DEZENAS.into_iter().zip(1..) {
                    (number(&format!("{place}ª dezena"), name, 2))
                }
            }
        },
        Kind::Grupo => html! {
            fieldset.choices.groups {
                legend { "Seu grupo de dezenas" }
                @for grupo in Grupo::all() {
                    @let (first, last) = grupo.bounds();
                    (choice("grupo", grupo, grupo.get() == 1, html! {
                        (respelled(grupo.name())) " " small { (format!("{first:02}–{last:02}")) }
                    }))
                }
            }
        },
    }
}

fn odds(chance: &Chance) -> Markup {
    html! {
        table {
            caption.unseen { "Chances: " (chance.label()) }
            (table_head(&["Se acertar"], &["Paga", "Chance"]))
            tbody {
                @for payout in &chance.payouts {
                    tr {
                        td { (respelled(payout.hit)) }
                        td.number { (payout.multiple) "×" }
                        td.number { (percent(payout.chance.to_f64())) }
                    }
                }
            }
        }
        p {
            "Em média, cada R$1 apostado perde "
            strong { "R$" (decimal(-chance.expected_change.to_f64(), 2)) }
            ". "
            span.quiet { "Chance exata de ganhar: " (chance.of_winning) "." }
        }
    }
}
