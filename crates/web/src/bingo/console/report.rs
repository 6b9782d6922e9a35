//! The report on screen, and the files to take away.

use app::bingo::{
    Change, Subject,
    documents::{self, Length, Report, RoundReport},
    round::Move,
};
use maud::{Markup, html};
use model::words::or_blank;
use quermesse_bingo::Action;

use super::{
    downloads,
    forms::{Filling, Form},
    place::Tab,
    visit::Visit,
    widgets::{document, drawer, warnings},
};
use crate::Result;

pub(super) const FORMS: &[Form] = &[SEAL];

const SEAL: Form = Form::new("lacrar", |_| Ok(Change::Play(Move::Act(Action::Seal)).into()));

/// The files have everyone.
const RANKED: usize = 100;

const FILES: [(&str, &str); 5] = [
    ("relatorio.pdf", "em PDF, para assinar"),
    ("relatorio-completo.pdf", "em PDF, completo"),
    ("relatorio.xlsx", "para Excel"),
    ("relatorio.csv", "em CSV"),
    ("relatorio.json", "em JSON"),
];

pub(super) fn show(visit: &Visit) -> Result {
    let report = documents::short_report(visit.event, RANKED + 1)?;
    let length = Length::Screen(RANKED);
    Ok(html! {
        .sided {
            section.card.stack {
                h2 { "Para levar" }
                @for (name, label) in FILES.iter().filter(|_| !report.rounds.is_empty()) {
                    (downloads::link(visit, name, None, &format!("Relatório {label}")))
                }
                (downloads::link(visit, "backup.sqlite", None, "Backup do evento"))
                p.quiet { "O backup traz telefones e o segredo dos sorteios: não o divulgue." }
                (record(visit, &report.rounds)?)
            }
            .stack {
                (warnings(report.is_rehearsal.then_some(Report::REHEARSAL)))
                @if report.rounds.is_empty() {
                    p.empty {
                        "O bingo ainda não começou. "
                        a href=(visit.link(Tab::Play)) { "Jogue a primeira rodada" }
                        "."
                    }
                }
                @for (index, round) in report.rounds.iter().rev().enumerate() {
                    section.card.stack {
                        (document::with_heading(&round.section(length), index == 0))
                        @if report.rounds.len() > 1 { (round_files(visit, round.number)) }
                    }
                }
                (document::card(&report.sales_section(length)))
            }
        }
    })
}

fn record(visit: &Visit, rounds: &[RoundReport]) -> Result {
    let unsealed = rounds.last().filter(|round| !round.is_sealed);
    let has_sealed = rounds.iter().any(|round| round.is_sealed);
    let seal = |_: &Filling| {
        html! { button.small { "Lacrar a última rodada, para a ata…" } }
    };
    Ok(html! {
        p {
            "A "
            strong { "ata" }
            " pode ser divulgada: com ela, qualquer pessoa refaz as contas "
            "do sorteio. Ela traz as rodadas terminadas e lacradas. Na "
            "página de conferência, que abre sem internet, cada um procura a sua cartela."
        }
        @if unsealed.is_some_and(|round| round.is_over) {
            (visit.form_about(&SEAL, &Subject::Round, seal)?)
        }
        @if has_sealed {
            @let without = or_blank(unsealed.map(|last| format!(", sem a rodada {}", last.number)));
            @let page = format!("Baixar a página de conferência{without}");
            (downloads::link(visit, "ata.html", None, &page))
            (downloads::link(visit, "ata.json", None, &format!("Baixar a ata{without}")))
        }
    })
}

fn round_files(visit: &Visit, round: u32) -> Markup {
    let round = round.to_string();
    let only = [("rodada", round.as_str())];
    let links = html! {
        .links {
            @for (name, label) in FILES {
                (downloads::link(visit, name, only, &format!("Rodada {round} {label}")))
            }
        }
    };
    drawer("Baixar só esta rodada", false, links)
}
