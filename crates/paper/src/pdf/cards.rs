//! Sheets on pages: how many go on each, in which layout, and in what order.

use std::{rc::Rc, str::FromStr};

use model::{PictureId, Style};
use quermesse_bingo::{Ball, FormatKind, Serial};

use super::{
    Design, Error, Pdf, SheetPreview, Ticket,
    area::{A4, Area},
    artwork::OnArtwork,
    canvas::Canvas,
    design::{Layout, WIDEST_CODE},
    drawing::Drawing,
    font::OtherFonts,
    grid::LEGIBLE,
    imposition::Imposition,
    link,
    loss::Loss,
    poster::PosterLayout,
    svg,
    text::{SMALLEST, Setter},
    ticket::Plain,
    writer::Writer,
};

/// The width that plain cards share.
const PLAIN_WIDTH: f32 = 194.0;
/// A sheet with more grids than this goes on in further tickets.
const GRIDS_A_TICKET: usize = 12;
const GRIDS_A_POSTER: usize = 9;
/// The em of the smallest numbers that the program chooses by itself, in millimetres.
const COMFORTABLE: f32 = 6.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PerPage(usize);

#[derive(Debug, Clone, Copy, Default)]
pub struct Press {
    /// Sheets on a page. By default, the most that keeps the numbers large.
    pub per_page: Option<PerPage>,
    /// Whether to print with bleed and crop marks, on a larger page.
    pub has_bleed: bool,
}

impl PerPage {
    pub const ONE: Self = Self(1);
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.trim().parse().ok().filter(|count| [1, 2, 4, 6].contains(count));
        count.map(Self).ok_or("Cabem 1, 2, 4 ou 6 cartelas por página.")
    }
}

/// One way to print a design.
struct Plan {
    imposition: Imposition,
    /// The layout of each ticket of a sheet.
    parts: Vec<Part>,
    /// A text of the design's that it has no room for.
    misfit: Option<String>,
}

impl Plan {
    /// Plans `count` to a page, and leaves the setter ready to print that.
    fn new(design: &Design, count: usize, has_bleed: bool, setter: &mut Setter) -> Self {
        let (sheet, arrangement) = cut(design, count);
        let imposition = Imposition { sheet, arrangement, has_bleed };
        setter.smallest = SMALLEST / imposition.scale();
        setter.losses.clear();
        let grids = design.grids.len();
        let parts = |most: usize| {
            let each = grids.div_ceil(grids.div_ceil(most));
            (0..grids).step_by(each).map(move |first| first..grids.min(first + each))
        };
        let layouts: Vec<Box<dyn Layout>> = match (&design.artwork, design.style) {
            (Some(artwork), _) => vec![Box::new(OnArtwork::new(design, artwork, sheet, setter))],
            (_, Style::Plain) => parts(GRIDS_A_TICKET)
                .map(|shown| Box::new(Plain::new(design, shown, sheet, setter)) as _)
                .collect(),
            _ => parts(GRIDS_A_POSTER)
                .map(|shown| Box::new(PosterLayout::new(design, shown, sheet, setter)) as _)
                .collect(),
        };
        let parts = layouts.into_iter().map(|layout| Part::new(layout, design, setter)).collect();
        Self { imposition, parts, misfit: setter.misfit.take() }
    }

    fn number_size(&self) -> f32 {
        self.parts.iter().map(|part| part.layout.number_size()).fold(f32::MAX, f32::min)
    }

    fn chosen(design: &Design, press: Press, setter: &mut Setter) -> Self {
        let mut plan = |count| Self::new(design, count, press.has_bleed, setter);
        let candidates = match design.style {
            _ if press.per_page.is_some() => Vec::new(),
            _ if needs_wide_cells(design) => vec![2],
            Style::Plain if !design.cells.is_empty() => vec![4, 2],
            // A flat grid is no larger on a quarter of a page than on a sixth.
            Style::Plain
                if design.format.kind() == FormatKind::Ninety
                    || plan(6).number_size() > plan(4).number_size() * 0.9 =>
            {
                vec![6, 2]
            }
            Style::Thrifty if design.grids.iter().any(|stake| stake.offers.len() > 3) => vec![2],
            Style::Plain | Style::Thrifty => vec![4, 2],
            Style::Poster if design.grids.len() == 1 => vec![2],
            Style::Poster | Style::Spotlight | Style::Artwork => Vec::new(),
        };
        let is_good = |plan: &Self| plan.number_size() >= COMFORTABLE && plan.misfit.is_none();
        let usual = candidates.into_iter().map(&mut plan).find(is_good);
        usual.unwrap_or_else(|| plan(press.per_page.map_or(1, |PerPage(count)| count)))
    }

