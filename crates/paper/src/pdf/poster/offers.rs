//! What a grid plays for: the prizes' photos, never cropped, and their names.

use model::Picture;

use super::Look;
use crate::pdf::{
    area::Area,
    canvas::Canvas,
    design::Offer,
    font::Face,
    lines::Paragraph,
    pen::{Ink, Pen},
    text::{Setter, Text},
};

/// The shorter side of a tile that is worth a photo, in millimetres.
const SMALLEST_TILE: f32 = 19.0;
/// The longer side of a photo that still shows something.
const SMALLEST_PHOTO: f32 = 8.0;
/// The least em of a headline, in millimetres.
const SMALLEST_HEADLINE: f32 = 3.4;
pub(super) const MOST_IN_A_LIST: usize = 6;

/// A list with a photo, which is taken for the main prize's. If others have photos, a tile each,
/// where there is room. Returns whether the words left none for any photo.
pub(super) fn draw(canvas: &mut Canvas, offers: &[Offer], area: Area, look: Look) -> bool {
    if offers.is_empty() {
        return false;
    }
    let photo = offers.iter().rev().find_map(|offer| offer.photo.as_ref());
    let pictures_a_lesser_prize = offers.iter().rev().skip(1).any(|offer| offer.photo.is_some());
    let tiled = |canvas: &mut Canvas, tiles: Vec<Area>| {
        for (offer, tile) in offers.iter().zip(tiles) {
            let text = words(std::slice::from_ref(offer), tile, 8.5, look);
            pictured(canvas, &text, offer.photo.as_ref(), tile.inset(0.8));
        }
    };
    let tiles = tiles(offers.len(), area).filter(|_| pictures_a_lesser_prize);
    if tiles.is_some_and(|tiles| canvas.attempt(|canvas| tiled(canvas, tiles))) {
        return false;
    }
    let is_short = offers.len() <= MOST_IN_A_LIST;
    let mut listed = |photo: Option<&Picture>| {
        let text = words(offers, area, if photo.is_none() { 4.5 } else { 7.0 }, look);
        is_short && canvas.attempt(|canvas| pictured(canvas, &text, photo, area))
    };
    if (photo.is_some() || !look.runs_in) && listed(photo) {
        return false;
    }
    if photo.is_none() || look.runs_in || !listed(None) {
        in_columns(canvas, offers, area, look);
    }
    is_short && photo.is_some()
}

/// The width that leaves every word of their names whole and prominent.
pub(super) fn narrowest(offers: &[Offer], setter: &mut Setter) -> f32 {
    let widest =
        |offer: &Offer| Paragraph::new(&mut setter.fonts, &offer.name, Face::Display).widest_word();
    offers.iter().map(widest).fold(0.0, f32::max) * SMALLEST_HEADLINE
}

/// A long list has no photo, and the columns that leave it largest.
fn in_columns(canvas: &mut Canvas, offers: &[Offer], area: Area, look: Look) {
    let columns = |count: usize| -> Vec<(Text, Area)> {
        let column = |(index, offers): (usize, &[Offer])| {
            let text = offers.iter().fold(Text::default(), |text, offer| match look.runs_in {
                true => run_in(text, offer, Pen::text(4.0), look),
                false => headlined(text, offer, 4.0, Pen::text(2.6).centred(), look),
            });
            (text, area.part((count, 1), index).inset(0.6))
        };
        offers.chunks(offers.len().div_ceil(count)).enumerate().map(column).collect()
    };
    let mut scaled = |count| {
        let fits = columns(count).into_iter().map(|(text, area)| text.fit(canvas.setter, area));
        let (mut scale, mut ease) = (1.0f32, 1.0f32);
        for fit in fits {
            (scale, ease) = (scale.min(fit?.scale), ease.min(fit?.ease));
        }
        Some((ease, scale, count))
    };
    let best = (1..=5).rev().filter_map(&mut scaled).max_by(|a, b| a.0.total_cmp(&b.0));
    let (_, scale, count) = best.unwrap_or((0.0, 0.0, 1));
    let draw = |canvas: &mut Canvas| {
        columns(count).iter().for_each(|(text, area)| text.draw_up_to(canvas, *area, scale));
    };
    if !canvas.attempt(draw) {
        canvas.setter.note_crowded_prizes();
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
    let beside = |share: f32| {
        let mut words = area;
        let frame = words.take_left((area.height * photo.ratio()).min(area.width * share));
        words.take_left(1.5);
        (frame, words)
    };
    let (mut below, whole) = (area, text.height(canvas.setter, area.width));
    let needed = whole.min(area.height * 0.72).max(text.least_height(canvas.setter, area.width));
    let above = below.take_top((area.width / photo.ratio()).min(area.height - needed - 1.0));
    below.take_top(1.0);
    // The two stay together, in the middle.
    let spare = (below.height - whole).max(0.0) / 2.0;
    let above = Area { y: above.y + spare, ..above };
    let below = below.centred(below.width, below.height - 2.0 * spare);
    let ways =
        [beside(0.36), beside(0.52), (above, below)].into_iter().filter_map(|(frame, words)| {
            let frame = frame.fitted(photo.ratio());
            let fit = text
                .fit(canvas.setter, words)
                .filter(|_| frame.width.max(frame.height) >= SMALLEST_PHOTO)?;
            Some((frame.width * fit.ease.powi(2), frame, words))
        });
    let Some((_, frame, words)) = ways.max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return canvas.setter.note_misfit("a foto");
    };
    let radius = (frame.width.min(frame.height) * 0.06).min(3.0);
    canvas.clipped(frame, radius, |canvas| canvas.picture(photo, frame));
    text.draw(canvas, words);
}

/// The last prize is the main one, and the largest: a `fraction` of the area's side.
fn words(offers: &[Offer], area: Area, fraction: f32, look: Look) -> Text {
    let size = ((area.width * area.height).sqrt() / fraction).clamp(SMALLEST_HEADLINE, 13.0);
    let mut text = Text::default();
    let small = Pen::text((size * 0.55).clamp(2.6, 4.4)).centred();
    for (index, offer) in offers.iter().enumerate() {
        let size = if index + 1 == offers.len() { size } else { (size * 0.68).max(3.0) };
        text = match look.runs_in {
            true => run_in(text, offer, Pen::text(4.0).centred(), look),
            false => headlined(text, offer, size, small, look),
        };
    }
    text
}

fn headlined(text: Text, offer: &Offer, size: f32, small: Pen, look: Look) -> Text {
    let text = text
        .and_drawn(&offer.terms, small.inked(Ink::GREY), &offer.drawn)
        .and(&offer.name, Pen::display(size).centred().inked(look.colour.strong()));
    offer.notes().fold(text, |text, note| text.and(note, small))
}

fn run_in(text: Text, offer: &Offer, pen: Pen, look: Look) -> Text {
    let notes = String::from_iter(offer.notes().flat_map(|note| [". ", note]));
    let parts = [&format!("{}: ", offer.terms), &*offer.name, &notes];
    text.and_stressed(parts, pen.inked(look.colour.strong()), &offer.drawn)
}
