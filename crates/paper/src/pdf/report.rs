//! Documents as a PDF, flowing down A4 pages.

use quermesse_bingo::Ball;

use super::{
    Error, Pdf,
    area::{A4, Area, UNREACHABLE_FOOT},
    canvas::Canvas,
    font::OtherFonts,
    pen::{Ink, Pen},
    pix::PixBlock,
    text::{self, Setter, Text},
    writer::Writer,
};
use crate::document::{Block, Document, Figure, Heading, PrizeResult, Row, Section, TextTable};

const MARGIN: f32 = 16.0;
const WIDTH: f32 = A4.width - 2.0 * MARGIN;
const BODY: Area =
    Area { x: MARGIN, y: MARGIN, width: WIDTH, height: A4.height - MARGIN - UNREACHABLE_FOOT };
const PAGE_NUMBER: f32 = 25.0;
const BALLS_A_LINE: usize = 20;
const SIGNATURES: f32 = 26.0;
/// Signatures alone on a page could be put after any other.
const LINES_WITH_SIGNATURES: usize = 4;

const CODES: &str =
    "Onde há U+ entre colchetes, vai o código de um caractere que não havia como imprimir.";

const HIGHLIGHT: Ink = Ink([0xff, 0xe9, 0xad]);

/// The space between a cell's text and its sides, in millimetres.
const PADDING: f32 = 1.0;
/// Keeps a column of text off the figures at its left.
const INDENT: f32 = 4.0;

const PRIZE_COLUMNS: [Column; 2] = [
    Column { width: WIDTH * 0.36, indent: 0.0, align: 0.0 },
    Column { width: WIDTH * 0.64, indent: 0.0, align: 0.0 },
];

#[derive(Clone, Copy)]
struct Column {
    width: f32,
    /// The part of the width that stays blank, at the left.
    indent: f32,
    align: f32,
}

type Drawing = Box<dyn FnOnce(&mut Canvas, Area)>;

/// Fills a page strip by strip.
struct Flow {
    writer: Writer,
    footer: (Text, Area),
    /// All that a page has for strips, and what is left of it.
    body: Area,
    room: Area,
    strips: Vec<(Area, Drawing)>,
    /// Among those.
    last_heading: usize,
    /// The annexes met so far, which wait for the end of their document.
    annexes: Vec<Section>,
}

/// Each document starts a page. Every page has the first one's title at its foot.
pub fn documents(all: Vec<Document>, others: OtherFonts) -> Result<Pdf, Error> {
    let title = all.first().map(|first| first.title.clone()).unwrap_or_default();
    let mut flow = Flow::new(&title, others);
    for Document { title, subtitle, blocks } in all {
        flow.end_page();
        flow.paragraph(&title, Pen::display(9.0).inked(Ink::RED), 0.0);
        flow.block(Block::Text(subtitle));
        blocks.into_iter().for_each(|block| flow.block(block));
        for annex in std::mem::take(&mut flow.annexes) {
            let heading = format!("Anexo: {}", annex.heading);
            flow.block(Block::Section(Section { heading, ..annex }));
        }
    }
    if flow.setter().fonts.missing_in_words().is_some() {
        flow.block(Block::Note(CODES.into()));
    }
    flow.end_page();
    flow.writer.finish(&title)
}

impl Flow {
    fn new(title: &str, others: OtherFonts) -> Self {
        let (mut writer, mut body) = (Writer::new(others), BODY);
        let footer = Text::of(title, Pen::text(2.8).inked(Ink::GREY));
        let needed = footer.least_height(&mut writer.setter, WIDTH - PAGE_NUMBER);
        let footer = (footer, body.take_bottom(needed.max(4.0)));
        body.take_bottom(2.0);
        Self {
            writer,
            footer,
            body,
            room: body,
            strips: Vec::new(),
            last_heading: 0,
            annexes: Vec::new(),
        }
    }

    fn setter(&mut self) -> &mut Setter {
        &mut self.writer.setter
    }

    fn block(&mut self, block: Block) {
        match block {
            Block::Section(section) | Block::Annex(section) if section.is_empty() => {}
            Block::Section(Section { heading, blocks }) => {
                self.heading(&heading, Pen::display(6.0).inked(Ink::RED));
                blocks.into_iter().for_each(|block| self.block(block));
            }
            Block::Annex(section) => self.annexes.push(section),
            Block::Subheading(text) => self.heading(&text, Pen::display(4.0)),
            Block::Text(text) => self.paragraph(&text, Pen::text(3.6), 0.8),
            Block::Note(text) => self.paragraph(&text, Pen::text(3.0).inked(Ink::GREY), 0.8),
            Block::Warning(text) => self.paragraph(&text, Pen::display(3.6), 0.8),
            Block::Balls(balls) => {
                balls.chunks(BALLS_A_LINE).for_each(|line| self.balls(line.to_vec()));
            }
            Block::Prizes(prizes) => self.prizes(prizes),
            Block::Table(table) => self.table(&table.to_text()),
            Block::Pix(code) => {
                let pix = PixBlock::new(&code, WIDTH, 1.4, cell_pen(), self.setter());
                self.strip(pix.side.max(pix.height()), move |canvas, area| pix.draw(canvas, area));
            }
            Block::Figures(figures) => self.figures(figures),
            Block::Blanks { headings, rows } => self.blanks(headings, rows),
            Block::Signatures(roles) => self.signatures(roles),
        }
    }

