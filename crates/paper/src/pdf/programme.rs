//! The announcer's page: all of the evening, in type as large as one page allows. What does not
//! fit in the smallest goes on in further pages.

use super::{
    Error, Pdf,
    area::{A4, Area},
    canvas::Canvas,
    font::OtherFonts,
    pattern::Drawn,
    pen::{Ink, Pen},
    text::{STEP, Setter, Text},
    writer::Writer,
};

const MARGIN: f32 = 14.0;
const GUTTER: f32 = 6.0;
/// Of a column's width, for the hour and for the winner's serial, to be written in.
const HOUR: f32 = 0.13;
const BLANK: f32 = 0.18;
/// The scale at which every line is in the smallest type.
const SMALLEST_SCALE: f32 = 0.42;

pub struct Running {
    pub title: String,
    /// The lines under the title.
    pub notes: Vec<String>,
    pub turns: Vec<Turn>,
    /// The lines at the foot.
    pub reminders: Vec<String>,
}

/// A round, or an interval.
#[derive(Clone, Default)]
pub struct Turn {
    pub hour: String,
    pub heading: String,
    pub note: String,
    /// The prizes, each with its pattern if that is a drawing. An interval has none.
    pub lines: Vec<(String, Vec<Drawn>)>,
}

pub fn programme(running: &Running, others: OtherFonts) -> Result<Pdf, Error> {
    let mut writer = Writer::new(others);
    let (setter, mut page) = (&mut writer.setter, A4.inset(MARGIN));
    let head = Text::of(&running.title, Pen::display(9.0).inked(Ink::RED));
    let head = running.notes.iter().fold(head, |text, note| text.and(note, Pen::text(4.0)));
    let foot =
        running.reminders.iter().fold(Text::default(), |text, line| text.and(line, Pen::text(3.6)));
    let width = page.width;
    let mut height =
        |text: &Text| text.height(setter, width).min(45.0).max(text.least_height(setter, width));
    let (top, bottom) = (page.take_top(height(&head)), page.take_bottom(height(&foot)));
    let body = page.centred(page.width, page.height - 8.0);
    let scales = std::iter::successors(Some(1.25), |scale| Some(scale * STEP));
    let mut larger = scales.take_while(|&scale| scale > SMALLEST_SCALE);
    let scale = larger.find(|&scale| pages(setter, &running.turns, body, scale).len() == 1);
    let scale = scale.unwrap_or(SMALLEST_SCALE);
    for turns in pages(setter, &running.turns, body, scale) {
        writer.add_page(|canvas| {
            head.draw(canvas, top);
            foot.draw(canvas, bottom);
            turns.iter().for_each(|(turn, area)| turn.draw(canvas, *area, scale));
        });
    }
    writer.finish(&running.title)
}

/// Small type goes in two columns.
fn pages(setter: &mut Setter, turns: &[Turn], body: Area, scale: f32) -> Vec<Vec<(Turn, Area)>> {
    let count = if scale < 0.75 { 2 } else { 1 };
    let width = (body.width + GUTTER) / count as f32 - GUTTER;
    let left = |index: usize| body.x + (index % count) as f32 * (width + GUTTER);
    let column = |index| Area { x: left(index), width, ..body };
    let (mut pages, mut index, mut room) = (vec![Vec::new()], 0, column(0));
    let mut rest = Vec::from_iter(turns.iter().rev().cloned());
    while let Some(mut turn) = rest.pop() {
        let height = turn.text(scale).height(setter, width * (0.98 - HOUR - BLANK)) + 4.0 * scale;
        if height > body.height && turn.lines.len() > 1 {
            let lines = turn.lines.split_off(turn.lines.len() / 2);
            rest.extend([Turn { hour: String::new(), lines, ..turn.clone() }, turn]);
            continue;
        }
        if height > room.height {
            index += 1;
            room = column(index);
            pages.resize(index / count + 1, Vec::new());
        }
        pages[index / count].push((turn, room.take_top(height.min(body.height))));
    }
    pages
}

impl Turn {
    fn text(&self, scale: f32) -> Text {
        let head = Text::of(&self.heading, Pen::display(5.0 * scale));
        let pen = Pen::text(4.2 * scale);
        let lines =
            self.lines.iter().fold(head, |text, (line, drawn)| text.and_drawn(line, pen, drawn));
        lines.and(&self.note, Pen::text(3.2 * scale).inked(Ink::GREY))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, scale: f32) {
        let width = area.width;
        if self.lines.is_empty() {
            canvas.fill(area, 0.0, Ink::RULE.pale());
        }
        canvas.rule(area, area.y, Ink::GREY, 0.25);
        let mut hour = area.take_left(width * HOUR);
        hour.take_right(width * 0.02);
        let pen = Pen::display(5.0 * scale).inked(Ink::RED);
        canvas.write(&self.hour, hour.take_top(10.0 * scale), pen);
        let mut blank = area.take_right(width * BLANK).inset(1.5 * scale);
        area.take_right(width * 0.019);
        self.text(scale).draw(canvas, area);
        if !self.lines.is_empty() {
            canvas.outline(blank, scale, Ink::RULE, 0.2);
            let label = blank.take_top((4.5 * scale).max(3.2)).inset(0.8 * scale);
            canvas.write("Quem ganhou", label, Pen::text(2.4 * scale).inked(Ink::GREY));
        }
    }
}
