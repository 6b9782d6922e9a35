//! Where a paragraph may break, and the lines that it takes at a width. Lengths are in ems.

use std::{borrow::Cow, ops::Range};

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Face, Fonts};

/// In characters: a company's tax number has as many. A longer run of digits is no one number.
const LONGEST_NUMBER: usize = 18;

/// What may be done to a word that is longer than a line.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Cuts {
    None,
    /// Cuts between its syllables, and after its own punctuation.
    Syllables,
    /// Cuts anywhere but in a number.
    Letters,
}

pub(super) struct Paragraph {
    pub(super) text: String,
    pub(super) face: Face,
    /// A part of the text that stands out, in a face of its own.
    stress: (Range<usize>, Face),
    words: Vec<Word>,
}

struct Word {
    letters: Range<usize>,
    width: f32,
    /// The width of the spaces after the word.
    gap: f32,
    ends_a_line: bool,
}

#[derive(Clone)]
pub(super) struct Line {
    letters: Range<usize>,
    has_hyphen: bool,
    pub(super) width: f32,
}

/// A part of a line that is in one face.
pub(super) struct Run<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) face: Face,
    pub(super) is_stressed: bool,
}

impl Paragraph {
    pub(super) fn new(fonts: &mut Fonts, text: &str, face: Face) -> Self {
        Self::stressed(fonts, text, 0..0, face)
    }

    /// A paragraph with a range of its bytes in the face of titles.
    pub(super) fn stressed(
        fonts: &mut Fonts,
        text: &str,
        stress: Range<usize>,
        face: Face,
    ) -> Self {
        let parts = [0..stress.start, stress.clone(), stress.end..text.len()];
        let parts = parts.map(|part| fonts.printable(&text[part]));
        let stress =
            (parts[0].len()..parts[0].len() + parts[1].len(), Face::Display.for_text(&parts[1]));
        let text = parts.concat();
        let mut own = Self { face: face.for_text(&text), text, stress, words: Vec::new() };
        let mut start = 0;
        for (at, kind) in linebreaks(&own.text) {
            let ends_a_line = kind == BreakOpportunity::Mandatory;
            if ends_a_line || is_between_words(own.text.split_at(at)) {
                let end = start + own.text[start..at].trim_end().len();
                let [width, gap] = [start..end, end..at].map(|part| own.width(fonts, part, false));
                own.words.push(Word { letters: start..end, width, gap, ends_a_line });
                start = at;
            }
        }
        own
    }

    pub(super) fn has_stress(&self) -> bool {
        !self.stress.0.is_empty()
    }

    pub(super) fn widest_word(&self) -> f32 {
        self.words.iter().map(|word| word.width).fold(0.0, f32::max)
    }

    /// What cannot be cut is left whole, on a line that is too wide.
    pub(super) fn wrap(&self, fonts: &mut Fonts, width: f32, cuts: Cuts) -> Vec<Line> {
        let (mut lines, mut gap) = (Vec::<Line>::new(), None);
        for word in &self.words {
            match (lines.last_mut(), gap) {
                (Some(line), Some(gap)) if line.width + gap + word.width <= width => {
                    (line.letters.end, line.width) =
                        (word.letters.end, line.width + gap + word.width);
                }
                _ if word.width > width && cuts > Cuts::None => {
                    lines.extend(self.cut(fonts, word.letters.clone(), width, cuts));
                }
                _ => lines.push(Line {
                    letters: word.letters.clone(),
                    has_hyphen: false,
                    width: word.width,
                }),
            }
            gap = (!word.ends_a_line).then_some(word.gap);
        }
        lines
    }

    pub(super) fn runs_of(&self, line: &Line) -> impl Iterator<Item = Run<'_>> {
        self.runs(self.trimmed(line.letters.clone()), line.has_hyphen)
    }

    fn trimmed(&self, letters: Range<usize>) -> Range<usize> {
        letters.start..letters.start + self.text[letters].trim_end().len()
    }

    fn runs(&self, letters: Range<usize>, has_hyphen: bool) -> impl Iterator<Item = Run<'_>> {
        let (Range { start, end }, (stress, face)) = (letters, &self.stress);
        let [from, to] = [stress.start, stress.end].map(|at| at.clamp(start, end));
        let parts = [(start..from, false), (from..to, true), (to..end, false)];
        parts.into_iter().filter(|(part, _)| !part.is_empty()).map(move |(part, is_stressed)| {
            let mut text = Cow::from(&self.text[part.clone()]);
            if has_hyphen && part.end == end {
                text += "-";
            }
            Run { text, face: if is_stressed { *face } else { self.face }, is_stressed }
        })
    }

    fn width(&self, fonts: &mut Fonts, letters: Range<usize>, has_hyphen: bool) -> f32 {
        self.runs(letters, has_hyphen).map(|run| fonts.width(run.face, &run.text)).sum()
    }

    fn cut(&self, fonts: &mut Fonts, mut rest: Range<usize>, width: f32, cuts: Cuts) -> Vec<Line> {
        let places = places_to_cut(&self.text[rest.clone()]);
        let (start, mut lines) = (rest.start, Vec::new());
        let mut measured = |letters, has_hyphen| {
            let width = self.width(fonts, self.trimmed(Range::clone(&letters)), has_hyphen);
            Line { letters, has_hyphen, width }
        };
        loop {
            let whole = measured(rest.clone(), false);
            let mut longest = |kind: Cuts| {
                let ends =
                    places.iter().filter(|place| place.1 <= kind).map(|place| start + place.0);
                let heads = ends
                    .filter(|&end| end > rest.start)
                    .map(|end| measured(rest.start..end, takes_a_hyphen(self.text.split_at(end))));
                heads.take_while(|head| head.width <= width).last()
            };
            let head =
                (whole.width > width).then(|| longest(Cuts::Syllables).or_else(|| longest(cuts)));
            let Some(head) = head.flatten() else {
                lines.push(whole);
                return lines;
            };
            rest.start = head.letters.end;
            lines.push(head);
        }
    }
}

