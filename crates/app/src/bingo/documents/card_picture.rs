//! What a card's picture shows, for a browser to draw: no stub, no seller, no phone and no code.

use model::{EventName, words::joined};
use quermesse_bingo::{Cell, FormatKind};
use serde::Serialize;

use crate::{
    Result,
    bingo::{
        OpenEvent, name_and_pattern, round,
        stock::{self, CardRow, Series},
        wording::rules_in_words,
    },
};

#[derive(Serialize)]
pub struct CardPicture {
    /// `cartela-7-ana-lima.png`
    file: String,
    colour: String,
    title: String,
    /// The occasion, and then the card's number and its holder.
    lines: Vec<String>,
    /// The letters over a grid's columns, if it has any.
    letters: &'static str,
    grids: Vec<PicturedGrid>,
    notes: Vec<&'static str>,
}

#[derive(Serialize)]
struct PicturedGrid {
    /// Its rounds and their prizes.
    captions: Vec<String>,
    rows: Vec<Vec<String>>,
}

pub fn card_picture(event: &OpenEvent, series: &Series, card: &CardRow) -> Result<CardPicture> {
    let (settings, labels) = (event.settings(), event.labels());
    let mut captions = vec![Vec::new(); series.grids];
    for round in event.tables.rounds()?.iter().filter(|round| round.series == series.number) {
        let prizes = round
            .planned
            .prizes()
            .iter()
            .map(|own| name_and_pattern(own.name(), own.pattern(), None));
        let caption = Some(joined(prizes, ", ")).filter(|prizes| !prizes.is_empty());
        captions[round::grid_of(event, round)?]
            .extend(caption.map(|own| format!("{}ª rodada: {own}", round.number)));
    }
    let text = |&(cell, _): &(Cell, bool)| match cell {
        Cell::Number(ball) => labels.name(ball),
        Cell::Free => "★".into(),
        Cell::Blank => String::new(),
    };
    let grid = |(numbers, captions): (&Vec<_>, _)| {
        let rows = stock::face(event, numbers, &[])?.rows;
        Ok(PicturedGrid {
            captions,
            rows: rows.iter().map(|row| row.iter().map(text).collect()).collect(),
        })
    };
    let number = [Some(format!("Cartela nº {}", card.serial))]
        .into_iter()
        .chain(round::marks(event, series)?);
    let lines = [
        Some(settings.occasion()),
        Some(joined(number.flatten(), " • ")),
        card.holder.as_ref().map(ToString::to_string),
    ];
    let owner = card
        .holder
        .as_ref()
        .map_or(String::new(), |name| format!("-{}", EventName::suggested_by(name)));
    let [red, green, blue] = series.colour.0;
    Ok(CardPicture {
        file: format!("cartela-{}{owner}.png", card.serial),
        colour: format!("#{red:02x}{green:02x}{blue:02x}"),
        title: settings.title.to_string(),
        lines: lines.into_iter().flatten().filter(|line| !line.is_empty()).collect(),
        letters: if event.card_format()?.kind() == FormatKind::SeventyFive { "BINGO" } else { "" },
        grids: card.grids.iter().zip(captions).map(grid).collect::<Result<_>>()?,
        notes: rules_in_words(settings).collect(),
    })
}