    fn end_page(&mut self) {
        if self.strips.is_empty() {
            return;
        }
        let number = format!("página {}", self.writer.pages() + 1);
        self.writer.add_page(|canvas| {
            self.strips.drain(..).for_each(|(area, draw)| draw(canvas, area));
            let (footer, mut foot) = (&self.footer.0, self.footer.1);
            let pen = Pen { align: 1.0, ..Pen::text(2.8).inked(Ink::GREY) };
            canvas.write(number, foot.take_right(PAGE_NUMBER), pen);
            footer.draw(canvas, foot);
        });
        (self.room, self.last_heading) = (self.body, 0);
    }

    fn strip(&mut self, height: f32, draw: impl FnOnce(&mut Canvas, Area) + 'static) {
        if height > self.room.height {
            self.end_page();
        }
        self.strips.push((self.room.take_top(height), Box::new(draw)));
    }

    fn paragraph(&mut self, text: &str, pen: Pen, space_after: f32) {
        let (lines, pen) = text::flow(self.setter(), text, pen, WIDTH);
        for line in lines {
            self.strip(pen.leading(), move |canvas, area| canvas.place(line, area, pen));
        }
        self.room.take_top(space_after);
    }

    /// Writes a heading, never alone at the foot of a page.
    fn heading(&mut self, text: &str, pen: Pen) {
        if self.room.height < 32.0 {
            self.end_page();
        }
        self.room.take_top(if self.strips.is_empty() { 0.0 } else { pen.size });
        self.last_heading = self.strips.len();
        self.paragraph(text, pen, 1.2);
    }

    fn balls(&mut self, balls: Vec<Ball>) {
        self.strip(WIDTH / BALLS_A_LINE as f32, move |canvas, line| {
            for (index, ball) in balls.iter().enumerate() {
                let circle = line.part((BALLS_A_LINE, 1), index).inset(0.6);
                canvas.outline(circle, circle.width / 2.0, Ink::RED, 0.4);
                canvas.write(ball.to_string(), circle.inset(0.8), Pen::display(4.0).centred());
            }
        });
    }

    fn figures(&mut self, figures: Vec<Figure>) {
        let laid = figures.into_iter().map(|figure| figure.lay_out(self.setter(), WIDTH));
        let mut rest = Vec::from_iter(laid).into_iter().peekable();
        while rest.peek().is_some() {
            let (mut line, mut left) = (Vec::new(), WIDTH);
            while let Some(figure) = rest.next_if(|next| line.is_empty() || next.size.width <= left)
            {
                left -= figure.size.width;
                line.push(figure);
            }
            let height = line.iter().map(|figure| figure.size.height).fold(0.0, f32::max);
            self.strip(height, move |canvas, mut area| {
                line.iter()
                    .for_each(|figure| figure.draw(canvas, area.take_left(figure.size.width)));
            });
        }
    }

    fn prizes(&mut self, prizes: Vec<PrizeResult>) {
        for prize in prizes {
            let mut title = prize.title();
            let winners = prize.winners.into_iter().map(|line| (line, true));
            let remarks = prize.remarks.into_iter().map(|line| (line, false));
            for (line, is_highlighted) in winners.chain(remarks) {
                let row = Row { cells: vec![std::mem::take(&mut title), line], is_highlighted };
                self.row(&PRIZE_COLUMNS, &row, cell_pen());
            }
        }
        self.room.take_top(1.5);
    }

    /// Writes a table, with its headings repeated on each page.
    fn table(&mut self, table: &TextTable) {
        let columns = columns_of(table, self.setter());
        for (index, row) in table.rows.iter().enumerate() {
            if self.room.height < 14.0 {
                self.end_page();
            }
            if index == 0 || self.strips.is_empty() {
                self.headings(&columns, table);
            }
            self.row(&columns, row, cell_pen());
        }
        self.room.take_top(1.5);
    }

