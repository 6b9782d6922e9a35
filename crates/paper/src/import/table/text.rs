//! CSV, TSV and TXT: finding the separator.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::IgnoredAny;

use super::{Result, Sheet, Unreadable};
use crate::export::needs_apostrophe;

/// In order of preference, since a comma may also be inside a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";
const LINES_SAMPLED: usize = 200;

/// The text of a file in any usual encoding.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes).0
}

/// Makes each line end in `\n`, perhaps after a `\r`. Excel for Mac ends them in `\r` alone.
fn with_newlines(text: Cow<str>) -> Cow<str> {
    let has_a_lone_return = text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
    if has_a_lone_return { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

pub(super) fn of(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let text = with_newlines(decode(bytes));
    other_kind(bytes, &text).map_or(Ok(text), |kind| Err(Unreadable::NotASheet(kind)))
}

pub(super) fn read(text: &str) -> Result<Sheet> {
    match text.lines().next().unwrap_or_default().as_bytes() {
        &[b's', b'e', b'p', b'=', separator @ ..0x80] => split(&text[5..], Some(separator)),
        _ => split(text, separator_of(text)),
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
pub(super) fn unpacked(sheet: Sheet) -> Result<Sheet> {
    if sheet.width() != 1 {
        return Ok(sheet);
    }
    let head: Vec<String> = sheet.rows().take(LINES_SAMPLED).map(|row| row.text()).collect();
    let Some(separator) = separator_of(&head.join("\n")) else { return Ok(sheet) };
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

fn split(text: &str, separator: Option<u8>) -> Result<Sheet> {
    let mut sheet = Sheet::new(String::new(), separator.is_none());
    let Some(separator) = separator else {
        for (line, text) in (1..).zip(text.lines()) {
            sheet.push_row(line, text.split_whitespace().map(|word| word.trim_matches('"')))?;
        }
        return Ok(sheet);
    };
    each_record(text, separator, |line, record, source| {
        let is_unclosed = || source.matches('"').count() % 2 == 1;
        if record.as_slice().trim_end().contains('\n') && is_unclosed() {
            return Err(Unreadable::OpenQuote(line));
        }
        sheet.push_row(line, record.iter().map(unguarded).map(without_exponent))
    })?;
    Ok(sheet)
}

/// Gives each record of a CSV with its line, and the text that it was read from.
pub(crate) fn each_record(
    text: &str,
    separator: u8,
    mut take: impl FnMut(u32, &csv::StringRecord, &str) -> Result<()>,
) -> Result<()> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut record, mut lines_before, mut read) = (csv::StringRecord::new(), 0, 0);
    while reader.read_record(&mut record).map_err(|_| Unreadable::Damaged)? {
        // The reader's own count misses the empty lines that it skips.
        let all = text.get(read..reader.position().byte() as usize).ok_or(Unreadable::Damaged)?;
        let source = all.trim_start_matches(['\r', '\n']);
        let line = 1 + lines_before + newlines(&all[..all.len() - source.len()]);
        lines_before += newlines(all);
        read += all.len();
        take(line as u32, &record, source)?;
    }
    Ok(())
}

fn newlines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// Undoes the ways of telling Excel that a cell is text, and quotes that follow a space.
pub(crate) fn unguarded(cell: &str) -> &str {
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
fn separator_of(text: &str) -> Option<u8> {
    let head =
        Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(LINES_SAMPLED));
    let numbers =
        |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count();
    // A title's punctuation says nothing, but a header's does.
    let first_card = head.iter().position(|line| numbers(line) > 3);
    let rest = head[first_card.unwrap_or(0).saturating_sub(1)..].iter().enumerate();
    // A row of sales may have no number but its card's.
    let has_few = head.iter().filter(|line| numbers(line) == 1).count() * 2 >= head.len();
    let fewest = if has_few { 1 } else { 2 };
    let sample = Vec::from_iter(
        rest.filter(|(at, line)| *at == 0 || numbers(line) >= fewest).map(|(_, line)| *line),
    );
    let lines_with = |separator: u8| {
        let has = |line: &str| {
            line.split('"').step_by(2).any(|part| part.contains(char::from(separator)))
        };
        sample.iter().filter(|line| has(line)).count()
    };
    let best = SEPARATORS.into_iter().rev().max_by_key(|&separator| lines_with(separator))?;
    (lines_with(best) * 2 >= sample.len().max(1)).then_some(best)
}
