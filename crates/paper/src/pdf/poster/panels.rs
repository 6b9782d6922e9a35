//! A panel for each grid, with its round and its prizes, sized so that the numbers are largest.

use std::ops::Range;

use model::Style;
use quermesse_bingo::Format;

use super::{Look, offers};
use crate::pdf::{
    area::{A4, Area},
    canvas::Canvas,
    design::{Design, Offer},
    grid::{Grid, LEGIBLE},
    pen::{Ink, Pen},
    text::{SLACK, Setter, Text},
};

/// The space around each panel, on a whole page.
const GAP: f32 = 1.3;
/// Past this em, in millimetres, numbers are large enough, and room goes to the prizes.
const AMPLE: f32 = 13.0;
/// What the numbers must keep of their size, for the prizes' names to get lines of their own.
const WITH_HEADLINES: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// The index of its grid on the sheet.
    pub(super) index: usize,
    pub(super) grid: Grid,
    border: Area,
    heading: Area,
    offers: Area,
    room: Room,
    runs_in: bool,
}

/// What a panel's prizes have room for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Room {
    TooLittle,
    /// A name would be squeezed, or hyphenated.
    Narrow,
    Words,
    All,
}

pub(super) fn number_size(panels: &[Panel]) -> f32 {
    panels.iter().map(|panel| panel.grid.number_size()).fold(f32::MAX, f32::min)
}

pub(super) fn arrange(
    design: &Design,
    shown: Range<usize>,
    body: Area,
    look: Look,
    setter: &mut Setter,
) -> Vec<Panel> {
    let body = body.inset(-GAP * look.scale);
    let mut rest: Vec<usize> = shown.collect();
    if design.style != Style::Spotlight {
        return alike(design, &rest, body, 0.34, look, setter);
    }
    let last = rest.iter().position(|&index| design.grids[index].is_last);
    let index = rest.remove(last.unwrap_or(rest.len() - 1));
    let usual = [1.0, 0.56, 0.54, 0.54, 0.52].get(rest.len()).unwrap_or(&0.36);
    let mut panels = Vec::new();
    // The last prize gives up some of its room, if the others need it.
    for share in [1.0, 0.85, 0.7].map(|part| usual * part) {
        let mut body = body;
        let top = body.take_top(body.height * share);
        panels = alike(design, &[index], top, 0.52, look, setter);
        if !do_fit(&panels) {
            panels = alike(design, &[index], top, 0.34, look, setter);
        }
        let others = alike(design, &rest, body, 0.34, look, setter);
        let is_enough = do_fit(&others);
        panels.extend(others);
        if is_enough {
            break;
        }
    }
    panels.sort_by_key(|panel| panel.index);
    panels
}

fn do_fit(panels: &[Panel]) -> bool {
    panels.iter().all(|panel| panel.room != Room::TooLittle)
}

fn least_merit(panels: &[Panel]) -> f32 {
    panels.iter().map(Panel::merit).fold(f32::MAX, f32::min)
}

/// Panels whose prizes are all set in one manner, and whose grids line up.
fn alike(
    design: &Design,
    grids: &[usize],
    body: Area,
    share: f32,
    look: Look,
    setter: &mut Setter,
) -> Vec<Panel> {
    let mut set = |runs_in| tiled(design, grids, body, share, Look { runs_in, ..look }, setter);
    let are_short =
        grids.iter().all(|&index| design.grids[index].offers.len() <= offers::MOST_IN_A_LIST);
    let mut panels = set(!are_short);
    if are_short && least_merit(&panels) < AMPLE * WITH_HEADLINES {
        let compact = set(true);
        if least_merit(&panels) < least_merit(&compact) * WITH_HEADLINES {
            panels = compact;
        }
    }
    let mut models = panels.clone();
    models.retain(|model| model.room != Room::TooLittle);
    models.sort_by(|a, b| a.grid.number_size().total_cmp(&b.grid.number_size()));
    for panel in panels.iter_mut().filter(|panel| !design.grids[panel.index].offers.is_empty()) {
        let is_as_wide = |model: &&Panel| (model.border.width - panel.border.width).abs() < SLACK;
        if let Some(model) = models.iter().find(is_as_wide) {
            panel.follow(model, design, look, setter);
        }
    }
    panels
}

/// Tiles the panels in the number of columns that leaves the numbers largest.
fn tiled(
    design: &Design,
    rest: &[usize],
    body: Area,
    share: f32,
    look: Look,
    setter: &mut Setter,
) -> Vec<Panel> {
    let gap = GAP * look.scale;
    // A last row that is not full has wider panels, for the last prizes.
    let mut in_columns = |columns: usize, last_height: f32| -> Vec<Panel> {
        let count = rest.len().div_ceil(columns);
        let (mut body, usual) = (body, body.height / (count as f32 - 1.0 + last_height));
        let rows = rest.chunks(columns).flat_map(|indices| {
            let line = body.take_top(usual.min(body.height));
            (0..).zip(indices).map(move |(at, &index)| (index, line.part((indices.len(), 1), at)))
        });
        rows.map(|(index, area)| Panel::new(design, index, area.inset(gap), share, look, setter))
            .collect()
    };
    let by_merit = |a: &Vec<Panel>, b: &Vec<Panel>| least_merit(a).total_cmp(&least_merit(b));
    let even = (1..=rest.len()).map(|columns| in_columns(columns, 1.0)).max_by(by_merit);
    let even = even.unwrap_or_default();
    if do_fit(&even) {
        return even;
    }
    // Being wider, they can also be lower.
    let uneven = (2..rest.len()).filter(|&columns| !rest.len().is_multiple_of(columns));
    uneven.map(|columns| in_columns(columns, 0.8)).find(|panels| do_fit(panels)).unwrap_or(even)
}

