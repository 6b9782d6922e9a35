//! The sheet as a poster: a banner, a panel for each grid, the sponsors, the small print, a stub.

mod banner;
mod foot;
mod offers;
mod panels;

use std::ops::Range;

use model::Style;

use self::{banner::Banner, foot::Foot, panels::Panel};
use super::{
    area::{A4, Area},
    canvas::Canvas,
    design::{Design, Layout, Ticket},
    imposition::BLEED,
    pen::Ink,
    text::Setter,
};

/// How a poster of some size and style is drawn.
#[derive(Clone, Copy)]
struct Look {
    /// 1 on a whole page.
    scale: f32,
    colour: Ink,
    /// Whether it has no solid ground, to save ink.
    is_thrifty: bool,
    /// A prize is one paragraph, and its name has no line of its own.
    runs_in: bool,
}

impl Look {
    /// A length on a whole page, and the least that it shrinks to on a smaller sheet.
    fn at_least(self, whole: f32, least: f32) -> f32 {
        (whole * self.scale).max(least)
    }

    /// The ground of a heading, if it has one, and the ink of its words.
    fn heading(self) -> (Option<Ink>, Ink) {
        if self.is_thrifty {
            (None, self.colour.strong())
        } else {
            (Some(self.colour), self.colour.contrast())
        }
    }
}

pub(super) struct PosterLayout {
    look: Look,
    banner: Banner,
    panels: Vec<Panel>,
    foot: Foot,
}

impl PosterLayout {
    pub(super) fn new(
        design: &Design,
        shown: Range<usize>,
        sheet: Area,
        setter: &mut Setter,
    ) -> Self {
        let look = Look {
            scale: (sheet.width * sheet.height / (A4.width * A4.height)).sqrt(),
            colour: Ink(design.colour),
            is_thrifty: design.style == Style::Thrifty || Ink(design.colour) == Ink::WHITE,
            runs_in: false,
        };
        let (mut rest, margin) = (sheet, look.at_least(7.0, 4.0));
        let stub = Foot::cut_stub(&mut rest, design, look, setter);
        let right_bleed = if stub.y > 0.0 { BLEED } else { 0.0 };
        let banner = Banner::new(&mut rest, design, look, margin, right_bleed);
        let mut body = rest.centred(rest.width - 2.0 * margin, rest.height);
        body.take_top(2.5 * look.scale);
        body.take_bottom(if stub.y > 0.0 { 1.5 } else { margin });
        let foot = Foot::new(&mut body, stub, design, look, setter);
        Self { look, banner, panels: panels::arrange(design, shown, body, look, setter), foot }
    }
}

impl Layout for PosterLayout {
    fn number_size(&self) -> f32 {
        panels::number_size(&self.panels)
    }

    fn draw_ground(&self, canvas: &mut Canvas, design: &Design) {
        self.banner.draw_ground(canvas, design, self.look);
        self.panels.iter().for_each(|panel| panel.draw_ground(canvas, design, self.look));
        self.foot.draw_ground(canvas, design, self.look);
    }

    fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket) {
        self.banner.draw(canvas, ticket);
        for panel in &self.panels {
            panel.grid.draw_numbers(canvas, &ticket.grids[panel.index], design);
        }
        self.foot.draw(canvas, design, ticket, self.look);
    }

    fn draw_frame(&self, canvas: &mut Canvas, _: &Design) {
        let colour =
            if self.look.is_thrifty { self.look.colour.lighter() } else { self.look.colour };
        self.panels.iter().for_each(|panel| panel.grid.draw_frame(canvas, colour));
    }
}