    fn is_printable(&self, design: &Design) -> bool {
        self.misfit.is_none() && !self.has_small_numbers(design)
    }

    /// A plain card alone on its page can be made no larger.
    fn has_small_numbers(&self, design: &Design) -> bool {
        self.number_size() < LEGIBLE && (self.imposition.count(), design.style) != (1, Style::Plain)
    }

    /// Of one that is not printable. If no fewer sheets on a page would do, that of a single one.
    fn refusal(self, design: &Design, setter: &mut Setter) -> Error {
        let (count, has_bleed) = (self.imposition.count(), self.imposition.has_bleed);
        let mut single = None;
        for fewer in [4, 2, 1].into_iter().filter(|&fewer| fewer < count) {
            let other = Self::new(design, fewer, has_bleed, setter);
            if other.is_printable(design) {
                let verb = if fewer == 1 { "cabe" } else { "cabem" };
                let way_out = format!("ponha menos cartelas por página: {verb} {fewer}");
                return match (self.has_small_numbers(design), self.misfit) {
                    (false, Some(text)) => {
                        Error::Misfit(text, format!("encurte o texto, ou {way_out}"))
                    }
                    _ => Error::TooSmall(way_out),
                };
            }
            single = Some(other);
        }
        let single = single.unwrap_or(self);
        match (single.has_small_numbers(design), single.misfit, design.style) {
            (false, Some(text), style) => misfit(text, style),
            (.., Style::Artwork) => Error::SpotTooSmall,
            _ => Error::Crowded,
        }
    }
}

fn misfit(text: String, style: Style) -> Error {
    let way_out = match style {
        Style::Artwork => "encurte o texto, ou aumente o lugar dele na arte",
        Style::Plain => "encurte o texto, ou use menos grades por folha",
        _ => "encurte o texto, ou use o modelo simples",
    };
    Error::Misfit(text, way_out.into())
}

/// Whether a row of its longest word would be hard to read on a quarter of a page.
fn needs_wide_cells(design: &Design) -> bool {
    const LETTERS_A_ROW: usize = 45;
    let words = design.cells.iter().flat_map(|(words, _)| words.split(' '));
    let longest = words.map(|word| word.chars().count()).max().unwrap_or(0);
    design.style == Style::Plain
        && longest * design.format.grid().map_or(0, |grid| grid.columns()) > LETTERS_A_ROW
}

/// The size of one of `count` sheets on a page, and their columns and rows.
fn cut(design: &Design, count: usize) -> (Area, (usize, usize)) {
    // Plain cards of 90 balls are wide, and go one under another as a strip.
    let is_strip = design.style == Style::Plain
        && design.format.kind() == FormatKind::Ninety
        && design.grids.len() == 1;
    let (columns, rows) = if count <= 2 || is_strip { (1, count) } else { (2, count / 2) };
    let page = match design.style {
        Style::Plain => Area { width: PLAIN_WIDTH, ..A4.reachable() },
        _ => A4,
    };
    let Area { width, height, .. } = page.part((columns, rows), 0);
    let (slot, arrangement) = (Area::sized(width, height), (columns, rows));
    let Some(artwork) = &design.artwork else { return (slot, arrangement) };
    // Artwork keeps its shape, on a page that is turned if that leaves it larger.
    let [upright, turned] = [slot, slot.turned()].map(|slot| slot.fitted(artwork.picture.ratio()));
    let (best, arrangement) = if turned.width > upright.width {
        (turned, (rows, columns))
    } else {
        (upright, arrangement)
    };
    (Area::sized(best.width, best.height), arrangement)
}

/// A layout, with what all its tickets have under and over their own marks.
struct Part {
    layout: Box<dyn Layout>,
    ground: Rc<Drawing>,
    frame: Rc<Drawing>,
}

impl Part {
    /// It also tries made-up tickets, with every word of a lesson, to see that they fit.
    fn new(layout: Box<dyn Layout>, design: &Design, setter: &mut Setter) -> Self {
        let ground = Canvas::record(setter, |canvas| layout.draw_ground(canvas, design)).into();
        let frame = Canvas::record(setter, |canvas| layout.draw_frame(canvas, design)).into();
        let (balls, count) = (Vec::from_iter(design.format.range().balls()), design.format.count());
        for first in (0..design.cells.len().max(1)).step_by(count) {
            let numbers: Vec<Ball> =
                balls.iter().copied().cycle().skip(first).take(count).collect();
            let ticket = Ticket {
                serial: Serial::try_from(0).expect("serials start at 0"),
                code: WIDEST_CODE.into(),
                bar_code: "00".into(),
                link: None,
                holder: None,
                seller: None,
                grids: &vec![numbers; design.grids.len()],
            };
            Canvas::record(setter, |canvas| layout.draw(canvas, design, &ticket));
        }
        Self { layout, ground, frame }
    }
}

