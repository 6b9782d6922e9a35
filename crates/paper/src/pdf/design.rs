//! What there is to print: what all the sheets of a series share, and what each has of its own.

use model::{Picture, PixCode, Spot, Style};
use quermesse_bingo::{Ball, Format, Name, Serial};

use super::{canvas::Canvas, pattern::Drawn};

/// A code as wide as any real one.
pub(super) const WIDEST_CODE: &str = "WWWWWW";

pub struct Design {
    pub style: Style,
    pub title: String,
    /// The date, the series and any warning, for a plain card.
    pub subtitle: String,
    pub colour: [u8; 3],
    pub format: Format,
    /// In a bingo of words, what stands for each number, from 1.
    pub cells: Vec<(String, Option<Picture>)>,
    /// For each grid of a sheet, what it plays for.
    pub grids: Vec<Stake>,
    pub logo: Option<Picture>,
    /// Without one, a plain card only has a line for a name.
    pub has_a_stub: bool,
    pub has_bar_codes: bool,
    /// Where each sheet carries its link: one that takes as much room as any.
    pub longest_link: Option<String>,
    pub poster: Poster,
    pub artwork: Option<Artwork>,
}

pub struct Stake {
    /// All of it in words, for a plain card. A prize with drawings is a passage of its own.
    pub caption: Vec<(String, Vec<Drawn>)>,
    /// The name of the grid's round, or of its rounds.
    pub heading: String,
    /// The prizes, in the order in which they are played.
    pub offers: Vec<Offer>,
    /// Whether the evening ends on it.
    pub is_last: bool,
}

pub struct Offer {
    /// The pattern, and the round where a grid plays several.
    pub terms: String,
    /// What the terms can only call a drawing.
    pub drawn: Vec<Drawn>,
    pub name: String,
    pub donor: Option<String>,
    pub jackpot: Option<String>,
    pub photo: Option<Picture>,
}

impl Design {
    /// Takes the donors off the prizes, and returns whether there were any.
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
pub struct Poster {
    pub when: String,
    pub place: String,
    /// The series, and any warning.
    pub marks: String,
    /// A card's, and a bundle's.
    pub price: Option<(String, String)>,
    pub sponsors: Vec<(String, Option<Picture>)>,
    /// The paragraphs at the foot.
    pub small_print: Vec<String>,
    pub pix: Option<PixCode>,
}

pub struct Artwork {
    pub picture: Picture,
    pub grids: Vec<Spot>,
    pub serials: Vec<Spot>,
}

pub struct Ticket<'a> {
    pub serial: Serial,
    pub code: String,
    pub bar_code: String,
    pub link: Option<String>,
    pub holder: Option<&'a Name>,
    pub seller: Option<&'a Name>,
    pub grids: &'a [Vec<Ball>],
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
