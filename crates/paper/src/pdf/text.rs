//! Paragraphs of different sizes, wrapped and shrunk together until they fit.

use std::{collections::BTreeSet, ops::Range};

use super::{
    area::Area,
    canvas::Canvas,
    font::{Fonts, OtherFonts},
    lines::{Cuts, Line, Paragraph, Run},
    loss::Loss,
    pattern::{Drawn, Patterns},
    pen::{Ink, Pen},
};

/// Six points, in millimetres, and a little for rounding.
pub(super) const SMALLEST: f32 = 2.13;
/// The factor by which type shrinks at each try.
pub(super) const STEP: f32 = 0.96;
/// The millimetres allowed for what floating point loses.
pub(super) const SLACK: f32 = 0.01;

/// What all the text of a document is set with.
pub(super) struct Setter {
    pub(super) fonts: Fonts,
    /// The em that comes out as [`SMALLEST`] on paper.
    pub(super) smallest: f32,
    /// What first did not fit even so, for a sentence. Whatever has one must not be printed.
    pub(super) misfit: Option<String>,
    pub(super) losses: BTreeSet<Loss>,
}

impl Setter {
    pub(super) fn new(others: OtherFonts) -> Self {
        let fonts = Fonts::new(others);
        Self { fonts, smallest: SMALLEST, misfit: None, losses: BTreeSet::new() }
    }

    /// A warning of all that did not come out as it was given.
    pub(super) fn warning(&self) -> Option<String> {
        let losses = self.losses.iter().map(|loss| loss.in_words().to_owned());
        losses.chain(self.fonts.missing_in_words()).reduce(|all, next| all + " " + &next)
    }

    /// Keeps enough of the text to know it by.
    pub(super) fn note_misfit(&mut self, text: &str) {
        let start = text.lines().next().unwrap_or_default().chars().take(40).collect::<String>();
        let rest = if start.len() < text.len() { "…" } else { "" };
        self.misfit.get_or_insert(format!("“{start}{rest}”"));
    }

    /// Notes that the prizes together have no room, though no one of them is to blame.
    pub(super) fn note_crowded_prizes(&mut self) {
        self.misfit.get_or_insert("a lista de prêmios".into());
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Text(Vec<(String, Pen, Vec<Drawn>, Range<usize>)>);

type Measured<'a> = (Paragraph, Pen, &'a [Drawn]);

/// How a text goes into an area.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) scale: f32,
    /// From 1, if no paragraph had to shrink and no word was cut, down to 0.
    pub(super) ease: f32,
}

/// A paragraph in lines, with the pen that they take.
struct Block<'a> {
    paragraph: &'a Paragraph,
    pen: Pen,
    lines: Vec<Line>,
    /// The width that the lines may take, in ems.
    width: f32,
}

/// A block with its patterns, beside it if they leave its words room, or else under it.
struct Row<'a> {
    block: Block<'a>,
    patterns: Option<Patterns<'a>>,
    is_beside: bool,
    overflows: bool,
}

impl Text {
    pub(super) fn of(text: impl Into<String>, pen: Pen) -> Self {
        Self::default().and(text, pen)
    }

    pub(super) fn and(self, text: impl Into<String>, pen: Pen) -> Self {
        self.and_drawn(text, pen, &[])
    }

    /// A blank paragraph takes no room.
    pub(super) fn and_drawn(
        mut self,
        text: impl Into<String>,
        pen: Pen,
        patterns: &[Drawn],
    ) -> Self {
        self.0.extend(
            Some((text.into(), pen, patterns.into(), 0..0)).filter(|(text, ..)| !text.is_empty()),
        );
        self
    }

    /// A paragraph in grey, but for its middle part, which is in the pen's ink and in bold.
    pub(super) fn and_stressed(mut self, parts: [&str; 3], pen: Pen, patterns: &[Drawn]) -> Self {
        let stress = parts[0].len()..parts[0].len() + parts[1].len();
        self.0.push((parts.concat(), pen, patterns.into(), stress));
        self
    }

