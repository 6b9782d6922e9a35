//! Cutting a list's lines into cells, and telling which lines a separator would cut.

use std::{cmp::Reverse, collections::HashMap};

use super::Separator;
use crate::import::table::{Sheet, Unreadable, each_record, unguarded};

const LINES_SAMPLED: usize = 300;

impl Separator {
    /// The character of a separator that may cut a line many times, except inside quotes.
    fn delimiter(self) -> Option<char> {
        match self {
            Self::Tab => Some('\t'),
            Self::Semicolon => Some(';'),
            Self::Comma => Some(','),
            Self::Bar => Some('|'),
            _ => None,
        }
    }

    /// Whether a program writes it, rather than a person.
    pub(super) fn is_a_programs(self) -> bool {
        self.delimiter().is_some()
    }

    /// The two sides of a line, for a separator that cuts it once.
    pub(super) fn sides(self, line: &str) -> Option<(&str, &str)> {
        let first_of = |signs: &[&str], fits: &dyn Fn(&str, &str) -> bool| {
            let cuts = signs.iter().flat_map(|sign| line.match_indices(sign));
            let cuts = cuts.map(|(at, sign)| (&line[..at], &line[at + sign.len()..]));
            let mut cuts =
                Vec::from_iter(cuts.take(8).filter(|(before, after)| fits(before, after)));
            cuts.sort_by_key(|(before, after)| (before.len(), after.len()));
            // The first sign of `1 - cão - dog` only ends the line's number.
            let is_numbered = cuts.first()?.0.trim().parse::<u32>().is_ok();
            cuts.get(usize::from(is_numbered)).or(cuts.first()).copied()
        };
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Self::Equals => line.rsplit_once(" = ").or_else(|| at_a_tight_equals(line)),
            Self::Dash => first_of(&[" - ", " – ", " — ", " -- "], &|_, _| true),
            Self::Colon => first_of(&["::", ":"], &|before, after| {
                let is_a_time = before.ends_with(is_digit) && after.starts_with(is_digit);
                !is_a_time && !before.ends_with(':') && !after.starts_with(['/', ':'])
            }),
            Self::Arrow => first_of(&["-->", "->", "=>", "→", "➔", "⇒"], &|before, _| {
                !before.ends_with('-')
            }),
            Self::OtherSign => at_a_run_of_signs(line)
                .or_else(|| first_of(&[" / ", " ~ "], &|_, _| true))
                .or_else(|| line.find("? ").map(|at| line.split_at(at + 1))),
            Self::Spaces => line.split_once("  "),
            _ => None,
        }
    }

    /// Whether it would leave something on each side.
    pub(super) fn divides(self, line: &str) -> bool {
        let sides = match self.delimiter() {
            Some(sign) => {
                line.trim_matches(|c: char| c == sign || c.is_whitespace()).split_once(sign)
            }
            None => self.sides(line.trim()),
        };
        sides.is_some_and(|(before, after)| !before.trim().is_empty() && !after.trim().is_empty())
    }
}

/// Quizlet lets a person make up a separator, such as `---` or `##`.
fn at_a_run_of_signs(line: &str) -> Option<(&str, &str)> {
    let is_a_run = |pair: &[u8]| pair[0] == pair[1] && b"/\\#-~;|<>@&%$^".contains(&pair[0]);
    let (before, rest) = line.split_at(line.as_bytes().windows(2).position(is_a_run)?);
    let after = rest.trim_start_matches(rest.chars().next()?);
    (!before.ends_with(':')).then_some((before, after))
}

/// `2+2=4`. A sign at the start, or one in markup, a link or another sign, belongs to the word.
fn at_a_tight_equals(line: &str) -> Option<(&str, &str)> {
    let is_whole = line.starts_with(['=', '<']) || line.contains("://");
    line.rsplit_once('=').filter(|(before, after)| {
        !is_whole && !before.ends_with(['<', '>', '=']) && !after.starts_with('>')
    })
}

/// The first lines of a text, by which its separator is proposed. What is in quotes is hidden.
pub(super) struct Sample(Vec<String>);

impl Sample {
    pub(super) fn of(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.trim().is_empty() && !super::is_a_rule(line));
        let head = Vec::from_iter(lines.take(LINES_SAMPLED)).join("\n");
        // A quote that is left open hides nothing.
        let closed =
            head.rfind('"').filter(|_| head.matches('"').count() % 2 == 1).unwrap_or(head.len());
        let bare = Vec::from_iter(head[..closed].split('"').step_by(2)).join("q") + &head[closed..];
        // Nor is the end of `&nbsp;` a separator.
        Self(html_escape::decode_html_entities(&bare).lines().map(String::from).collect())
    }

    pub(super) fn lines(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }

    pub(super) fn count(&self, is_so: impl Fn(&str) -> bool) -> usize {
        self.lines().filter(|line| is_so(line)).count()
    }

    /// The separator of a header among the first lines, which has at least two known titles.
    pub(super) fn separator_of_titles(
        &self,
        is_a_title: impl Fn(&str) -> bool,
    ) -> Option<Separator> {
        let has_titles = |sign: char| {
            let mut first =
                self.lines().take(super::MOST_TITLES).filter(|line| !line.contains('='));
            first.any(|line| line.split(sign).filter(|cell| is_a_title(cell)).count() > 1)
        };
        let mut all = Separator::ALL.iter().map(|&(own, ..)| own);
        all.find(|own| own.delimiter().is_some_and(has_titles))
    }

    pub(super) fn mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        self.count(is_so) * 2 > self.0.len()
    }
}

