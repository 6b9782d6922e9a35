//! A PDF's pages as a reader finds them, in points from the top left corner.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use memchr::memmem;

use crate::{bingo_print::tool, home::Home};

/// Left, top, right and bottom.
pub(super) type Rect = [f32; 4];

#[derive(Default)]
pub(super) struct Page {
    /// Each with the box of its capitals.
    pub(super) words: Vec<(String, Rect)>,
    /// The em of every run of text.
    pub(super) sizes: Vec<f32>,
    /// Straight strokes.
    pub(super) rules: Vec<Rect>,
    pub(super) pictures: Vec<Rect>,
    /// Filled rectangles.
    pub(super) fills: Vec<Rect>,
    /// Every operator, with those of the forms that it uses.
    pub(super) operators: Vec<String>,
}

pub(super) fn overlap(a: Rect, b: Rect) -> bool {
    (0..2).all(|axis| a[axis] < b[axis + 2] && b[axis] < a[axis + 2])
}

/// With no words, which take Poppler.
pub(super) fn drawn_pages(pdf: &[u8]) -> Vec<Page> {
    let page = |at: usize| {
        let rest = String::from_utf8_lossy(&pdf[at + 10..at + 20]).into_owned();
        let mut page = Page::default();
        // A page begins by going to millimetres, downwards, which is where this starts.
        let operators = stream(pdf, rest.split(' ').next().unwrap()).unwrap();
        let (_, operators) = operators.split_once('\n').unwrap();
        page.follow(pdf, operators, [72.0 / 25.4, 72.0 / 25.4, 0.0, 0.0]);
        page
    };
    memmem::find_iter(pdf, b"/Contents ").map(page).collect()
}

pub(super) fn pages(home: &Home, name: &str) -> Vec<Page> {
    let mut pages = drawn_pages(&home.read(name));
    let boxes = tool(home, &format!("pdftotext -raw -bbox {name} -"));
    for (page, words) in pages.iter_mut().zip(boxes.split("<page ").skip(1)) {
        for word in words.split("<word ").skip(1) {
            let parts = Vec::from_iter(word.split('"'));
            let [left, top, right, bottom] =
                [1, 3, 5, 7].map(|at| parts[at].parse::<f32>().unwrap());
            let text = parts[8][1..].split('<').next().unwrap();
            let blank = (bottom - top) * 0.2;
            page.words.push((text.into(), [left + 0.1, top + blank, right - 0.1, bottom - blank]));
        }
    }
    pages
}

/// `None` for a picture.
fn stream(pdf: &[u8], object: &str) -> Option<String> {
    let rest = &pdf[memmem::find(pdf, format!("\n{object} 0 obj").as_bytes()).unwrap()..];
    let packed = &rest[memmem::find(rest, b"stream\n").unwrap() + 7..];
    let mut plain = Vec::new();
    ZlibDecoder::new(packed).read_to_end(&mut plain).ok()?;
    Some(String::from_utf8_lossy(&plain).into())
}

impl Page {
    /// `place` is a scale and a shift for each axis: only bar codes are ever turned.
    fn follow(&mut self, pdf: &[u8], operators: &str, mut place: [f32; 4]) {
        let (mut saved, mut path, mut at) = (Vec::new(), Vec::new(), [0.0; 2]);
        for line in operators.lines() {
            self.operators.push(line.into());
            let numbers =
                Vec::from_iter(line.split(' ').filter_map(|word| word.parse::<f32>().ok()));
            let point = |x: f32, y: f32| [x * place[0] + place[2], y * place[1] + place[3]];
            let span =
                |[a, b]: [f32; 2], [c, d]: [f32; 2]| [a.min(c), b.min(d), a.max(c), b.max(d)];
            match (line.rsplit(' ').next().unwrap(), &numbers[..]) {
                ("q", _) => saved.push(place),
                ("Q", _) => place = saved.pop().unwrap(),
                ("cm", &[a, _, _, d, x, y]) => {
                    let [x, y] = point(x, y);
                    place = [place[0] * a, place[1] * d, x, y];
                }
                ("Tf", &[size]) => self.sizes.push(size * place[1]),
                ("m" | "c", &[.., x, y]) => at = point(x, y),
                ("l", &[x, y]) => path.push(span(std::mem::replace(&mut at, point(x, y)), at)),
                ("re", &[x, y, width, height]) => {
                    path.push(span(point(x, y), point(x + width, y + height)));
                }
                ("S", _) => {
                    for [a, b, c, d] in path.drain(..) {
                        self.rules.extend([[a, b, c, b], [a, d, c, d], [a, b, a, d], [c, b, c, d]]);
                    }
                }
                ("f", _) => self.fills.append(&mut path),
                ("n", _) => path.clear(),
                ("Do", _) => match stream(pdf, &line[2..line.len() - 3]) {
                    Some(form) => self.follow(pdf, &form, place),
                    None => self.pictures.push(span(point(0.0, 0.0), point(1.0, 1.0))),
                },
                _ => {}
            }
        }
    }
}
