//! A panel for each grid, with its round and its prizes, sized so that the numbers are largest.

use std::ops::Range;

use super::{Look, offers};
use crate::{
    model::Style,
    paper::pdf::{
        area::Area,
        canvas::Canvas,
        design::Design,
        grid::Grid,
        pen::{Ink, Pen},
        text::Text,
    },
};

/// Past this em, in millimetres, numbers are large enough, and room goes to the prizes.
const AMPLE: f32 = 13.0;

pub(super) struct Panel {
    /// Which of the sheet's grids.
    pub(super) index: usize,
    pub(super) grid: Grid,
    border: Area,
    heading: Area,
    offers: Area,
}

pub(super) fn number_size(panels: &[Panel]) -> f32 {
    panels.iter().map(|panel| panel.grid.number_size()).fold(f32::MAX, f32::min)
}

pub(super) fn arrange(design: &Design, shown: Range<usize>, body: Area, look: Look) -> Vec<Panel> {
    let gap = 1.3 * look.scale;
    let mut body = body.inset(-gap);
    let mut rest: Vec<usize> = shown.collect();
    let mut panels = Vec::new();
    if design.style == Style::Spotlight {
        let last = rest.iter().position(|&index| design.grids[index].is_last);
        let index = rest.remove(last.unwrap_or(rest.len() - 1));
        let share = [1.0, 0.56, 0.54, 0.54, 0.52].get(rest.len()).unwrap_or(&0.36);
        panels.push(Panel::new(
            design,
            index,
            body.take_top(body.height * share).inset(gap),
            0.52,
            look,
        ));
    }
    // A last row that is not full has wider panels, for the last prizes.
    let in_columns = |columns: usize| -> Vec<Panel> {
        let rows = (0..).zip(rest.chunks(columns)).flat_map(|(row, indices)| {
            let line = body.part((1, rest.len().div_ceil(columns)), row);
            (0..).zip(indices).map(move |(at, &index)| (index, line.part((indices.len(), 1), at)))
        });
        rows.map(|(index, area)| Panel::new(design, index, area.inset(gap), 0.34, look)).collect()
    };
    let best =
        (1..=rest.len()).map(in_columns).max_by(|a, b| number_size(a).total_cmp(&number_size(b)));
    panels.extend(best.into_iter().flatten());
    panels.sort_by_key(|panel| panel.index);
    panels
}

impl Panel {
    /// The prizes get at least `share` of it: beside the grid or above it, whichever costs the
    /// numbers less.
    fn new(design: &Design, index: usize, border: Area, share: f32, look: Look) -> Self {
        let (stake, ratio, mut inside) = (&design.grids[index], Grid::ratio(design.format), border);
        let heading = inside.take_top((border.height * 0.085).clamp(look.at_least(6.0, 4.4), 8.5));
        let inside = inside.inset(look.at_least(1.8, 1.2));
        let has_photos = stake.offers.iter().any(|offer| offer.photo.is_some());
        let share = match stake.offers.len() {
            0 => 0.0,
            1 | 2 if !has_photos => share * 0.6,
            1 | 2 => share,
            _ => share.max(0.42),
        };
        let gap = if share > 0.0 { 1.5 } else { 0.0 };
        let (mut left, mut above) = (inside, inside);
        let beside =
            left.take_right((inside.width * (1.0 - share * 1.2)).min(inside.height * ratio * 1.2));
        let below = above.take_bottom((inside.height * (1.0 - share)).min(inside.width / ratio));
        left.take_right(gap);
        above.take_bottom(gap);
        let [beside, below] = [beside, below].map(|room| Grid::fitted(design.format, room));
        let merit = |grid: &Grid, offers: Area| {
            grid.number_size().min(AMPLE) + offers.width.min(offers.height) / 40.0
        };
        let (grid, offers) = match share {
            0.0 => (Grid::fitted(design.format, inside), Area::default()),
            _ if merit(&beside, left) > merit(&below, above) => (beside, left),
            _ => (below, above),
        };
        Self { index, grid, border, heading, offers }
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        let ((ground, ink), radius, stake) =
            (look.heading(), 2.2 * look.scale, &design.grids[self.index]);
        let (heading, edge) = (self.heading, if look.is_thrifty { ink } else { look.colour });
        match ground {
            Some(ground) => {
                canvas.clipped(self.border, radius, |canvas| canvas.fill(heading, 0.0, ground));
            }
            None => canvas.line(
                (heading.x, heading.bottom()),
                (heading.right(), heading.bottom()),
                Ink::RULE,
                0.2,
            ),
        }
        canvas.outline(self.border, radius, edge, 0.5 * look.scale.sqrt());
        let pen = Pen::display(heading.height * 0.66).centred().inked(ink);
        Text::default()
            .and(&stake.heading, pen)
            .draw(canvas, heading.centred(heading.width - 3.0, heading.height * 0.95));
        offers::draw(canvas, &stake.offers, self.offers, look);
    }
}
