//! Drawings as the pages of a PDF, with each picture and shared drawing stored once.

use std::{collections::HashMap, rc::Rc};

use model::{Picture, PictureId};
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, TextStr, types::PageLayout};

use super::{
    Error, Pdf,
    area::{A4, Area},
    canvas::Canvas,
    drawing::{DASHES, Drawing, Mark, Paper, Shape},
    embedding::Subsets,
    font::OtherFonts,
    pen::Ink,
    stream::deflated,
    text::Setter,
};

const POINTS_PER_MM: f32 = 72.0 / 25.4;
const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);

pub(super) struct Writer {
    pdf: pdf_writer::Pdf,
    next: Ref,
    pages: Vec<Ref>,
    pictures: HashMap<PictureId, Ref>,
    shared: Vec<(Rc<Drawing>, Ref)>,
    subsets: Subsets,
    pub(super) setter: Setter,
}

impl Writer {
    pub(super) fn new(others: OtherFonts) -> Self {
        let (pages, pictures, shared, subsets) = Default::default();
        let (pdf, setter) = (pdf_writer::Pdf::new(), Setter::new(others));
        Self { pdf, next: RESOURCES.next(), pages, pictures, shared, subsets, setter }
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn add_page(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.add_page_of(Paper { size: A4, trim: None }, draw);
    }

    pub(super) fn add_page_of(&mut self, paper: Paper, draw: impl FnOnce(&mut Canvas)) {
        let (scale, height) = (POINTS_PER_MM, paper.size.height);
        let marks = Canvas::record(&mut self.setter, draw);
        let mut content = Content::new();
        content.transform([scale, 0.0, 0.0, -scale, 0.0, height * scale]);
        self.write(&mut content, &marks);
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &deflated(&content.finish())).filter(Filter::FlateDecode);
        let in_points = |area: Area| {
            let [left, bottom, right, top] =
                [area.x, height - area.bottom(), area.right(), height - area.y]
                    .map(|mm| mm * scale);
            Rect::new(left, bottom, right, top)
        };
        let mut writer = self.pdf.page(page);
        writer.parent(PAGE_TREE).media_box(in_points(paper.size)).contents(stream);
        if let Some((trim, bleed)) = paper.trim {
            writer.trim_box(in_points(trim)).bleed_box(in_points(trim.inset(-bleed)));
        }
        writer.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
    }

