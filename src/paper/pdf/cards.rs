//! Tickets on A4 pages, with cut marks.

use std::{rc::Rc, str::FromStr};

use quermesse_bingo::FormatKind;

use super::{
    Design, Error, Finished, Ticket,
    area::{A4, Area},
    canvas::Canvas,
    document::Document,
    drawing::Drawing,
    pen::Ink,
    ticket::Layout,
};

/// Home printers cannot reach the edge of the paper.
const MARGIN: f32 = 8.0;
/// A sheet with more grids than this goes on in further tickets.
const GRIDS_A_TICKET: usize = 12;
/// Ems in millimetres: what the program chooses by itself, and what it accepts.
const COMFORTABLE: f32 = 6.5;
const LEGIBLE: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PerPage(usize);

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.trim().parse().ok().filter(|count| [1, 2, 4, 6].contains(count));
        count.map(Self).ok_or("Cabem 1, 2, 4 ou 6 cartelas por página.")
    }
}

impl PerPage {
    /// Columns and rows. Cards of 90 balls are wide, and go one under another as a strip.
    fn arrangement(self, design: &Design) -> (usize, usize) {
        let is_strip = design.format.kind() == FormatKind::Ninety && design.prizes.len() == 1;
        if self.0 <= 2 || is_strip { (1, self.0) } else { (2, self.0 / 2) }
    }

    fn layouts(self, design: &Design) -> Vec<Layout> {
        let Area { width, height, .. } = A4.inset(MARGIN).part(self.arrangement(design), 0);
        let grids = design.prizes.len();
        let at_most = grids.div_ceil(grids.div_ceil(GRIDS_A_TICKET));
        let layout = |first| Layout::new(design, first..grids.min(first + at_most), width, height);
        (0..grids).step_by(at_most).map(layout).collect()
    }

    fn allows(self, design: &Design, size: f32) -> bool {
        self.0 == 1 || self.layouts(design)[0].number_size() >= size
    }

    fn usual(design: &Design) -> Self {
        // A flat grid is no larger on a quarter of a page than on a sixth.
        let size = |count| Self(count).layouts(design)[0].number_size();
        let is_flat = design.format.kind() == FormatKind::Ninety || size(6) > size(4) * 0.9;
        let most = if is_flat { 6 } else { 4 };
        let fits = |choice: &Self| choice.allows(design, COMFORTABLE);
        [most, 2].map(Self).into_iter().find(fits).unwrap_or(Self(1))
    }
}

pub(crate) struct Printer {
    design: Design,
    document: Document,
    arrangement: (usize, usize),
    /// One for each ticket of a sheet, with its frame.
    layouts: Vec<(Layout, Rc<Drawing>)>,
}

impl Printer {
    /// Any multiple of this many sheets fills its pages.
    pub(crate) const WHOLE_PAGES: usize = 12;

    pub(crate) fn new(design: Design, per_page: Option<PerPage>) -> Result<Self, Error> {
        let per_page = per_page.unwrap_or_else(|| PerPage::usual(&design));
        if !per_page.allows(&design, LEGIBLE) {
            return Err(Error::TooSmall);
        }
        let mut document = Document::new()?;

        let with_frame = |layout: Layout| {
            let frame = Rc::new(Canvas::record(&mut document.fonts, |canvas| {
                layout.draw_frame(canvas, &design)
            }));
            (layout, frame)
        };
        let layouts = per_page.layouts(&design).into_iter().map(with_frame).collect();
        Ok(Self { arrangement: per_page.arrangement(&design), design, document, layouts })
    }

    /// Starts on a new page.
    pub(crate) fn print(&mut self, sheets: &[Ticket]) {
        let Self { design, document, arrangement, layouts } = self;
        let tickets = sheets.iter().flat_map(|sheet| layouts.iter().map(move |part| (sheet, part)));
        for page in tickets.collect::<Vec<_>>().chunks(arrangement.0 * arrangement.1) {
            document.add_page(|canvas| {
                draw_cut_marks(canvas, *arrangement);
                for (index, (ticket, (layout, frame))) in page.iter().enumerate() {
                    canvas.within(A4.inset(MARGIN).part(*arrangement, index), 1.0, |canvas| {
                        layout.draw(canvas, design, ticket);
                        canvas.stamp(frame);
                    });
                }
            });
        }
    }

    pub(crate) fn finish(self) -> Result<Finished, Error> {
        self.document.finish(&self.design.title)
    }
}

/// Short strokes at the margins, and a cross wherever two cuts meet.
fn draw_cut_marks(canvas: &mut Canvas, (columns, rows): (usize, usize)) {
    let sheet = A4.inset(MARGIN);
    for (column, row) in (0..=columns).flat_map(|column| (0..=rows).map(move |row| (column, row))) {
        let x = sheet.x + sheet.width * column as f32 / columns as f32;
        let y = sheet.y + sheet.height * row as f32 / rows as f32;
        canvas.line((x - 2.0, y), (x + 2.0, y), Ink::BLACK, 0.15);
        canvas.line((x, y - 2.0), (x, y + 2.0), Ink::BLACK, 0.15);
    }
}
