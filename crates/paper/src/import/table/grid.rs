//! A workbook's sheet as a person sees it: with its merged cells, and without what is hidden.

use std::ops::Range;

use model::words::list;

use super::{Result, Sheet, Unreadable, sheet::MOST_COLUMNS};

const HIDDEN_NAMED: usize = 8;

/// The bytes that a workbook's cells may still take. A small file can repeat a text without end.
pub(super) struct Room(pub(super) u64);

impl Room {
    pub(super) fn take(&mut self, bytes: usize) -> Result<()> {
        self.0 = self.0.checked_sub(bytes as u64).ok_or(Unreadable::TooManyCells)?;
        Ok(())
    }
}

/// A sheet while it is read. Lines count from 1, and columns from 0.
pub(super) struct Grid {
    sheet: Sheet,
    /// The row being read is the first `width` of these, which are kept for their memory.
    cells: Vec<String>,
    width: usize,
    hidden_lines: Vec<Range<u32>>,
    hidden_columns: Vec<bool>,
    merged: Vec<(Range<u32>, Range<usize>)>,
}

impl Grid {
    pub(super) fn new(name: String) -> Self {
        Self {
            sheet: Sheet::new(name, false),
            cells: Vec::new(),
            width: 0,
            hidden_lines: Vec::new(),
            hidden_columns: vec![false; MOST_COLUMNS],
            merged: Vec::new(),
        }
    }

    pub(super) fn put(&mut self, column: usize, text: &str, room: &mut Room) -> Result<()> {
        if text.trim_start().is_empty() {
            return Ok(());
        } else if column >= MOST_COLUMNS {
            return Err(Unreadable::TooManyCells);
        }
        room.take(text.len())?;
        self.width = self.width.max(column + 1);
        self.cells.resize(self.cells.len().max(self.width), String::new());
        text.clone_into(&mut self.cells[column]);
        Ok(())
    }

    /// What was put becomes the row of each of these lines.
    pub(super) fn end_row(&mut self, lines: Range<u32>, room: &mut Room) -> Result<()> {
        const COST_OF_A_COPY: usize = 100;
        let cells = &mut self.cells[..std::mem::take(&mut self.width)];
        for (copies, line) in lines.take_while(|_| !cells.is_empty()).enumerate() {
            let copy = || COST_OF_A_COPY + cells.iter().map(String::len).sum::<usize>();
            room.take(cells.len() + if copies > 0 { copy() } else { 0 })?;
            self.sheet.push_row(line, &*cells)?;
        }
        cells.iter_mut().for_each(String::clear);
        Ok(())
    }

    /// Marks lines as hidden. Ranges must come from the top down.
    pub(super) fn hide_lines(&mut self, lines: Range<u32>) {
        self.hidden_lines.push(lines);
    }

    pub(super) fn hide_columns(&mut self, columns: Range<usize>) {
        let end = columns.end.min(MOST_COLUMNS);
        self.hidden_columns[columns.start.min(end)..end].fill(true);
    }

    pub(super) fn merge(&mut self, lines: Range<u32>, columns: Range<usize>) {
        if lines.len() > 1 || columns.len() > 1 {
            self.merged.push((lines, columns));
        }
    }

    /// A merged cell goes to each of its rows that has a cell of its own, in its first column.
    pub(super) fn into_sheet(mut self, room: &mut Room) -> Result<Sheet> {
        let (width, is_hidden) = (self.sheet.width(), &self.hidden_columns);
        if self.merged.is_empty()
            && self.hidden_lines.is_empty()
            && !is_hidden[..width].contains(&true)
        {
            return Ok(self.sheet);
        }
        self.merged.sort_by_key(|(lines, _)| lines.start);
        let mut merged = self.merged.iter().peekable();
        let mut hidden_lines = self.hidden_lines.iter().peekable();
        // For each column, the line after the merged cell that covers it, and what that shows there.
        let mut covers = vec![(0, ""); width];
        let mut shown = Sheet::new(self.sheet.name.clone(), false);
        let (mut lost_lines, mut lost_titles) = (Vec::new(), vec![""; width]);
        for row in self.sheet.rows() {
            let (line, mut cells) = (row.line(), row.padded());
            let mut has_its_own = false;
            while let Some((lines, columns)) = merged.next_if(|(lines, _)| lines.start <= line) {
                let columns = columns.start..columns.end.min(width);
                if columns.is_empty() || lines.end <= line || covers[columns.start].0 > line {
                    continue;
                }
                let text = if lines.start == line { cells[columns.start] } else { "" };
                let seen_at = columns.clone().find(|&at| !is_hidden[at]).unwrap_or(columns.start);
                covers[columns].fill((lines.end, ""));
                covers[seen_at].1 = text;
                has_its_own |= !text.is_empty();
            }
            for (cell, &(end, text)) in cells.iter_mut().zip(&covers) {
                if end > line {
                    room.take(text.len())?;
                    *cell = text;
                } else {
                    has_its_own |= !cell.is_empty();
                }
            }
            while hidden_lines.next_if(|lines| lines.end <= line).is_some() {}
            if has_its_own && hidden_lines.peek().is_some_and(|lines| lines.contains(&line)) {
                lost_lines.push(line as usize);
            } else if has_its_own {
                for at in (0..width).filter(|&at| is_hidden[at]) {
                    if lost_titles[at].is_empty() {
                        lost_titles[at] = cells[at];
                    }
                }
                shown
                    .push_row(line, (0..width).filter(|&at| !is_hidden[at]).map(|at| cells[at]))?;
            }
        }
        let lost_columns = Vec::from_iter((0..width).filter(|&at| !lost_titles[at].is_empty()));
        shown.hidden_titles.extend(lost_columns.iter().map(|&at| lost_titles[at].to_owned()));
        shown.left_out.extend(in_words("linha", &lost_lines, |line| line.to_string()));
        shown.left_out.extend(in_words("coluna", &lost_columns, letters));
        Ok(shown)
    }
}

/// `a linha oculta 5`, or `as colunas ocultas B e D a F`.
fn in_words(noun: &str, all: &[usize], name: impl Fn(usize) -> String) -> Option<String> {
    let runs = all.chunk_by(|a, b| a + 1 == *b);
    let runs = runs.flat_map(|run| run.chunks(if run.len() > 2 { run.len() } else { 1 }));
    let named = runs.clone().take(HIDDEN_NAMED).map(|run| match *run {
        [first, .., last] => format!("{} a {}", name(first), name(last)),
        _ => name(run[0]),
    });
    let rest: usize = runs.skip(HIDDEN_NAMED).map(<[_]>::len).sum();
    let named = list(named.chain((rest > 0).then(|| format!("mais {rest}"))));
    match all.len() {
        0 => None,
        1 => Some(format!("a {noun} oculta {named}")),
        _ => Some(format!("as {noun}s ocultas {named}")),
    }
}

fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
