//! Rectangles, in millimetres from the top left corner.

pub(super) const A4: Area = Area::sized(210.0, 297.0);
/// Home printers cannot reach the edge of the paper.
const UNREACHABLE: f32 = 5.0;
/// The margin at the end that leaves the rollers last, where some printers need 12.7 mm.
pub(super) const UNREACHABLE_FOOT: f32 = 13.0;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Each `take_*` cuts a slice off one side and returns it.
impl Area {
    pub(super) const fn sized(width: f32, height: f32) -> Self {
        Self { x: 0.0, y: 0.0, width, height }
    }

    pub(super) fn turned(self) -> Self {
        Self::sized(self.height, self.width)
    }

    /// What a home printer reaches of this page. A driver may turn a wide page either way.
    pub(super) fn reachable(self) -> Self {
        let (room, more) = (self.inset(UNREACHABLE), UNREACHABLE_FOOT - UNREACHABLE);
        match self.width > self.height {
            true => room.centred(room.width - 2.0 * more, room.height),
            false => Self { height: room.height - more, ..room },
        }
    }

    /// The nearest point that is inside.
    pub(super) fn nearest(self, (x, y): (f32, f32)) -> (f32, f32) {
        (x.clamp(self.x, self.right()), y.clamp(self.y, self.bottom()))
    }

    /// The largest of that shape, width over height, in the middle.
    pub(super) fn fitted(self, ratio: f32) -> Self {
        let width = self.width.min(self.height * ratio);
        self.centred(width, width / ratio)
    }

    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let slice = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        slice
    }

    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(super) fn take_left(&mut self, width: f32) -> Self {
        let slice = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        slice
    }

    pub(super) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub(super) fn inset(self, by: f32) -> Self {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(super) fn centred(self, width: f32, height: f32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    /// One of `columns` by `rows` equal parts, counted row by row.
    pub(super) fn part(self, (columns, rows): (usize, usize), index: usize) -> Self {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Self { x: self.x + width * column, y: self.y + height * row, width, height }
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }
}
