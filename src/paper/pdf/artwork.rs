//! Grids and a serial on the organiser's own artwork.

use super::{
    area::Area,
    bars,
    canvas::Canvas,
    design::{Artwork, Design, Layout, Stake, Ticket},
    grid::Grid,
    names,
    pen::{Ink, Pen},
    text::{Setter, Text},
};
use crate::{
    model::{Picture, Spot},
    words::joined,
};

/// A box must be this tall, in millimetres, to take a bar code under its serial.
const TALL_ENOUGH: f32 = 11.0;
/// The height that the serial keeps, however much is written under it.
const SMALLEST_SERIAL: f32 = 2.4;

pub(super) struct OnArtwork {
    sheet: Area,
    picture: Picture,
    grids: Vec<Grid>,
    /// Over each grid, in its box: the prizes whose pattern is a drawing.
    drawn: Vec<(Text, Area)>,
    serials: Vec<Area>,
}

impl OnArtwork {
    pub(super) fn new(
        design: &Design,
        artwork: &Artwork,
        sheet: Area,
        setter: &mut Setter,
    ) -> Self {
        let area = |spot: &Spot| {
            let [x, y, width, height] = spot.shares();
            Area {
                x: x * sheet.width,
                y: y * sheet.height,
                width: width * sheet.width,
                height: height * sheet.height,
            }
        };
        let grid = |(spot, stake): (&Spot, &Stake)| {
            let (mut room, pen) = (area(spot), Pen::text(2.8).centred());
            let mut text = stake.with_drawn_prizes(Text::default(), pen);
            if text.least_height(setter, room.width) > room.height / 4.0 {
                // The artwork names the prizes, and a small box needs its room for the numbers.
                let all = Vec::from_iter(stake.offers.iter().flat_map(|offer| offer.drawn.clone()));
                text = Text::default().and_drawn("desenho", pen, &all);
            }
            let height = text.height(setter, room.width).min(room.height / 4.0);
            let strip = room.take_top(height.max(text.least_height(setter, room.width)));
            let grid = Grid::fitted(design.format, room);
            (grid, (text, Area { y: grid.bounds().y - strip.height, ..strip }))
        };
        let (grids, drawn) = artwork.grids.iter().zip(&design.grids).map(grid).unzip();
        let serials = artwork.serials.iter().map(area).collect();
        Self { sheet, picture: artwork.picture.clone(), grids, drawn, serials }
    }
}

impl Layout for OnArtwork {
    fn number_size(&self) -> f32 {
        let serials = self.serials.iter().map(|area| (area.height / 2.0).min(area.width / 5.0));
        self.grids.iter().map(Grid::number_size).chain(serials).fold(f32::MAX, f32::min)
    }

    /// Mirrored at each edge, which fills the bleed and moves nothing.
    fn draw_ground(&self, canvas: &mut Canvas, _: &Design) {
        let copies = |size: f32| [(0.0, -size), (2.0 * size, -size), (0.0, size)];
        for (x, width) in copies(self.sheet.width) {
            for (y, height) in copies(self.sheet.height) {
                canvas.picture(&self.picture, Area { x, y, width, height });
            }
        }
        self.grids.iter().for_each(|grid| canvas.fill(grid.bounds(), 0.0, Ink::WHITE));
        for (text, area) in self.drawn.iter().filter(|(_, area)| area.height > 0.0) {
            canvas.fill(*area, 0.0, Ink::WHITE);
            text.draw(canvas, *area);
        }
        self.serials.iter().for_each(|&area| canvas.fill(area, 1.0, Ink::WHITE));
    }

    fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket) {
        for (index, area) in self.serials.iter().enumerate() {
            let mut room = area.inset(0.8);
            if design.has_bar_codes && room.width >= bars::ROOM && area.height >= TALL_ENOUGH {
                let height = (room.height * 0.3).clamp(3.6, 7.0);
                bars::draw(
                    canvas,
                    &ticket.bar_code,
                    room.take_bottom(height + 0.5).centred(bars::ROOM, height),
                );
            }
            // Whoever keeps the stub must not have the code that opens the card.
            let code = (index == 0).then(|| format!("código {}", ticket.code));
            let marks = Some(design.poster.marks.clone()).filter(|marks| !marks.is_empty());
            let label = |canvas: &mut Canvas, holder: Option<&str>| {
                let small = [code.as_deref(), marks.as_deref(), holder].into_iter().flatten();
                draw_serial(canvas, ticket.number(), joined(small, " • "), room);
            };
            let named = |canvas: &mut Canvas, name: &str| label(canvas, Some(name));
            if !ticket.holder.is_some_and(|name| names::draw(canvas, name.as_str(), named)) {
                label(canvas, None);
            }
        }
        for (grid, numbers) in self.grids.iter().zip(ticket.grids) {
            grid.draw_numbers(canvas, numbers, design);
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, design: &Design) {
        self.grids.iter().for_each(|grid| grid.draw_frame(canvas, Ink(design.colour)));
        self.serials.iter().for_each(|&area| canvas.outline(area, 1.0, Ink::BLACK, 0.25));
    }
}

/// With small print under it.
fn draw_serial(canvas: &mut Canvas, number: String, small: String, mut room: Area) {
    let usual = if small.is_empty() { 0.0 } else { room.height * 0.38 };
    let small = Text::of(small, Pen::text((usual / 1.2).min(4.0)).centred());
    let needed = small.least_height(canvas.setter, room.width);
    let foot = room.take_bottom(needed.min(room.height - SMALLEST_SERIAL).max(usual));
    canvas.write(number, room, Pen::display(room.height.min(9.0)).centred());
    small.draw(canvas, foot);
}
