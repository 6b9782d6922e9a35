//! A list as it was read: its table with the choices to change, and its results as they will play.

use app::bingo::ListPreview;
use maud::{Markup, html};
use model::words::{count, thousands};
use paper::import::{ListKind, ListView, Meaning, Separator};

use super::{
    lists::{LOOK_AGAIN, ListQuestion, SWAP},
    preview::meaning_select,
};
use crate::bingo::console::widgets;

pub(super) fn show(ListQuestion { preview, plan, .. }: &ListQuestion) -> Markup {
    let view = &preview.view;
    html! {
        @if let Some(doubt) = &preview.doubt {
            .said.warning {
                @for line in doubt.cause.lines().take(4) {
                    p { (line) }
                }
                p { "Nada foi salvo ainda. Confira abaixo, e mude o que for preciso." }
            }
        }
        .listed {
            .stack {
                h3 { "O que veio" }
                @if let Some(chosen) = view.separator {
                    label.field {
                        "O que separa as colunas"
                        select name="separador" {
                            @for (separator, word, label) in Separator::ALL {
                                option value=(word) selected[separator == chosen] { (label) }
                            }
                        }
                    }
                }
                (table(view))
                .links {
                    button #reler.small name="resposta" value=(LOOK_AGAIN) { "Ver de novo" }
                    @if Meaning::swapped(&view.columns).is_some() {
                        button.small name="resposta" value=(SWAP) { "Trocar os lados" }
                    }
                }
            }
            .stack data-until-changed {
                @if preview.count > 0 { (results(preview)) }
                (widgets::warnings(&preview.left_out))
                @match plan {
                    Ok(Some(plan)) => (widgets::done(plan)),
                    Ok(None) => {}
                    Err(obstacle) => p.said.problem role="alert" { (obstacle) },
                }
            }
        }
    }
}

fn table(view: &ListView) -> Markup {
    html! {
        .sheet tabindex="0" role="region" aria-label="A sua lista" {
            table {
                thead {
                    tr {
                        th { "Fora" }
                        @for (number, chosen) in (1..).zip(&view.columns) {
                            th { (meaning_select(number, *chosen, view.kind.meanings())) }
                        }
                    }
                }
                tbody {
                    @for row in &view.rows {
                        tr.out[row.out.is_some()] {
                            th scope="row" {
                                label.tick {
                                    input
                                        type="checkbox"
                                        name="fora"
                                        value=(row.line)
                                        checked[row.out.is_some()]
                                        aria-label={ "Deixar de fora a linha " (row.line) };
                                    (row.line)
                                }
                            }
                            @for (cell, meaning) in row.cells.iter().zip(&view.columns) {
                                td.quiet[*meaning == Meaning::Ignored] { (cell) }
                            }
                        }
                        @if let Some(why) = row.out.as_ref().filter(|why| !why.is_empty()) {
                            tr {
                                td {}
                                td.why colspan=(view.columns.len()) { "Fica de fora: " (why) }
                            }
                        }
                    }
                }
            }
        }
        @if view.unseen > 0 {
            p.quiet { "E mais " (count(view.unseen, "linha")) "." }
        }
    }
}

fn results(preview: &ListPreview) -> Markup {
    let (noun, titles): (_, &[_]) = match preview.view.kind {
        ListKind::Words => ("item|itens", &["Quem canta diz", "Na cartela"]),
        ListKind::People => ("nome", &["Nome", "Telefone"]),
        ListKind::Prizes => ("prêmio", &["Rodada", "Prêmio", "Padrão", "Doador"]),
    };
    let is_used = |at: usize| preview.results.iter().any(|row| !row[at].is_empty());
    let used = Vec::from_iter((0..titles.len()).filter(|&at| is_used(at)));
    html! {
        h3 { "Como fica: " (count(preview.count, noun)) }
        #como-fica.sheet tabindex="0" role="region" aria-label="Como fica" {
            table {
                thead {
                    tr {
                        @for &at in &used {
                            th { (titles[at]) }
                        }
                    }
                }
                tbody {
                    @for row in &preview.results {
                        tr {
                            @for &at in &used {
                                td { (row[at]) }
                            }
                        }
                    }
                }
            }
        }
        @if preview.count > preview.results.len() {
            p.quiet { "E mais " (thousands(preview.count - preview.results.len())) "." }
        }
    }
}
