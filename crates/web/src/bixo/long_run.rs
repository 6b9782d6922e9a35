//! A crowd's balances over many rounds: the house wins.

use std::sync::LazyLock;

use app::bixo::{Crowd, Kind, guess_in_words};
use maud::{Markup, html};
use model::words::{reais, thousands};

use crate::{
    Result,
    chart::{self, Line},
};

/// More lines than this are a blot, and weigh on the page.
const PLAYERS_DRAWN: usize = 20;

static STORIES: LazyLock<app::Result<Vec<(Kind, Markup)>>> = LazyLock::new(|| {
    let told = |kind: Kind| Ok((kind, story(&Crowd::betting_on(kind.example()?)?)));
    Kind::ALL.into_iter().map(told).collect()
});

pub(super) fn show(url: &str, charted: Kind) -> Result {
    let stories = STORIES.as_ref().map_err(Clone::clone)?;
    Ok(html! {
        section #longo-prazo.card.stack data-pane {
            h2 { "E no longo prazo?" }
            form.switch action=(url) data-swap="longo-prazo" {
                @for kind in Kind::ALL {
                    button.small
                        id={ "grafico-" (kind) }
                        name="grafico"
                        value=(kind)
                        aria-pressed=(kind == charted)
                    { (kind) }
                }
            }
            @for (kind, story) in stories {
                @if *kind == charted { (story) }
            }
        }
    })
}

fn story(crowd: &Crowd) -> Markup {
    let (players, rounds) = (crowd.balances.len(), thousands(Crowd::ROUNDS));
    let ahead = crowd.final_balances().filter(|&balance| balance > 0).count();
    let house = -crowd.final_balances().sum::<i64>();
    let expected = crowd.expected.round() as i64;
    let drawn = crowd.balances.iter().take(PLAYERS_DRAWN);
    let mut lines: Vec<Line> = drawn.map(|b| Line { class: "crowd", values: b.clone() }).collect();
    lines.push(Line { class: "expected", values: vec![0, expected] });
    let summary = format!("O saldo esperado cai de R$0 a {} em {rounds} rodadas.", reais(expected));
    html! {
        p {
            (players) " jogadores simulados apostam R$" (crowd.bet.stake()) " em "
            (guess_in_words(crowd.bet.guess())) ", " (rounds) " vezes cada um."
        }
        (chart::lines(&lines, [0, 0], reais, &format!("{rounds} rodadas"), &summary))
        p.lead {
            @match ahead {
                0 => "Ninguém terminou no lucro",
                1 => "Só 1 terminou no lucro",
                _ => { (ahead) " terminaram no lucro" }
            }
            ", e a banca "
            @if house >= 0 { "ficou com " } @else { "perdeu " }
            strong { (reais(house.abs())) } "."
        }
        p.quiet {
            "As linhas finas são os " (PLAYERS_DRAWN) " primeiros. A tracejada é o que a "
            "matemática espera para cada um: " (reais(expected)) "."
        }
    }
}
