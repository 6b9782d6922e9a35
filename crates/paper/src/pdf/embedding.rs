//! Glyphs on a PDF's page, and its fonts, which hold only the glyphs that were used.

use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use read_fonts::types::F48Dot16;
use subsetter::GlyphRemapper;

use super::{
    Error,
    drawing::Point,
    stream::deflated,
    typeface::{Glyph, Typeface},
};

#[derive(Default)]
pub(super) struct Subsets {
    all: Vec<Subset>,
    /// Codes that wait to be shown together.
    run: Vec<u8>,
}

struct Subset {
    typeface: &'static Typeface,
    resource: String,
    codes: GlyphRemapper,
    /// By code, from 1: what a reader copies for it, and its advance.
    used: Vec<(String, f32)>,
}

impl Subsets {
    /// Writes a line of glyphs, from the start of its baseline.
    pub(super) fn show(
        &mut self,
        content: &mut Content,
        (line, glyphs): (&str, &[Glyph]),
        size: f32,
        (mut x, y): Point,
    ) {
        content.begin_text();
        let (mut font, mut is_in_place) = (None, false);
        for cluster in glyphs.chunk_by(|a, b| a.letters == b.letters) {
            let (own, letters) = (self.of(cluster[0].typeface), &line[cluster[0].letters.clone()]);
            if font.replace(own) != Some(own) {
                self.flush(content).set_font(Name(self.all[own].resource.as_bytes()), size);
            }
            let first = self.all[own].code(cluster[0].id, letters);
            let is_spelled = cluster.len() > 1 || self.all[own].entry(first).0 != letters;
            if is_spelled {
                let mut span =
                    self.flush(content).begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(letters));
            }
            for (index, Glyph { id, advance, offset, .. }) in cluster.iter().enumerate() {
                let code = if index == 0 { first } else { self.all[own].code(*id, "") };
                let is_moved = *offset != (0.0, 0.0);
                if is_moved || !is_in_place {
                    let (x, y) = (x + offset.0 * size, y - offset.1 * size);
                    self.flush(content).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                }
                self.run.extend(code.to_be_bytes());
                is_in_place = !is_moved && (advance - self.all[own].entry(code).1).abs() < 1e-4;
                x += advance * size;
            }
            if is_spelled {
                self.flush(content).end_marked_content();
            }
        }
        self.flush(content).end_text();
    }

    fn flush<'a>(&mut self, content: &'a mut Content) -> &'a mut Content {
        if !self.run.is_empty() {
            content.show(Str(&self.run));
            self.run.clear();
        }
        content
    }

    fn of(&mut self, typeface: &'static Typeface) -> usize {
        self.all.iter().position(|subset| subset.typeface == typeface).unwrap_or_else(|| {
            let (resource, codes) = (self.all.len().to_string(), GlyphRemapper::new());
            self.all.push(Subset { typeface, resource, codes, used: Vec::new() });
            self.all.len() - 1
        })
    }

    /// Returns each font's name among the resources, and its object.
    pub(super) fn embed(
        &self,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<Vec<(Name<'_>, Ref)>, Error> {
        let fonts =
            self.all.iter().map(|own| Ok((Name(own.resource.as_bytes()), own.embed(pdf, next)?)));
        fonts.collect()
    }
}

impl Subset {
    fn code(&mut self, id: u16, letters: &str) -> u16 {
        let code = self.codes.remap(id);
        if usize::from(code) > self.used.len() {
            self.used.push((letters.into(), self.typeface.advance(id)));
        }
        code
    }

    fn entry(&self, code: u16) -> (&str, f32) {
        let used = self.used.get(usize::from(code).wrapping_sub(1));
        used.map_or(("", 0.0), |(letters, advance)| (letters, *advance))
    }

    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, Error> {
        let Typeface { bytes, index, font, .. } = self.typeface;
        let subset = subsetter::subset(bytes, *index, &self.codes).map_err(|_| Error::Font)?;
        let is_cff = subset.starts_with(b"OTTO");
        let [id, glyphs, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let name = format!("QUERME+{}", self.typeface.name());
        let name = Name(name.as_bytes());
        let system =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 })
            .base_font(name)
            .system_info(system)
            .font_descriptor(descriptor);
        if !is_cff {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        cid.widths().consecutive(1, self.used.iter().map(|(_, advance)| advance * 1000.0));
        cid.finish();

        let scaled = |units: F48Dot16| self.typeface.ems(units.to_f32() * 1000.0);
        let metrics = font.metrics();
        let (bounds, line) = (metrics.bounds, metrics.h_line().unwrap_or_default());
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                scaled(bounds.x_min),
                scaled(bounds.y_min),
                scaled(bounds.x_max),
                scaled(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(line.ascender))
            .descent(scaled(line.descender))
            .cap_height(scaled(metrics.cap_height.unwrap_or(line.ascender)))
            .stem_v(80.0)
            .pair(Name(if is_cff { b"FontFile3" } else { b"FontFile2" }), file);
        pdf.stream(file, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pairs(is_cff.then_some((Name(b"Subtype"), Name(b"OpenType"))));

        let mut copied = UnicodeCmap::<u16>::new(Name(b"Custom"), system);
        for (code, (letters, _)) in (1..).zip(&self.used).filter(|(_, used)| !used.0.is_empty()) {
            copied.pair_with_multiple(code, letters.chars());
        }
        pdf.cmap(to_unicode, &copied.finish());
        Ok(id)
    }
}
