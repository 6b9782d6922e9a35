//! What is on a page, as a list of marks. The PDF and the preview are both made from it.

use std::rc::Rc;

use model::Picture;

use super::{area::Area, font::Face, pen::Ink};

pub(super) type Point = (f32, f32);
/// A transformation, as PDF and SVG both write one.
pub(super) type Matrix = [f32; 6];
pub(super) type Drawing = Vec<Mark>;

pub(super) enum Shape {
    /// A rectangle, with the radius of its corners.
    Rounded(Area, f32),
    Polygon(Vec<Point>),
    Line(Point, Point),
    /// Bars one unit tall, each with its start, its row and its width.
    Stripes(Vec<(usize, usize, usize)>),
}

pub(super) enum Mark {
    Fill(Shape, Ink),
    Stroke {
        shape: Shape,
        ink: Ink,
        weight: f32,
        is_dashed: bool,
    },
    /// A line of text, placed by the start of its baseline.
    Text {
        text: String,
        face: Face,
        size: f32,
        at: Point,
        ink: Ink,
    },
    /// A negative width or height mirrors it.
    Picture(Picture, Area),
    Moved(Matrix, Drawing),
    Clipped(Shape, Drawing),
    /// Stored once, however many pages have it.
    Shared(Rc<Drawing>),
}

/// The lengths of a dash and of a gap.
pub(super) const DASHES: [f32; 2] = [1.2, 1.0];

/// A page's size. One for a print shop also says where it is cut, and how far ink goes past that.
#[derive(Debug, Clone, Copy)]
pub(super) struct Paper {
    pub(super) size: Area,
    pub(super) trim: Option<(Area, f32)>,
}
