//! The top of a poster: logo, title and price; and under them the date, the place and the serial.

use model::words::joined;

use super::Look;
use crate::pdf::{
    area::Area,
    canvas::Canvas,
    design::{Design, Ticket},
    imposition::BLEED,
    ornament,
    pen::{Ink, Pen},
    text::Text,
};

const FLAGS: [Ink; 5] = [
    Ink::YELLOW,
    Ink::WHITE,
    Ink([0x4f, 0xb8, 0x7a]),
    Ink([0xff, 0x9d, 0x5c]),
    Ink([0x6c, 0xb4, 0xf5]),
];

pub(super) struct Banner {
    /// The band and the strip run from edge to edge.
    band: Area,
    strip: Area,
    /// How far they run past the right edge: not at all beside a stub.
    right_bleed: f32,
    margin: f32,
    occasion: Area,
    serial: Area,
}

impl Banner {
    pub(super) fn new(
        sheet: &mut Area,
        design: &Design,
        look: Look,
        margin: f32,
        right_bleed: f32,
    ) -> Self {
        // Many grids need the room more than the title does.
        let tall = if design.grids.len() > 6 { 34.0 } else { 42.0 };
        let band = sheet.take_top(tall * look.scale * if look.scale < 1.0 { 0.9 } else { 1.0 });
        let strip = sheet.take_top(look.at_least(15.0, 10.5));
        let mut occasion = strip.centred(strip.width - 2.0 * margin, strip.height * 0.84);
        let serial = occasion.take_right(look.at_least(38.0, 24.0));
        occasion.take_right(2.0);
        Self { band, strip, right_bleed, margin, occasion, serial }
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        let ((ground, ink), scale, poster) = (look.heading(), look.scale, &design.poster);
        let bled =
            |area: Area| Area { x: -BLEED, width: area.width + BLEED + self.right_bleed, ..area };
        match ground {
            Some(ground) => {
                let band = Area { y: -BLEED, height: self.band.height + BLEED, ..bled(self.band) };
                canvas.fill(band, 0.0, ground);
                canvas.fill(bled(self.strip), 0.0, ground.pale());
            }
            None => {
                let (right, y) = (self.strip.right() - self.margin, self.strip.y);
                canvas.line((self.margin, y), (right, y), ink, 0.4);
            }
        }
        let mut room = self.band;
        room.take_top(1.6 * scale);
        let flags = room.take_top(4.2 * scale);
        let right = flags.right() + self.right_bleed;
        canvas.line((-BLEED, flags.y), (right, flags.y), ink, 0.3 * scale);
        let inks = if look.is_thrifty { &[ink.lighter(), Ink::RULE.lighter()][..] } else { &FLAGS };
        ornament::bunting(canvas, flags, inks);
        room.take_top(3.2 * scale);
        room.take_bottom(2.5 * scale);
        let mut room = room.centred(room.width - 2.0 * self.margin, room.height);
        if let Some(logo) = &design.logo {
            let width = (room.height * logo.ratio()).min(room.height * 1.7).max(room.height * 0.4);
            let card = room.take_left(width).fitted(logo.ratio().clamp(0.4, 3.0));
            canvas.fill(card, 2.0 * scale, Ink::WHITE);
            canvas.picture(logo, card.inset(1.2 * scale).fitted(logo.ratio()));
            room.take_left(4.0 * scale);
        }
        let mut terms = String::new();
        if let Some((price, bundle)) = &poster.price {
            let mut rest = room;
            let area = rest.take_right(room.height * 1.04).inset(-scale);
            rest.take_right(4.0 * scale);
            let mut shows =
                |bundle| canvas.attempt(|canvas| rosette(canvas, area, price, bundle, look));
            let shows_all = shows(bundle);
            if shows_all || shows("") {
                room = rest;
            }
            // What a small rosette cannot hold goes beside the place.
            if !shows_all {
                terms = format!("Cartela a {price} {bundle}").trim_end().into();
            }
        }
        Text::of(&design.title, Pen::display(17.0 * scale).centred().inked(ink)).draw(canvas, room);

        let place = [&poster.place, &poster.marks, &terms];
        let place = joined(place.into_iter().filter(|text| !text.is_empty()), " • ");
        let occasion = Text::of(&poster.when, Pen::display(look.at_least(6.0, 4.0)))
            .and(place, Pen::text(look.at_least(4.2, 2.9)));
        occasion.draw(canvas, self.occasion);
        canvas.fill(self.serial, 1.5 * scale, Ink::WHITE);
        canvas.outline(self.serial, 1.5 * scale, Ink::BLACK, 0.3);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, ticket: &Ticket) {
        let mut serial = self.serial.inset(0.8);
        let code = serial.take_bottom(serial.height * 0.38);
        canvas.write(ticket.number(), serial, Pen::display(serial.height * 1.05).centred());
        let pen = Pen::text(code.height * 0.92).centred();
        canvas.write(format!("código {}", ticket.code), code, pen);
    }
}

fn rosette(canvas: &mut Canvas, area: Area, price: &str, bundle: &str, look: Look) {
    let (circle, centre) = (area.fitted(1.0), area.centred(0.0, 0.0));
    let (radius, size) = (circle.width / 2.0, circle.width);
    let (rim, face) = match look.heading() {
        (Some(ground), _) if !ground.is_light() => (Ink::YELLOW, Ink::YELLOW),
        (Some(_), _) => (Ink::WHITE, Ink::WHITE),
        (None, ink) => (ink, Ink::WHITE),
    };
    canvas.polygon(ornament::star((centre.x, centre.y), radius, 20, 0.9), rim);
    canvas.fill(circle.inset(radius * 0.14), radius * 0.86, face);
    let mut words = circle.centred(size * 0.74, size * if bundle.is_empty() { 0.46 } else { 0.66 });
    let foot = words.take_bottom(if bundle.is_empty() { 0.0 } else { size * 0.29 });
    Text::of("cartela", Pen::text(size * 0.12).centred())
        .and(price, Pen::display(size * 0.24).centred())
        .draw(canvas, words);
    Text::of(bundle, Pen::text(size * 0.1).centred())
        .draw(canvas, foot.centred(size * 0.56, foot.height));
}
