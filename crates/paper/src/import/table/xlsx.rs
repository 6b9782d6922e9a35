//! The sheets of an XLSX file, each read in one pass.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    ops::Range,
};

use super::{
    Result, Unreadable,
    grid::{Grid, Room},
    shown::{self, Format},
    workbook::{Archive, Sheets},
    xml::{self, Node, Tag, damaged, parsed},
};

/// Excel allows about 250.
const MOST_FORMATS: usize = 2000;
const DAYS_TO_1904: f64 = 1462.0;

/// The files of the archive that are still to be read, by their names in small letters.
struct Parts<'a> {
    archive: Archive<'a>,
    indexes: HashMap<String, usize>,
}

/// What a cell's value refers to.
#[derive(Default)]
struct Shared {
    texts: String,
    /// Where each text ends.
    ends: Vec<u32>,
    /// The number format of each style, and those that are not General.
    styles: Vec<u32>,
    formats: BTreeMap<u32, Format>,
    /// Small whole numbers as each format showed them, since a deck has millions of the same.
    seen: HashMap<(u32, u8), String>,
    counts_from_1904: bool,
    is_of_cards: bool,
}

/// The text of a value, without the guide to its pronunciation.
#[derive(Default)]
struct Text {
    text: String,
    is_open: bool,
    is_in_a_guide: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    SharedText,
    Text,
    Truth,
    Error,
    Date,
}

