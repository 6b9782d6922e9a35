//! What a grid of a plain card plays for: its passages, side by side where that saves height.

use super::{
    area::Area,
    canvas::Canvas,
    design::Stake,
    pen::Pen,
    text::{SLACK, STEP, Setter, Text},
};

const GUTTER: f32 = 1.0;
/// The least width of a passage, in ems: a drawing, and a long word beside it.
const NARROWEST: f32 = 10.0;

pub(super) struct Caption<'a>(pub(super) &'a Stake);

/// Passages in rows, each row with its height.
struct Table {
    rows: Vec<(Vec<Text>, f32)>,
    columns: usize,
}

impl Caption<'_> {
    /// The height that it takes in the smallest type.
    pub(super) fn least_height(&self, setter: &mut Setter, width: f32) -> f32 {
        self.table(setter, width, 0.0).map_or(0.0, |table| table.height())
    }

    pub(super) fn fits(&self, setter: &mut Setter, area: Area) -> bool {
        self.table(setter, area.width, 0.0)
            .is_some_and(|table| table.height() <= area.height + SLACK)
    }

    /// Draws every passage in one size, with an em of up to `most`.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area, most: f32) {
        let smallest = canvas.setter.smallest;
        let sizes = std::iter::successors(Some(most), |size| Some(size * STEP));
        let sizes = sizes.take_while(|&size| size > smallest).chain([smallest]);
        let mut tables = sizes.filter_map(|size| self.table(canvas.setter, area.width, size));
        let Some(table) = tables.find(|table| table.height() <= area.height + SLACK) else {
            return canvas.setter.note_crowded_prizes();
        };
        let mut room = area.centred(area.width, table.height());
        for (texts, height) in &table.rows {
            let row = room.take_top(*height);
            for (index, text) in texts.iter().enumerate() {
                text.draw(canvas, cell(row, table.columns, index));
            }
        }
    }

    /// The lowest in which no word is cut, or else that of one column. `None` if too narrow.
    fn table(&self, setter: &mut Setter, width: f32, size: f32) -> Option<Table> {
        let pen = Pen::text(size.max(setter.smallest));
        let texts =
            self.0.caption.iter().map(|(text, drawn)| Text::default().and_drawn(text, pen, drawn));
        let texts = Vec::from_iter(texts);
        let in_columns = |columns: usize| {
            let (room, mut rows) = (cell(Area::sized(width, f32::MAX), columns, 0), Vec::new());
            for row in texts.chunks(columns) {
                let mut height = 0.0f32;
                for text in row {
                    text.fit(setter, room).filter(|fit| columns == 1 || fit.ease == 1.0)?;
                    height = height.max(text.height(setter, room.width));
                }
                rows.push((row.to_vec(), height));
            }
            Some(Table { rows, columns })
        };
        let most = ((width / pen.size / NARROWEST) as usize).max(1);
        let tables = (1..=texts.len().min(most)).filter_map(in_columns);
        tables.min_by(|a, b| a.height().total_cmp(&b.height()))
    }
}

impl Table {
    fn height(&self) -> f32 {
        self.rows.iter().map(|(_, height)| height).sum()
    }
}

fn cell(row: Area, columns: usize, index: usize) -> Area {
    let part = Area { width: row.width + GUTTER, ..row }.part((columns, 1), index);
    Area { width: part.width - GUTTER, ..part }
}
