//! The parts of a document as HTML.

use maud::{Markup, html};
use model::words::joined;
use paper::document::{Block, PrizeResult, Section, TextTable};

use super::drawer;

/// A table with more columns than this may be wider than a phone.
const FEW_COLUMNS: usize = 3;

/// A section as a card of its own, unless it is empty.
pub(crate) fn card(section: &Section) -> Markup {
    html! {
        @if !section.is_empty() {
            section.card.stack { (with_heading(section, false)) }
        }
    }
}

pub(crate) fn with_heading(section: &Section, opens_annexes: bool) -> Markup {
    html! {
        h2 { (section.heading) }
        (contents(section, opens_annexes))
    }
}

pub(crate) fn contents(section: &Section, opens_annexes: bool) -> Markup {
    html! {
        @for block in &section.blocks {
            @match block {
                Block::Section(inner) => (with_heading(inner, opens_annexes)),
                Block::Annex(annex) => {
                    (drawer(&annex.heading, opens_annexes, contents(annex, false)))
                }
                Block::Subheading(text) => h3 { (text) },
                Block::Text(text) => p { (text) },
                Block::Note(text) => p.quiet { (text) },
                Block::Warning(text) => p.notice { (text) },
                Block::Balls(balls) => p { (joined(balls, " ")) },
                Block::Prizes(all) => (prizes(all)),
                Block::Table(rows) => (table(&rows.to_text(), &section.heading)),
                Block::Pix(code) => (super::pix::show("pix-devido", code)),
                Block::Figures(_) | Block::Blanks { .. } | Block::Signatures(_) => {},
            }
        }
    }
}

pub(crate) fn prizes(all: &[PrizeResult]) -> Markup {
    html! {
        dl.winners {
            @for prize in all {
                dt { (prize.name) " " small { (prize.terms) } }
                @for line in &prize.winners { dd.won { (line) } }
                @for line in &prize.remarks { dd { (line) } }
            }
        }
    }
}

fn table(TextTable { headings, rows }: &TextTable, label: &str) -> Markup {
    let table = html! {
        table {
            thead {
                tr {
                    @for heading in headings {
                        th.number[heading.is_over_figures] { (heading.text) }
                    }
                }
            }
            tbody {
                @for row in rows {
                    tr.won[row.is_highlighted] {
                        @for (cell, heading) in row.cells.iter().zip(headings) {
                            td.number[heading.is_over_figures] data-heading=(heading.text) { (cell) }
                        }
                    }
                }
            }
        }
    };
    match headings.len() {
        _ if rows.is_empty() => html! {},
        ..=FEW_COLUMNS => table,
        _ => html! { .scrolls.stacks tabindex="0" role="group" aria-label=(label) { (table) } },
    }
}
