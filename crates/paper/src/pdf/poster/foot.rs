//! The foot of a poster: sponsors, Pix, the small print, the bar code, and the stub.

use super::Look;
use crate::pdf::{
    area::Area,
    bars,
    canvas::Canvas,
    design::{Design, Ticket},
    link, names,
    pen::{Ink, Pen},
    pix::PixBlock,
    text::{Setter, Text},
};

const BAR_HEIGHT: f32 = 6.0;
/// The margin around what is on the stub.
const STUB_MARGIN: f32 = 3.0;
/// The height that the stub's serial keeps, however long the title over it.
const SMALLEST_SERIAL: f32 = 4.2;
/// With less width than this left for it, the small print goes under the Pix code.
const NARROWEST_PRINT: f32 = 55.0;
const FIELDS: [&str; 3] = ["Nome", "Telefone", "Quem vendeu"];

pub(super) struct Foot {
    sponsors: Area,
    small_print: (Text, Area),
    pix: Option<(PixBlock, Area)>,
    bar_code: Area,
    link: Area,
    stub: Area,
    stub_number: Area,
    stub_title: Area,
    stub_bar_code: Area,
    fields: [Area; 3],
}

impl Foot {
    /// Cuts the stub off the right of a wide sheet, and off the bottom of any other.
    pub(super) fn cut_stub(
        sheet: &mut Area,
        design: &Design,
        look: Look,
        setter: &mut Setter,
    ) -> Area {
        if sheet.width > sheet.height * 1.3 {
            return sheet.take_right(bars::ROOM + 7.0);
        }
        let (bars, least) = if design.has_bar_codes { (BAR_HEIGHT, 22.5) } else { (0.0, 17.0) };
        let title = stub_title(design, look).least_height(setter, stub_column(design, look));
        let needed = title + SMALLEST_SERIAL + bars + 2.0 * STUB_MARGIN;
        sheet.take_bottom(look.at_least(27.0, least).max(needed))
    }

