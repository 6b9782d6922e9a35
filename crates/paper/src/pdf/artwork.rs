//! Grids and a serial on the organiser's own artwork.

use model::{Picture, Spot, words::joined};

use super::{
    area::Area,
    bars,
    canvas::Canvas,
    design::{Artwork, Design, Layout, Stake, Ticket, WIDEST_CODE},
    grid::{Grid, LEGIBLE},
    loss::Loss,
    names,
    pen::{Ink, Pen},
    text::{Setter, Text},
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
    serials: Vec<Label>,
}

/// A serial's box, with what it has room for.
struct Label {
    border: Area,
    bar_code: Option<Area>,
    words: Area,
    has_code: bool,
    has_marks: bool,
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
        let boxes = Vec::from_iter(artwork.grids.iter().map(area));
        let captions =
            boxes.iter().zip(&design.grids).map(|(&room, stake)| drawn(stake, room, setter));
        let captions = Vec::from_iter(captions);
        let tallest = captions.iter().map(|&(_, height)| height).fold(0.0, f32::max);
        let grid = |(&room, (text, height)): (&Area, (Text, f32))| {
            let under = |strip: f32| {
                let rest = Area { y: room.y + strip, height: room.height - strip, ..room };
                Grid::fitted(design.format, rest)
            };
            // The same strip over every grid keeps them in line, if their numbers can spare it.
            let grid = Some(under(tallest)).filter(|grid| grid.number_size() >= LEGIBLE);
            let grid = grid.unwrap_or_else(|| under(height));
            (grid, (text, Area { y: grid.bounds().y - height, height, ..room }))
        };
        let (grids, drawn) = boxes.iter().zip(captions).map(grid).unzip();
        // Whoever keeps the stub must not have the code that opens the card.
        let label = |(index, spot)| Label::new(design, area(spot), index == 0, setter);
        let serials = artwork.serials.iter().enumerate().map(label).collect();
        Self { sheet, picture: artwork.picture.clone(), grids, drawn, serials }
    }
}

impl Layout for OnArtwork {
    fn number_size(&self) -> f32 {
        let size = |Label { border, .. }: &Label| (border.height / 2.0).min(border.width / 5.0);
        let serials = self.serials.iter().map(size);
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
        self.serials.iter().for_each(|label| canvas.fill(label.border, 1.0, Ink::WHITE));
    }

    fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket) {
        for label in &self.serials {
            label.bar_code.inspect(|&area| bars::draw(canvas, &ticket.bar_code, area));
            let draw = |canvas: &mut Canvas, holder: &str| {
                label.draw(canvas, design, &ticket.number(), &ticket.code, holder);
            };
            if !ticket.holder.is_some_and(|name| names::draw(canvas, name.as_str(), draw)) {
                draw(canvas, "");
            }
        }
        for (grid, numbers) in self.grids.iter().zip(ticket.grids) {
            grid.draw_numbers(canvas, numbers, design);
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, design: &Design) {
        self.grids.iter().for_each(|grid| grid.draw_frame(canvas, Ink(design.colour)));
        self.serials.iter().for_each(|label| canvas.outline(label.border, 1.0, Ink::BLACK, 0.25));
    }
}

/// The prizes whose pattern is a drawing, and the height that they take of their grid's box.
fn drawn(stake: &Stake, room: Area, setter: &mut Setter) -> (Text, f32) {
    let pen = Pen::text(2.8).centred();
    let offers = stake.offers.iter().filter(|offer| !offer.drawn.is_empty());
    let mut text = offers.clone().fold(Text::default(), |text, offer| {
        text.and_drawn(format!("{} ({})", offer.name, offer.terms), pen, &offer.drawn)
    });
    if text.least_height(setter, room.width) > room.height / 4.0 {
        // The artwork names the prizes, and a small box needs its room for the numbers.
        let all = Vec::from_iter(offers.flat_map(|offer| offer.drawn.clone()));
        text = Text::default().and_drawn("desenho", pen, &all);
    }
    let height = text.height(setter, room.width).min(room.height / 4.0);
    let height = height.max(text.least_height(setter, room.width));
    (text, height)
}

impl Label {
    /// The code is the first to go from a small box.
    fn new(design: &Design, border: Area, has_code: bool, setter: &mut Setter) -> Self {
        let mut words = border.inset(0.8);
        let has_bars =
            design.has_bar_codes && words.width >= bars::ROOM && border.height >= TALL_ENOUGH;
        let height = (words.height * 0.3).clamp(3.6, 7.0);
        let bar_code =
            has_bars.then(|| words.take_bottom(height + 0.5).centred(bars::ROOM, height));
        let with = |(has_code, has_marks)| Self { border, bar_code, words, has_code, has_marks };
        let fits = |label: &Self| {
            Canvas::would_fit(setter, |canvas| label.draw(canvas, design, "", WIDEST_CODE, ""))
        };
        let ways = [(has_code, true), (false, true), (has_code, false)];
        let label = ways.map(with).into_iter().find(fits).unwrap_or(with((false, false)));
        setter.losses.extend((has_code && !label.has_code).then_some(Loss::Code));
        setter.losses.extend((!label.has_marks).then_some(Loss::Marks));
        label
    }

    fn draw(&self, canvas: &mut Canvas, design: &Design, number: &str, code: &str, holder: &str) {
        let (mut room, code) = (self.words, format!("código {code}"));
        let small =
            [(self.has_code, &*code), (self.has_marks, &design.poster.marks), (true, holder)];
        let small = small.into_iter().filter(|&(is_shown, text)| is_shown && !text.is_empty());
        let small = joined(small.map(|(_, text)| text), " • ");
        let usual = if small.is_empty() { 0.0 } else { room.height * 0.38 };
        let small = Text::of(small, Pen::text((usual / 1.2).min(4.0)).centred());
        let needed = small.least_height(canvas.setter, room.width);
        let foot = room.take_bottom(needed.min(room.height - SMALLEST_SERIAL).max(usual));
        canvas.write(number, room, Pen::display(room.height.min(9.0)).centred());
        small.draw(canvas, foot);
    }
}
