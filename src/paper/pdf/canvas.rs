//! Making a drawing, in millimetres from the top left corner.

use std::rc::Rc;

use super::{
    area::Area,
    drawing::{Drawing, Mark, Point, Shape},
    font::Fonts,
    pen::{Ink, Pen},
};
use crate::model::Picture;

/// The height of capitals and digits, in ems, which is about the same in both fonts.
const CAPITALS: f32 = 0.7;

pub(super) struct Canvas<'a> {
    marks: Drawing,
    pub(super) fonts: &'a mut Fonts,
}

impl Canvas<'_> {
    pub(super) fn record(fonts: &mut Fonts, draw: impl FnOnce(&mut Canvas)) -> Drawing {
        let mut canvas = Canvas { marks: Vec::new(), fonts };
        draw(&mut canvas);
        canvas.marks
    }

    /// Draws with the origin moved to the corner of an area.
    pub(super) fn within(&mut self, area: Area, scale: f32, draw: impl FnOnce(&mut Canvas)) {
        let marks = Self::record(self.fonts, draw);
        self.marks.push(Mark::Moved([scale, 0.0, 0.0, scale, area.x, area.y], marks));
    }

    pub(super) fn clipped(&mut self, area: Area, radius: f32, draw: impl FnOnce(&mut Canvas)) {
        let marks = Self::record(self.fonts, draw);
        self.marks.push(Mark::Clipped(Shape::Rounded(area, radius), marks));
    }

    pub(super) fn stamp(&mut self, drawing: &Rc<Drawing>) {
        self.marks.extend((!drawing.is_empty()).then(|| Mark::Shared(Rc::clone(drawing))));
    }

    pub(super) fn picture(&mut self, picture: &Picture, area: Area) {
        self.marks.push(Mark::Picture(picture.clone(), area));
    }

    pub(super) fn fill(&mut self, area: Area, radius: f32, ink: Ink) {
        self.marks.push(Mark::Fill(Shape::Rounded(area, radius), ink));
    }

    /// Black stripes across an area that is `length` units long, each with its start and its width.
    pub(super) fn stripes(
        &mut self,
        area: Area,
        length: usize,
        stripes: impl Iterator<Item = (usize, usize)>,
    ) {
        let (Area { x, y, width, height }, length) = (area, length as f32);
        let matrix = match width > height {
            true => [width / length, 0.0, 0.0, height, x, y],
            false => [0.0, height / length, width, 0.0, x, y],
        };
        let stripes = Mark::Fill(Shape::Stripes(stripes.collect()), Ink::BLACK);
        self.marks.push(Mark::Moved(matrix, vec![stripes]));
    }

    pub(super) fn outline(&mut self, area: Area, radius: f32, ink: Ink, weight: f32) {
        self.marks.push(Mark::Stroke {
            shape: Shape::Rounded(area, radius),
            ink,
            weight,
            is_dashed: false,
        });
    }

    pub(super) fn polygon(&mut self, points: impl IntoIterator<Item = Point>, ink: Ink) {
        self.marks.push(Mark::Fill(Shape::Polygon(points.into_iter().collect()), ink));
    }

    pub(super) fn line(&mut self, from: Point, to: Point, ink: Ink, weight: f32) {
        self.marks.push(Mark::Stroke {
            shape: Shape::Line(from, to),
            ink,
            weight,
            is_dashed: false,
        });
    }

    pub(super) fn dashes(&mut self, from: Point, to: Point) {
        self.marks.push(Mark::Stroke {
            shape: Shape::Line(from, to),
            ink: Ink::GREY,
            weight: 0.2,
            is_dashed: true,
        });
    }

    /// One line, centred in the area's height, and smaller if it would not fit the width.
    pub(super) fn write(&mut self, text: &str, area: Area, pen: Pen) {
        let text = self.fonts.printable(text);
        let face = pen.face.for_text(&text);
        let ems = self.fonts.width(face, &text);
        if ems <= 0.0 {
            return;
        }
        let size = pen.size.min(area.width / ems);
        let short = |value: f32| (value * 100.0).round() / 100.0;
        let x = short(area.x + (area.width - ems * size) * pen.align);
        let y = short(area.y + (area.height + size * CAPITALS) / 2.0);
        self.marks.push(Mark::Text {
            text: text.into(),
            face,
            size: short(size),
            at: (x, y),
            ink: pen.ink,
        });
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
}