/// Of the places where Unicode lets a line end, those that leave every word and amount whole.
fn is_between_words((before, after): (&str, &str)) -> bool {
    // From here on are the scripts with no spaces, and emoji.
    let is_wide = |c: char| c >= '\u{2e80}';
    let is_compound = before.strip_suffix('-').is_some_and(|rest| takes_a_hyphen((rest, after)));
    (before.ends_with(char::is_whitespace)
        || before.ends_with(is_wide)
        || after.starts_with(is_wide)
        || is_compound)
        && !is_in_a_number((before, after))
}

fn is_in_a_number((before, after): (&str, &str)) -> bool {
    let is_part = |c: &char| c.is_numeric() || ".,:/-–−+%°ºª$€".contains(*c);
    let left = before.chars().rev().take_while(is_part).take(LONGEST_NUMBER);
    let right = after.chars().take_while(is_part).take(LONGEST_NUMBER);
    let lengths = [left.clone().count(), right.clone().count()];
    let is_in_the_figure = !lengths.contains(&0)
        && lengths[0] + lengths[1] <= LONGEST_NUMBER
        && left.chain(right).any(char::is_numeric);
    let follows_the_currency = before.trim_end().ends_with(['$', '€', '£'])
        && after.trim_start_matches(['-', '−']).starts_with(char::is_numeric);
    let is_in_the_currency =
        after.starts_with('$') || before.ends_with(['-', '−']) && after.starts_with("R$");
    let precedes_the_unit =
        before.trim_end().ends_with(char::is_numeric) && after.starts_with(['%', '°', '℃']);
    is_in_the_figure
        || is_between_groups((before, after))
        || follows_the_currency
        || is_in_the_currency
        || precedes_the_unit
}

/// Whether this is a space of `1 000 000`.
fn is_between_groups((before, after): (&str, &str)) -> bool {
    fn digits(letters: impl Iterator<Item = char>) -> usize {
        let run = letters.take_while(|c| c.is_ascii_digit() || c.is_whitespace());
        run.filter(char::is_ascii_digit).take(LONGEST_NUMBER).count()
    }
    before.trim_end_matches(|c: char| c.is_whitespace() && c != '\n').ends_with(char::is_numeric)
        && before.ends_with(char::is_whitespace)
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
        && digits(before.chars().rev()) + digits(after.chars()) <= LONGEST_NUMBER
}

/// Whether a cut falls between two letters of the Latin, Greek or Cyrillic alphabet.
fn takes_a_hyphen((before, after): (&str, &str)) -> bool {
    let is_letter =
        |c: char| c.is_alphabetic() && matches!(c, ..'\u{530}' | '\u{1e00}'..'\u{2000}');
    before.ends_with(is_letter) && after.starts_with(is_letter)
}

/// Where a word can be cut, in order, each with the least that must be allowed for it.
fn places_to_cut(word: &str) -> Vec<(usize, Cuts)> {
    let mut syllables = Vec::from_iter(linebreaks(word).map(|(at, _)| at));
    for (mut at, part) in word.split_word_bound_indices() {
        if part.chars().all(char::is_alphabetic) {
            for syllable in hypher::hyphenate(part, hypher::Lang::Portuguese) {
                at += syllable.len();
                syllables.push(at);
            }
            syllables.pop();
        }
    }
    let places = word.grapheme_indices(true).skip(1).map(|(at, _)| at);
    let places = places.filter(|&at| {
        !word[at..].starts_with(char::is_whitespace) && !is_in_a_number(word.split_at(at))
    });
    let is_natural = |at: usize| syllables.contains(&at) || word[..at].ends_with([',', ';']);
    places.map(|at| (at, if is_natural(at) { Cuts::Syllables } else { Cuts::Letters })).collect()
}
