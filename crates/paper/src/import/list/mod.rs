//! The one road of every list, of words, people or prizes. `docs/lists.md` gives the rules.
//!
//! ```text
//! bytes ─► lines ─► table ─► List: its columns, and the lines set aside ─► a Line at a time
//!                     ▲ ListChoices that a person has made ▲
//! ```

mod anki;
mod choices;
mod cut;
mod line;
mod margin;
mod people;
mod prizes;
mod source;
mod sums;
mod telling;
mod titles;
mod words;

use std::collections::BTreeMap;

use self::{
    anki::Declared,
    cut::Sample,
    source::Material,
    titles::{is_a_heading, is_a_rule, looks_like_a_title},
};
pub use self::{
    choices::{Lines, ListChoices, Separator},
    line::Line,
    prizes::PrizeLine,
    telling::ListView,
    words::is_a_picture,
};
use super::{
    Doubt, Meaning, cell,
    table::{Row, Sheet, Unreadable},
};

/// A header is among these first rows, and the columns are judged by the next.
const MOST_TITLES: usize = 6;
const ROWS_SAMPLED: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    Words,
    People,
    Prizes,
}

impl ListKind {
    /// What its columns may hold.
    pub fn meanings(self) -> &'static [Meaning] {
        use Meaning::*;
        match self {
            Self::Words => &[Question, Answer, Ignored],
            Self::People => &[Name, Phone, Ignored],
            Self::Prizes => &[Prize, Pattern, Donor, Round, Ignored],
        }
    }
}

/// A proposal, with the doubt that it leaves. The doubt's first answer is the proposal.
type Proposed<T> = (T, Option<Doubt<T>>);

/// Why a line is not among the results.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Aside {
    Header,
    /// A title, a total or a rule.
    NoItem,
    Chosen,
    /// What makes it look like none, to follow “parece”.
    Doubtful(&'static str),
    Faulty(String),
}

/// A table, and how it is read.
#[derive(Debug, Clone)]
pub struct List {
    kind: ListKind,
    given: ListChoices,
    sheet: Sheet,
    /// A workbook's columns need none.
    separator: Option<Proposed<Separator>>,
    /// Each column's title in the header, or a blank.
    titles: Vec<String>,
    columns: Proposed<Vec<Meaning>>,
    /// The reason for each line that is left out, by its number.
    asides: BTreeMap<u32, Aside>,
    /// Parts of a workbook that are not in the table.
    unread: Vec<String>,
    declared: Declared,
    was_html: bool,
}

impl List {
    pub fn read(bytes: &[u8], kind: ListKind, given: &ListChoices) -> Result<Self, String> {
        let (material, unread) = source::read(bytes, kind).map_err(in_words)?;
        let mut list = Self {
            kind,
            given: given.clone(),
            sheet: Sheet::default(),
            separator: None,
            titles: Vec::new(),
            columns: Default::default(),
            asides: BTreeMap::new(),
            unread,
            declared: Declared::default(),
            was_html: false,
        };
        list.tabulate(material).map_err(in_words)?;
        let last = list.sheet.rows().next_back().map_or(0, Row::line);
        if let Some(beyond) = given.without.0.union(&given.with.0).find(|&&line| line > last) {
            return Err(format!("A lista não tem a linha {beyond}; a última é a {last}."));
        }
        list.set_titles_aside();
        list.choose_columns()?;
        list.set_strays_aside();
        Ok(list)
    }

