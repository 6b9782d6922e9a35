//! A drawing as SVG, for the console's preview. Letters are their outlines, so it needs no font.

use std::collections::BTreeMap;

use maud::{Markup, html};
use model::{PictureId, words::joined};

use super::{
    area::Area,
    drawing::{DASHES, Mark, Paper, Shape},
    font::{Face, Fonts},
    pen::Ink,
    typeface::Glyph,
};

struct Sketch<'a> {
    fonts: &'a mut Fonts,
    address: &'a dyn Fn(PictureId) -> String,
    /// Each letter's outline, by the id that it is used by.
    letters: BTreeMap<String, String>,
    clips: usize,
}

pub(super) fn render(
    paper: Paper,
    marks: &[Mark],
    fonts: &mut Fonts,
    address: &dyn Fn(PictureId) -> String,
) -> String {
    let mut sketch = Sketch { fonts, address, letters: BTreeMap::new(), clips: 0 };
    let (body, Area { width, height, .. }) = (sketch.all(marks), paper.size);
    let svg = html! {
        svg.paper
            viewBox={ "0 0 " (width) " " (height) }
            role="img"
            aria-label="A primeira página"
        {
            defs {
                @for (id, outline) in &sketch.letters { path id=(id) d=(outline) {} }
            }
            rect width=(width) height=(height) fill="#fff" {}
            (body)
        }
    };
    svg.into_string()
}

impl Sketch<'_> {
    fn all(&mut self, marks: &[Mark]) -> Markup {
        html! {
            @for mark in marks { (self.one(mark)) }
        }
    }

    fn one(&mut self, mark: &Mark) -> Markup {
        html! {
            @match mark {
                Mark::Fill(shape, ink) => path d=(outline(shape)) fill=(colour(*ink)) {},
                Mark::Stroke { shape, ink, weight, is_dashed } => {
                    @let dashes = is_dashed.then(|| joined(DASHES, " "));
                    path
                        d=(outline(shape))
                        fill="none"
                        stroke=(colour(*ink))
                        stroke-width=(weight)
                        stroke-dasharray=[dashes] {}
                }
                Mark::Text { text, face, size, at: (x, y), ink } => {
                    @let place = matrix([size / 1000.0, 0.0, 0.0, -size / 1000.0, *x, *y]);
                    g transform=(place) fill=(colour(*ink)) data-text=(text) {
                        (self.letters(*face, text))
                    }
                }
                Mark::Picture(picture, area) => {
                    @let place = matrix([area.width, 0.0, 0.0, area.height, area.x, area.y]);
                    image
                        href=((self.address)(picture.id))
                        width="1"
                        height="1"
                        preserveAspectRatio="none"
                        transform=(place) {}
                }
                Mark::Moved(by, marks) => g transform=(matrix(*by)) { (self.all(marks)) },
                Mark::Clipped(shape, marks) => (self.clipped(shape, marks)),
                Mark::Shared(marks) => (self.all(marks)),
            }
        }
    }

    fn clipped(&mut self, shape: &Shape, marks: &[Mark]) -> Markup {
        self.clips += 1;
        let id = format!("corte-{}", self.clips);
        html! {
            clipPath id=(id) { path d=(outline(shape)) {} }
            g clip-path={ "url(#" (id) ")" } { (self.all(marks)) }
        }
    }

    /// A text's outlines, placed in thousandths of an em, with y upwards.
    fn letters(&mut self, face: Face, text: &str) -> Markup {
        let (mut placed, mut x) = (Vec::new(), 0.0);
        for &Glyph { typeface, id, advance, offset, .. } in self.fonts.glyphs(face, text) {
            let name = format!("letra-{}-{id}", typeface.name());
            self.letters.entry(name.clone()).or_insert_with(|| typeface.outline(id));
            placed.push((name, (x + offset.0) * 1000.0, offset.1 * 1000.0));
            x += advance;
        }
        html! {
            @for (name, x, y) in placed {
                use href={ "#" (name) } x=(x) y=(y) {}
            }
        }
    }
}

fn matrix(parts: [f32; 6]) -> String {
    format!("matrix({})", joined(parts, " "))
}

fn colour(ink: Ink) -> String {
    format!("#{}", hex::encode(ink.0))
}

fn outline(shape: &Shape) -> String {
    match *shape {
        Shape::Rounded(Area { x, y, width, height }, r) => {
            let (across, down, arc) =
                (width - 2.0 * r, height - 2.0 * r, format!("a{r} {r} 0 0 1"));
            format!(
                "M{} {y}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}h{}{arc} -{r} -{r}v{}{arc} {r} -{r}z",
                x + r,
                -across,
                -down
            )
        }
        Shape::Polygon(ref points) => {
            format!("M{}z", joined(points.iter().map(|(x, y)| format!("{x} {y}")), "L"))
        }
        Shape::Line((x, y), (to_x, to_y)) => format!("M{x} {y}L{to_x} {to_y}"),
        Shape::Stripes(ref stripes) => joined(
            stripes.iter().map(|(start, row, size)| format!("M{start} {row}h{size}v1h-{size}z")),
            "",
        ),
    }
}
