//! A spreadsheet as it was understood: its own table, with a meaning to choose above each column.

use app::bingo::{import::Preview, round::CardFace};
use maud::{Markup, html};
use model::words::or_blank;
use paper::import::{Direction, Excerpt, Meaning};
use quermesse_bingo::FormatKind;

use super::field::{Field, Filling};
use crate::bingo::{console::widgets, pictures};

/// The fields that a preview adds to the form that it came from.
pub(crate) const FIELDS: &[Field] = &[COLUMN, DIRECTION, CAPTION, CAPTION_NAMES, CONFLICTS];
pub(crate) const COLUMN: Field = Field::unlabelled("coluna");
pub(crate) const DIRECTION: Field = Field::new("sentido", "Como as cartelas estão na planilha");
pub(crate) const CAPTION: Field = Field::new("legenda", "Qual número da legenda é o da cartela");
pub(crate) const CAPTION_NAMES: Field = Field::new("nomes", "O texto junto de cada grade");
pub(crate) const CONFLICTS: Field = Field::new("conflitos", "Onde há conflito");

const MOST_PROBLEMS: usize = 50;

pub(super) fn show(preview: &Preview) -> Markup {
    html! {
        (widgets::warnings(
            preview.doubts.iter().map(|doubt| format!("{} Confira abaixo.", doubt.cause)),
        ))
        (conflicts(preview))
        @if let Some(view) = &preview.view {
            (table(view))
            @if view.reading.columns.contains(&Meaning::Numbers) { (direction(preview, view)) }
            (caption(view))
            button #reler.small name="resposta" value="1" { "Ver de novo, com as minhas escolhas" }
        }
        .stack data-until-changed {
            @match &preview.outcome {
                Ok(file) if file.sample.is_empty() => {}
                Ok(file) => {
                    h3 { "As primeiras, como vão jogar" }
                    p.quiet { "Compare com o papel: o número, o nome e o lugar de cada número." }
                    .sample {
                        @for card in &file.sample {
                            figure {
                                figcaption {
                                    strong { "Cartela " (card.serial) }
                                    @if let Some(name) = &card.holder { " " (name) }
                                }
                                @for grid in card.grids.iter().take(2) {
                                    (pictures::card(&CardFace::new(preview.format, grid, &[])))
                                }
                            }
                        }
                    }
                }
                Err(obstacle) => .said.problem role="alert" {
                    @for line in obstacle.reason.lines().take(MOST_PROBLEMS) {
                        p { (line) }
                    }
                },
            }
        }
    }
}

fn conflicts(preview: &Preview) -> Markup {
    let found = preview.outcome.as_ref().ok().map(|file| &file.conflicts);
    html! {
        @if let Some(conflicts) = found.filter(|conflicts| !conflicts.is_empty()) {
            .said.warning {
                @for line in conflicts.in_words() {
                    p { (line) }
                }
            }
            (Filling::default().select(CONFLICTS, conflicts.choice, conflicts.choices()))
        }
    }
}

fn table(view: &Excerpt) -> Markup {
    let columns = &view.reading.columns;
    html! {
        .sheet tabindex="0" role="region" aria-label="O começo da sua planilha" {
            table {
                thead {
                    tr {
                        th { "Linha" }
                        @for (number, chosen) in (1..).zip(columns) {
                            th { (meaning_select(number, *chosen, &Meaning::OF_CARDS)) }
                        }
                    }
                }
                tbody {
                    @for (line, cells) in &view.rows {
                        tr {
                            th scope="row" { (line) }
                            @for (cell, meaning) in cells.iter().zip(columns) {
                                td.quiet[*meaning == Meaning::Ignored] { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn meaning_select(number: u32, chosen: Meaning, offered: &[Meaning]) -> Markup {
    html! {
        select name=(COLUMN) aria-label={ "Coluna " (number) } {
            @for &meaning in offered {
                option value=(meaning) selected[meaning == chosen] { (meaning.label()) }
            }
        }
    }
}

fn direction(preview: &Preview, view: &Excerpt) -> Markup {
    // A 75 card tells by itself whether it runs down or across.
    let is_offered =
        |way| way != Direction::Columns || preview.format.kind() != FormatKind::SeventyFive;
    html! {
        @if preview.format.grid().is_some() {
            @let ways = Direction::ALL.into_iter().filter(|(way, ..)| is_offered(*way));
            @let ways = ways.map(|(_, word, label)| (word, label));
            (Filling::default().select(DIRECTION, view.reading.direction, ways))
        }
    }
}

fn caption(view: &Excerpt) -> Markup {
    html! {
        @if view.reading.direction == Direction::Blocks {
            @let uses = [(false, "É só um título"), (true, "É o nome de quem tem a cartela")];
            (Filling::default().select(CAPTION_NAMES, view.reading.has_caption_names, uses))
        }
        @if !view.captions.is_empty() {
            @let places = view.captions.iter().map(|(words, place)| (*place, words));
            @let chosen = places.clone().find(|&(place, _)| view.reading.caption.is_at(place));
            (Filling::default().select(CAPTION, or_blank(chosen.map(|chosen| chosen.0)), places))
        }
    }
}
