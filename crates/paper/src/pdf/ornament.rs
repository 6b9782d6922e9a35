//! Flags, stars and rosettes.

use std::f32::consts::PI;

use super::{area::Area, canvas::Canvas, drawing::Point, pen::Ink};

/// They hang from the strip's top, and half its height below it.
pub(super) fn bunting(canvas: &mut Canvas, strip: Area, inks: &[Ink]) {
    let flags = (strip.width / (strip.height * 1.6)) as usize | 1;
    for (index, &ink) in (0..flags).zip(inks.iter().cycle()) {
        let place = strip.part((flags, 1), index);
        let flag = Area { y: strip.y, ..place.centred(place.width * 0.72, strip.height * 1.5) };
        let (left, right, bottom) = (flag.x, flag.right(), flag.bottom());
        let notch = ((left + right) / 2.0, bottom - flag.height * 0.35);
        let corners = [(left, flag.y), (right, flag.y), (right, bottom), notch, (left, bottom)];
        canvas.polygon(corners, ink);
    }
}

/// `depth` is how near the centre it comes between two points, as a part of the radius.
pub(super) fn star(
    (x, y): Point,
    radius: f32,
    points: u8,
    depth: f32,
) -> impl Iterator<Item = Point> {
    (0..2 * points).map(move |corner| {
        let reach = if corner % 2 == 0 { radius } else { radius * depth };
        let (sin, cos) = (f32::from(corner) * PI / f32::from(points)).sin_cos();
        (x + reach * sin, y - reach * cos)
    })
}
