//! A list before it has columns: lines of text, or a workbook's sheet that has them already.

use super::{ListKind, anki::Declared, margin, prizes, words};
use crate::import::{
    Meaning,
    cell::excerpt,
    propose::names,
    table::{Content, Row, Sheet, Source, Unreadable},
};

pub(super) enum Material {
    Text(String, Declared),
    Cells(Sheet),
}

/// The file's text or cells and, in words, the parts of a workbook that are left out.
pub(super) fn read(bytes: &[u8], kind: ListKind) -> Result<(Material, Vec<String>), Unreadable> {
    let (sheet, left_out) = match Source::of(bytes, Content::List)? {
        Source::Text(text) => return Ok((of_text(&text, kind), Vec::new())),
        Source::Workbook(sheets) => stacked(sheets, kind)?,
    };
    let has_columns = sheet.rows().any(|row| row.filled().count() > 1);
    // A teacher hides the answers to show the questions to a class.
    let is_missed = |title: &&String| match kind {
        ListKind::Words => !has_columns || words::names_a_side(title),
        ListKind::People => names::titled(&[title]) == [Some(Meaning::Name)],
        ListKind::Prizes => prizes::titled(title).is_some(),
    };
    if let Some(title) = sheet.hidden_titles.iter().find(is_missed) {
        return Err(Unreadable::HiddenColumn(excerpt(title)));
    } else if has_columns {
        return Ok((Material::Cells(sheet), left_out));
    }
    // One column is as good as text, and may be a CSV that Excel opened with the wrong separator.
    let (mut text, mut last) = (String::new(), 1);
    for row in sheet.rows() {
        text.extend(std::iter::repeat_n('\n', (row.line() - last).min(2_000_000) as usize));
        text += &row.text().replace(['\r', '\n', '\t'], " ");
        last = row.line();
    }
    Ok((of_text(&text, kind), left_out))
}

/// The first sheet; and below it, of people, the others that have the same columns.
fn stacked(sheets: Vec<Sheet>, kind: ListKind) -> Result<(Sheet, Vec<String>), Unreadable> {
    let mut left_out = Vec::from_iter(sheets.iter().flat_map(|sheet| sheet.left_out.clone()));
    let mut sheets = Vec::from_iter(sheets.into_iter().filter(|sheet| sheet.width() > 0));
    let heading = |sheet: &Sheet| (kind == ListKind::People).then(|| super::people::heading(sheet));
    // Beside sheets with a header, one with none is of notes.
    let first = sheets.iter().position(|sheet| heading(sheet).flatten().is_some()).unwrap_or(0);
    if sheets.is_empty() {
        return Ok(Default::default());
    }
    let mut all = sheets.remove(first);
    let model = heading(&all).map(|own| own.map(|(_, columns)| columns));
    for sheet in sheets {
        let (header, columns) = heading(&sheet).flatten().unzip();
        if model != Some(columns) {
            left_out.push(format!("a aba {}", sheet.name));
            continue;
        }
        let above = all.rows().next_back().map_or(0, Row::line);
        for row in sheet.rows().skip(header.map_or(0, |index| index + 1)) {
            all.push_row(above.saturating_add(row.line()), row.cells())?;
        }
    }
    Ok((all, left_out))
}

/// Every line keeps its number.
fn of_text(text: &str, kind: ListKind) -> Material {
    let declared = Declared::atop(text);
    let mut lines = Vec::from_iter(text.lines());
    lines[..declared.lines].fill("");
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    if let (Some(only), 1) = (filled().next(), filled().count())
        && let Some(pieces) = pieces_of_one_line(only, kind)
    {
        lines = pieces;
    }
    let is_marked =
        |line: &str| line.split_once('\t').is_some_and(|(mark, _)| margin::is_a_mark(mark.trim()));
    let has_marks = is_a_habit(&lines, is_marked);
    let ending = [';', ','].into_iter().find(|&sign| only_ends_lines(&lines, sign));
    // Each line was saved as one cell, with its separators inside.
    let is_packed = is_a_habit(&lines, |line| whole_quotation(line).is_some());
    let mut plain = String::with_capacity(text.len());
    for line in lines {
        let line = ending.map_or(line, |sign| line.trim_end().trim_end_matches(sign));
        let line = match whole_quotation(line).filter(|_| is_packed) {
            Some(inside) => &inside.replace("\"\"", "\""),
            None => line,
        };
        match line.split_once('\t').filter(|_| has_marks && is_marked(line)) {
            // As a word processor's list is pasted. A number stays, since it may name a round.
            Some((mark, rest)) => {
                let mark = if mark.contains(char::is_numeric) { mark } else { "•" };
                plain.extend([mark, " ", &without_bold(rest)]);
            }
            None => plain += &without_bold(line),
        }
        plain.push('\n');
    }
    Material::Text(plain, declared)
}

/// `milho, pipoca, canjica e bolo.`, or Quizlet's `cão,dog;gato,cat;ave,bird`.
fn pieces_of_one_line(line: &str, kind: ListKind) -> Option<Vec<&str>> {
    let between = [";", ", ", ","].into_iter().find(|between| line.contains(between))?;
    let mut pieces = Vec::from_iter(line.split(between).filter(|piece| !piece.trim().is_empty()));
    let all_have = |sign| pieces.iter().all(|piece| piece.contains(sign));
    let (is_a_list, fewest) = match kind {
        ListKind::Words => {
            let are_alike =
                ['=', '\t'].into_iter().all(|sign| all_have(sign) || !line.contains(sign));
            let are_pairs = ['=', '\t', ','].into_iter().any(all_have);
            let fewest_words = if between == ", " { 3 } else { 4 };
            (are_alike, if are_pairs { 2 } else { fewest_words })
        }
        ListKind::People => (!line.contains(|c: char| c.is_ascii_digit() || "@\t".contains(c)), 3),
        ListKind::Prizes => (false, 0),
    };
    if between == ", "
        && !all_have('=')
        && let Some(last) = pieces.pop()
    {
        // As in a sentence, where the last two are joined by a word.
        let last = last.trim_end().trim_end_matches('.');
        pieces.extend(last.splitn(2, " e "));
    }
    let is_one_name = kind == ListKind::People && line.matches(between).count() < 2;
    (is_a_list && !is_one_name && pieces.len() >= fewest && !line.contains('"')).then_some(pieces)
}

/// Whether most lines are so.
fn is_a_habit(lines: &[&str], is_so: impl Fn(&str) -> bool) -> bool {
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    filled().filter(|line| is_so(line)).count() * 2 > filled().count()
}

fn only_ends_lines(lines: &[&str], sign: char) -> bool {
    lines.iter().all(|line| !line.trim_end().trim_end_matches(sign).contains(sign))
        && is_a_habit(lines, |line| line.trim_end().ends_with(sign))
}

fn whole_quotation(line: &str) -> Option<&str> {
    let inside = line.trim().strip_prefix('"')?.strip_suffix('"')?;
    inside.split("\"\"").all(|part| !part.contains('"')).then_some(inside)
}

/// The line without the stars that make text bold in a chat. Those of `2**3` stay.
fn without_bold(line: &str) -> std::borrow::Cow<'_, str> {
    let Some((before, after)) = line.split_once("**") else { return line.into() };
    let opens = !before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        && after.starts_with(|c: char| !c.is_whitespace() && c != '*');
    if opens && after.contains("**") { line.replace("**", "").into() } else { line.into() }
}
