//! A win beside other players' wins.

use app::touros::{Comparison, Origin};
use maud::{Markup, html};
use model::words::{count, joined};

use crate::chart::{self, Bar};

pub(super) fn show(comparison: &Comparison, origin: Origin) -> Markup {
    let Comparison { players, shares, own } = comparison;
    let whole = |share: f64| format!("{:.0}%", share * 100.0);
    let last = shares.iter().rposition(|&share| share > 0.0).unwrap_or(0).max(*own).max(7);
    let bar = |(index, &share): (usize, &f64)| Bar {
        label: format!("{}{}", index + 1, if index + 1 == shares.len() { "+" } else { "" }),
        value: share,
        note: if index == *own { "você".into() } else { String::new() },
        is_marked: index == *own,
    };
    let bars: Vec<Bar> = shares[..=last].iter().enumerate().map(bar).collect();
    let told = bars.iter().filter(|bar| bar.value > 0.0);
    let summary = joined(told.map(|bar| format!("{} em {}", whole(bar.value), bar.label)), ", ");
    let (beaten, matched) = (comparison.beaten(), comparison.matched());
    html! {
        section #comparacao.card.stack {
            h2 { "Você e os outros" }
            p {
                @if beaten > 0.0 {
                    "Você foi melhor que "
                    strong { (whole(beaten)) }
                    " dos resultados dos outros"
                    @if matched > 0.0 { ", e empatou com " (whole(matched)) }
                    "."
                } @else if matched > 0.0 && comparison.is_in_the_tail() {
                    "Como o seu, "
                    strong { (whole(matched)) }
                    " dos resultados dos outros levaram " (shares.len()) " tentativas ou mais."
                } @else if matched > 0.0 {
                    "Você empatou com "
                    strong { (whole(matched)) }
                    " dos resultados dos outros."
                } @else {
                    "Desta vez, os outros precisaram de menos tentativas."
                }
            }
            (chart::bars(&bars, "tentativas", &format!("Vitórias por tentativas: {summary}.")))
            p.quiet {
                "Vitórias de " (count(*players, "outro jogador|outros jogadores"))
                @if let Origin::Day(_) = origin {
                    " neste mesmo número."
                } @else {
                    " neste nível. Cada jogador pesa o mesmo."
                }
            }
        }
    }
}
