//! The announcer's page: all of the evening, in type as large as one page allows.

use super::{
    Error, Finished,
    area::{A4, Area},
    canvas::Canvas,
    document::Document,
    font::{Fonts, OtherFonts},
    pen::{Ink, Pen},
    text::Text,
};

const MARGIN: f32 = 14.0;
const GUTTER: f32 = 6.0;
/// Of a column's width, for the hour and for the winner's serial, to be written in.
const HOUR: f32 = 0.13;
const BLANK: f32 = 0.16;

pub(crate) struct Running {
    pub(crate) title: String,
    /// Under the title.
    pub(crate) notes: Vec<String>,
    pub(crate) turns: Vec<Turn>,
    /// At the foot.
    pub(crate) reminders: Vec<String>,
}

/// A round, or an interval.
#[derive(Default)]
pub(crate) struct Turn {
    pub(crate) hour: String,
    pub(crate) heading: String,
    pub(crate) note: String,
    /// An interval has none.
    pub(crate) lines: Vec<String>,
}

pub(crate) fn programme(running: &Running, others: OtherFonts) -> Result<Finished, Error> {
    let mut document = Document::new(others);
    document.add_page(|canvas| {
        let mut page = A4.inset(MARGIN);
        let head = Text::default().and(&running.title, Pen::display(9.0).inked(Ink::RED));
        let head = running.notes.iter().fold(head, |text, note| text.and(note, Pen::text(4.0)));
        let foot = running
            .reminders
            .iter()
            .fold(Text::default(), |text, line| text.and(line, Pen::text(3.6)));
        let heights =
            [&head, &foot].map(|text| text.height(canvas.fonts, page.width, 1.0).min(45.0));
        head.draw(canvas, page.take_top(heights[0]));
        foot.draw(canvas, page.take_bottom(heights[1]));
        let body = page.centred(page.width, page.height - 8.0);
        let scales = std::iter::successors(Some(1.25), |scale| Some(scale * 0.96));
        let mut fits = scales
            .filter_map(|scale| Some((scale, places(canvas.fonts, &running.turns, body, scale)?)));
        if let Some((scale, places)) = fits.next() {
            running
                .turns
                .iter()
                .zip(places)
                .for_each(|(turn, area)| turn.draw(canvas, area, scale));
        }
    });
    document.finish(&running.title)
}

/// Small type goes in more columns. `None` if they do not fit.
fn places(fonts: &mut Fonts, turns: &[Turn], body: Area, scale: f32) -> Option<Vec<Area>> {
    let count = (0.75 / scale).ceil().min(4.0);
    let width = (body.width - GUTTER * (count - 1.0)) / count;
    let mut columns = (0..count as u8).map(|index| Area {
        x: body.x + f32::from(index) * (width + GUTTER),
        width,
        ..body
    });
    let mut column = columns.next()?;
    let place = |turn: &Turn| {
        let height =
            turn.text(scale).height(fonts, width * (0.98 - HOUR - BLANK), 1.0) + 4.0 * scale;
        while height > column.height {
            column = columns.next()?;
        }
        Some(column.take_top(height))
    };
    turns.iter().map(place).collect()
}

impl Turn {
    fn text(&self, scale: f32) -> Text {
        let head = Text::default().and(&self.heading, Pen::display(5.0 * scale));
        let lines =
            self.lines.iter().fold(head, |text, line| text.and(line, Pen::text(4.2 * scale)));
        lines.and(&self.note, Pen::text(3.2 * scale).inked(Ink::GREY))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, scale: f32) {
        let width = area.width;
        if self.lines.is_empty() {
            canvas.fill(area, 0.0, Ink::RULE.pale());
        }
        canvas.line((area.x, area.y), (area.right(), area.y), Ink::GREY, 0.25);
        let mut hour = area.take_left(width * HOUR);
        hour.take_right(width * 0.02);
        canvas.write(
            &self.hour,
            hour.take_top(10.0 * scale),
            Pen::display(5.0 * scale).inked(Ink::RED),
        );
        let mut blank = area.take_right(width * BLANK).inset(1.5 * scale);
        area.take_right(width * 0.019);
        self.text(scale).draw(canvas, area);
        if !self.lines.is_empty() {
            canvas.outline(blank, scale, Ink::RULE, 0.2);
            let label = blank.take_top(4.5 * scale).inset(0.8 * scale);
            canvas.write("Quem ganhou", label, Pen::text(2.4 * scale).inked(Ink::GREY));
        }
    }
}
