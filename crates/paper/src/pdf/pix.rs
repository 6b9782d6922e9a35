//! A Pix code: its QR code, and beside it whose it is and the text to copy.

use fast_qr::{ECL, QRBuilder, QRCode};
use model::PixCode;

use super::{
    area::Area,
    canvas::Canvas,
    pen::Pen,
    qr,
    text::{Setter, Text},
};

pub(super) struct PixBlock {
    code: Box<QRCode>,
    pub(super) side: f32,
    words: (Text, f32),
    lines: (Vec<String>, Pen),
}

impl PixBlock {
    /// The QR code is `zoom` times its least size, and the words follow `pen`.
    pub(super) fn new(pix: &PixCode, width: f32, zoom: f32, pen: Pen, setter: &mut Setter) -> Self {
        let code = QRBuilder::new(&*pix.text).ecl(ECL::M).build().expect("a Pix code is short");
        let side = qr::side(&code) * zoom;
        let words = Text::of(&pix.heading, Pen::display(pen.size * 1.3))
            .and(format!("{}. Copia e cola:", pix.payee), pen);
        let height = words.height(setter, width - side);
        let small = Pen { size: setter.smallest, ..pen };
        let lines =
            cut(&pix.text, |line| setter.fonts.width(pen.face, line) * small.size <= width - side);
        Self { code: code.into(), side, words: (words, height), lines: (lines, small) }
    }

    /// Of what is beside the QR code.
    pub(super) fn height(&self) -> f32 {
        self.words.1 + self.lines.0.len() as f32 * self.lines.1.leading()
    }

    /// From the area's top left corner. The QR code may go below it.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        qr::draw(canvas, &self.code, Area { height: self.side, ..area.take_left(self.side) });
        let mut room = area.centred(area.width, self.height());
        self.words.0.draw(canvas, room.take_top(self.words.1));
        let (lines, pen) = &self.lines;
        lines
            .iter()
            .for_each(|line| canvas.place(line.clone(), room.take_top(pen.leading()), *pen));
    }
}

/// Never beside a space, which whoever copies the lines would lose, and with no hyphen.
fn cut(mut text: &str, mut fits: impl FnMut(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let ends = (1..=text.len())
            .filter(|&end| !text[..end].ends_with(' ') && !text[end..].starts_with(' '));
        let ends = Vec::from_iter(ends);
        let (line, rest) =
            text.split_at(ends[ends.partition_point(|&end| fits(&text[..end])).max(1) - 1]);
        lines.push(line.to_owned());
        text = rest;
    }
    lines
}
