//! One grid of numbers on paper.

use quermesse_bingo::{Ball, Cell, Format, FormatKind};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    area::Area,
    canvas::Canvas,
    design::Design,
    drawing::Point,
    lines::Paragraph,
    ornament,
    pen::{Ink, Pen},
    text::Text,
};

/// The em of the smallest numbers that are accepted, in millimetres.
pub(super) const LEGIBLE: f32 = 3.0;
/// The band with B, I, N, G, O, as a part of a cell's height.
const LETTERS: f32 = 0.62;
/// An em, in millimetres, from which a word shrinks to the smallest type before it takes a hyphen.
const SMALLEST_WORD: f32 = 4.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Grid {
    format: Format,
    /// Columns and rows.
    size: (usize, usize),
    letters: Area,
    cells: Area,
}

impl Grid {
    /// The largest grid that fits, with cells not far from square.
    pub(super) fn fitted(format: Format, room: Area) -> Self {
        let any_card: Vec<Ball> = format.range().balls().take(format.count()).collect();
        let rows = format.layout(&any_card);
        let size = (rows[0].len(), rows.len());
        let band = if format.kind() == FormatKind::SeventyFive { LETTERS } else { 0.0 };
        let (across, down) = (size.0 as f32, size.1 as f32 + band);
        let (width, height) = (room.width / across, room.height / down);
        let (width, height) = (width.min(height * 1.7), height.min(width * 1.4));
        let mut cells = room.centred(width * across, height * down);
        Self { format, size, letters: cells.take_top(height * band), cells }
    }

    /// The em of its numbers, in millimetres.
    pub(super) fn number_size(&self) -> f32 {
        let cell = self.cells.part(self.size, 0);
        let digits = self.format.range().last().to_string().len().max(2) as f32;
        (cell.height * 0.74).min(cell.width * 1.3 / digits)
    }

    /// Width over height, with square cells.
    pub(super) fn ratio(format: Format) -> f32 {
        let Self { size: (columns, rows), letters, .. } =
            Self::fitted(format, Area::sized(100.0, 100.0));
        columns as f32 / (rows as f32 + if letters.height > 0.0 { LETTERS } else { 0.0 })
    }

    pub(super) fn bounds(&self) -> Area {
        Area { height: self.letters.height + self.cells.height, ..self.letters }
    }

    /// What is the same on every card. It goes over the numbers' layer, whose blanks are shaded.
    pub(super) fn draw_frame(&self, canvas: &mut Canvas, colour: Ink) {
        let (cells, (columns, rows)) = (self.cells, self.size);
        let weight = (self.number_size() / 40.0).clamp(0.15, 0.4);
        if self.letters.height > 0.0 {
            canvas.fill(self.letters, 0.0, colour);

            let pen = Pen::display(self.letters.height * 0.85).centred().inked(colour.contrast());
            for (column, letter) in ["B", "I", "N", "G", "O"].into_iter().enumerate() {
                canvas.write(letter, self.letters.part((5, 1), column), pen);
            }
        }
        if self.format.has_free_centre() {
            let centre = cells.part(self.size, columns * rows / 2);
            canvas.fill(centre, 0.0, colour.pale());
            canvas.polygon(star(centre), if colour == Ink::WHITE { Ink::GREY } else { colour });
        }
        for x in (1..columns).map(|column| cells.part(self.size, column).x) {
            canvas.line((x, cells.y), (x, cells.bottom()), Ink::GREY, weight);
        }
        for y in (0..rows).map(|row| cells.part(self.size, row * columns).y) {
            canvas.rule(cells, y, Ink::GREY, weight);
        }
        canvas.outline(self.bounds(), 0.0, Ink::BLACK, weight * 2.0);
    }

    pub(super) fn draw_numbers(&self, canvas: &mut Canvas, numbers: &[Ball], design: &Design) {
        let pen = Pen::display(self.number_size()).centred();
        for (index, cell) in self.format.layout(numbers).into_iter().flatten().enumerate() {
            let area = self.cells.part(self.size, index);
            match cell {
                Cell::Number(number) => {
                    match design.cells.get(usize::from(number.get()).wrapping_sub(1)) {
                        Some((_, Some(picture))) => {
                            canvas.picture(picture, area.inset(1.0).fitted(picture.ratio()));
                        }
                        Some((words, None)) => {
                            draw_words(canvas, words, area.inset(area.width * 0.05), pen);
                        }
                        None => canvas.write(number.to_string(), area, pen),
                    }
                }
                Cell::Blank => canvas.fill(area, 0.0, Ink(design.colour).pale()),
                Cell::Free => {}
            }
        }
    }
}

/// A few letters are as large as a number. No word is broken while it can still be read whole.
fn draw_words(canvas: &mut Canvas, words: &str, cell: Area, number: Pen) {
    let longest = Paragraph::new(&mut canvas.setter.fonts, words, number.face).widest_word();
    let usual =
        if words.graphemes(true).count() <= 3 { number.size * 0.85 } else { number.size * 0.42 };
    let size = usual.min(cell.width / longest * 0.99).max(SMALLEST_WORD);
    Text::of(words, Pen { size, ..number }).draw(canvas, cell);
}

fn star(area: Area) -> impl Iterator<Item = Point> {
    let (centre, radius) = (area.centred(0.0, 0.0), area.width.min(area.height) * 0.38);
    ornament::star((centre.x, centre.y + radius * 0.08), radius, 5, 0.45)
}
