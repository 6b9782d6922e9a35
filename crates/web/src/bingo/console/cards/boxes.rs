//! A box for each number of a sheet, laid out as on the card.

use app::bingo::{
    round::CardFace,
    stock::{self, TypedGrids},
};
use maud::{Markup, html};
use model::words::or_blank;
use quermesse_bingo::{Ball, Format};

use crate::{
    Failure, Result,
    bingo::{
        console::forms::{Field, Filling, Sent},
        pictures,
    },
};

pub(super) const BOX: Field = Field::unlabelled("numero");

/// `usual` has the numbers of each grid, or an empty list for it.
pub(super) fn show(fields: &Filling, format: Format, usual: &[Vec<Ball>]) -> Markup {
    let kept = fields.kept(BOX);
    let input = |grid: usize, slot: usize| {
        let value = match &kept {
            Some(kept) => or_blank(kept.get(grid * format.count() + slot)),
            None => or_blank(usual[grid].get(slot)),
        };
        html! {
            input name=(BOX) value=(value) inputmode="numeric" aria-label={ (slot + 1) "º número" };
        }
    };
    html! {
        @for grid in 0..usual.len() {
            (pictures::grid(&CardFace::outline(format, &[]), |slot, _, _| input(grid, slot)))
        }
    }
}

pub(super) fn read(sent: &Sent) -> Result<TypedGrids> {
    let boxes = BOX.texts(sent);
    // Skipping it would move every later number to another cell.
    if let Some(blank) = boxes.iter().position(|text| text.trim().is_empty()) {
        return Err(Failure::refused(format!("Falta o {}º número da cartela.", blank + 1)));
    }
    sent.look(|event| {
        let (format, series) = (event.card_format()?, stock::series(event, &sent.series())?);
        TypedGrids::parse(format, &series, &boxes.join(" "))
    })
}
