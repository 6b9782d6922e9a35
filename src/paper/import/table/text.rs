//! CSV, TSV and TXT: finding the separator.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::IgnoredAny;

use super::{Content, Sheet, Unreadable};
use crate::paper::export::needs_apostrophe;

/// In order of preference, since a comma may also be inside a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const LINES_DETECTED: usize = 2000;
const LINES_SAMPLED: usize = 200;

/// The text of a file in any usual encoding. Each line ends in `\n`, perhaps after a `\r`.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and only lines with accents tell it anything.
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    detector.feed(&telling.take(LINES_DETECTED).collect::<Vec<_>>().concat(), true);
    let (text, ..) = detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes);
    let has_a_lone_return = text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
    if has_a_lone_return { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

pub(super) fn read(bytes: &[u8], content: Content) -> Result<Sheet, Unreadable> {
    let text = decode(bytes);
    other_kind(bytes, &text).map_or(Ok(()), |kind| Err(Unreadable::NotASheet(kind)))?;
    match text.lines().next().unwrap_or_default().as_bytes() {
        &[b's', b'e', b'p', b'=', separator @ ..0x80] => {
            split(&text[5..], Some(separator), content)
        }
        _ => split(&text, separator_of(&text, content), content),
    }
}

/// What the file is, if it is no table.
fn other_kind(bytes: &[u8], text: &str) -> Option<&'static str> {
    let is_binary =
        |c: char| c.is_ascii_control() && !matches!(c, '\t'..='\r' | '\u{1a}' | '\u{1b}');
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect();
    let begins = |ways: &[&str]| ways.iter().any(|way| start.to_lowercase().starts_with(way));
    Some(match () {
        () if begins(&["%pdf"]) => "é um PDF",
        () if begins(&["{\"", "[{"]) => "é JSON",
        () if begins(&["[["]) && serde_json::from_str::<IgnoredAny>(text).is_ok() => "é JSON",
        () if begins(&["<!doctype", "<html", "<?xml", "<table", "<svg"]) => {
            "é uma página HTML ou XML"
        }
        () if begins(&["{\\rtf"]) => "é um documento de texto",
        () if !text.chars().take(4096).any(is_binary) => return None,
        () if begins(&["sqlite"]) => "parece um backup, que se abre com restaurar",
        () if image::guess_format(bytes).is_ok() => "é uma imagem",
        () => "é de um tipo desconhecido",
    })
}

/// A CSV that Excel opened with the wrong separator, and saved, has each line in one cell.
pub(super) fn unpacked(sheet: Sheet, content: Content) -> Result<Sheet, Unreadable> {
    if sheet.width() != 1 {
        return Ok(sheet);
    }
    let head: Vec<String> = sheet.rows().take(LINES_SAMPLED).map(|row| row.text()).collect();
    let Some(separator) = separator_of(&head.join("\n"), content) else { return Ok(sheet) };
    let cells = |row: super::Row| {
        let (line, mut reader) = (row.text(), csv::ReaderBuilder::new());
        reader.has_headers(false).delimiter(separator).buffer_capacity(256);
        // A reader takes long to make, and is needed only for quotes.
        match line.contains('"').then(|| reader.from_reader(line.as_bytes()).into_records().next())
        {
            Some(Some(Ok(record))) => record.iter().map(String::from).collect(),
            _ => Vec::from_iter(line.split(char::from(separator)).map(String::from)),
        }
    };
    sheet.rebuilt(cells)
}

fn split(text: &str, separator: Option<u8>, content: Content) -> Result<Sheet, Unreadable> {
    let mut sheet = Sheet::new(String::new(), separator.is_none() && content == Content::Cards);
    let Some(separator) = separator else {
        for (line, text) in (1..).zip(text.lines()) {
            match content {
                Content::Cards => {
                    sheet.push_row(line, text.split_whitespace().map(|word| word.trim_matches('"')))
                }
                Content::Names | Content::Words => sheet.push_row(line, [text]),
            }?;
        }
        return Ok(sheet);
    };
    let body = text.as_bytes();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(body);
    let (mut record, mut lines_before, mut read) = (csv::StringRecord::new(), 0, 0);
    while reader.read_record(&mut record).map_err(|_| Unreadable::Damaged)? {
        // The reader's own count misses the empty lines that it skips.
        let source = &body[read..reader.position().byte() as usize];
        let line = 1
            + lines_before
            + newlines(&source[..source.iter().take_while(|byte| b"\r\n".contains(byte)).count()]);
        lines_before += newlines(source);
        read += source.len();
        let is_unclosed = || source.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        if record.as_slice().trim_end().contains('\n') && is_unclosed() {
            return Err(Unreadable::OpenQuote(line as u32));
        }
        sheet.push_row(line as u32, record.iter().map(unguarded).map(without_exponent))?;
    }
    Ok(sheet)
}