/// A comma as a program writes it, and not as in `1,5` or `Silva, Ana`.
pub(super) fn has_a_bare_comma(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.match_indices(',').any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        after.starts_with(|c: char| !c.is_whitespace())
            && !(before.ends_with(is_digit) && after.starts_with(is_digit))
    })
}

pub(super) fn cut(text: &str, separator: Separator) -> Result<Sheet, Unreadable> {
    let delimiter = separator.delimiter().unwrap_or('\t');
    let usual = (separator == Separator::Comma).then(|| usual_width(text));
    let mut sheet = Sheet::default();
    let mut push = |line: u32, cells: Vec<&str>| {
        let mut filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
        match (filled.next(), filled.next()) {
            (Some(only), None) if only.contains('\t') => sheet.push_row(line, only.split('\t')),
            (Some(only), None) if separator.delimiter().is_none() => {
                let (first, second) = separator.sides(only).unwrap_or((only, ""));
                // A question with no answer keeps the sign that shows it to be one.
                let sides = if second.trim().is_empty() { [only, ""] } else { [first, second] };
                sheet.push_row(line, sides)
            }
            _ => match usual {
                Some(usual) => sheet.push_row(line, rejoined(&cells, usual)),
                None => sheet.push_row(line, cells.into_iter().map(unguarded)),
            },
        }
    };
    each_record(text, delimiter as u8, |line, record, source| {
        if is_well_quoted(record, source) {
            // A Markdown table's rows open with a bar.
            let opening = usize::from(delimiter == '|' && source.starts_with('|'));
            return push(line, record.iter().skip(opening).collect());
        } else if delimiter != '\t' && source.trim().contains('\n') {
            return Err(Unreadable::OpenQuote(line));
        }
        // Its quotes are a person's, as in `"Ser ou não ser" é de quem?`.
        (line..)
            .zip(source.lines())
            .try_for_each(|(line, text)| push(line, text.split(delimiter).collect()))
    })?;
    Ok(sheet)
}

/// Whether a program would have written the record so.
fn is_well_quoted(record: &csv::StringRecord, mut source: &str) -> bool {
    !source.contains('"')
        || record.iter().all(|cell| {
            let written = if source.starts_with('"') {
                &format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.trim_end()
            };
            let written = if source.starts_with(written) {
                written
            } else {
                &format!("\"{}\"", cell.trim_end())
            };
            let rest = source.strip_prefix(written).map(|rest| rest.trim_start_matches(' '));
            source = rest.and_then(|rest| rest.get(1..)).unwrap_or_default();
            rest.is_some()
        })
}

/// That of most lines; or of the first, which may be a header, if its commas are all alike.
fn usual_width(text: &str) -> usize {
    let (sample, mut widths) = (Sample::of(text), HashMap::<usize, usize>::new());
    let width = |line: &str| line.split(',').count();
    for line in sample.lines().filter(|line| line.contains(',')) {
        *widths.entry(width(line)).or_default() += 1;
    }
    let commonest = widths.into_iter().max_by_key(|&(width, lines)| (lines, Reverse(width)));
    let first =
        sample.lines().next().filter(|line| !(line.contains(", ") && has_a_bare_comma(line)));
    commonest.map_or(2, |(width, _)| width).max(first.map_or(0, width))
}

/// Quizlet puts no quotes around `dog, hound`, so a line with too many cells has commas of its own.
fn rejoined(cells: &[&str], usual: usize) -> Vec<String> {
    let is_spaced_out = cells.iter().skip(1).all(|cell| cell.starts_with(' '));
    let mut all: Vec<String> = Vec::new();
    for (at, cell) in cells.iter().enumerate() {
        let is_spare =
            cells.len() > usual && cell.starts_with(' ') && (!is_spaced_out || at >= usual);
        let is_open = all
            .last()
            .is_some_and(|last| last.starts_with(" \"") && last.matches('"').count() == 1);
        match all.last_mut().filter(|_| is_spare || is_open) {
            Some(last) => last.extend([",", cell]),
            None => all.push((*cell).into()),
        }
    }
    all.iter().map(|cell| unguarded(cell).into()).collect()
}