    pub(super) fn height(&self, setter: &mut Setter, width: f32) -> f32 {
        height_of(&rows(&self.measured(setter), setter, width, 1.0))
    }

    /// The height that it takes in the smallest type.
    pub(super) fn least_height(&self, setter: &mut Setter, width: f32) -> f32 {
        height_of(&rows(&self.measured(setter), setter, width, 0.0))
    }

    pub(super) fn fit(&self, setter: &mut Setter, area: Area) -> Option<Fit> {
        let measured = self.measured(setter);
        let scale = scale_for(&measured, setter, area)?;
        let rows = rows(&measured, setter, area.width, scale);
        let ease = |(Row { block, .. }, (_, wanted, _)): (&Row, &Measured)| {
            block.pen.size / wanted.size * if block.has_cuts() { 0.6 } else { 1.0 }
        };
        Some(Fit { scale, ease: rows.iter().zip(&measured).map(ease).fold(1.0, f32::min) })
    }

    /// Draws it whole, centred in the area's height.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        self.draw_up_to(canvas, area, 1.0);
    }

    /// Draws it at a scale of no more than `most`.
    pub(super) fn draw_up_to(&self, canvas: &mut Canvas, area: Area, most: f32) {
        let mut measured = self.measured(canvas.setter);
        measured.iter_mut().for_each(|(_, pen, _)| pen.size *= most);
        let scale = scale_for(&measured, canvas.setter, area);
        let rows = rows(&measured, canvas.setter, area.width, scale.unwrap_or(0.0));
        if scale.is_none() {
            let worst = rows.iter().max_by_key(|row| (row.overflows, row.block.lines.len()));
            worst.inspect(|row| canvas.setter.note_misfit(&row.block.paragraph.text));
            return;
        }
        let mut room = area.centred(area.width, height_of(&rows));
        rows.iter().for_each(|row| row.draw(canvas, room.take_top(row.height())));
    }

    fn measured(&self, setter: &mut Setter) -> Vec<Measured<'_>> {
        let measured = self.0.iter().map(|(text, pen, drawn, stress)| {
            let paragraph = Paragraph::stressed(&mut setter.fonts, text, stress.clone(), pen.face);
            (paragraph, *pen, &drawn[..])
        });
        measured.collect()
    }
}

/// A paragraph that may be as tall as it likes, as lines for [`Canvas::place`] and their pen.
pub(super) fn flow(setter: &mut Setter, text: &str, pen: Pen, width: f32) -> (Vec<String>, Pen) {
    let paragraph = Paragraph::new(&mut setter.fonts, text, pen.face);
    let block = Block::new(&paragraph, pen, setter, width);
    if block.overflows() {
        setter.note_misfit(&paragraph.text);
    }
    let text = |line: &Line| paragraph.runs_of(line).map(|run| run.text).collect();
    (block.balanced(&mut setter.fonts).iter().map(text).collect(), block.pen)
}

fn rows<'a>(all: &'a [Measured], setter: &mut Setter, width: f32, scale: f32) -> Vec<Row<'a>> {
    all.iter().map(|measured| Row::new(measured, setter, width, scale)).collect()
}

fn height_of(rows: &[Row]) -> f32 {
    rows.iter().map(Row::height).sum()
}

/// The largest that fits. At 0, every paragraph is in the smallest type.
fn scale_for(all: &[Measured], setter: &mut Setter, area: Area) -> Option<f32> {
    let largest = all.iter().map(|(_, pen, _)| pen.size).fold(0.0, f32::max);
    let least = setter.smallest / largest;
    let mut fits = |scale: &f32| {
        let rows = rows(all, setter, area.width, *scale);
        height_of(&rows) <= area.height + SLACK && !rows.iter().any(|row| row.overflows)
    };
    if all.is_empty() || fits(&1.0) {
        return Some(1.0);
    }
    let smaller = std::iter::successors(Some(STEP), |scale| Some(scale * STEP));
    fits(&0.0).then(|| smaller.take_while(|&scale| scale > least).find(fits).unwrap_or(0.0))
}