pub(super) fn read(archive: Archive, is_of_cards: bool, room: &mut Room) -> Result<Sheets> {
    let mut parts = Parts::of(archive)?;
    let mut paths = HashMap::new();
    parts.walk("xl/_rels/workbook.xml.rels", |node| {
        if let Node::Open("Relationship", tag) = node
            && let [Some(id), Some(kind), Some(path)] = tag.get(["Id", "Type", "Target"])?
        {
            let path = path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), String::from);
            paths.insert(id.into_owned(), kind.ends_with("/worksheet").then_some(path));
        }
        Ok(())
    })?;
    let (mut shared, mut sheets) = (Shared { is_of_cards, ..Shared::default() }, Sheets::default());
    let mut visible = Vec::new();
    parts.walk("xl/workbook.xml", |node| {
        match node {
            Node::Open("workbookPr", tag) => shared.counts_from_1904 |= is_on(tag, "date1904")?,
            Node::Open("sheet", tag) => {
                let [name, id, state] = tag.get(["name", "id", "state"])?;
                let name = unescaped(&name.unwrap_or_default()).into_owned();
                let path = id.and_then(|id| paths.remove(&*id)).ok_or(Unreadable::Damaged)?;
                match state.as_deref() {
                    None | Some("visible") => visible.extend(path.map(|path| (name, path))),
                    _ => sheets.hidden.push(name),
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    shared.read_texts(&mut parts)?;
    shared.read_styles(&mut parts)?;
    for (name, path) in visible {
        let mut grid = Grid::new(name);
        read_sheet(&mut parts, &path, &mut shared, &mut grid, room)?;
        sheets.visible.push(grid.into_sheet(room)?);
    }
    Ok(sheets)
}

fn read_sheet(
    parts: &mut Parts,
    path: &str,
    shared: &mut Shared,
    grid: &mut Grid,
    room: &mut Room,
) -> Result<()> {
    // A row or a cell that does not say where it is follows the one before.
    let (mut line, mut column, mut line_being_filled) = (0u32, 0, 0);
    let (mut kind, mut style, mut value) = (Kind::Number, 0, Text::default());
    parts.walk(path, |node| {
        match node {
            Node::Open("c", tag) => {
                let [place, own_style, own_kind] = tag.get(["r", "s", "t"])?;
                (line, column) = place.map_or(Ok((line, column)), |place| position(&place))?;
                if line < line_being_filled.max(1) {
                    return Err(Unreadable::Damaged);
                } else if line > line_being_filled {
                    grid.end_row(just(line_being_filled), room)?;
                    line_being_filled = line;
                }
                (kind, style) = (Kind::of(own_kind.as_deref()), parsed(own_style)?.unwrap_or(0));
                value.text.clear();
            }
            Node::Close("c") => {
                grid.put(column, &shared.show(&value.text, kind, style)?, room)?;
                column += 1;
            }
            Node::Open("row", tag) => {
                let [number, height] = tag.get(["r", "ht"])?;
                (line, column) = (parsed(number)?.unwrap_or(line.saturating_add(1)), 0);
                if is_on(tag, "hidden")? || is_nothing(height) {
                    grid.hide_lines(just(line));
                }
            }
            Node::Open("col", tag) => {
                let [first, last, width] = tag.get(["min", "max", "width"])?;
                if is_on(tag, "hidden")? || is_nothing(width) {
                    let first = parsed(first)?.unwrap_or(1usize);
                    grid.hide_columns(first.saturating_sub(1)..parsed(last)?.unwrap_or(first));
                }
            }
            Node::Open("mergeCell", tag) => {
                let [area] = tag.get(["ref"])?;
                if let Some((first, last)) = area.as_deref().and_then(|area| area.split_once(':'))
                    && let (Ok((top, left)), Ok((bottom, right))) =
                        (position(first), position(last))
                {
                    grid.merge(top..just(bottom).end, left..right + 1);
                }
            }
            other => value.take(&other),
        }
        Ok(())
    })?;
    grid.end_row(just(line_being_filled), room)
}

fn just(line: u32) -> Range<u32> {
    line..line.saturating_add(1)
}

fn is_on(tag: Tag, name: &str) -> Result<bool> {
    Ok(matches!(tag.get([name])?[0].as_deref(), Some("1" | "true")))
}

fn is_nothing(size: Option<Cow<str>>) -> bool {
    size.is_some_and(|size| size.parse() == Ok(0.0))
}

/// The line and the column of `B7`.
fn position(name: &str) -> Result<(u32, usize)> {
    let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    if !(1..=3).contains(&letters.len()) {
        return Err(Unreadable::Damaged);
    }
    let values = letters.bytes().map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    Ok((digits.parse().map_err(damaged)?, values.fold(0, |sum, value| sum * 26 + value) - 1))
}

/// Excel writes a character that XML lacks as `_x000D_`.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('_') {
        return text.into();
    }
    let (mut all, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("_x") {
        let code = after.get(..5).and_then(|code| code.strip_suffix('_'));
        let found = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        all.push_str(before);
        all.push_str(&found.map_or("_x".into(), String::from));
        rest = if found.is_some() { &after[5..] } else { after };
    }
    (all + rest).into()
}

impl<'a> Parts<'a> {
    fn of(archive: Archive<'a>) -> Result<Self> {
        let mut parts = Self { archive, indexes: HashMap::new() };
        for index in 0..parts.archive.len() {
            let part = parts.archive.by_index_raw(index).map_err(damaged)?;
            parts.indexes.insert(Self::key(&String::from_utf8_lossy(part.name_raw())), index);
        }
        Ok(parts)
    }

    fn key(path: &str) -> String {
        path.to_lowercase().replace('\\', "/")
    }

    fn has(&self, path: &str) -> bool {
        self.indexes.contains_key(&Self::key(path))
    }

    /// Only once, or a small file could have one large sheet read many times.
    fn walk(&mut self, path: &str, visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
        let index = self.indexes.remove(&Self::key(path)).ok_or(Unreadable::Damaged)?;
        xml::walk(self.archive.by_index(index).map_err(damaged)?, visit)
    }
}

impl Kind {
    fn of(name: Option<&str>) -> Self {
        match name {
            None | Some("n") => Self::Number,
            Some("s") => Self::SharedText,
            Some("b") => Self::Truth,
            Some("e") => Self::Error,
            Some("d") => Self::Date,
            Some(_) => Self::Text,
        }
    }
}

impl Text {
    fn take(&mut self, node: &Node) {
        match *node {
            Node::Open("v" | "t", _) => self.is_open = !self.is_in_a_guide,
            Node::Close("v" | "t") => self.is_open = false,
            Node::Text(text) if self.is_open => self.text.push_str(text),
            // Some programs write the same text as a value before it.
            Node::Open("is", _) => self.text.clear(),
            Node::Open("rPh", _) => self.is_in_a_guide = true,
            Node::Close("rPh") => self.is_in_a_guide = false,
            _ => {}
        }
    }
}

impl Shared {
    fn read_texts(&mut self, parts: &mut Parts) -> Result<()> {
        const PATH: &str = "xl/sharedStrings.xml";
        if !parts.has(PATH) {
            return Ok(());
        }
        let mut value = Text::default();
        parts.walk(PATH, |node| {
            value.take(&node);
            if let Node::Close("si") = node {
                self.texts.push_str(&unescaped(&value.text));
                self.ends.push(self.texts.len().try_into().map_err(damaged)?);
                value.text.clear();
            }
            Ok(())
        })
    }

    fn read_styles(&mut self, parts: &mut Parts) -> Result<()> {
        const PATH: &str = "xl/styles.xml";
        if !parts.has(PATH) {
            return Ok(());
        }
        self.formats.extend((0..60).filter_map(|id| Some((id, Format::built_in(id)?))));
        let (mut is_in_formats, mut is_in_styles) = (false, false);
        parts.walk(PATH, |node| {
            match node {
                Node::Open("numFmts", _) | Node::Close("numFmts") => is_in_formats ^= true,
                Node::Open("cellXfs", _) | Node::Close("cellXfs") => is_in_styles ^= true,
                Node::Open("numFmt", _) if self.formats.len() > MOST_FORMATS => {
                    return Err(Unreadable::Damaged);
                }
                Node::Open("numFmt", tag) if is_in_formats => {
                    let [id, code] = tag.get(["numFmtId", "formatCode"])?;
                    let id = parsed(id)?.ok_or(Unreadable::Damaged)?;
                    match code.and_then(|code| Format::new(&code)) {
                        Some(format) => self.formats.insert(id, format),
                        None => self.formats.remove(&id),
                    };
                }
                Node::Open("xf", tag) if is_in_styles => {
                    let [id] = tag.get(["numFmtId"])?;
                    self.styles.push(parsed(id).ok().flatten().unwrap_or(0));
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn show<'a>(&'a mut self, value: &'a str, kind: Kind, style: usize) -> Result<Cow<'a, str>> {
        let (bare, id) = (value.trim_ascii(), self.styles.get(style).copied().unwrap_or(0));
        Ok(match kind {
            _ if bare.is_empty() => "".into(),
            Kind::Number => self.show_number(bare, id),
            Kind::SharedText => {
                let index: usize = bare.parse().map_err(damaged)?;
                let end = *self.ends.get(index).ok_or(Unreadable::Damaged)?;
                let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
                self.show_text(self.texts[start as usize..end as usize].into(), id)
            }
            Kind::Text => self.show_text(unescaped(value), id),
            Kind::Truth => shown::truth(bare == "1" || bare.eq_ignore_ascii_case("true")).into(),
            Kind::Error => shown::error(bare).into(),
            Kind::Date => {
                let days = shown::days(bare).ok_or(Unreadable::Damaged)?;
                match self.formats.get(&id).filter(|format| format.is_of_time()) {
                    Some(format) if !self.is_of_cards => format.show(days).into(),
                    _ => shown::date_in_full(days).into(),
                }
            }
        })
    }

    fn show_text<'a>(&self, text: Cow<'a, str>, id: u32) -> Cow<'a, str> {
        let format = self.formats.get(&id).filter(|_| !text.is_empty());
        format.and_then(|format| format.show_text(&text)).map_or(text, Cow::Owned)
    }

    fn show_number<'a>(&'a mut self, written: &'a str, id: u32) -> Cow<'a, str> {
        let value = || written.parse().ok().filter(|value: &f64| value.is_finite());
        let Some(format) = self.formats.get(&id) else {
            let is_whole = written.len() < 16 && written.bytes().all(|byte| byte.is_ascii_digit());
            let value = (!is_whole).then(value).flatten();
            return value.map_or(written.into(), |value| shown::general(value).into());
        };
        let show = || match value() {
            None => written.to_owned(),
            Some(mut days) if format.is_of_time() => {
                if self.counts_from_1904 && days >= 1.0 && !format.is_of_a_duration() {
                    days += DAYS_TO_1904;
                }
                if self.is_of_cards { shown::date_in_full(days) } else { format.show(days) }
            }
            Some(value) if self.is_of_cards => shown::without_marks(value, format.show(value)),
            Some(value) => format.show(value),
        };
        match written.parse() {
            Ok(small) => self.seen.entry((id, small)).or_insert_with(show).as_str().into(),
            Err(_) => show().into(),
        }
    }
}
