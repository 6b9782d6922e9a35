//! The plain card: a heading, one or more grids, the prizes, and a stub.

use std::ops::Range;

use super::{
    area::Area,
    bars,
    canvas::Canvas,
    caption::Caption,
    design::{Design, Layout, Stake, Ticket},
    grid::Grid,
    link, names, ornament,
    pen::{Ink, Pen},
    text::{Setter, Text},
};

pub(super) struct Plain {
    /// Which of a sheet's grids this ticket has.
    shown: Range<usize>,
    /// Grows with the ticket; 1 on a quarter of a page.
    scale: f32,
    border: Area,
    bunting: Area,
    logo: Area,
    title: Area,
    subtitle: Area,
    serial: Area,
    /// Each grid, with the place for its prizes.
    grids: Vec<(Grid, Area)>,
    bar_code: Option<Area>,
    link: Area,
    stub: Area,
}

impl Plain {
    pub(super) fn new(
        design: &Design,
        shown: Range<usize>,
        sheet: Area,
        setter: &mut Setter,
    ) -> Self {
        let Area { width, height, .. } = sheet;
        let scale = (width * height / (97.0 * 140.0)).sqrt().clamp(0.8, 1.6);
        let mut border = sheet.inset(2.5);
        let is_strip = width > height * 2.5;
        let for_bars = |room: f32| if design.has_bar_codes { room } else { 0.0 };
        let stub = match is_strip {
            true => border.take_right(34.0 + for_bars(7.0)),
            false => border.take_bottom(13.0 * scale + for_bars(3.5)),
        };
        let mut body = border.inset(2.2 * scale);
        let is_sideways =
            width > height * 1.3 && shown.len() == 1 && (is_strip || is_squarish(design));
        let mut head = if is_sideways {
            let panel = body.take_left(if is_strip { 46.0 } else { 58.0 });
            body.take_left(2.5);
            panel
        } else {
            body.take_top(if height < 100.0 { 16.5 } else { 20.0 * scale })
        };
        let bunting = Area { y: border.y, ..head.take_top(2.4 * scale) };
        let logo_side = |side: f32| if design.logo.is_some() { side } else { 0.0 };
        let stakes = &design.grids[shown.clone()];
        let (title_text, subtitle_text) = heading(design, scale);
        let (logo, title, subtitle, serial, prizes, bar_code, link);
        let for_link = link::room(design);
        if is_sideways {
            let mut side = body.take_right(for_bars(7.0));
            bar_code = side.take_right(5.5).centred(5.5, bars::LENGTH);
            link = body.take_right(for_link.width).centred(for_link.width, for_link.height);
            serial = head.take_bottom(9.5 * scale);
            let for_prizes = Caption(&stakes[0]).least_height(setter, head.width);
            let for_subtitle = subtitle_text.least_height(setter, head.width).max(4.5 * scale);
            // A long list must not crowd out the title, which would then be blamed.
            let spare = head.height - for_subtitle - title_text.least_height(setter, head.width);
            prizes = head.take_bottom(for_prizes.max(head.height * 0.42).min(spare.max(0.0)));
            subtitle = head.take_bottom(for_subtitle);
            logo = match is_strip {
                true => head.take_left(logo_side(head.height.min(15.0))),
                false => head.take_top(logo_side(head.height * 0.5)),
            };
            title = head;
        } else {
            head.take_bottom(1.5 * scale);
            serial = head.take_right((21.0 * scale).max(19.0));
            head.take_right(1.5);
            logo = head.take_left(logo_side(head.height + 1.0));
            let for_subtitle = subtitle_text.least_height(setter, head.width).max(4.0 * scale);
            let lacking = title_text.least_height(setter, head.width) + for_subtitle - head.height;
            head.height += body.take_top(lacking.max(0.0)).height;
            subtitle = head.take_bottom(for_subtitle);
            title = head;
            let lines = stakes[0].caption.iter().flat_map(|(text, _)| text.lines());
            let letters = 70 - for_bars(26.0) as usize;
            let lines = lines.map(|line| line.chars().count().div_ceil(letters));
            let lines = lines.sum::<usize>().min(4) as f32;
            let needed = Caption(&stakes[0])
                .least_height(setter, body.width - for_bars(bars::LENGTH) - for_link.width);
            let height =
                if shown.len() > 1 { 0.0 } else { ((1.0 + 3.7 * lines) * scale).max(needed + 1.0) };
            let mut foot = body.take_bottom(height.max(for_bars(7.0)).max(for_link.height));
            link = foot.take_right(for_link.width).take_bottom(for_link.height);
            bar_code = foot.take_right(for_bars(bars::LENGTH)).take_bottom(5.5);
            foot.take_top(foot.height.min(0.9));
            prizes = foot;
        }
        let grids = match shown.len() {
            1 => vec![(Grid::fitted(design.format, body), prizes)],
            _ => arrange(design, stakes, body, setter),
        };
        let bar_code = design.has_bar_codes.then_some(bar_code);
        Self {
            shown,
            scale,
            border,
            bunting,
            logo,
            title,
            subtitle,
            serial,
            grids,
            bar_code,
            link,
            stub,
        }
    }
}

