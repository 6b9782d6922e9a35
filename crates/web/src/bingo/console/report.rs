//! The report on screen, and the files to take away.

use app::bingo::{
    Change, Subject,
    documents::{self, Length, Report, RoundReport},
    round::{Move, RoundSummary, Stage},
};
use maud::{Markup, html};
use model::words::{count, or_blank};
use quermesse_bingo::Action;

use super::{
    bar, downloads,
    forms::Form,
    overview,
    visit::Visit,
    widgets::{document, drawer, warnings},
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[SEAL];

const SEAL: Form = Form::new("lacrar", |_| Ok(Change::Play(Move::Act(Action::Seal)).into()));

/// The files have everyone.
const RANKED: usize = 100;

const PDF: (&str, &str) = ("relatorio.pdf", "em PDF");
const OTHER_FILES: [(&str, &str); 4] = [
    ("relatorio-completo.pdf", "em PDF, completo"),
    ("relatorio.xlsx", "para Excel"),
    ("relatorio.csv", "em CSV"),
    ("relatorio.json", "em JSON"),
];

pub(super) fn show(visit: &Visit) -> Result {
    let report = documents::short_report(visit.event, RANKED + 1)?;
    let length = Length::Screen(RANKED);
    let is_to_come =
        |round: &&RoundSummary| round.stage == Stage::Planned && !round.prizes.is_empty();
    let to_come = visit.overview.rounds.iter().filter(is_to_come).count();
    Ok(html! {
        @if to_come > 0 && !report.rounds.is_empty() {
            p.notice { "Ainda há " (count(to_come, "rodada")) " por jogar." }
        }
        .sided {
            section #lista.card.stack {
                h2 { "Para levar" }
                @if !report.rounds.is_empty() {
                    (downloads::link(visit, PDF.0, None, &format!("Relatório {}", PDF.1)))
                }
                @if !report.is_casual { (record(visit, &report.rounds)?) }
                (overview::backup(visit))
                @if !report.rounds.is_empty() { (other_files(visit, &report.rounds)) }
            }
            .stack {
                (warnings(report.is_rehearsal.then_some(Report::REHEARSAL)))
                @if report.rounds.is_empty() {
                    p.empty {
                        "O bingo ainda não começou. "
                        @let play = bar::game_tab(visit.overview.kind);
                        a href=(visit.link(play)) { "Jogue a primeira rodada" }
                        "."
                    }
                }
                @for (index, round) in report.rounds.iter().rev().enumerate() {
                    section.card.stack {
                        (document::with_heading(&round.section(length), index == 0))
                    }
                }
                @if !report.is_casual { (document::card(&report.sales_section(length))) }
            }
        }
    })
}

/// What the record lacks, to follow its name; nothing while it has no round at all.
fn record_lacks(rounds: &[RoundReport]) -> Option<String> {
    let unsealed = rounds.last().filter(|round| !round.is_sealed);
    let without = or_blank(unsealed.map(|last| format!(", sem a rodada {}", last.number)));
    rounds.iter().any(|round| round.is_sealed).then_some(without)
}

fn record(visit: &Visit, rounds: &[RoundReport]) -> Result {
    let to_seal = rounds.last().filter(|round| round.is_over && !round.is_sealed);
    let lacks = record_lacks(rounds);
    Ok(html! {
        @if let Some(round) = to_seal {
            (visit.form_about(&SEAL, &Subject::Round, |_| html! {
                button.small { "Lacrar a rodada " (round.number) ", para a ata…" }
            })?)
        }
        @if let Some(without) = &lacks {
            @let page = format!("Baixar a página de conferência{without}");
            (downloads::link(visit, "ata.html", None, &page))
        }
        @if to_seal.is_some() || lacks.is_some() {
            p.quiet {
                "As rodadas lacradas formam a ata, que sai aqui como uma página para divulgar: "
                "nela, cada um procura a sua cartela e confere o sorteio, sem internet."
            }
        }
    })
}

/// Of every round, or of the one that the address picks.
fn other_files(visit: &Visit, rounds: &[RoundReport]) -> Markup {
    let picked = visit.view().only.as_str();
    let numbers = Vec::from_iter(rounds.iter().map(|round| round.number.to_string()));
    let round = numbers.iter().find(|&number| number == picked);
    let what = round.map_or("Relatório".into(), |round| format!("Rodada {round}"));
    let each = numbers.iter().map(|number| (number.as_str(), format!("Só a {number}")));
    let files = html! {
        @if rounds.len() > 1 {
            (visit.filters("Rodadas", [("todas", "Todas as rodadas".into())].into_iter().chain(each)))
        }
        @for (name, label) in round.map(|_| PDF).into_iter().chain(OTHER_FILES) {
            @let only = round.map(|round| ("rodada", round.as_str()));
            (downloads::link(visit, name, only, &format!("{what} {label}")))
        }
        @if let Some(without) = record_lacks(rounds).filter(|_| !visit.overview.kind.is_casual()) {
            (downloads::link(visit, "ata.json", None, &format!("Baixar a ata{without}")))
        }
    };
    drawer("Outros formatos", !picked.is_empty(), files)
}
