//! Which font draws each character, and a line of text as glyphs.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use model::words::{joined, list};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::typeface::{Glyph, Typeface};

/// Finds a font of the host's that has all these characters. It is asked only for what no font
/// here has.
pub type OtherFonts = fn(&[char]) -> Option<&'static Typeface>;

macro_rules! usual {
    ($name:literal) => {
        LazyLock::new(|| {
            Typeface::new(include_bytes!(concat!("fonts/", $name, ".ttf")), 0).expect($name)
        })
    };
}

/// A font for rare characters.
struct Extra {
    bytes: fn() -> Option<&'static [u8]>,
    typeface: OnceLock<Typeface>,
}

macro_rules! extra {
    ($name:literal) => {
        Extra {
            bytes: || crate::carried!(concat!("fonts/", $name, ".ttf")),
            typeface: OnceLock::new(),
        }
    };
}

impl Extra {
    fn get(&'static self) -> Option<&'static Typeface> {
        self.typeface.get().or_else(|| {
            let typeface = Typeface::new((self.bytes)()?, 0)?;
            Some(self.typeface.get_or_init(|| typeface))
        })
    }
}

static DISPLAY: LazyLock<Typeface> = usual!("lilita-one");
static TEXT: LazyLock<Typeface> = usual!("fira-sans-condensed");
/// The fonts of symbols, in the order in which they are tried.
static SYMBOLS: [Extra; 5] = [
    extra!("noto-sans"),
    extra!("noto-sans-math"),
    extra!("noto-sans-symbols"),
    extra!("noto-sans-symbols-2"),
    extra!("noto-sans-kr"),
];
static EMOJI: Extra = extra!("noto-emoji");

/// Bounds the memory that a deck with many such names takes.
const MOST_SHAPED: usize = 5000;
const MOST_NAMED: usize = 5;
/// The bar of a repeating decimal. Only Noto Sans has it, and does not place it on a digit.
const OVERLINE: char = '\u{305}';
/// The width of the overline, in ems. It is centred on its origin.
const OVERLINE_WIDTH: f32 = 0.417;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Face {
    /// Titles and numbers.
    Display,
    /// Names and everything else. It has far more letters.
    Text,
}

impl Face {
    fn typeface(self) -> &'static Typeface {
        if self == Self::Display { &DISPLAY } else { &TEXT }
    }

    /// Itself, unless it lacks a letter, a mark or a sign of mathematics, which would look lost in it.
    pub(super) fn for_text(self, text: &str) -> Self {
        let is_mark = |c: char| matches!(c, '\u{300}'..'\u{370}') && c != OVERLINE;
        let is_read =
            |c: char| c.is_alphanumeric() || is_mark(c) || matches!(c, '\u{2100}'..'\u{2300}');
        let needs_text = |c: char| is_read(c) && !self.typeface().has(c);
        if !text.is_ascii() && text.chars().any(needs_text) { Self::Text } else { self }
    }
}

pub(super) struct Fonts {
    others: OtherFonts,
    /// The last line that needed no shaping, whose room serves again.
    plain: Vec<Glyph>,
    shaped: HashMap<(Face, String), Vec<Glyph>>,
    /// What no font has.
    missing: BTreeSet<String>,
}

impl Fonts {
    pub(super) fn new(others: OtherFonts) -> Self {
        Self { others, plain: Vec::new(), shaped: HashMap::new(), missing: BTreeSet::new() }
    }