    /// Gives each line that counts to `take`, whose error is what is wrong with it.
    pub fn take(&mut self, mut take: impl FnMut(Line) -> Result<(), String>) {
        let is_typed = self.separator().is_some_and(|own| !own.is_a_programs());
        let (mut faults, mut passed) = (Vec::new(), Vec::new());
        for row in self.sheet.rows() {
            if let Some(aside) = self.asides.get(&row.line()) {
                passed.extend((*aside == Aside::Chosen).then_some(row));
                continue;
            }
            // Only the nearest matter, and a list of nothing but faults must stay quick.
            let nearest = passed[passed.len().saturating_sub(MOST_TITLES)..].to_vec();
            let line = Line { passed: nearest, ..Line::of(row, &self.columns.0) };
            // What a person typed, or vouches for, is no spreadsheet's slip.
            let is_meant =
                self.given.with.0.contains(&row.line()) || is_typed && row.cells().count() > 1;
            let flaw = line.cells().filter(|_| !is_meant).find_map(cell::flaw);
            match flaw.map_or(Ok(()), Err).and_then(|()| take(line)) {
                Ok(()) => passed.clear(),
                Err(cause) => {
                    faults.push((row.line(), Aside::Faulty(cause)));
                    passed.push(row);
                }
            }
        }
        self.asides.extend(faults);
    }

    /// Every cell, even of the lines that are left out.
    pub fn all_cells(&self) -> impl Iterator<Item = &str> {
        self.sheet.rows().flat_map(Row::cells)
    }

    /// How many lines count.
    pub fn lines(&self) -> usize {
        self.sheet.rows().len() - self.asides.len()
    }

    pub fn faults(&self) -> usize {
        self.asides.values().filter(|aside| matches!(aside, Aside::Faulty(_))).count()
    }

    /// The same list with the questions on the cards, and the answers called.
    pub fn swapped(&self) -> Option<Self> {
        let columns = Meaning::swapped(&self.columns.0)?;
        let mut other = self.clone();
        other.asides.retain(|_, aside| !matches!(aside, Aside::Faulty(_)));
        other.given.columns = Some(super::Columns::of_a_list(&columns));
        other.columns = (columns, None);
        Some(other)
    }

    fn tabulate(&mut self, material: Material) -> Result<(), Unreadable> {
        let (text, declared) = match material {
            Material::Cells(sheet) => {
                return margin::removed(sheet, self.kind).map(|sheet| self.sheet = sheet);
            }
            Material::Text(text, declared) => (text, declared),
        };
        let proposed = match (self.given.separator.or(declared.separator), self.kind) {
            (Some(known), _) => (known, None),
            (None, ListKind::Words) => words::separator(&Sample::of(&text)),
            (None, ListKind::People) => (people::separator(&Sample::of(&text)), None),
            (None, ListKind::Prizes) => (prizes::separator(&Sample::of(&text)), None),
        };
        let mut sheet = cut::cut(&text, proposed.0)?;
        let may_be_anki = self.kind == ListKind::Words && proposed.0.is_a_programs();
        let cells = || sheet.rows().flat_map(Row::cells);
        if declared.is_html.unwrap_or(may_be_anki && cells().any(anki::looks_like_html)) {
            self.was_html = cells().any(|cell| anki::as_text(cell) != cell);
            sheet = sheet.rebuilt(|row| row.cells().map(anki::as_text))?;
        }
        (self.separator, self.declared) = (Some(proposed), declared);
        margin::removed(sheet, self.kind).map(|sheet| self.sheet = sheet)
    }