    fn write(&mut self, content: &mut Content, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Fill(shape, ink) => trace(set_fill(content, *ink), shape).fill_nonzero(),
                Mark::Stroke { shape, ink, weight, is_dashed } => {
                    set_stroke(content, *ink).set_line_width(*weight);
                    content.set_dash_pattern(DASHES.into_iter().filter(|_| *is_dashed), 0.0);
                    trace(content, shape).stroke()
                }
                Mark::Text { text, face, size, at, ink } => {
                    let line = (&**text, self.setter.fonts.glyphs(*face, text));
                    self.subsets.show(set_fill(content, *ink), line, *size, *at);
                    continue;
                }
                Mark::Picture(picture, area) => {
                    let place = [area.width, 0.0, 0.0, -area.height, area.x, area.bottom()];
                    let name = name_of(self.picture(picture));
                    content
                        .save_state()
                        .transform(place)
                        .x_object(Name(name.as_bytes()))
                        .restore_state()
                }
                Mark::Moved(matrix, marks) => {
                    self.write(content.save_state().transform(*matrix), marks);
                    content.restore_state()
                }
                Mark::Clipped(shape, marks) => {
                    self.write(trace(content.save_state(), shape).clip_nonzero().end_path(), marks);
                    content.restore_state()
                }
                Mark::Shared(drawing) => {
                    content.x_object(Name(name_of(self.shared(drawing)).as_bytes()))
                }
            };
        }
    }

    fn shared(&mut self, drawing: &Rc<Drawing>) -> Ref {
        if let Some(&(_, id)) = self.shared.iter().find(|(known, _)| Rc::ptr_eq(known, drawing)) {
            return id;
        }
        let mut content = Content::new();
        self.write(&mut content, drawing);
        let (content, id) = (deflated(&content.finish()), self.next.bump());
        let mut form = self.pdf.form_xobject(id, &content);
        // Room for any sheet, either way up, with its bleed.
        form.bbox(Rect::new(-10.0, -10.0, A4.height + 10.0, A4.height + 10.0));
        form.filter(Filter::FlateDecode).pair(Name(b"Resources"), RESOURCES);
        self.shared.push((Rc::clone(drawing), id));
        id
    }

    fn picture(&mut self, picture: &Picture) -> Ref {
        *self.pictures.entry(picture.id).or_insert_with(|| {
            let id = self.next.bump();
            let mut image = self.pdf.image_xobject(id, &picture.jpeg);
            image.width(picture.width as i32).height(picture.height as i32).bits_per_component(8);
            image.color_space().device_rgb();
            image.filter(Filter::DctDecode);
            id
        })
    }

    pub(super) fn finish(mut self, title: &str) -> Result<Pdf, Error> {
        if let Some(text) = self.setter.misfit {
            return Err(Error::Misfit(text, "encurte o texto".into()));
        }
        let fonts = self.subsets.embed(&mut self.pdf, &mut self.next)?;
        let mut resources = self.pdf.indirect(RESOURCES).start::<pdf_writer::writers::Resources>();
        resources.fonts().pairs(fonts);
        let mut ids: Vec<Ref> =
            self.shared.iter().map(|&(_, id)| id).chain(self.pictures.into_values()).collect();
        ids.sort_unstable();
        let mut objects = resources.x_objects();
        for id in ids {
            objects.pair(Name(name_of(id).as_bytes()), id);
        }
        objects.finish();
        resources.finish();
        let pages = self.pages.len();
        self.pdf.pages(PAGE_TREE).kids(self.pages).count(pages as i32);
        self.pdf
            .catalog(CATALOG)
            .pages(PAGE_TREE)
            .page_layout(PageLayout::OneColumn)
            .lang(TextStr("pt-BR"));
        self.pdf.document_info(self.next).title(TextStr(title)).creator(TextStr("Quermesse"));
        Ok(Pdf { bytes: self.pdf.finish(), pages, warning: self.setter.warning() })
    }
}

fn name_of(id: Ref) -> String {
    format!("X{}", id.get())
}

fn set_fill(content: &mut Content, ink: Ink) -> &mut Content {
    let [red, green, blue] = ink.parts();
    if ink.is_grey() { content.set_fill_gray(red) } else { content.set_fill_rgb(red, green, blue) }
}

fn set_stroke(content: &mut Content, ink: Ink) -> &mut Content {
    let [red, green, blue] = ink.parts();
    if ink.is_grey() {
        content.set_stroke_gray(red)
    } else {
        content.set_stroke_rgb(red, green, blue)
    }
}

fn trace<'a>(content: &'a mut Content, shape: &Shape) -> &'a mut Content {
    match *shape {
        Shape::Rounded(area, 0.0) => content.rect(area.x, area.y, area.width, area.height),
        Shape::Rounded(area, radius) => {
            // How far a curve's handles stay from the corner to make a quarter circle.
            let (Area { x, y, .. }, right, bottom, handle) =
                (area, area.right(), area.bottom(), radius * 0.448);
            content
                .move_to(x + radius, y)
                .line_to(right - radius, y)
                .cubic_to(right - handle, y, right, y + handle, right, y + radius)
                .line_to(right, bottom - radius)
                .cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom)
                .line_to(x + radius, bottom)
                .cubic_to(x + handle, bottom, x, bottom - handle, x, bottom - radius)
                .line_to(x, y + radius)
                .cubic_to(x, y + handle, x + handle, y, x + radius, y)
                .close_path()
        }
        Shape::Polygon(ref points) => {
            let start = content.move_to(points[0].0, points[0].1);
            points[1..].iter().fold(start, |content, &(x, y)| content.line_to(x, y))
        }
        Shape::Line(from, to) => content.move_to(from.0, from.1).line_to(to.0, to.1),
        Shape::Stripes(ref stripes) => {
            stripes.iter().fold(content, |content, &(start, row, size)| {
                content.rect(start as f32, row as f32, size as f32, 1.0)
            })
        }
    }
}
