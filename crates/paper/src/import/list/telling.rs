//! What is said of a list: its doubts, what was left out, and its table.

use model::words::{count, first_few, joined, thousands};

use super::{Aside, List, ListChoices, ListKind, Separator, choices::MOST_NAMED};
use crate::import::{Columns, Doubt, Meaning, cell::excerpt, column_in_words, table::Row};

const LINES_NAMED: usize = 12;
const ROWS_SHOWN: usize = 300;
const LETTERS_SHOWN: usize = 60;

/// The top of a list's table, and how it was read.
#[derive(Debug, Clone)]
pub struct ListView {
    pub kind: ListKind,
    /// A workbook's columns need none.
    pub separator: Option<Separator>,
    pub columns: Vec<Meaning>,
    /// The first ones, and every one that is left out.
    pub rows: Vec<RowView>,
    /// What the person had said, before this.
    pub given: ListChoices,
    /// How many others there are, all of which count.
    pub unseen: usize,
}

#[derive(Debug, Clone)]
pub struct RowView {
    pub line: u32,
    pub cells: Vec<String>,
    /// Why it is left out, if it is.
    pub out: Option<String>,
}

impl List {
    /// The first one, since its answer may change the others. `swapped` is the list read the
    /// other way round, if that is better.
    pub fn doubt(&self, swapped: Option<&Self>) -> Option<Doubt<ListChoices>> {
        let given = || self.given.clone();
        if let Some((_, Some(doubt))) = &self.separator {
            return Some(doubt.map(|&own| ListChoices { separator: Some(own), ..given() }));
        } else if let (_, Some(doubt)) = &self.columns {
            return Some(
                doubt.map(|own| ListChoices { columns: Some(Columns::of_a_list(own)), ..given() }),
            );
        }
        self.doubt_about_lines().or_else(|| self.doubt_about_faults(swapped))
    }

    /// Whether more is left out than the header, and columns that a list of its kind often has.
    pub fn drops_much(&self) -> bool {
        let drops_a_column =
            self.kind == ListKind::Prizes && self.ignored_columns().any(|at| at > 0);
        drops_a_column
            || !self.unread.is_empty()
            || self.asides.values().any(|aside| *aside != Aside::Header)
    }

    /// All that is not in the result, in words.
    pub fn left_out(&self) -> Vec<String> {
        let lines =
            self.set_aside().map(|(row, _)| format!("a linha {} (“{}”)", row.line(), quoted(row)));
        let columns = self.ignored_columns().map(|at| column_in_words(at, &self.titles[at]));
        let markup = self.was_html.then(|| "a formatação em HTML".to_owned());
        self.unread.iter().cloned().chain(lines).chain(columns).chain(markup).collect()
    }

    pub fn view(&self) -> ListView {
        let is_shown = |row: &Row| row.index < ROWS_SHOWN || self.asides.contains_key(&row.line());
        let shown = self.sheet.rows().filter(is_shown);
        let rows = Vec::from_iter(shown.take(10 * ROWS_SHOWN).map(|row| {
            let aside = self.asides.get(&row.line());
            let short = |cell: &str| match cell.char_indices().nth(LETTERS_SHOWN) {
                Some((end, _)) => format!("{}…", &cell[..end]),
                None => cell.into(),
            };
            RowView {
                line: row.line(),
                cells: row.padded().into_iter().map(short).collect(),
                out: aside.map(|aside| match aside {
                    Aside::Header => "é o cabeçalho".into(),
                    Aside::NoItem | Aside::Chosen => String::new(),
                    Aside::Doubtful(look) => format!("parece {look}"),
                    Aside::Faulty(cause) => cause.clone(),
                }),
            }
        }));
        ListView {
            kind: self.kind,
            separator: self.separator(),
            columns: self.columns.0.clone(),
            given: self.given.clone(),
            unseen: self.sheet.rows().len() - rows.len(),
            rows,
        }
    }

    /// What was given, and these lines left out.
    fn without(&self, lines: impl IntoIterator<Item = u32>) -> ListChoices {
        let mut all = self.given.clone();
        for line in lines {
            all.without.0.insert(line);
            all.with.0.remove(&line);
        }
        all
    }

    fn without_its_faults(&self) -> ListChoices {
        let faulty = self.asides.iter().filter(|(_, aside)| matches!(aside, Aside::Faulty(_)));
        self.without(faulty.map(|(&line, _)| line))
    }

    /// About all those that look like no item in the same way.
    fn doubt_about_lines(&self) -> Option<Doubt<ListChoices>> {
        let look = self.asides.values().find_map(|aside| match aside {
            Aside::Doubtful(look) => Some(*look),
            _ => None,
        })?;
        let alike = self.set_aside().filter(|(_, aside)| **aside == Aside::Doubtful(look));
        let rows = Vec::from_iter(alike.map(|(row, _)| row));
        let lines = || rows.iter().map(|row| row.line());
        let mut kept = self.given.clone();
        kept.with.0.extend(lines());
        let named = rows.iter().map(|&row| format!("{} (“{}”)", row.line(), quoted(row)));
        let named = first_few(named, LINES_NAMED);
        let (these, seem, out, count) = match rows.len() {
            1 => ("A linha", "parece", "Fica de fora", "Faz parte da lista"),
            _ => ("As linhas", "parecem", "Ficam de fora", "Fazem parte da lista"),
        };
        Some(Doubt {
            cause: format!("{these} {named} {seem} {look}."),
            answers: vec![(out.into(), self.without(lines())), (count.into(), kept)],
        })
    }

    fn doubt_about_faults(&self, swapped: Option<&Self>) -> Option<Doubt<ListChoices>> {
        let faults = Some(self.faults()).filter(|&faults| faults > 0)?;
        let causes = self.set_aside().filter_map(|(row, aside)| match aside {
            Aside::Faulty(cause) => {
                Some(format!("\nLinha {}, “{}”: {cause}", row.line(), quoted(row)))
            }
            _ => None,
        });
        let mut causes: String = causes.take(LINES_NAMED).collect();
        if faults > LINES_NAMED {
            causes += &format!("\nE mais {}.", thousands(faults - LINES_NAMED));
        }
        let these = if faults == 1 { "essa linha" } else { "essas linhas" };
        let mut answers = Vec::from_iter(
            (self.lines() > 0 && faults <= MOST_NAMED)
                .then(|| (format!("Deixar de fora {these}"), self.without_its_faults())),
        );
        if let Some(other) = swapped {
            let words = match other.faults() {
                0 => "Trocar os lados, e tudo cabe".into(),
                left => format!("Trocar os lados, e deixar de fora {}", count(left, "linha")),
            };
            let place = if faults * 4 > self.lines() { 0 } else { answers.len() };
            answers.insert(place, (words, other.without_its_faults()));
        }
        let cause = format!("Há problema em {} da lista.{causes}", count(faults, "linha"));
        Some(Doubt { cause, answers })
    }

    /// The ignored columns that hold something.
    fn ignored_columns(&self) -> impl Iterator<Item = usize> {
        let is_filled =
            |at| self.kept().any(|row| row.cells().nth(at).is_some_and(|cell| !cell.is_empty()));
        (0..self.titles.len())
            .filter(move |&at| self.columns.0[at] == Meaning::Ignored && is_filled(at))
    }

    fn set_aside(&self) -> impl Iterator<Item = (Row<'_>, &Aside)> {
        self.sheet.rows().filter_map(|row| Some((row, self.asides.get(&row.line())?)))
    }
}

fn quoted(row: Row) -> String {
    excerpt(&joined(row.filled(), " | "))
}
