//! Where sheets go on a page, and the marks that they are cut by.

use super::{
    area::{A4, Area},
    canvas::Canvas,
    drawing::Paper,
    pen::Ink,
};

pub(super) const BLEED: f32 = 3.0;
/// Room around a print shop's page for its crop marks.
const SLUG: f32 = 8.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Imposition {
    /// One sheet, at the size for which it is designed.
    pub(super) sheet: Area,
    /// The columns and rows of sheets on a page.
    pub(super) arrangement: (usize, usize),
    pub(super) has_bleed: bool,
}

impl Imposition {
    pub(super) fn count(self) -> usize {
        self.arrangement.0 * self.arrangement.1
    }

    fn bleed(self) -> f32 {
        if self.has_bleed { BLEED } else { 0.0 }
    }

    /// All the sheets side by side, each with its bleed, at their own size.
    fn block(self) -> Area {
        let cell = self.sheet.inset(-self.bleed());
        Area::sized(cell.width * self.arrangement.0 as f32, cell.height * self.arrangement.1 as f32)
    }

    /// A4, either way up; or for a print shop, as large as it takes.
    pub(super) fn paper(self) -> Paper {
        let block = self.block();
        if self.has_bleed {
            let size = Area::sized(block.width + 2.0 * SLUG, block.height + 2.0 * SLUG);
            return Paper { size, trim: Some((size.inset(SLUG + BLEED), BLEED)) };
        }
        let is_wide = block.width > A4.width + 0.1 && block.width > block.height;
        Paper { size: if is_wide { A4.turned() } else { A4 }, trim: None }
    }

    /// Where ink may go.
    fn room(self) -> Area {
        if self.has_bleed { self.paper().size } else { self.paper().size.reachable() }
    }

    /// A sheet that would reach an A4's edge is made a little smaller.
    pub(super) fn scale(self) -> f32 {
        let (room, block) = (self.room(), self.block());
        (room.width / block.width).min(room.height / block.height).min(1.0)
    }

    /// Where one is cut.
    fn slot(self, index: usize) -> Area {
        let (block, scale) = (self.block(), self.scale());
        let all = self.room().centred(block.width * scale, block.height * scale);
        all.part(self.arrangement, index).inset(self.bleed())
    }

    pub(super) fn place(self, canvas: &mut Canvas, index: usize, draw: impl FnOnce(&mut Canvas)) {
        canvas.within(self.slot(index), self.scale(), |canvas| {
            canvas.clipped(self.sheet.inset(-self.bleed()), 0.0, draw);
        });
    }

    pub(super) fn draw_marks(self, canvas: &mut Canvas) {
        let slots = (0..self.count()).map(|index| self.slot(index));
        let corners = slots.flat_map(|slot| {
            [slot.x, slot.right()].into_iter().flat_map(move |x| [(x, slot.y), (x, slot.bottom())])
        });
        let mut corners: Vec<_> = corners.collect();
        corners.sort_by_key(|&(x, y)| (x.round() as i32, y.round() as i32));
        corners.dedup_by_key(|&mut (x, y)| (x.round() as i32, y.round() as i32));
        let (page, reach) = (self.room(), SLUG - 1.0);
        for (x, y) in corners {
            let strokes: &[_] = match self.has_bleed {
                true => &[
                    ((x, 1.0), (x, reach)),
                    ((x, page.height - reach), (x, page.height - 1.0)),
                    ((1.0, y), (reach, y)),
                    ((page.width - reach, y), (page.width - 1.0, y)),
                ],
                false => &[((x - 2.0, y), (x + 2.0, y)), ((x, y - 2.0), (x, y + 2.0))],
            };
            for &(from, to) in strokes {
                canvas.line(page.nearest(from), page.nearest(to), Ink::BLACK, 0.15);
            }
        }
    }
}
