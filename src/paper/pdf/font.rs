//! The two embedded fonts: measuring text, and writing only the glyphs that were used.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use pdf_writer::{
    Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::pen::SvgPen,
};
use subsetter::GlyphRemapper;
use unicode_normalization::UnicodeNormalization;

use super::{Error, stream::deflated};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    /// Titles and numbers.
    Display,
    /// Names and everything else. It has far more letters.
    Text,
}

impl Face {
    pub(super) const ALL: [Self; 2] = [Self::Display, Self::Text];

    pub(super) fn resource(self) -> Name<'static> {
        Name(if self == Self::Display { b"D" } else { b"T" })
    }
}

#[derive(Clone, Copy)]
struct Glyph {
    original: u16,
    /// In ems.
    advance: f32,
}

struct Font {
    name: &'static str,
    bytes: &'static [u8],
    font: FontRef<'static>,
    known: HashMap<char, Option<Glyph>>,
    subset: GlyphRemapper,
    /// By their number in the subset.
    used: BTreeMap<u16, (char, f32)>,
}

impl Font {
    fn new(name: &'static str, bytes: &'static [u8]) -> Result<Self, Error> {
        let font = FontRef::new(bytes).map_err(|_| Error::Font)?;
        Ok(Self {
            name,
            bytes,
            font,
            known: HashMap::new(),
            subset: GlyphRemapper::new(),
            used: BTreeMap::new(),
        })
    }

    fn glyph(&mut self, letter: char) -> Option<Glyph> {
        *self.known.entry(letter).or_insert_with(|| {
            let id = self.font.charmap().map(letter)?;
            let metrics = self.font.glyph_metrics(Size::new(1000.0), LocationRef::default());
            let advance = metrics.advance_width(id)? / 1000.0;
            Some(Glyph { original: id.to_u32().try_into().ok()?, advance })
        })
    }

    /// Without its accent if need be, and at worst as `?`.
    fn nearest(&mut self, letter: char) -> Option<(char, Glyph)> {
        let bare = std::iter::once_with(|| letter.nfkd().next().unwrap_or('?'));
        [letter].into_iter().chain(bare).chain(['?']).find_map(|c| Some((c, self.glyph(c)?)))
    }
}

pub(super) struct Fonts {
    fonts: [Font; 2],
    pub(super) missing: BTreeSet<char>,
}

impl Fonts {
    pub(super) fn new() -> Result<Self, Error> {
        let fonts = [
            Font::new("QUERMD+LilitaOne", include_bytes!("fonts/lilita-one.ttf"))?,
            Font::new("QUERMT+FiraSansCondensed", include_bytes!("fonts/fira-sans-condensed.ttf"))?,
        ];
        Ok(Self { fonts, missing: BTreeSet::new() })
    }

    /// The face itself, unless it lacks a letter of the text.
    pub(super) fn able(&mut self, face: Face, text: &str) -> Face {
        let font = &mut self.fonts[face as usize];
        if text.chars().all(|letter| font.glyph(letter).is_some()) { face } else { Face::Text }
    }

    /// In ems.
    pub(super) fn width(&mut self, face: Face, text: &str) -> f32 {
        let font = &mut self.fonts[face as usize];
        text.chars().filter_map(|letter| Some(font.nearest(letter)?.1.advance)).sum()
    }

    /// As an SVG path, in thousandths of an em.
    pub(super) fn outline(&mut self, face: Face, letter: char) -> String {
        let (font, mut pen) = (&mut self.fonts[face as usize], SvgPen::with_precision(0));
        let id = font.nearest(letter).map(|(_, glyph)| glyph.original.into());
        if let Some(outline) = id.and_then(|id| font.font.outline_glyphs().get(id)) {
            let _ = outline.draw(Size::new(1000.0), &mut pen);
        }
        pen.to_string()
    }

    pub(super) fn encode(&mut self, face: Face, text: &str) -> Vec<u8> {
        let font = &mut self.fonts[face as usize];
        let mut codes = Vec::with_capacity(text.len() * 2);
        for letter in text.chars() {
            let Some((shown, glyph)) = font.nearest(letter) else { continue };
            if shown == '?' && letter != '?' {
                self.missing.insert(letter);
            }
            let code = font.subset.remap(glyph.original);
            font.used.entry(code).or_insert((shown, glyph.advance));
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    /// `id` is the font's own object; `next` gives those of its parts.
    pub(super) fn embed(
        &self,
        face: Face,
        pdf: &mut Pdf,
        id: Ref,
        next: &mut Ref,
    ) -> Result<(), Error> {
        let font = &self.fonts[face as usize];
        let [glyphs, descriptor, file, to_unicode] = [(); 4].map(|()| next.bump());
        let name = Name(font.name.as_bytes());
        let system =
            SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(system)
            .font_descriptor(descriptor);
        cid.cid_to_gid_map_predefined(Name(b"Identity"));
        cid.widths().consecutive(1, font.used.values().map(|(_, advance)| advance * 1000.0));
        cid.finish();

        let metrics = font.font.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(80.0)
            .font_file2(file);
        let subset = subsetter::subset(font.bytes, 0, &font.subset).map_err(|_| Error::Font)?;
        pdf.stream(file, &deflated(&subset)).filter(pdf_writer::Filter::FlateDecode);

        let mut letters = UnicodeCmap::new(Name(b"Custom"), system);
        font.used.iter().for_each(|(&code, &(letter, _))| letters.pair(code, letter));
        pdf.cmap(to_unicode, &letters.finish());
        Ok(())
    }
}