    /// The text, with its code points in place of whatever cannot be drawn.
    pub(super) fn printable<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        let missing = Vec::from_iter(unprintable(text, self.others).map(str::to_owned));
        if missing.is_empty() {
            return text.into();
        }
        let shown = |cluster: &str| match missing.iter().any(|own| own == cluster) {
            true => format!("[{}]", code_points(cluster)),
            false => cluster.to_owned(),
        };
        let printable = text.graphemes(true).map(shown).collect();
        self.missing.extend(missing);
        printable
    }

    /// A warning that names the characters that [`Self::printable`] has replaced.
    pub(super) fn missing_in_words(&self) -> Option<String> {
        let more = (self.missing.len() > MOST_NAMED).then(|| "outros".into());
        let all = list(self.missing.iter().take(MOST_NAMED).map(|own| named(own)).chain(more));
        (!all.is_empty()).then(|| {
            format!("Não há como imprimir {all}; no lugar saiu o código, entre colchetes.")
        })
    }

    /// The width in ems of a text that is [`Self::printable`].
    pub(super) fn width(&mut self, face: Face, line: &str) -> f32 {
        self.glyphs(face, line).iter().map(|glyph| glyph.advance).sum()
    }

    /// The glyphs, from left to right, of a text that is [`Self::printable`].
    pub(super) fn glyphs(&mut self, face: Face, line: &str) -> &[Glyph] {
        self.plain.clear();
        let (typeface, mut letters) = (face.typeface(), line.char_indices());
        let plain = letters.try_for_each(|(at, letter)| {
            self.plain.push(typeface.glyph(at, letter).filter(|_| stands_alone(letter))?);
            Some(())
        });
        if plain.is_some() {
            return &self.plain;
        }
        if self.shaped.len() > MOST_SHAPED {
            self.shaped.clear();
        }
        self.shaped.entry((face, line.into())).or_insert_with(|| shape(face, line, self.others))
    }
}

/// The characters of a text, each with its marks, that no font draws.
pub(super) fn unprintable(text: &str, others: OtherFonts) -> impl Iterator<Item = &str> {
    let is_latin = text.chars().all(|c| matches!(c, ' '..='~' | '\u{a0}'..='\u{2af}'));
    let clusters = (!is_latin).then(|| text.graphemes(true)).into_iter().flatten();
    clusters.filter(move |cluster| {
        carried_for(Face::Text, cluster).is_none() && others(&seen(cluster)).is_none()
    })
}

/// `“𓀀” (U+13000)`, or with no quote if it would look empty.
pub(super) fn named(cluster: &str) -> String {
    match is_blank(cluster) {
        true => format!("um caractere especial ({})", code_points(cluster)),
        false => format!("“{cluster}” ({})", code_points(cluster)),
    }
}

/// As [`named`], and one that cannot be seen is placed among the words of its text.
pub(super) fn named_in(text: &str, cluster: &str) -> String {
    let (before, after) =
        text.split_once(cluster).filter(|_| is_blank(cluster)).unwrap_or_default();
    let is_seen = |word: &&str| !is_blank(word);
    let place = match (before.split(' ').rfind(is_seen), after.split(' ').find(is_seen)) {
        (Some(before), Some(after)) => format!(" entre “{before}” e “{after}”"),
        (Some(before), None) => format!(" depois de “{before}”"),
        (None, Some(after)) => format!(" antes de “{after}”"),
        (None, None) => String::new(),
    };
    named(cluster) + &place
}

/// Rust escapes what shows nothing by itself: controls, marks, and private or unassigned codes.
fn is_blank(text: &str) -> bool {
    let is_filler =
        |c: char| matches!(c, ' ' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{fffc}');
    text.chars().all(|c| is_filler(c) || c.is_control() || c.escape_debug().nth(1) == Some('u'))
}

fn code_points(cluster: &str) -> String {
    joined(cluster.chars().map(|c| format!("U+{:04X}", u32::from(c))), " ")
}

/// Joiners, selectors and the like, which steer their neighbours and need no glyph.
fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}

fn seen(text: &str) -> Vec<char> {
    text.chars().filter(|&letter| !is_unseen(letter)).collect()
}

fn stands_alone(letter: char) -> bool {
    letter.is_ascii() || !(is_unseen(letter) || is_combining_mark(letter))
}