impl<'a> Row<'a> {
    fn new(
        (paragraph, pen, drawn): &'a Measured,
        setter: &mut Setter,
        width: f32,
        scale: f32,
    ) -> Self {
        let size = (pen.size * scale).max(setter.smallest);
        let patterns = Patterns::new(drawn, size, width);
        let taken = patterns.as_ref().map_or(0.0, |patterns| patterns.size().width);
        let gap = patterns.as_ref().map_or(0.0, Patterns::gap);
        let is_beside = taken <= (width - gap - paragraph.widest_word() * size).min(width / 2.0);
        let left = if is_beside { width - taken - gap } else { width };
        let block = Block::new(paragraph, Pen { size, ..*pen }, setter, left);
        Self { overflows: block.overflows() || taken > width, block, patterns, is_beside }
    }

    fn height(&self) -> f32 {
        let (words, drawn) =
            (self.block.height(), self.patterns.as_ref().map_or(0.0, |all| all.size().height));
        if self.is_beside { words.max(drawn) } else { words + drawn }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let Block { paragraph, pen, lines, .. } = &self.block;
        if let Some(patterns) = &self.patterns {
            let (size, words) =
                (patterns.size(), lines.iter().map(|line| line.width).fold(0.0, f32::max));
            // The two are aligned as one.
            let together = size.width + patterns.gap() + words * pen.size;
            let width = if self.is_beside { together } else { size.width };
            let mut place = Area { x: area.x + (area.width - width) * pen.align, width, ..area };
            if self.is_beside {
                patterns.draw(canvas, place.take_left(size.width));
                place.take_left(patterns.gap());
                area = place;
            } else {
                patterns.draw(canvas, place.take_bottom(area.take_bottom(size.height).height));
            }
        }
        let mut room = area.centred(area.width, self.block.height());
        for line in self.block.balanced(&mut canvas.setter.fonts) {
            let mut place = room.take_top(pen.leading());
            place.take_left((place.width - line.width * pen.size) * pen.align);
            for Run { text, face, is_stressed } in paragraph.runs_of(&line) {
                let ink = if paragraph.has_stress() && !is_stressed { Ink::GREY } else { pen.ink };
                let width = canvas.setter.fonts.width(face, &text) * pen.size;
                canvas.place(text.into(), place.take_left(width), Pen { face, ink, ..*pen });
            }
        }
    }
}

impl<'a> Block<'a> {
    /// A long word shrinks its paragraph to half, and then takes a hyphen. A number shrinks it more.
    fn new(paragraph: &'a Paragraph, pen: Pen, setter: &mut Setter, width: f32) -> Self {
        let whole = (width - SLACK) / paragraph.widest_word().max(f32::EPSILON);
        let mut size = pen.size.min(whole).max(pen.size / 2.0).max(setter.smallest);
        loop {
            let is_smallest = size <= setter.smallest;
            let cuts = if is_smallest { Cuts::Letters } else { Cuts::Syllables };
            let lines = paragraph.wrap(&mut setter.fonts, width / size, cuts);
            let pen = Pen { size, face: paragraph.face, ..pen };
            let block = Self { paragraph, pen, lines, width: width / size };
            if is_smallest || !block.overflows() {
                return block;
            }
            size = (size * STEP).max(setter.smallest);
        }
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * self.pen.leading()
    }

    fn overflows(&self) -> bool {
        self.lines.iter().any(|line| line.width > self.width)
    }

    fn has_cuts(&self) -> bool {
        self.paragraph.widest_word() > self.width
    }

    /// Centred lines are made about equally long, so that no word is left alone under the others.
    fn balanced(&self, fonts: &mut Fonts) -> Vec<Line> {
        let is_ragged = self.pen.align == 0.5 && self.lines.len() > 1;
        let widths =
            (52..100u8).rev().step_by(4).map(|percent| self.width * f32::from(percent) / 100.0);
        let balanced = widths
            .take_while(|&width| is_ragged && width >= self.paragraph.widest_word())
            .map(|width| self.paragraph.wrap(fonts, width, Cuts::None))
            .take_while(|lines| lines.len() == self.lines.len())
            .last();
        balanced.unwrap_or_else(|| self.lines.clone())
    }
}