    /// Rules, the header and what is above it, and the lines that the person named.
    fn set_titles_aside(&mut self) {
        let is_forced = |row: &Row| self.given.with.0.contains(&row.line());
        let (rules, rows): (Vec<_>, Vec<_>) = self.sheet.rows().partition(|row| {
            row.cells().all(|cell| cell.is_empty() || is_a_rule(cell))
                || is_a_heading(*row)
                    && !(self.kind == ListKind::Prizes && prizes::is_a_heading(*row))
        });
        let head = &rows[..rows.len().min(MOST_TITLES + ROWS_SAMPLED)];
        let is_underlined = |row: &Row| {
            let is_under = |rule: &Row| rule.index == row.index + 1 && rule.cells().count() > 1;
            self.sheet.width() > 1 && rules.iter().take(MOST_TITLES).any(is_under)
        };
        let header = match (head.iter().take(MOST_TITLES).position(is_underlined), self.kind) {
            (Some(at), _) => Some((at, Aside::Header)),
            // Anki names its columns among its own lines.
            (_, ListKind::Words) if self.declared.is_html.is_some() => None,
            (_, ListKind::Words) => words::header(head, self.separator()),
            (_, ListKind::People) => people::header(head),
            (_, ListKind::Prizes) => prizes::header(head),
        };
        let mut asides = BTreeMap::from_iter(rules.iter().map(|row| (row.line(), Aside::NoItem)));
        self.titles = vec![String::new(); self.sheet.width()];
        if let Some((at, aside)) = header.filter(|&(at, _)| !is_forced(&head[at])) {
            let above =
                if aside == Aside::Header { Aside::NoItem } else { Aside::Doubtful("um título") };
            asides.extend(head[..at].iter().map(|row| (row.line(), above.clone())));
            let repeats = rows.iter().filter(|row| row.cells().eq(head[at].cells()));
            asides.extend(repeats.map(|row| (row.line(), aside.clone())));
            self.titles = head[at].padded().into_iter().map(String::from).collect();
        }
        self.asides = asides;
        self.obey();
    }

    fn choose_columns(&mut self) -> Result<(), String> {
        let titles = Vec::from_iter(self.titles.iter().map(String::as_str));
        let rows = Vec::from_iter(self.kept().take(ROWS_SAMPLED).map(Row::padded));
        let separator = self.separator();
        self.columns = match (&self.given.columns, self.kind) {
            (Some(given), _) => (given.spread(titles.len(), |_| true)?, None),
            (None, ListKind::Words) => {
                words::columns(&titles, &rows, &self.declared.other_columns, separator)
            }
            (None, ListKind::People) => people::columns(&titles, &rows)?,
            (None, ListKind::Prizes) => prizes::columns(&titles, &rows),
        };
        Ok(())
    }

    /// Lines that are unlike the others.
    fn set_strays_aside(&mut self) {
        // A round's heading may be in any column.
        let is_blank = |row: &Row| {
            let mut cells = row.cells().zip(&self.columns.0);
            self.kind != ListKind::Prizes
                && cells.all(|(cell, own)| cell.is_empty() || *own == Meaning::Ignored)
        };
        let (blank, rows): (Vec<_>, Vec<_>) = self.kept().partition(is_blank);
        let blank = Vec::from_iter(blank.into_iter().map(|row| (row.line(), Aside::NoItem)));
        let separator = self.separator();
        let strays = match self.kind {
            ListKind::Words => words::strays(&rows, &self.titles, &self.columns.0, separator),
            ListKind::People => people::strays(&rows, &self.columns.0),
            ListKind::Prizes => prizes::strays(&rows),
        };
        self.asides.extend(strays);
        self.obey();
        // Nobody's word makes an item of nothing.
        self.asides.extend(blank);
    }

    /// A person's word on a line is final.
    fn obey(&mut self) {
        self.asides.retain(|line, _| !self.given.with.0.contains(line));
        for row in self.sheet.rows().filter(|row| self.given.without.0.contains(&row.line())) {
            let aside = self.asides.entry(row.line()).or_insert(Aside::Chosen);
            if matches!(aside, Aside::Doubtful(_)) {
                *aside = Aside::Chosen;
            }
        }
    }

    fn separator(&self) -> Option<Separator> {
        self.separator.as_ref().map(|(own, _)| *own)
    }

    fn kept(&self) -> impl Iterator<Item = Row<'_>> {
        self.sheet.rows().filter(|row| !self.asides.contains_key(&row.line()))
    }
}

fn in_words(cause: Unreadable) -> String {
    match cause {
        Unreadable::TooManyCells => "A lista tem linhas ou colunas demais; divida-a.".into(),
        other => other.to_string(),
    }
}