fn carried_for(face: Face, cluster: &str) -> Option<&'static Typeface> {
    let asks_for_emoji = cluster.contains(['\u{fe0f}', '\u{200d}', '\u{20e3}']);
    let emoji = asks_for_emoji.then(|| EMOJI.get()).flatten().into_iter();
    let rest = SYMBOLS.iter().chain([&EMOJI]).filter_map(Extra::get);
    emoji.chain([face.typeface(), &*TEXT]).chain(rest).find(|&typeface| {
        cluster.chars().all(|letter| is_unseen(letter) || typeface.has(letter))
            && !is_an_unknown_flag(cluster)
    })
}

/// The emoji font would draw it with a question mark.
fn is_an_unknown_flag(cluster: &str) -> bool {
    let first = |text: &str| Some(EMOJI.get()?.shape(text, 0..text.len(), false).first()?.id);
    cluster.contains(|c| matches!(c, '🇦'..='🇿' | '\u{e0020}'..='\u{e007f}'))
        && first(cluster) == first("🇦🇦")
}

fn shape(face: Face, line: &str, others: OtherFonts) -> Vec<Glyph> {
    // One font for all of another script, if there is one, so that its letters join.
    let foreign = line.graphemes(true).filter(|cluster| carried_for(face, cluster).is_none());
    let foreign = Vec::from_iter(foreign.flat_map(seen));
    let shared = if foreign.is_empty() { None } else { others(&foreign) };
    // A name in Arabic turns round neither the sentence that it opens nor the next item of a
    // list. So separators count as Latin letters, of as many bytes.
    let parted = line.replace('|', "l").replace('•', "ḷ");
    let has_ltr = parted.chars().any(|letter| bidi_class(letter) == BidiClass::L);
    let (levels, runs) =
        ParagraphBidiInfo::new(&parted, has_ltr.then(Level::ltr)).visual_runs(0..line.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let is_rtl = levels[run.start].is_rtl();
        let clusters = line[run.clone()].grapheme_indices(true).filter_map(|(at, cluster)| {
            let base = under_a_bar(cluster).unwrap_or(cluster);
            let typeface = carried_for(face, base).or(shared).or_else(|| others(&seen(cluster)));
            Some((typeface?, run.start + at..run.start + at + cluster.len()))
        });
        let clusters = Vec::from_iter(clusters);
        // The face is not kerned, so that a word is as wide here as it is alone.
        let is_barred = |letters: &Range<usize>| under_a_bar(&line[letters.clone()]).is_some();
        let mut parts = Vec::from_iter(clusters.chunk_by(|a, b| {
            a.0 == b.0 && a.0 != face.typeface() && !is_barred(&a.1) && !is_barred(&b.1)
        }));
        if is_rtl {
            parts.reverse();
        }
        for part in parts {
            let letters = part[0].1.start..part[part.len() - 1].1.end;
            match is_barred(&letters) {
                true => glyphs.extend(barred(part[0].0, line, letters)),
                false => glyphs.extend(part[0].0.shape(line, letters, is_rtl)),
            }
        }
    }
    glyphs
}

fn under_a_bar(cluster: &str) -> Option<&str> {
    cluster.strip_suffix(OVERLINE).filter(|base| !base.is_empty())
}

/// A letter in its own font, and a bar from each of its edges, so that those of a period join.
fn barred(typeface: &'static Typeface, line: &str, letters: Range<usize>) -> Vec<Glyph> {
    let mark = letters.end - OVERLINE.len_utf8();
    let mut glyphs = typeface.shape(line, letters.start..mark, false);
    let width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
    let bar = |x| Some(Glyph { offset: (x, 0.0), ..SYMBOLS[0].get()?.glyph(mark, OVERLINE)? });
    let half = OVERLINE_WIDTH.min(width) / 2.0;
    glyphs.extend([half - width, -half].into_iter().filter_map(bar));
    glyphs
}
