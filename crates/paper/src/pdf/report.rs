//! A document that flows down A4 pages: headings, text, balls, tables and signatures.

use quermesse_bingo::Ball;

use super::{
    Error, Pdf,
    area::{A4, Area, UNREACHABLE_FOOT},
    canvas::Canvas,
    figure::Figure,
    font::OtherFonts,
    pen::{Ink, Pen},
    text::{self, Setter, Text},
    writer::Writer,
};

const MARGIN: f32 = 16.0;
const WIDTH: f32 = A4.width - 2.0 * MARGIN;
const BODY: Area =
    Area { x: MARGIN, y: MARGIN, width: WIDTH, height: A4.height - MARGIN - UNREACHABLE_FOOT };
const PAGE_NUMBER: f32 = 25.0;
const BALLS_A_LINE: usize = 20;

const CODES: &str =
    "Onde há U+ entre colchetes, vai o código de um caractere que não havia como imprimir.";

const HIGHLIGHT: Ink = Ink([0xff, 0xe9, 0xad]);

pub enum Block {
    Title(String),
    Heading(String),
    Subheading(String),
    Text(String),
    Note(String),
    Balls(Vec<Ball>),
    /// Each row with whether it is highlighted.
    Table(&'static [Column], Vec<(Vec<String>, bool)>),
    Signatures(&'static [&'static str]),
    /// Side by side, in as many lines as they need.
    Figures(Vec<Figure>),
    /// So many rows to fill in by hand.
    Blanks(&'static [Column], usize),
    NewPage,
}

/// A heading, and a share of the width in percent. A heading that starts with `>` is over figures.
pub struct Column(pub &'static str, pub u8);

type Drawing = Box<dyn FnOnce(&mut Canvas, Area)>;

/// Fills a page strip by strip.
struct Flow {
    writer: Writer,
    footer: (Text, Area),
    /// All that a page has for strips, and what is left of it.
    body: Area,
    room: Area,
    strips: Vec<(Area, Drawing)>,
}

pub fn report(title: &str, blocks: Vec<Block>, others: OtherFonts) -> Result<Pdf, Error> {
    let mut flow = Flow::new(title, others);
    for block in blocks {
        match block {
            Block::Title(text) => flow.paragraph(&text, Pen::display(9.0).inked(Ink::RED), 0.0),
            Block::Heading(text) => flow.heading(&text, Pen::display(6.0).inked(Ink::RED)),
            Block::Subheading(text) => flow.heading(&text, Pen::display(4.0)),
            Block::Text(text) => flow.paragraph(&text, Pen::text(3.6), 0.8),
            Block::Note(text) => flow.paragraph(&text, Pen::text(3.0).inked(Ink::GREY), 0.8),
            Block::Balls(balls) => {
                balls.chunks(BALLS_A_LINE).for_each(|line| flow.balls(line.to_vec()));
            }
            Block::Table(columns, rows) => flow.table(columns, rows),
            Block::Signatures(roles) => flow.signatures(roles),
            Block::Blanks(columns, rows) => flow.blanks(columns, rows),
            Block::NewPage => flow.end_page(),
            Block::Figures(figures) => flow.figures(figures),
        }
    }
    if flow.setter().fonts.missing_in_words().is_some() {
        flow.paragraph(CODES, Pen::text(3.0).inked(Ink::GREY), 0.0);
    }
    flow.end_page();
    flow.writer.finish(title)
}

impl Flow {
    fn new(title: &str, others: OtherFonts) -> Self {
        let (mut writer, mut body) = (Writer::new(others), BODY);
        let footer = Text::of(title, Pen::text(2.8).inked(Ink::GREY));
        let needed = footer.least_height(&mut writer.setter, WIDTH - PAGE_NUMBER);
        let footer = (footer, body.take_bottom(needed.max(4.0)));
        body.take_bottom(2.0);
        Self { writer, footer, body, room: body, strips: Vec::new() }
    }

    fn setter(&mut self) -> &mut Setter {
        &mut self.writer.setter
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
        self.room = self.body;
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

    /// Never alone at the foot of a page.
    fn heading(&mut self, text: &str, pen: Pen) {
        if self.room.height < 32.0 {
            self.end_page();
        }
        self.room.take_top(if self.strips.is_empty() { 0.0 } else { pen.size });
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

    fn table(&mut self, columns: &'static [Column], rows: Vec<(Vec<String>, bool)>) {
        let headings: Vec<String> =
            columns.iter().map(|column| column.0.trim_start_matches('>').to_owned()).collect();
        for (index, (cells, is_highlighted)) in rows.into_iter().enumerate() {
            if self.room.height < 14.0 {
                self.end_page();
            }
            if index == 0 || self.strips.is_empty() {
                self.table_row(columns, &headings, Pen::text(2.9).inked(Ink::GREY), false);
            }
            self.table_row(columns, &cells, Pen::text(3.4), is_highlighted);
        }
        self.room.take_top(1.5);
    }

    fn blanks(&mut self, columns: &'static [Column], rows: usize) {
        let headings: Vec<String> = columns.iter().map(|column| column.0.to_owned()).collect();
        self.table_row(columns, &headings, Pen::text(2.9).inked(Ink::GREY), false);
        for _ in 0..rows {
            self.strip(10.0, move |canvas, mut area| {
                for column in columns {
                    canvas.outline(
                        area.take_left(WIDTH * f32::from(column.1) / 100.0),
                        0.0,
                        Ink::RULE,
                        0.15,
                    );
                }
            });
        }
    }

    /// Line by line, so that a long row may go on in the next page.
    fn table_row(
        &mut self,
        columns: &'static [Column],
        cells: &[String],
        pen: Pen,
        is_highlighted: bool,
    ) {
        let width = |column: &Column| WIDTH * f32::from(column.1) / 100.0;
        let pen = if is_highlighted { Pen::display(pen.size) } else { pen };
        let wrapped = |(column, text): (&Column, &String)| {
            let pen = Pen { align: f32::from(column.0.starts_with('>')), ..pen };
            text::flow(self.setter(), text, pen, width(column) - 2.0)
        };
        let cells: Vec<(Vec<String>, Pen)> = columns.iter().zip(cells).map(wrapped).collect();
        let lines = cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0).max(1);
        for line in 0..lines {
            let texts =
                Vec::from_iter(cells.iter().map(|(lines, pen)| (lines.get(line).cloned(), *pen)));
            self.strip(pen.leading() + 1.0, move |canvas, mut area| {
                if is_highlighted {
                    canvas.fill(area, 0.0, HIGHLIGHT);
                }
                if line + 1 == lines {
                    let y = area.bottom() - 0.1;
                    canvas.line((area.x, y), (area.right(), y), Ink::RULE, 0.15);
                }
                for (column, (text, pen)) in columns.iter().zip(texts) {
                    let cell = area.take_left(width(column)).inset(1.0);
                    canvas.place(text.unwrap_or_default(), cell, pen);
                }
            });
        }
    }

    fn signatures(&mut self, roles: &'static [&'static str]) {
        self.strip(26.0, move |canvas, mut area| {
            let labels = area.take_bottom(6.0);
            for (index, role) in roles.iter().enumerate() {
                let place = labels.part((roles.len(), 1), index);
                let place = place.centred(place.width - 8.0, place.height);
                canvas.line((place.x, place.y), (place.right(), place.y), Ink::BLACK, 0.25);
                canvas.write(*role, place, Pen::text(3.2).centred());
            }
        });
    }
}
