//! The foot of a poster: sponsors, the small print, the bar code, and the stub.

use super::Look;
use crate::paper::pdf::{
    area::Area,
    bars,
    canvas::Canvas,
    design::{Design, Ticket},
    font::Fonts,
    pen::{Ink, Pen},
    text::Text,
};

const BAR_HEIGHT: f32 = 6.0;
const FIELDS: [&str; 3] = ["Nome", "Telefone", "Quem vendeu"];

pub(super) struct Foot {
    sponsors: Area,
    small_print: (Text, Area),
    bar_code: Area,
    stub: Area,
    stub_number: Area,
    stub_title: Area,
    stub_bar_code: Area,
    fields: [Area; 3],
}

impl Foot {
    /// At the right of a wide sheet, and at the bottom of any other.
    pub(super) fn cut_stub(sheet: &mut Area, design: &Design, look: Look) -> Area {
        match sheet.width > sheet.height * 1.3 {
            true => sheet.take_right(bars::ROOM + 7.0),
            false => sheet
                .take_bottom(look.at_least(27.0, if design.has_bar_codes { 20.0 } else { 17.0 })),
        }
    }

    pub(super) fn new(
        body: &mut Area,
        stub: Area,
        design: &Design,
        look: Look,
        fonts: &mut Fonts,
    ) -> Self {
        let (poster, for_bars) =
            (&design.poster, |room: f32| if design.has_bar_codes { room } else { 0.0 });
        let pen = Pen::text(look.at_least(2.7, 2.2));
        let authorisation = poster.authorisation.clone().unwrap_or("_".repeat(28));
        let text = Text::default()
            .and(&poster.rules, pen)
            .and(format!("Autorização nº {authorisation}"), pen);
        let height = text.height(fonts, body.width - for_bars(bars::ROOM + 1.0), 1.0);
        let mut line = body.take_bottom(height.max(for_bars(BAR_HEIGHT)) + 0.5);
        let bar_code = line.take_right(for_bars(bars::ROOM + 0.9)).centred(bars::ROOM, BAR_HEIGHT);
        body.take_bottom(1.5 * look.scale);
        let (_, rows) = sponsors_grid(poster.sponsors.len(), body.width, look);
        let sponsors = body.take_bottom(match rows {
            0 => 0.0,
            1 => look.at_least(19.0, 10.0),
            _ => look.at_least(4.0 + 10.5 * rows.min(3) as f32, 15.0),
        });
        body.take_bottom(1.0 * look.scale);

        let mut room = stub.inset(3.0);
        let (stub_number, stub_title, stub_bar_code, fields);
        if stub.y == 0.0 {
            room.take_top(2.0);
            (stub_title, stub_number) =
                (room.take_top(room.height * 0.14), room.take_top(room.height * 0.12));
            stub_bar_code =
                room.take_top(for_bars(BAR_HEIGHT + 4.0)).centred(bars::ROOM, BAR_HEIGHT);
            fields = [0, 1, 2]
                .map(|index| room.part((1, 3), index).take_top(room.height.min(78.0) / 3.0));
        } else {
            room = room.centred(room.width - 2.0 * look.scale * 3.0, room.height);
            let mut left = room.take_left(
                look.at_least(46.0, if design.has_bar_codes { bars::ROOM } else { 24.0 }),
            );
            room.take_left(2.0);
            stub_bar_code = left.take_bottom(for_bars(BAR_HEIGHT)).centred(bars::ROOM, BAR_HEIGHT);
            (stub_title, stub_number) = (left.take_top(left.height * 0.42), left);
            let (name, mut second) = (room.part((1, 2), 0), room.part((1, 2), 1));
            let phone = second.take_left(second.width * 0.48);
            second.take_left(2.0);
            fields = [name, phone, second];
        }
        Self {
            sponsors,
            small_print: (text, line),
            bar_code,
            stub,
            stub_number,
            stub_title,
            stub_bar_code,
            fields,
        }
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        self.draw_sponsors(canvas, design, look);
        self.small_print.0.draw(canvas, self.small_print.1);
        let Area { x, y, .. } = self.stub;
        canvas.dashes(
            (x, y),
            if y == 0.0 { (x, self.stub.bottom()) } else { (self.stub.right(), y) },
        );
        let title = Text::default()
            .and(&design.title, Pen::display(3.8).centred().inked(look.colour.strong()));
        title.and(&design.poster.marks, Pen::text(2.8).centred()).draw(canvas, self.stub_title);
        for (label, mut field) in FIELDS.into_iter().zip(self.fields) {
            canvas.line((field.x, field.bottom()), (field.right(), field.bottom()), Ink::GREY, 0.2);
            let size = look.at_least(2.8, 2.2);
            canvas.write(label, field.take_top(size * 1.6), Pen::text(size).inked(Ink::GREY));
        }
    }

    fn draw_sponsors(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        let (sponsors, mut room) = (&design.poster.sponsors, self.sponsors);
        if sponsors.is_empty() {
            return;
        }
        let label = room.take_top(look.at_least(4.0, 2.8));
        let (middle, word) =
            (label.centred(0.0, 0.0), label.centred(label.height * 5.0, label.height));
        canvas.line((label.x, middle.y), (word.x, middle.y), Ink::RULE, 0.2);
        canvas.line((word.right(), middle.y), (label.right(), middle.y), Ink::RULE, 0.2);
        canvas.write(
            "Patrocínio",
            word,
            Pen::display(label.height * 0.8).centred().inked(look.colour.strong()),
        );
        let (columns, rows) = sponsors_grid(sponsors.len(), room.width, look);
        for (row, line) in sponsors.chunks(columns).enumerate() {
            let strip = room.part((1, rows), row);
            let width = (strip.width / columns as f32).min(strip.height * 4.0);
            let strip = strip.centred(width * line.len() as f32, strip.height);
            for (index, (name, logo)) in line.iter().enumerate() {
                let mut cell = strip.part((line.len(), 1), index).inset(0.7 * look.scale);
                cell = cell.centred(cell.width - look.scale, cell.height);
                match logo {
                    Some(logo) => canvas.picture(logo, cell.fitted(logo.ratio())),
                    None => Text::default()
                        .and(name, Pen::display((cell.height * 0.42).min(5.0)).centred())
                        .draw(canvas, cell),
                }
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket, look: Look) {
        if design.has_bar_codes {
            bars::draw(canvas, &ticket.bar_code, self.bar_code);
            bars::draw(canvas, &ticket.bar_code, self.stub_bar_code);
        }
        let size = (self.stub_number.height * 0.9).min(8.0);
        canvas.write(&ticket.number(), self.stub_number, Pen::display(size).centred());
        for (name, mut field) in [(ticket.holder, self.fields[0]), (ticket.seller, self.fields[2])]
        {
            field.take_top(look.at_least(2.8, 2.2) * 1.4);
            if let Some(name) = name {
                Text::default().and(name.as_str(), Pen::display(4.5)).draw(canvas, field);
            }
        }
    }
}

/// Columns and rows.
fn sponsors_grid(count: usize, width: f32, look: Look) -> (usize, usize) {
    let rows = count.div_ceil(((width / look.at_least(22.0, 15.0)) as usize).max(1)).min(4);
    (count.div_ceil(rows.max(1)), rows)
}
