//! One font file: which letters it has, their glyphs, and how it shapes a run of them.

use std::ops::Range;

use harfrust::{Buffer, BufferFlags, Direction, ShapeOptions, ShaperFont};
use read_fonts::{
    FontRef, TableProvider,
    collections::IntSet,
    model::{
        Font,
        glyph::outline::{DrawMemory, DrawOptions, SvgSink},
    },
    tables::cmap::CmapIterLimits,
    types::{NameId, Tag},
};
use subsetter::GlyphRemapper;

/// Lengths are in ems.
#[derive(Clone)]
pub(super) struct Glyph {
    pub(super) typeface: &'static Typeface,
    pub(super) id: u16,
    pub(super) advance: f32,
    /// Rightwards and upwards.
    pub(super) offset: (f32, f32),
    /// What it stands for in its line. The glyphs of one cluster have the same.
    pub(super) letters: Range<usize>,
}

pub struct Typeface {
    pub(super) bytes: &'static [u8],
    /// Which font of a collection.
    pub(super) index: u32,
    pub(super) font: Font,
    /// Nearly all that is printed is digits, so these are not searched for.
    ascii: [Option<(u16, f32)>; 128],
}

impl Typeface {
    /// `None` if a PDF cannot carry it.
    pub fn checked(bytes: &'static [u8], index: u32) -> Option<Self> {
        subsetter::subset(bytes, index, &GlyphRemapper::new()).ok()?;
        Self::new(bytes, index)
    }

    pub(super) fn new(bytes: &'static [u8], index: u32) -> Option<Self> {
        let mut typeface =
            Self { bytes, index, font: Font::new(bytes, index)?, ascii: [None; 128] };
        typeface.ascii = std::array::from_fn(|code| typeface.search(char::from(code as u8)));
        Some(typeface)
    }

    /// Its PostScript name.
    pub(super) fn name(&self) -> String {
        let name =
            self.font.names().get(NameId::POSTSCRIPT_NAME).and_then(|all| all.english_or_first());
        name.iter()
            .flat_map(|name| name.name().chars())
            .filter(char::is_ascii_alphanumeric)
            .collect()
    }

    fn search(&self, letter: char) -> Option<(u16, f32)> {
        let id = self.font.charmap().map_unicode(if letter.is_whitespace() { ' ' } else { letter });
        let id = id.filter(|_| letter.is_whitespace() || !letter.is_control())?;
        let id = u16::try_from(id.to_u32()).ok()?;
        Some((id, self.advance(id)))
    }

    fn find(&self, letter: char) -> Option<(u16, f32)> {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| self.search(letter))
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.find(letter).is_some()
    }

    pub(super) fn advance(&self, id: u16) -> f32 {
        self.ems(self.font.glyph_metrics().h_advance(id.into()))
    }

    /// From the font's own units.
    pub(super) fn ems(&self, units: f32) -> f32 {
        units / f32::from(self.font.units_per_em())
    }

    /// The glyph of a letter that needs no shaping, and starts at that byte of its line.
    pub(super) fn glyph(&'static self, at: usize, letter: char) -> Option<Glyph> {
        let ((id, advance), letters) = (self.find(letter)?, at..at + letter.len_utf8());
        Some(Glyph { typeface: self, id, advance, offset: (0.0, 0.0), letters })
    }

    /// A run of a line, from left to right.
    pub(super) fn shape(&'static self, line: &str, run: Range<usize>, is_rtl: bool) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.push_str(&line[run.clone()]);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new())
            .expect("the buffer holds text, and has a direction");
        let ems = |units: i32| self.ems(units as f32);
        let starts = buffer.glyph_infos().iter().map(|info| run.start + info.cluster as usize);
        let glyph = |((info, place), start): ((&harfrust::GlyphInfo, _), usize)| {
            let &harfrust::GlyphPosition { x_advance, x_offset, y_offset, .. } = place;
            let end = starts.clone().filter(|&other| other > start).min().unwrap_or(run.end);
            Glyph {
                typeface: self,
                id: info.glyph_id as u16,
                advance: ems(x_advance),
                offset: (ems(x_offset), ems(y_offset)),
                letters: start..end,
            }
        };
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        placed.zip(starts.clone()).map(glyph).collect()
    }

    /// A glyph as an SVG path, in thousandths of an em.
    pub(super) fn outline(&self, id: u16) -> String {
        let mut path = SvgSink::with_precision(0);
        if let Some(outline) = self.font.outline_glyphs().get(id.into()) {
            let options = DrawOptions::new().with_ppem(Some(1000.0));
            let _ = outline.draw(&options, DrawMemory::Scratch, &mut path);
        }
        path.into()
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The characters that a font may be trusted to print, known without keeping its bytes.
#[derive(Default)]
pub struct Repertoire(IntSet<u32>);

impl Repertoire {
    /// Empty for a font of bitmaps or of placeholders, and for one that may not be embedded.
    pub fn of(bytes: &[u8], index: u32) -> Self {
        // In `fsType`: restricted, never to be subset, and bitmaps only.
        const FORBIDDING: u16 = 0x0002 | 0x0100 | 0x0200;
        // In `head`: a font of last resort, which has one picture for a whole script.
        const PLACEHOLDERS: u16 = 1 << 14;
        let is_usable = |font: &FontRef| {
            let has = |table| font.table_data(Tag::new(table)).is_some();
            (has(b"glyf") || has(b"CFF "))
                && !has(b"sbix")
                && font.os2().map_or(0, |table| table.fs_type()) & FORBIDDING == 0
                && font.head().is_ok_and(|table| table.flags().bits() & PLACEHOLDERS == 0)
        };
        let font = FontRef::from_index(bytes, index).ok().filter(is_usable);
        let mappings = font.and_then(|font| {
            let (_, encoding, table) = font.cmap().ok()?.best_subtable()?;
            let is_unicode = !encoding.is_symbol() && !encoding.is_mac_roman();
            is_unicode.then(|| table.iter_with_limits(CmapIterLimits::default_for_font(&font)))
        });
        let mappings = mappings.into_iter().flatten();
        // A character for private use is something else in each font.
        let is_private = |code: u32| matches!(code, 0xe000..=0xf8ff | 0xf0000..);
        let drawn = mappings.filter(|&(code, id)| id.to_u32() != 0 && !is_private(code));
        Self(drawn.map(|(code, _)| code).collect())
    }

    pub fn has(&self, letter: char) -> bool {
        !letter.is_control() && self.0.contains(letter.into())
    }
}