impl Panel {
    /// The prizes get at least `share` of it, and more if their words need it.
    fn new(
        design: &Design,
        index: usize,
        border: Area,
        share: f32,
        look: Look,
        setter: &mut Setter,
    ) -> Self {
        let (stake, mut inside) = (&design.grids[index], border);
        let usual = (border.height * 0.085).clamp(look.at_least(6.0, 4.4), 8.5);
        let needed =
            Text::of(&stake.heading, Pen::display(0.0)).least_height(setter, border.width - 3.0);
        let heading = inside.take_top(usual.max(needed + 0.6));
        let inside = inside.inset(look.at_least(1.8, 1.2));
        let has_photos = stake.offers.iter().any(|offer| offer.photo.is_some());
        let share = match stake.offers.len() {
            0 => 0.0,
            1 | 2 if !has_photos => share * 0.6,
            1 | 2 => share,
            _ => share.max(0.42),
        };
        let shares = (0..15u8).map(|more| share + 0.04 * f32::from(more));
        let mut ways = shares.flat_map(|share| divide(design.format, inside, share));
        let mut panel = |(grid, offers): (Grid, Area)| {
            let room = match grid.number_size() < LEGIBLE {
                true => Room::TooLittle,
                false => Room::of(&stake.offers, offers, look, setter),
            };
            Self { index, grid, border, heading, offers, room, runs_in: look.runs_in }
        };
        let mut best = panel(ways.next().expect("every share can be divided"));
        while best.room != Room::All
            && let Some(way) = ways.find(|(grid, _)| grid.number_size() >= LEGIBLE)
        {
            let other = panel(way);
            best = if other.merit() > best.merit() { other } else { best };
        }
        best
    }

    /// Takes the division of another of its size, unless its prizes would lose by it.
    fn follow(&mut self, model: &Self, design: &Design, look: Look, setter: &mut Setter) {
        let (x, y) = (self.border.x - model.border.x, self.border.y - model.border.y);
        let moved = |area: Area| Area { x: area.x + x, y: area.y + y, ..area };
        let (offers, look) = (moved(model.offers), Look { runs_in: self.runs_in, ..look });
        let room = Room::of(&design.grids[self.index].offers, offers, look, setter);
        if room >= self.room && model.heading.height + SLACK >= self.heading.height {
            let grid = Grid::fitted(design.format, moved(model.grid.bounds()));
            *self = Self { grid, heading: moved(model.heading), offers, room, ..*self };
        }
    }

    /// A photo is worth a fifth of the numbers' size, and the prizes' names are worth any.
    fn merit(&self) -> f32 {
        match self.room {
            Room::All => self.grid.number_size(),
            Room::Words => self.grid.number_size() * 0.8,
            Room::Narrow => self.grid.number_size() * 0.7,
            Room::TooLittle => self.grid.number_size() - A4.height,
        }
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas, design: &Design, look: Look) {
        let ((ground, ink), radius, stake) =
            (look.heading(), 2.2 * look.scale, &design.grids[self.index]);
        let (heading, edge) = (self.heading, if look.is_thrifty { ink } else { look.colour });
        match ground {
            Some(ground) => {
                canvas.clipped(self.border, radius, |canvas| canvas.fill(heading, 0.0, ground));
            }
            None => canvas.rule(heading, heading.bottom(), Ink::RULE, 0.2),
        }
        canvas.outline(self.border, radius, edge, 0.5 * look.scale.sqrt());
        let pen = Pen::display((heading.height * 0.66).min(5.6)).centred().inked(ink);
        Text::of(&stake.heading, pen)
            .draw(canvas, heading.centred(heading.width - 3.0, heading.height - 0.4));
        offers::draw(canvas, &stake.offers, self.offers, Look { runs_in: self.runs_in, ..look });
    }
}

impl Room {
    fn of(offers: &[Offer], area: Area, look: Look, setter: &mut Setter) -> Self {
        let mut lacks_photo = false;
        let draw = |canvas: &mut Canvas| lacks_photo = offers::draw(canvas, offers, area, look);
        let fits = Canvas::would_fit(setter, draw);
        match (fits, lacks_photo) {
            (false, _) => Self::TooLittle,
            _ if offers::narrowest(offers, setter) > area.width => Self::Narrow,
            (true, true) => Self::Words,
            (true, false) => Self::All,
        }
    }
}

/// The grid with that share for its prizes, beside it and above it. What costs the numbers less
/// comes first.
fn divide(format: Format, inside: Area, share: f32) -> [(Grid, Area); 2] {
    if share == 0.0 {
        return [(Grid::fitted(format, inside), Area::default()); 2];
    }
    let (ratio, mut left, mut above) = (Grid::ratio(format), inside, inside);
    let beside =
        left.take_right((inside.width * (1.0 - share * 1.2)).min(inside.height * ratio * 1.2));
    let below = above.take_bottom((inside.height * (1.0 - share)).min(inside.width / ratio));
    left.take_right(1.5);
    above.take_bottom(1.5);
    let mut ways =
        [(below, above), (beside, left)].map(|(room, offers)| (Grid::fitted(format, room), offers));
    let merit = |(grid, offers): &(Grid, Area)| {
        grid.number_size().min(AMPLE) + offers.width.min(offers.height) / 40.0
    };
    ways.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    ways
}
