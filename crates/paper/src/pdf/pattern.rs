//! The patterns that an organiser drew, as small grids that go with a paragraph.

use super::{area::Area, canvas::Canvas, pen::Ink};

/// A cell's side, in ems of the paragraph.
const CELL: f32 = 0.55;

/// A pattern's rows, with the cells to mark.
pub type Drawn = Vec<Vec<bool>>;

/// Patterns of one shape, side by side in as many rows as they take.
pub(super) struct Patterns<'a> {
    all: &'a [Drawn],
    /// A cell's side, in millimetres. Each pattern has half a cell of margin.
    cell: f32,
    /// One pattern's columns and rows.
    shape: (usize, usize),
    /// The columns and rows in which the patterns stand.
    arrangement: (usize, usize),
}

impl<'a> Patterns<'a> {
    pub(super) fn new(all: &'a [Drawn], em: f32, width: f32) -> Option<Self> {
        let first = all.first()?;
        let (cell, shape) = (em * CELL, (first.first()?.len(), first.len()));
        let across = ((width / (cell * (shape.0 + 1) as f32)) as usize).clamp(1, all.len());
        Some(Self { all, cell, shape, arrangement: (across, all.len().div_ceil(across)) })
    }

    /// The space between the patterns and the words beside them.
    pub(super) fn gap(&self) -> f32 {
        self.cell / 2.0
    }

    pub(super) fn size(&self) -> Area {
        let length = |count: usize, cells: usize| (count * (cells + 1)) as f32 * self.cell;
        let (columns, rows) = self.arrangement;
        Area::sized(length(columns, self.shape.0), length(rows, self.shape.1))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area) {
        let area = area.centred(self.size().width, self.size().height);
        for (index, rows) in self.all.iter().enumerate() {
            let grid = area.part(self.arrangement, index).inset(self.cell / 2.0);
            for (index, &is_marked) in rows.iter().flatten().enumerate() {
                let cell = grid.part(self.shape, index);
                if is_marked {
                    canvas.fill(cell, 0.0, Ink::BLACK);
                }
                canvas.outline(cell, 0.0, Ink::RULE, 0.12);
            }
            canvas.outline(grid, 0.0, Ink::BLACK, 0.15);
        }
    }
}