impl Layout for Plain {
    fn number_size(&self) -> f32 {
        self.grids[0].0.number_size()
    }

    fn draw_frame(&self, canvas: &mut Canvas, design: &Design) {
        let (colour, scale) = (Ink(design.colour), self.scale);
        let strong = colour.strong();
        let flag = if colour == Ink::WHITE { Ink::GREY } else { colour };
        ornament::bunting(canvas, self.bunting, &[flag, flag.lighter()]);
        canvas.outline(self.border, 2.0, strong, 0.5);
        if let Some(logo) = &design.logo {
            canvas.picture(logo, self.logo.inset(0.6).fitted(logo.ratio()));
        }
        let (title, subtitle) = heading(design, scale);
        title.draw(canvas, self.title);
        subtitle.draw(canvas, self.subtitle);
        canvas.outline(self.serial, 1.2, Ink::BLACK, 0.25);
        for ((grid, place), stake) in self.grids.iter().zip(&design.grids[self.shown.clone()]) {
            grid.draw_frame(canvas, colour);
            Caption(stake).draw(canvas, *place, (3.0 * scale).min(place.width / 16.0));
        }
    }

    fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket) {
        let (number, scale) = (ticket.number(), self.scale);
        let mut serial = self.serial.inset(1.0);
        let code = serial.take_bottom(serial.height * 0.42);
        canvas.write(&number, serial, Pen::display(5.0 * scale).centred());
        canvas.write(format!("código {}", ticket.code), code, Pen::text(3.0 * scale).centred());
        for ((grid, _), numbers) in self.grids.iter().zip(&ticket.grids[self.shown.clone()]) {
            grid.draw_numbers(canvas, numbers, design);
        }
        self.bar_code.inspect(|&area| bars::draw(canvas, &ticket.bar_code, area));
        link::draw(canvas, ticket, self.link);
        match ticket.holder {
            Some(name) => {
                let pen = Pen::display(5.2 * scale).centred();
                names::draw(canvas, name.as_str(), |canvas, name| {
                    Text::of(name, pen).draw(canvas, self.stub.inset(1.2));
                });
            }
            None if design.has_a_stub => self.draw_stub(canvas, &number, ticket),
            None => {
                let mut line = self.stub.inset(2.0);
                canvas.rule(line, line.bottom(), Ink::RULE, 0.2);
                canvas.write(
                    "Nome",
                    line.take_bottom(4.0 * scale),
                    Pen::text(2.7 * scale).inked(Ink::GREY),
                );
            }
        }
    }
}

