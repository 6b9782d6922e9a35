//! Paragraphs of different sizes, shrunk together until they fit.

use super::{area::Area, canvas::Canvas, font::Fonts, pen::Pen};

#[derive(Debug, Clone, Default)]
pub(super) struct Text(Vec<(String, Pen)>);

impl Text {
    /// A blank paragraph takes no room.
    pub(super) fn and(mut self, text: impl Into<String>, pen: Pen) -> Self {
        self.0.extend(Some((text.into(), pen)).filter(|(text, _)| !text.is_empty()));
        self
    }

    pub(super) fn height(&self, fonts: &mut Fonts, width: f32, scale: f32) -> f32 {
        self.lines(fonts, width, scale).iter().map(|(_, pen)| pen.leading()).sum()
    }

    /// Whole, and centred in the area's height.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        let scale = self.scale_for(canvas.fonts, area);
        self.draw_at(canvas, area, scale);
    }

    pub(super) fn draw_at(&self, canvas: &mut Canvas, area: Area, scale: f32) {
        let mut block = area.centred(area.width, self.height(canvas.fonts, area.width, scale));
        for (line, pen) in self.lines(canvas.fonts, area.width, scale) {
            canvas.write(&line, block.take_top(pen.leading()), pen);
        }
    }

    /// A word is broken only where keeping it whole would halve the type.
    pub(super) fn scale_for(&self, fonts: &mut Fonts, area: Area) -> f32 {
        let mut longest_word = 0.0f32;
        for (text, pen) in &self.0 {
            let face = pen.face.for_text(text);
            let words = text.split(' ').map(|word| fonts.width(face, word) * pen.size);
            longest_word = words.fold(longest_word, f32::max);
        }
        let mut scale = (area.width / longest_word * 0.995).clamp(0.5, 1.0);
        while scale > 0.05 && self.height(fonts, area.width, scale) > area.height + 0.01 {
            scale *= 0.96;
        }
        scale
    }

    fn lines(&self, fonts: &mut Fonts, width: f32, scale: f32) -> Vec<(String, Pen)> {
        let mut lines = Vec::new();
        for (text, pen) in &self.0 {
            let pen = Pen { size: pen.size * scale, ..*pen };
            lines.extend(balanced(fonts, text, pen, width).into_iter().map(|line| (line, pen)));
        }
        lines
    }
}

/// Centred lines are made about equally long, so that no word is left alone under the others.
fn balanced(fonts: &mut Fonts, text: &str, pen: Pen, width: f32) -> Vec<String> {
    let mut best = pen.wrap(fonts, text, width);
    let words =
        |lines: &[String]| lines.iter().map(|line| line.split_whitespace().count()).sum::<usize>();
    if pen.align == 0.5 && best.len() > 1 {
        for percent in (52..100u8).rev().step_by(4) {
            let narrower = pen.wrap(fonts, text, width * f32::from(percent) / 100.0);
            if narrower.len() > best.len() || words(&narrower) > words(&best) {
                break;
            }
            best = narrower;
        }
    }
    best
}