    fn blanks(&mut self, headings: &[&'static str], rows: usize) {
        let headings = headings.iter().map(|&text| Heading { text, is_over_figures: false });
        let table = TextTable { headings: headings.collect(), rows: Vec::new() };
        let columns = columns_of(&table, self.setter());
        self.headings(&columns, &table);
        for columns in vec![columns; rows] {
            self.strip(10.0, move |canvas, mut area| {
                for column in columns {
                    canvas.outline(area.take_left(column.width), 0.0, Ink::RULE, 0.15);
                }
            });
        }
    }

    fn headings(&mut self, columns: &[Column], table: &TextTable) {
        let cells = table.headings.iter().map(|heading| heading.text.into()).collect();
        self.row(columns, &Row { cells, is_highlighted: false }, heading_pen());
    }

    /// Line by line, so that a long row may go on in the next page.
    fn row(&mut self, columns: &[Column], row: &Row, pen: Pen) {
        let (cells, is_highlighted) = (&row.cells, row.is_highlighted);
        let pen = if is_highlighted { Pen::display(pen.size) } else { pen };
        let wrapped = |(&Column { width, indent, align }, text): (&Column, &String)| {
            text::flow(self.setter(), text, Pen { align, ..pen }, width - indent - 2.0 * PADDING)
        };
        let cells: Vec<(Vec<String>, Pen)> = columns.iter().zip(cells).map(wrapped).collect();
        let lines = cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0).max(1);
        for line in 0..lines {
            let texts = columns.iter().zip(&cells).map(|(column, (lines, pen))| {
                (*column, lines.get(line).cloned().unwrap_or_default(), *pen)
            });
            let texts = Vec::from_iter(texts);
            self.strip(pen.leading() + 1.0, move |canvas, mut area| {
                if is_highlighted {
                    canvas.fill(area, 0.0, HIGHLIGHT);
                }
                if line + 1 == lines {
                    let y = area.bottom() - 0.1;
                    canvas.rule(area, y, Ink::RULE, 0.15);
                }
                for (Column { width, indent, .. }, text, pen) in texts {
                    area.take_left(indent);
                    canvas.place(text, area.take_left(width - indent).inset(PADDING), pen);
                }
            });
        }
    }

    /// Starts a page with the end of this one: from its last heading, or else its last few lines.
    fn take_the_end_overleaf(&mut self) {
        let is_low = |&start: &usize| {
            self.strips
                .get(start)
                .is_some_and(|(area, _)| area.y > self.body.y + self.body.height / 2.0)
        };
        let few = self.strips.len().saturating_sub(LINES_WITH_SIGNATURES);
        let Some(start) = [self.last_heading, few].into_iter().find(is_low) else { return };
        let moved = self.strips.split_off(start);
        self.end_page();
        let mut bottom = moved[0].0.y;
        for (area, draw) in moved {
            self.room.take_top(area.y - bottom);
            bottom = area.bottom();
            self.strip(area.height, draw);
        }
    }

    fn signatures(&mut self, roles: &'static [&'static str]) {
        if SIGNATURES > self.room.height {
            self.take_the_end_overleaf();
        }
        self.strip(SIGNATURES, move |canvas, mut area| {
            let labels = area.take_bottom(6.0);
            for (index, role) in roles.iter().enumerate() {
                let place = labels.part((roles.len(), 1), index);
                let place = place.centred(place.width - 8.0, place.height);
                canvas.rule(place, place.y, Ink::BLACK, 0.25);
                canvas.write(*role, place, Pen::text(3.2).centred());
            }
        });
    }
}

fn heading_pen() -> Pen {
    Pen::text(2.9).inked(Ink::GREY)
}

fn cell_pen() -> Pen {
    Pen::text(3.4)
}

/// Narrow columns get the width that they need, and wide ones share the rest. What is left over
/// goes mostly to those of text.
fn columns_of(table: &TextTable, setter: &mut Setter) -> Vec<Column> {
    let mut measure = |text: &str, pen: Pen| {
        let text = setter.fonts.printable(text);
        // A cell with fewer letters may be a little wider.
        setter.fonts.width(pen.face, &text) * pen.size * 1.05 + 2.0 * PADDING
    };
    let (mut columns, mut follows_figures) = (Vec::new(), false);
    for (index, &Heading { text, is_over_figures }) in table.headings.iter().enumerate() {
        let longest = String::from_iter(table.longest(index).chars().take(200));
        let highlighted = measure(&longest, Pen::display(cell_pen().size));
        let widest =
            measure(&longest, cell_pen()).max(highlighted).max(measure(text, heading_pen()));
        let indent = if follows_figures && !is_over_figures { INDENT } else { 0.0 };
        columns.push(Column { width: widest + indent, indent, align: f32::from(is_over_figures) });
        follows_figures = is_over_figures;
    }
    let (mut left, mut narrowest_first) = (WIDTH, Vec::from_iter(&mut columns));
    narrowest_first.sort_by(|one, other| one.width.total_cmp(&other.width));
    for (waiting, column) in (1..=narrowest_first.len()).rev().zip(narrowest_first) {
        column.width = column.width.min(left / waiting as f32);
        left -= column.width;
    }
    let weight = |column: &Column| column.width * if column.align > 0.0 { 0.4 } else { 1.0 };
    let spare = left / columns.iter().map(weight).sum::<f32>();
    columns.iter_mut().for_each(|column| column.width += spare * weight(column));
    columns
}
