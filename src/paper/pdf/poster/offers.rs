//! What a grid plays for: the prizes' photos, never cropped, and their names.

use super::Look;
use crate::{
    model::Picture,
    paper::pdf::{
        area::Area,
        canvas::Canvas,
        design::Offer,
        pen::{Ink, Pen},
        text::Text,
    },
    words::joined,
};

/// The shorter side of a tile that is worth a photo, in millimetres.
const SMALLEST_TILE: f32 = 19.0;
const MOST_IN_A_LIST: usize = 6;

/// A list with a photo, which is taken for the main prize's. If others have photos, a tile each, where there is room.
pub(super) fn draw(canvas: &mut Canvas, offers: &[Offer], area: Area, look: Look) {
    let photos: Vec<&Picture> = offers.iter().filter_map(|offer| offer.photo.as_ref()).collect();
    let pictures_a_lesser_prize = offers.iter().rev().skip(1).any(|offer| offer.photo.is_some());
    if pictures_a_lesser_prize && let Some(tiles) = tiles(offers.len(), area) {
        for (offer, tile) in offers.iter().zip(tiles) {
            let text = words(std::slice::from_ref(offer), tile, 8.5, look);
            pictured(canvas, &text, offer.photo.as_ref(), tile.inset(0.8));
        }
    } else if offers.len() > MOST_IN_A_LIST {
        in_columns(canvas, offers, area, look);
    } else if !offers.is_empty() {
        let text = words(offers, area, if photos.is_empty() { 4.5 } else { 7.0 }, look);
        pictured(canvas, &text, photos.last().copied(), area);
    }
}

/// A long list has no photo, a paragraph for each prize, and the columns that leave it largest.
fn in_columns(canvas: &mut Canvas, offers: &[Offer], area: Area, look: Look) {
    let pen = Pen::text(4.0).inked(look.colour.strong());
    let columns = |count: usize| -> Vec<(Text, Area)> {
        let column = |(index, offers): (usize, &[Offer])| {
            let lines = offers.iter().map(|offer| {
                joined(
                    [format!("{}: {}", offer.terms, offer.name)].iter().chain(&offer.notes),
                    ". ",
                )
            });
            (
                lines.fold(Text::default(), |text, line| text.and(line, pen)),
                area.part((count, 1), index).inset(0.6),
            )
        };
        offers.chunks(offers.len().div_ceil(count)).enumerate().map(column).collect()
    };
    let mut scaled = |count| {
        let scales =
            columns(count).into_iter().map(|(text, area)| text.scale_for(canvas.fonts, area));
        (scales.fold(1.0, f32::min), count)
    };
    let (scale, count) =
        (1..=5).rev().map(&mut scaled).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((1.0, 1));
    for (text, area) in columns(count) {
        text.draw_at(canvas, area, scale);
    }
}

/// A last row that is not full has wider tiles, for the last prizes.
fn tiles(count: usize, area: Area) -> Option<Vec<Area>> {
    let side = |columns: &usize| {
        let tile = area.part((*columns, count.div_ceil(*columns)), 0);
        tile.width.min(tile.height)
    };
    let columns = (1..=count).max_by(|a, b| side(a).total_cmp(&side(b)));
    let columns = columns.filter(|columns| side(columns) >= SMALLEST_TILE)?;
    let tile = |index: usize| {
        let (row, line) =
            (index / columns, area.part((1, count.div_ceil(columns)), index / columns));
        line.part((columns.min(count - row * columns), 1), index % columns)
    };
    Some((0..count).map(tile).collect())
}

/// The photo goes beside the words or above them, whichever leaves it larger.
fn pictured(canvas: &mut Canvas, text: &Text, photo: Option<&Picture>, area: Area) {
    let Some(photo) = photo else { return text.draw(canvas, area) };
    let (mut right, mut below) = (area, area);
    let needed = text.height(canvas.fonts, area.width, 1.0).min(area.height * 0.72);
    let beside = right.take_left((area.height * photo.ratio()).min(area.width * 0.52));
    let above = below.take_top((area.width / photo.ratio()).min(area.height - needed - 1.0));
    right.take_left(1.5);
    below.take_top(1.0);
    let mut merit = |frame: Area, words: Area| {
        frame.fitted(photo.ratio()).width * text.scale_for(canvas.fonts, words).powi(2)
    };
    let (frame, words) = if merit(beside, right) > merit(above, below) {
        (beside, right)
    } else {
        // The two stay together, in the middle.
        let spare = (below.height - text.height(canvas.fonts, area.width, 1.0)).max(0.0) / 2.0;
        (
            Area { y: above.y + spare, ..above },
            below.centred(below.width, below.height - 2.0 * spare),
        )
    };
    let frame = frame.fitted(photo.ratio());
    let radius = (frame.width.min(frame.height) * 0.06).min(3.0);
    canvas.clipped(frame, radius, |canvas| canvas.picture(photo, frame));
    text.draw(canvas, words);
}

/// The last prize is the main one, and the largest: a `fraction` of the area's side.
fn words(offers: &[Offer], area: Area, fraction: f32, look: Look) -> Text {
    let size = ((area.width * area.height).sqrt() / fraction).clamp(3.4, 13.0);
    let mut text = Text::default();
    let small = Pen::text((size * 0.55).clamp(2.6, 4.4)).centred();
    for (index, offer) in offers.iter().enumerate() {
        let size = if index + 1 == offers.len() { size } else { (size * 0.68).max(3.0) };
        text = text.and(&offer.terms, small.inked(Ink::GREY));
        text = text.and(&offer.name, Pen::display(size).centred().inked(look.colour.strong()));
        text = offer.notes.iter().fold(text, |text, note| text.and(note, small));
    }
    text
}