    pub(super) fn new(
        body: &mut Area,
        stub: Area,
        design: &Design,
        look: Look,
        setter: &mut Setter,
    ) -> Self {
        let (poster, for_bars) =
            (&design.poster, |room: f32| if design.has_bar_codes { room } else { 0.0 });
        let pen = Pen::text(look.at_least(2.7, 2.2));
        let text =
            poster.small_print.iter().fold(Text::default(), |text, more| text.and(more, pen));
        let for_link = link::room(design);
        let width = body.width - for_bars(bars::ROOM + 0.9) - for_link.width;
        let pix = poster.pix.as_ref().map(|pix| PixBlock::new(pix, body.width, 1.0, pen, setter));
        let beside = pix.as_ref().map(|pix| pix.side).filter(|side| width - side > NARROWEST_PRINT);
        let height = text.height(setter, width - beside.unwrap_or(0.0));
        let mut line =
            body.take_bottom(height.max(for_bars(BAR_HEIGHT)).max(for_link.height) + 0.5);
        line.take_left(beside.unwrap_or(0.0));
        let pix = pix.map(|pix| {
            let above = pix.side - beside.map_or(0.0, |_| line.height);
            let area = body.take_bottom(pix.height().max(above));
            (pix, area)
        });
        let link = line.take_right(for_link.width).take_bottom(for_link.height);
        let bar_code = line.take_right(for_bars(bars::ROOM + 0.9)).centred(bars::ROOM, BAR_HEIGHT);
        body.take_bottom(1.5 * look.scale);
        let sponsors = body.take_bottom(sponsors_height(design, body.width, look, setter));
        body.take_bottom(1.0 * look.scale);

        let mut room = stub.inset(STUB_MARGIN);
        let title = stub_title(design, look);
        let mut title_of = |room: &mut Area, share: f32| {
            room.take_top(title.least_height(setter, room.width).max(room.height * share))
        };
        let (stub_number, stub_title, stub_bar_code, fields);
        if stub.y == 0.0 {
            room.take_top(2.0);
            (stub_title, stub_number) =
                (title_of(&mut room, 0.14), room.take_top(room.height * 0.12));
            stub_bar_code =
                room.take_top(for_bars(BAR_HEIGHT + 4.0)).centred(bars::ROOM, BAR_HEIGHT);
            fields = [0, 1, 2]
                .map(|index| room.part((1, 3), index).take_top(room.height.min(78.0) / 3.0));
        } else {
            room = room.centred(room.width - 2.0 * look.scale * 3.0, room.height);
            let mut left = room.take_left(stub_column(design, look));
            room.take_left(2.0);
            stub_bar_code = left.take_bottom(for_bars(BAR_HEIGHT)).centred(bars::ROOM, BAR_HEIGHT);
            (stub_title, stub_number) = (title_of(&mut left, 0.42), left);
            let (name, mut second) = (room.part((1, 2), 0), room.part((1, 2), 1));
            let phone = second.take_left(second.width * 0.48);
            second.take_left(2.0);
            fields = [name, phone, second];
        }
        Self {
            sponsors,
            small_print: (text, line),
            pix,
            bar_code,
            link,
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
        self.pix.iter().for_each(|(pix, area)| pix.draw(canvas, *area));
        let Area { x, y, .. } = self.stub;
        let end = if y == 0.0 { (x, self.stub.bottom()) } else { (self.stub.right(), y) };
        canvas.dashes((x, y), end);
        stub_title(design, look).draw(canvas, self.stub_title);
        for (label, mut field) in FIELDS.into_iter().zip(self.fields) {
            canvas.rule(field, field.bottom(), Ink::GREY, 0.2);
            let pen = label_pen(look);
            canvas.write(label, field.take_top(pen.leading()), pen);
        }
    }

    fn draw_sponsors(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        let (sponsors, mut room) = (&design.poster.sponsors, self.sponsors);
        if sponsors.is_empty() {
            return;
        }
        let label = room.take_top(sponsors_heading(look));
        let (middle, word) =
            (label.centred(0.0, 0.0), label.centred(label.height * 5.0, label.height));
        canvas.line((label.x, middle.y), (word.x, middle.y), Ink::RULE, 0.2);
        canvas.line((word.right(), middle.y), (label.right(), middle.y), Ink::RULE, 0.2);
        let pen = Pen::display(label.height * 0.8).centred().inked(look.colour.strong());
        canvas.write("Patrocínio", word, pen);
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
                    None => Text::of(name, Pen::display((cell.height * 0.42).min(5.0)).centred())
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
        link::draw(canvas, ticket, self.link);
        let size = (self.stub_number.height * 0.9).min(8.0);
        canvas.write(ticket.number(), self.stub_number, Pen::display(size).centred());
        for (name, mut field) in [(ticket.holder, self.fields[0]), (ticket.seller, self.fields[2])]
        {
            field.take_top(label_pen(look).leading());
            if let Some(name) = name {
                names::draw(canvas, name.as_str(), |canvas, name| {
                    Text::of(name, Pen::display(4.5)).draw(canvas, field);
                });
            }
        }
    }
}

fn stub_title(design: &Design, look: Look) -> Text {
    Text::of(&design.title, Pen::display(3.8).centred().inked(look.colour.strong()))
        .and(&design.poster.marks, Pen::text(2.8).centred())
}

/// The width of the title, the serial and the bar code, on a stub at the bottom.
fn stub_column(design: &Design, look: Look) -> f32 {
    look.at_least(46.0, if design.has_bar_codes { bars::ROOM } else { 24.0 })
}

fn label_pen(look: Look) -> Pen {
    Pen::text(look.at_least(2.8, 2.2)).inked(Ink::GREY)
}

fn sponsors_heading(look: Look) -> f32 {
    look.at_least(4.0, 2.8)
}

/// The height of the sponsors' strip, which grows if a name needs it.
fn sponsors_height(design: &Design, width: f32, look: Look, setter: &mut Setter) -> f32 {
    let (sponsors, heading) = (&design.poster.sponsors, sponsors_heading(look));
    let (columns, rows) = sponsors_grid(sponsors.len(), width, look);
    let usual = match rows {
        0 => return 0.0,
        1 => look.at_least(19.0, 10.0),
        _ => look.at_least(4.0 + 10.5 * rows.min(3) as f32, 15.0),
    };
    let cell = (width / columns as f32).min((usual - heading) / rows as f32 * 4.0);
    let names = sponsors.iter().filter(|(_, logo)| logo.is_none());
    let needed = names.map(|(name, _)| {
        Text::of(name, Pen::display(0.0)).least_height(setter, cell - 2.5 * look.scale)
    });
    usual.max(heading + (needed.fold(0.0, f32::max) + 1.4 * look.scale) * rows as f32)
}

/// The columns and rows in which the sponsors stand.
fn sponsors_grid(count: usize, width: f32, look: Look) -> (usize, usize) {
    let rows = count.div_ceil(((width / look.at_least(22.0, 15.0)) as usize).max(1)).min(4);
    (count.div_ceil(rows.max(1)), rows)
}
