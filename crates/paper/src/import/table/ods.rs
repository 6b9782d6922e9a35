//! The sheets of an ODS file, which carries the text that each cell shows.

use std::{borrow::Cow, collections::HashSet, io::Read, iter, ops::Range};

use super::{
    Result, Unreadable,
    grid::{Grid, Room},
    shown,
    workbook::Sheets,
    xml::{self, Node, Tag, parsed},
};

struct Reader<'a> {
    room: &'a mut Room,
    is_of_cards: bool,
    sheets: Sheets,
    is_a_spreadsheet: bool,
    /// The style being read, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// How deep inside something that is no cell's text, such as a comment or a drawing.
    skipped: usize,
    grid: Option<Grid>,
    /// A row or a cell may stand for many that are alike.
    lines: Range<u32>,
    columns: Range<usize>,
    cell: Option<Cell>,
}

struct Cell {
    value: Value,
    text: String,
    /// How deep inside a paragraph.
    depth: usize,
    paragraphs: usize,
}

enum Value {
    Number(f64),
    Days(f64),
    Text(String),
}

pub(super) fn read(content: impl Read, is_of_cards: bool, room: &mut Room) -> Result<Sheets> {
    let mut reader = Reader {
        room,
        is_of_cards,
        sheets: Sheets::default(),
        is_a_spreadsheet: false,
        style: String::new(),
        hiding_styles: HashSet::new(),
        skipped: 0,
        grid: None,
        lines: 1..1,
        columns: 0..0,
        cell: None,
    };
    xml::walk(content, |node| reader.take(node))?;
    let other = Unreadable::NotASheet("é um documento de texto, ou uma apresentação");
    reader.is_a_spreadsheet.then_some(reader.sheets).ok_or(other)
}

fn times(value: Option<Cow<str>>) -> Result<u32> {
    Ok(parsed(value)?.unwrap_or(1).max(1))
}

fn is_hidden(visibility: Option<Cow<str>>) -> bool {
    visibility.is_some_and(|visibility| visibility != "visible")
}

fn next_columns(before: &Range<usize>, count: u32) -> Range<usize> {
    before.end..before.end.saturating_add(count as usize)
}