pub struct Printer {
    design: Design,
    writer: Writer,
    imposition: Imposition,
    parts: Vec<Part>,
}

impl Printer {
    /// Any multiple of this many sheets fills its pages.
    pub const WHOLE_PAGES: usize = 12;

    pub fn new(mut design: Design, press: Press, others: OtherFonts) -> Result<Self, Error> {
        link::require_printable(&design)?;
        let mut writer = Writer::new(others);
        let setter = &mut writer.setter;
        let mut plan = Plan::chosen(&design, press, setter);
        if !plan.is_printable(&design) && design.drop_donors() {
            plan = Plan::chosen(&design, press, setter);
            setter.losses.insert(Loss::Donors);
        }
        if !plan.is_printable(&design) {
            return Err(plan.refusal(&design, setter));
        }
        let Plan { imposition, parts, .. } = plan;
        Ok(Self { design, writer, imposition, parts })
    }

    /// For boxes that are being placed. Those already stored print with what they have room for.
    pub fn require_room_by_the_serial(&self) -> Result<(), Error> {
        let is_whole =
            [Loss::Code, Loss::Marks].iter().all(|loss| !self.writer.setter.losses.contains(loss));
        if is_whole { Ok(()) } else { Err(Error::SerialTooSmall) }
    }

    pub fn per_page(&self) -> usize {
        self.imposition.count()
    }

    /// Starts on a new page. With one stack, sheets follow each other across the page. With one
    /// for each place on it, each stack's sheets come one under another.
    pub fn print(&mut self, stacks: &[Vec<Ticket>]) -> Result<(), Error> {
        for page in pages(stacks, &self.parts, self.imposition.count()) {
            let draw =
                |canvas: &mut Canvas| draw_page(canvas, &self.design, self.imposition, &page);
            self.writer.add_page_of(self.imposition.paper(), draw);
        }
        self.require_room()
    }

    /// The first page that [`Self::print`] would make.
    pub fn preview(
        mut self,
        stacks: &[Vec<Ticket>],
        address: &dyn Fn(PictureId) -> String,
    ) -> Result<SheetPreview, Error> {
        let page = pages(stacks, &self.parts, self.imposition.count()).swap_remove(0);
        let draw = |canvas: &mut Canvas| draw_page(canvas, &self.design, self.imposition, &page);
        let marks = Canvas::record(&mut self.writer.setter, draw);
        self.require_room()?;
        let fonts = &mut self.writer.setter.fonts;
        let svg = svg::render(self.imposition.paper(), &marks, fonts, address);
        Ok(SheetPreview { svg, warning: self.writer.setter.warning() })
    }

    /// Refuses if some ticket's own text, such as a name, has not fitted.
    fn require_room(&self) -> Result<(), Error> {
        let text = self.writer.setter.misfit.clone();
        text.map_or(Ok(()), |text| Err(misfit(text, self.design.style)))
    }

    pub fn finish(self) -> Result<Pdf, Error> {
        self.writer.finish(&self.design.title)
    }
}

type Page<'a> = Vec<(&'a Ticket<'a>, &'a Part)>;

/// Deals the stacks' tickets into pages. No stack may be longer than the one before it.
fn pages<'a>(stacks: &'a [Vec<Ticket<'a>>], parts: &'a [Part], per_page: usize) -> Vec<Page<'a>> {
    let tickets = |stack: &'a Vec<Ticket<'a>>| -> Page<'a> {
        stack.iter().flat_map(|sheet| parts.iter().map(move |part| (sheet, part))).collect()
    };
    match &Vec::from_iter(stacks.iter().map(tickets))[..] {
        [only] => only.chunks(per_page).map(<[_]>::to_vec).collect(),
        all => (0..all[0].len())
            .map(|page| all.iter().filter_map(|stack| stack.get(page).copied()).collect())
            .collect(),
    }
}

fn draw_page(canvas: &mut Canvas, design: &Design, imposition: Imposition, page: &Page) {
    for (index, (ticket, part)) in page.iter().enumerate() {
        imposition.place(canvas, index, |canvas| {
            canvas.stamp(&part.ground);
            part.layout.draw(canvas, design, ticket);
            canvas.stamp(&part.frame);
        });
    }
    if imposition.count() > 1 || imposition.has_bleed || design.style == Style::Plain {
        imposition.draw_marks(canvas);
    }
}
