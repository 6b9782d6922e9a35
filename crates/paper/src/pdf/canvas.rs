//! Making a drawing, in millimetres from the top left corner.

use std::rc::Rc;

use model::Picture;

use super::{
    area::Area,
    drawing::{Drawing, Mark, Point, Shape},
    pen::{Ink, Pen},
    text::{SLACK, Setter},
};

/// The height of capitals and digits, in ems, which is about the same in both fonts.
const CAPITALS: f32 = 0.7;

pub(super) struct Canvas<'a> {
    marks: Drawing,
    pub(super) setter: &'a mut Setter,
}

impl Canvas<'_> {
    pub(super) fn record(setter: &mut Setter, draw: impl FnOnce(&mut Canvas)) -> Drawing {
        let mut canvas = Canvas { marks: Vec::new(), setter };
        draw(&mut canvas);
        canvas.marks
    }

    /// Whether all the text of a drawing would fit.
    pub(super) fn would_fit(setter: &mut Setter, draw: impl FnOnce(&mut Canvas)) -> bool {
        Canvas { marks: Vec::new(), setter }.attempt(draw)
    }

    /// Draws only if all of its text fits, and says whether it did.
    pub(super) fn attempt(&mut self, draw: impl FnOnce(&mut Canvas)) -> bool {
        let earlier = self.setter.misfit.take();
        let marks = Self::record(self.setter, draw);
        let fits = std::mem::replace(&mut self.setter.misfit, earlier).is_none();
        self.marks.extend(marks.into_iter().filter(|_| fits));
        fits
    }

    /// Draws with the origin moved to the corner of an area.
    pub(super) fn within(&mut self, area: Area, scale: f32, draw: impl FnOnce(&mut Canvas)) {
        let marks = Self::record(self.setter, draw);
        self.marks.push(Mark::Moved([scale, 0.0, 0.0, scale, area.x, area.y], marks));
    }

    pub(super) fn clipped(&mut self, area: Area, radius: f32, draw: impl FnOnce(&mut Canvas)) {
        let marks = Self::record(self.setter, draw);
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
        let stripes = Mark::Fill(
            Shape::Stripes(stripes.map(|(start, width)| (start, 0, width)).collect()),
            Ink::BLACK,
        );
        self.marks.push(Mark::Moved(matrix, vec![stripes]));
    }

    /// The black runs of a square code that is `side` modules across, on white.
    pub(super) fn modules(&mut self, area: Area, side: usize, runs: Vec<(usize, usize, usize)>) {
        self.fill(area, 0.0, Ink::WHITE);
        let runs = Mark::Fill(Shape::Stripes(runs), Ink::BLACK);
        self.within(area, area.width / side as f32, |canvas| canvas.marks.push(runs));
    }

    pub(super) fn outline(&mut self, area: Area, radius: f32, ink: Ink, weight: f32) {
        self.stroke(Shape::Rounded(area, radius), ink, weight);
    }

    pub(super) fn polygon(&mut self, points: impl IntoIterator<Item = Point>, ink: Ink) {
        self.marks.push(Mark::Fill(Shape::Polygon(points.into_iter().collect()), ink));
    }

    pub(super) fn line(&mut self, from: Point, to: Point, ink: Ink, weight: f32) {
        self.stroke(Shape::Line(from, to), ink, weight);
    }

    /// A level line at `y`, as long as the area is wide.
    pub(super) fn rule(&mut self, area: Area, y: f32, ink: Ink, weight: f32) {
        self.line((area.x, y), (area.right(), y), ink, weight);
    }

    fn stroke(&mut self, shape: Shape, ink: Ink, weight: f32) {
        self.marks.push(Mark::Stroke { shape, ink, weight, is_dashed: false });
    }

    pub(super) fn dashes(&mut self, from: Point, to: Point) {
        let shape = Shape::Line(from, to);
        self.marks.push(Mark::Stroke { shape, ink: Ink::GREY, weight: 0.2, is_dashed: true });
    }

    /// A number or a label of the program's own, on one line, and smaller if need be.
    pub(super) fn write(&mut self, text: impl Into<String>, area: Area, pen: Pen) {
        let text = text.into();
        let ems = self.setter.fonts.width(pen.face, &text);
        let most = (area.width / ems.max(f32::EPSILON)).min(area.height * 1.1);
        if most + SLACK < self.setter.smallest {
            return self.setter.note_misfit(&text);
        }
        let size = pen.size.min(most).max(self.setter.smallest);
        self.mark_text(text, ems, area, Pen { size, ..pen });
    }

    /// A line that has been set, centred in the area's height.
    pub(super) fn place(&mut self, line: String, area: Area, pen: Pen) {
        let ems = self.setter.fonts.width(pen.face, &line);
        self.mark_text(line, ems, area, pen);
    }

    fn mark_text(&mut self, text: String, ems: f32, area: Area, pen: Pen) {
        let Pen { face, size, ink, align } = pen;
        let short = |value: f32| (value * 100.0).round() / 100.0;
        let x = short(area.x + (area.width - ems * size) * align);
        let y = short(area.y + (area.height + size * CAPITALS) / 2.0);
        if ems > 0.0 {
            self.marks.push(Mark::Text { text, face, size: short(size), at: (x, y), ink });
        }
    }
}