impl Reader<'_> {
    fn take(&mut self, node: Node) -> Result<()> {
        match node {
            Node::Open(..) if self.skipped > 0 => self.skipped += 1,
            Node::Close(_) if self.skipped > 0 => self.skipped -= 1,
            _ if self.skipped > 0 => {}
            _ if self.cell.is_some() => return self.take_in_a_cell(node),
            _ if self.grid.is_some() => return self.take_in_a_sheet(node),
            Node::Open("style", tag) => {
                let [name] = tag.get(["name"])?;
                self.style = name.unwrap_or_default().into();
            }
            Node::Open("table-properties", tag)
                if tag.get(["display"])?[0].as_deref() == Some("false") =>
            {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            Node::Open("spreadsheet", _) => self.is_a_spreadsheet = true,
            Node::Open("dde-links" | "tracked-changes", _) => self.skipped = 1,
            Node::Open("table", tag) if self.is_a_spreadsheet => {
                const COST_OF_A_SHEET: usize = 1000;
                self.room.take(COST_OF_A_SHEET)?;
                let [name, style] = tag.get(["name", "style-name"])?;
                let name = name.unwrap_or_default().into();
                if style.is_some_and(|style| self.hiding_styles.contains(&*style)) {
                    self.sheets.hidden.push(name);
                    self.skipped = 1;
                } else {
                    (self.grid, self.lines, self.columns) = (Some(Grid::new(name)), 1..1, 0..0);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_in_a_sheet(&mut self, node: Node) -> Result<()> {
        let Self { grid: Some(grid), lines, columns, .. } = self else { return Ok(()) };
        match node {
            Node::Open("table-column", tag) => {
                let [count, visibility] = tag.get(["number-columns-repeated", "visibility"])?;
                *columns = next_columns(columns, times(count)?);
                if is_hidden(visibility) {
                    grid.hide_columns(columns.clone());
                }
            }
            Node::Open("table-row", tag) => {
                let [count, visibility] = tag.get(["number-rows-repeated", "visibility"])?;
                let end = lines.end.checked_add(times(count)?).ok_or(Unreadable::Damaged)?;
                (*lines, *columns) = (lines.end..end, 0..0);
                if is_hidden(visibility) {
                    grid.hide_lines(lines.clone());
                }
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                let [count, down, across] = tag.get([
                    "number-columns-repeated",
                    "number-rows-spanned",
                    "number-columns-spanned",
                ])?;
                *columns = next_columns(columns, times(count)?);
                let spanned = lines.start..lines.start.saturating_add(times(down)?);
                grid.merge(spanned, next_columns(&(0..columns.start), times(across)?));
                let value = Value::of(tag)?;
                self.cell = Some(Cell { value, text: String::new(), depth: 0, paragraphs: 0 });
            }
            Node::Open("shapes" | "table", _) => self.skipped = 1,
            Node::Close("table-row") => grid.end_row(lines.clone(), self.room)?,
            Node::Close("table") => {
                let sheet = self.grid.take().map(|grid| grid.into_sheet(self.room));
                self.sheets.visible.extend(sheet.transpose()?);
            }
            _ => {}
        }
        Ok(())
    }

    fn take_in_a_cell(&mut self, node: Node) -> Result<()> {
        let Self { grid: Some(grid), cell: Some(cell), .. } = self else { return Ok(()) };
        match node {
            Node::Open("p", _) if cell.depth == 0 => {
                cell.text.extend((cell.paragraphs > 0).then_some('\n'));
                (cell.depth, cell.paragraphs) = (1, cell.paragraphs + 1);
            }
            Node::Open(name, _) if cell.depth == 0 || name == "annotation" => self.skipped = 1,
            Node::Open(name, tag) => {
                cell.depth += 1;
                match name {
                    "s" => {
                        let [count] = tag.get(["c"])?;
                        let count = times(count)? as usize;
                        self.room.take(count)?;
                        cell.text.extend(iter::repeat_n(' ', count));
                    }
                    "tab" => cell.text.push('\t'),
                    "line-break" => cell.text.push('\n'),
                    _ => {}
                }
            }
            Node::Text(text) if cell.depth > 0 => cell.text.push_str(text),
            Node::Text(_) => {}
            Node::Close(_) if cell.depth > 0 => cell.depth -= 1,
            Node::Close(_) => {
                let text = self.cell.take().map(|cell| cell.shown(self.is_of_cards));
                if let Some(text) = text.filter(|text| !text.trim_start().is_empty()) {
                    self.columns.clone().try_for_each(|at| grid.put(at, &text, self.room))?;
                }
            }
        }
        Ok(())
    }
}

impl Value {
    fn of(cell: Tag) -> Result<Self> {
        let [number, date, time, truth, text] =
            cell.get(["value", "date-value", "time-value", "boolean-value", "string-value"])?;
        let truth = truth.map(|truth| shown::truth(truth == "true").into());
        Ok(match (parsed(number)?, date.or(time)) {
            (_, Some(date)) => Self::Days(shown::days(&date).unwrap_or(f64::NAN)),
            (Some(number), _) => Self::Number(number),
            _ => Self::Text(truth.or(text).unwrap_or_default().into()),
        })
    }
}

impl Cell {
    /// A file that a program wrote may have only the value.
    fn shown(self, is_of_cards: bool) -> String {
        let has_text = self.paragraphs > 0;
        match self.value {
            Value::Days(days) if is_of_cards || !has_text => shown::date_in_full(days),
            Value::Number(number) if !has_text => shown::general(number),
            Value::Number(number) if is_of_cards => {
                shown::without_marks(number, self.text.trim().into())
            }
            Value::Text(text) if !has_text => text,
            _ => self.text,
        }
    }
}
