//! What there is to print: what all the sheets of a series share, and what each has of its own.

use quermesse_bingo::{Ball, Format, Name, Serial};

use super::{canvas::Canvas, pattern::Drawn};
use crate::model::{Picture, Spot, Style};

/// As wide as any real code.
pub(super) const WIDEST_CODE: &str = "WWWWWW";

pub(crate) struct Design {
    pub(crate) style: Style,
    pub(crate) title: String,
    /// The date, the series and any warning, for a plain card.
    pub(crate) subtitle: String,
    pub(crate) colour: [u8; 3],
    pub(crate) format: Format,
    /// In a bingo of words, what stands for each number, from 1.
    pub(crate) cells: Vec<(String, Option<Picture>)>,
    /// For each grid of a sheet, what it plays for.
    pub(crate) grids: Vec<Stake>,
    pub(crate) logo: Option<Picture>,
    pub(crate) has_bar_codes: bool,
    pub(crate) poster: Poster,
    pub(crate) artwork: Option<Artwork>,
}

pub(crate) struct Stake {
    /// All of it in words, for a plain card. A prize with drawings is a passage of its own.
    pub(crate) caption: Vec<(String, Vec<Drawn>)>,
    /// Its round, or its rounds.
    pub(crate) heading: String,
    /// In the order in which they are played.
    pub(crate) offers: Vec<Offer>,
    /// Whether the evening ends on it.
    pub(crate) is_last: bool,
}

pub(crate) struct Offer {
    /// The pattern, and the round where a grid plays several.
    pub(crate) terms: String,
    /// What the terms can only call a drawing.
    pub(crate) drawn: Vec<Drawn>,
    pub(crate) name: String,
    pub(crate) donor: Option<String>,
    pub(crate) jackpot: Option<String>,
    pub(crate) photo: Option<Picture>,
}

impl Design {
    /// Says whether there were any.
    pub(super) fn drop_donors(&mut self) -> bool {
        let offers = self.grids.iter_mut().flat_map(|stake| &mut stake.offers);
        offers.filter_map(|offer| offer.donor.take()).count() > 0
    }
}

impl Offer {
    pub(super) fn notes(&self) -> impl Iterator<Item = &String> {
        self.donor.iter().chain(&self.jackpot)
    }
}

/// What only a poster shows.
pub(crate) struct Poster {
    pub(crate) when: String,
    pub(crate) place: String,
    /// The series, and any warning.
    pub(crate) marks: String,
    /// A card's, and a bundle's.
    pub(crate) price: Option<(String, String)>,
    pub(crate) sponsors: Vec<(String, Option<Picture>)>,
    pub(crate) rules: String,
    pub(crate) authorisation: Option<String>,
}

pub(crate) struct Artwork {
    pub(crate) picture: Picture,
    pub(crate) grids: Vec<Spot>,
    pub(crate) serials: Vec<Spot>,
}

pub(crate) struct Ticket<'a> {
    pub(crate) serial: Serial,
    pub(crate) code: String,
    pub(crate) bar_code: String,
    pub(crate) holder: Option<&'a Name>,
    pub(crate) seller: Option<&'a Name>,
    pub(crate) grids: &'a [Vec<Ball>],
}

impl Ticket<'_> {
    pub(super) fn number(&self) -> String {
        format!("Nº {:04}", self.serial)
    }
}

/// Where everything goes on one piece of paper whose corner is at the origin.
pub(super) trait Layout {
    /// The em of its smallest numbers, in millimetres.
    fn number_size(&self) -> f32;

    /// What every sheet has under its own marks. It may run past the edges, into the bleed.
    fn draw_ground(&self, _: &mut Canvas, _: &Design) {}

    fn draw(&self, canvas: &mut Canvas, design: &Design, ticket: &Ticket);

    /// What every sheet has over its own marks.
    fn draw_frame(&self, canvas: &mut Canvas, design: &Design);
}