fn newlines(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// Undoes the ways of telling Excel that a cell is text, and quotes that follow a space.
fn unguarded(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").or_else(|| cell.strip_prefix(" \""));
    let inside = quoted.and_then(|rest| rest.trim_end().strip_suffix('"'));
    inside.or(cell.strip_prefix('\'').filter(|rest| needs_apostrophe(rest))).unwrap_or(cell)
}

/// `1,01E+02` is 101. A phone written so has lost digits, and is left as it is.
fn without_exponent(cell: &str) -> Cow<'_, str> {
    let has_exponent = cell.len() > 4 && cell.bytes().rev().nth(2) == Some(b'+');
    let number = has_exponent.then(|| cell.replace(',', ".").parse::<f64>().ok()).flatten();
    let whole = number.filter(|number| number.fract() == 0.0 && (0.0..1e6).contains(number));
    whole.map_or(cell.into(), |number| number.to_string().into())
}

/// The one that most lines have outside quotes; `None` when only spaces separate.
fn separator_of(text: &str, content: Content) -> Option<u8> {
    let mut sample: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(LINES_SAMPLED).collect();
    if content == Content::Words {
        return separator_of_words(&sample);
    } else if content == Content::Cards {
        let numbers = |line: &str| {
            line.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count()
        };
        // A title's punctuation says nothing, but a header's does.
        let first_card = sample.iter().position(|line| numbers(line) > 3).unwrap_or(0);
        let rest = sample[first_card.saturating_sub(1)..].iter().enumerate();
        sample = rest
            .filter(|(at, line)| *at == 0 || numbers(line) > 1)
            .map(|(_, line)| *line)
            .collect();
    }
    let lines_with = |separator: u8| {
        let has = |line: &str| {
            line.split('"').step_by(2).any(|part| part.contains(char::from(separator)))
        };
        sample.iter().filter(|line| has(line)).count()
    };
    let best = SEPARATORS.into_iter().rev().max_by_key(|&separator| lines_with(separator))?;
    // `Silva, Ana` is one name, unless its list has figures, or commas as a program writes them.
    let is_prose = |line: &&str| {
        !line.contains(|c: char| c.is_ascii_digit() || c == '@')
            && line.split(',').skip(1).all(|rest| rest.starts_with(' '))
    };
    let are_names = content == Content::Names
        && best == b','
        && sample.iter().filter(|line| line.contains(',')).all(is_prose);
    (lines_with(best) * 2 >= sample.len().max(1) && !are_names).then_some(best)
}

fn divides(line: &str, separator: u8) -> bool {
    let plain: Vec<&str> = line.split('"').step_by(2).collect();
    let answer = line.rsplit_once(" = ").map(|(_, answer)| answer);
    let has = |text: &str| text.contains(char::from(separator));
    let separates = |(before, after): (&str, &str)| {
        let is_a_number =
            |text: &str| text.chars().all(|c| c.is_ascii_digit() || "R$-., ".contains(c));
        let value = before.rsplit('=').next().unwrap_or(before);
        let is_decimal = !value.is_empty()
            && is_a_number(value)
            && after.starts_with(|c: char| c.is_ascii_digit());
        !is_decimal && !after.starts_with(' ')
    };
    match separator {
        b',' if answer.is_some() && !line.ends_with(',') => false,
        b',' => plain.iter().any(|part| {
            part.match_indices(',').any(|(at, _)| separates((&part[..at], &part[at + 1..])))
        }),
        b';' if answer.is_some_and(|answer| !has(answer)) => false,
        _ => plain.into_iter().any(has),
    }
}

/// A question has punctuation of its own, and an answer may be `1,5`.
fn separator_of_words(lines: &[&str]) -> Option<u8> {
    let lines_with = |separator| lines.iter().filter(|line| divides(line, separator)).count();
    let by_most = b";,".iter().copied().find(|&separator| lines_with(separator) * 2 > lines.len());
    (lines_with(b'\t') > 0).then_some(b'\t').or(by_most)
}