impl Plain {
    /// The seller tears it off and keeps it.
    fn draw_stub(&self, canvas: &mut Canvas, number: &str, ticket: &Ticket) {
        let (mut stub, scale, has_bars) = (self.stub, self.scale, self.bar_code.is_some());
        let (mut heading, bar_code);
        if stub.y == self.border.y {
            let x = stub.take_left(4.0).x + 2.0;
            canvas.dashes((x, stub.y), (x, stub.bottom()));
            bar_code =
                has_bars.then(|| stub.take_right(7.0).take_right(5.5).centred(5.5, bars::LENGTH));
            heading = stub.take_top(8.0);
        } else {
            let y = stub.take_top(2.6 * scale).y + 1.8 * scale;
            canvas.dashes((stub.x, y), (stub.right(), y));
            heading = stub.take_left(if has_bars { bars::LENGTH } else { 20.0 * scale });
            bar_code = has_bars.then(|| heading.take_bottom(5.5));
            // In line with the first bar.
            heading.take_left(if has_bars { 2.8 } else { 0.0 });
        }
        heading.take_right(2.0);
        bar_code.inspect(|&area| bars::draw(canvas, &ticket.bar_code, area));
        if let Some(seller) = ticket.seller {
            let mut left = (heading, stub);
            let draw = |canvas: &mut Canvas, seller: &str| {
                left = (heading, stub);
                let text = Text::of(format!("Vende: {seller}"), Pen::text(2.6));
                let mut needed = |area: Area| text.least_height(canvas.setter, area.width).max(3.2);
                // A long name goes over the lines that the seller fills in.
                let place = match needed(heading) {
                    height if height < heading.height - 3.0 => left.0.take_bottom(height),
                    _ => left.1.take_top(needed(stub).min(stub.height * 0.48)),
                };
                text.draw(canvas, place);
            };
            if names::draw(canvas, seller.as_str(), draw) {
                (heading, stub) = left;
            }
        }
        canvas.write(number, heading, Pen::display(4.2 * scale));
        for (index, label) in ["Nome", "Telefone"].into_iter().enumerate() {
            let mut line = stub.part((1, 2), index);
            let y = line.bottom() - 0.3;
            canvas.rule(line, y, Ink::RULE, 0.2);
            let place = if line.height > 9.0 {
                line.take_top(3.0)
            } else {
                line.take_bottom(line.height.min(4.0 * scale))
            };
            canvas.write(label, place, Pen::text(2.7 * scale).inked(Ink::GREY));
        }
    }
}

/// A wide grid keeps the whole width, with the heading above it.
fn is_squarish(design: &Design) -> bool {
    Grid::fitted(design.format, Area::sized(100.0, 100.0)).bounds().height > 80.0
}

/// The title and the subtitle.
fn heading(design: &Design, scale: f32) -> (Text, Text) {
    let pen = Pen::display(7.0 * scale).inked(Ink(design.colour).strong());
    (Text::of(&design.title, pen), Text::of(&design.subtitle, Pen::text(3.0 * scale)))
}

/// Several grids, in whichever number of columns makes their numbers largest.
fn arrange(
    design: &Design,
    stakes: &[Stake],
    room: Area,
    setter: &mut Setter,
) -> Vec<(Grid, Area)> {
    let captions = Vec::from_iter(stakes.iter().map(Caption));
    let count = stakes.len();
    let in_columns = |columns: usize| -> Vec<(Grid, Area)> {
        let part = |index| room.part((columns, count.div_ceil(columns)), index).inset(1.3);
        let usual = (part(0).height * 0.17).clamp(5.2, 11.0);
        let needed = captions.iter().map(|text| text.least_height(setter, part(0).width));
        let height = needed.fold(usual, f32::max);
        let place = |(index, text): (usize, &Caption)| {
            let mut part = part(index);
            let across = part.take_top(height);
            let grid = Grid::fitted(design.format, part);
            let Area { x, y, width, .. } = grid.bounds();
            let across = Area { y: y - height - 0.3, ..across };
            let flush = Area { x, width, ..across };
            (grid, if text.fits(setter, flush) { flush } else { across })
        };
        captions.iter().enumerate().map(place).collect()
    };
    let by_size = |a: &Vec<(Grid, Area)>, b: &Vec<(Grid, Area)>| {
        a[0].0.number_size().total_cmp(&b[0].0.number_size())
    };
    (1..=count).map(in_columns).max_by(by_size).unwrap_or_default()
}
