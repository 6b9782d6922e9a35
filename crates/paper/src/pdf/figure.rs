//! A card or a pattern in a report: a small grid over its caption.

use super::{
    area::Area,
    canvas::Canvas,
    lines::Paragraph,
    pen::{Ink, Pen},
    text::{Setter, Text},
};
use crate::document::Figure;

/// A cell's side in millimetres, for a number and at most.
const NARROWEST: f32 = 5.6;
const WIDEST: f32 = 28.0;
const MOST_ROWS: usize = 20;
const PADDING: f32 = 0.4;
const MARGIN: f32 = 1.5;

/// A figure with cells as large as its words need.
pub(super) struct LaidOut {
    pub(super) size: Area,
    caption: Text,
    cells: Vec<(Text, bool)>,
    /// Columns and rows.
    shape: (usize, usize),
    cell: Area,
}

impl Figure {
    /// Sizes the figure, to at least a quarter of the page's width.
    pub(super) fn lay_out(self, setter: &mut Setter, page: f32) -> LaidOut {
        let all = self.rows.iter().flatten();
        let has_words = all.clone().any(|(text, _)| text.len() > 3);
        let pen = if has_words { Pen::text(2.6) } else { Pen::display(2.9) }.centred();
        let widest = all
            .clone()
            .map(|(text, _)| Paragraph::new(&mut setter.fonts, text, pen.face).widest_word());
        let needed = widest.fold(0.0, f32::max) * setter.smallest + 3.0 * PADDING;
        let width = needed.clamp(if has_words { 14.0 } else { NARROWEST }, WIDEST);
        let cells = Vec::from_iter(all.map(|(text, is_marked)| (Text::of(text, pen), *is_marked)));
        let heights =
            cells.iter().map(|(text, _)| text.least_height(setter, width - 2.0 * PADDING));
        let height = (heights.fold(0.0, f32::max) + 2.0 * PADDING).max(width.min(8.0));
        // A grid that no page could hold loses its shape, and keeps its order.
        let columns = self.rows.first().map_or(1, Vec::len).max(cells.len().div_ceil(MOST_ROWS));
        let columns = columns.clamp(1, ((page - 2.0 * MARGIN) / width) as usize);
        let shape = (columns, cells.len().div_ceil(columns));
        let across = (width * columns as f32).max(page / 4.0 - 2.0 * MARGIN);
        let caption = Text::of(self.caption, Pen::text(2.8));
        let down = height * shape.1 as f32 + caption.least_height(setter, across).max(7.5);
        let size = Area::sized(across + 2.0 * MARGIN, down + 2.0 * MARGIN);
        LaidOut { size, caption, cells, shape, cell: Area::sized(width, height) }
    }
}

impl LaidOut {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (mut area, (columns, rows)) =
            (Area { height: self.size.height, ..area }.inset(MARGIN), self.shape);
        let grid = area
            .take_top(self.cell.height * rows as f32)
            .take_left(self.cell.width * columns as f32);
        for (index, (text, is_marked)) in self.cells.iter().enumerate() {
            let cell = grid.part(self.shape, index);
            if *is_marked {
                canvas.fill(cell.inset(0.3), cell.width.min(cell.height) / 2.0 - 0.3, Ink::YELLOW);
            }
            canvas.outline(cell, 0.0, Ink::RULE, 0.15);
            text.draw(canvas, cell.inset(PADDING - 0.05));
        }
        self.caption.draw(canvas, area);
    }
}
