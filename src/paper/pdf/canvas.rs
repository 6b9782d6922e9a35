//! Drawing in millimetres from the top left corner.

use pdf_writer::{Content, Name, Ref, Str};

use super::font::{Face, Fonts};

pub(super) const POINTS_PER_MM: f32 = 72.0 / 25.4;

pub(super) const A4: Area = Area { x: 0.0, y: 0.0, width: 210.0, height: 297.0 };

/// Something stored once and placed on many pages.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stamp(pub(super) Ref);

impl Stamp {
    pub(super) fn name(self) -> String {
        format!("X{}", self.0.get())
    }
}

/// The height of capitals and digits, in ems, which is about the same in both fonts.
const CAPITALS: f32 = 0.7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Ink(pub(super) [u8; 3]);

impl Ink {
    pub(super) const BLACK: Self = Self([0; 3]);
    pub(super) const GREY: Self = Self([0x55; 3]);
    pub(super) const RULE: Self = Self([0xaa; 3]);
    pub(super) const WHITE: Self = Self([0xff; 3]);
    pub(super) const RED: Self = Self([0xc2, 0x2f, 0x1b]);
    pub(super) const YELLOW: Self = Self([0xf6, 0xb8, 0x1a]);

    pub(super) fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        red * 299 + green * 587 + blue * 114 > 150_000
    }

    /// A wash that black text reads well on, also when printed in grey.
    pub(super) fn pale(self) -> Self {
        Self(self.0.map(|ink| 255 - (255 - ink) / 7))
    }

    fn parts(self) -> [f32; 3] {
        self.0.map(|ink| f32::from(ink) / 255.0)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Each `take_*` cuts a slice off one side and returns it.
impl Area {
    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let slice = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        slice
    }

    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(super) fn take_left(&mut self, width: f32) -> Self {
        let slice = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        slice
    }

    pub(super) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub(super) fn inset(self, by: f32) -> Self {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(super) fn centred(self, width: f32, height: f32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    /// One of `columns` by `rows` equal parts, counted row by row.
    pub(super) fn part(self, (columns, rows): (usize, usize), index: usize) -> Self {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Self { x: self.x + width * column, y: self.y + height * row, width, height }
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub(super) face: Face,
    /// The em, in millimetres.
    pub(super) size: f32,
    pub(super) ink: Ink,
    /// 0 is flush left, and 1 flush right.
    pub(super) align: f32,
}

impl Pen {
    pub(super) fn display(size: f32) -> Self {
        Self { face: Face::Display, size, ink: Ink::BLACK, align: 0.0 }
    }

    pub(super) fn text(size: f32) -> Self {
        Self { face: Face::Text, ..Self::display(size) }
    }

    pub(super) fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub(super) fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(super) fn leading(self) -> f32 {
        self.size * 1.2
    }

    /// The lines that a text takes at this width. A word that is longer than a line is cut.
    pub(super) fn wrap(self, fonts: &mut Fonts, text: &str, width: f32) -> Vec<String> {
        if text.contains('\n') {
            return text.lines().flat_map(|line| self.wrap(fonts, line, width)).collect();
        }
        let face = fonts.able(self.face, text);
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for letter in text.chars() {
            used += fonts.width(face, letter.encode_utf8(&mut [0; 4])) * self.size;
            line.push(letter);
            if used > width && letter != ' ' && line.chars().count() > 1 {
                let rest =
                    line.split_off(line.rfind(' ').unwrap_or(line.len() - letter.len_utf8()));
                lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
                used = fonts.width(face, &line) * self.size;
            }
        }
        lines.push(line);
        lines
    }
}

pub(super) struct Canvas<'a> {
    content: Content,
    pub(super) fonts: &'a mut Fonts,
}

impl<'a> Canvas<'a> {
    pub(super) fn of_drawing(fonts: &'a mut Fonts) -> Self {
        Self { content: Content::new(), fonts }
    }

    pub(super) fn of_page(fonts: &'a mut Fonts) -> Self {
        let mut canvas = Self::of_drawing(fonts);
        let scale = POINTS_PER_MM;
        canvas.content.transform([scale, 0.0, 0.0, -scale, 0.0, A4.height * scale]);
        canvas
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Draws with the origin moved to the corner of an area.
    pub(super) fn within(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, area.x, area.y]);
        draw(self);
        self.content.restore_state();
    }

    pub(super) fn stamp(&mut self, stamp: Stamp) {
        self.content.x_object(Name(stamp.name().as_bytes()));
    }

    pub(super) fn picture(&mut self, stamp: Stamp, area: Area) {
        self.content.save_state().transform([
            area.width,
            0.0,
            0.0,
            -area.height,
            area.x,
            area.bottom(),
        ]);
        self.stamp(stamp);
        self.content.restore_state();
    }

    pub(super) fn fill(&mut self, area: Area, radius: f32, ink: Ink) {
        self.set_fill(ink);
        self.rounded(area, radius).fill_nonzero();
    }

    /// Black stripes across an area that is `length` units long, each with its start and its width.
    pub(super) fn stripes(
        &mut self,
        area: Area,
        length: usize,
        stripes: impl Iterator<Item = (usize, usize)>,
    ) {
        let (Area { x, y, width, height }, length) = (area, length as f32);
        self.set_fill(Ink::BLACK);
        self.content.save_state().transform(match width > height {
            true => [width / length, 0.0, 0.0, height, x, y],
            false => [0.0, height / length, width, 0.0, x, y],
        });
        for (start, size) in stripes {
            self.content.rect(start as f32, 0.0, size as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }

    pub(super) fn outline(&mut self, area: Area, radius: f32, ink: Ink, weight: f32) {
        self.set_stroke(ink, weight);
        self.rounded(area, radius).stroke();
    }

    pub(super) fn polygon(&mut self, points: impl IntoIterator<Item = (f32, f32)>, ink: Ink) {
        self.set_fill(ink);
        for (index, (x, y)) in points.into_iter().enumerate() {
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        self.content.fill_nonzero();
    }

    pub(super) fn line(&mut self, from: (f32, f32), to: (f32, f32), ink: Ink, weight: f32) {
        self.set_stroke(ink, weight);
        self.content.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    }

    pub(super) fn dashes(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.content.save_state().set_dash_pattern([1.2, 1.0], 0.0);
        self.line(from, to, Ink::GREY, 0.2);
        self.content.restore_state();
    }

    /// One line, centred in the area's height, and smaller if it would not fit the width.
    pub(super) fn write(&mut self, text: &str, area: Area, pen: Pen) {
        let face = self.fonts.able(pen.face, text);
        let ems = self.fonts.width(face, text);
        if ems <= 0.0 {
            return;
        }
        let size = pen.size.min(area.width / ems);
        let short = |value: f32| (value * 100.0).round() / 100.0;
        let x = short(area.x + (area.width - ems * size) * pen.align);
        let y = short(area.y + (area.height + size * CAPITALS) / 2.0);
        self.set_fill(pen.ink);
        self.content.begin_text().set_font(face.resource(), short(size));
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.content.show(Str(&self.fonts.encode(face, text))).end_text();
    }

    /// As many lines as fit the area: smaller if need be, down to `smallest`, and then cut short.
    pub(super) fn fit(&mut self, text: &str, area: Area, mut pen: Pen, smallest: f32) {
        let room = |pen: Pen| ((area.height / pen.leading()) as usize).max(1);
        let mut lines = pen.wrap(self.fonts, text, area.width);
        while lines.len() > room(pen) && pen.size * 0.92 >= smallest {
            pen.size *= 0.92;
            lines = pen.wrap(self.fonts, text, area.width);
        }
        if lines.len() > room(pen) {
            lines.truncate(room(pen));
            lines[room(pen) - 1].push('…');
        }
        let mut block = area.centred(area.width, lines.len() as f32 * pen.leading());
        for line in lines {
            self.write(&line, block.take_top(pen.leading()), pen);
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        match ink.parts() {
            [red, green, blue] if red == green && green == blue => self.content.set_fill_gray(red),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn set_stroke(&mut self, ink: Ink, weight: f32) {
        let [red, green, blue] = ink.parts();
        self.content.set_stroke_rgb(red, green, blue).set_line_width(weight);
    }

    fn rounded(&mut self, area: Area, radius: f32) -> &mut Content {
        let Area { x, y, width, height } = area;
        if radius == 0.0 {
            return self.content.rect(x, y, width, height);
        }
        // How far a curve's handles stay from the corner to make a quarter circle.
        let (right, bottom, handle) = (area.right(), area.bottom(), radius * 0.448);
        self.content
            .move_to(x + radius, y)
            .line_to(right - radius, y)
            .cubic_to(right - handle, y, right, y + handle, right, y + radius)
            .line_to(right, bottom - radius)
            .cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom)
            .line_to(x + radius, bottom)
            .cubic_to(x + handle, bottom, x, bottom - handle, x, bottom - radius)
            .line_to(x, y + radius)
            .cubic_to(x, y + handle, x + handle, y, x + radius, y)
            .close_path()
    }
}
