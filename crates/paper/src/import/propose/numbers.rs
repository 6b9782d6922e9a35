//! Which columns of a row hold its card.

use std::ops::Range;

use model::words::count;
use quermesse_bingo::{Format, FormatKind};

use super::{
    labels::{Hint, hint},
    others::{Column, ColumnDoubt},
};
use crate::import::{
    apply::card,
    cell,
    reading::{Direction, Meaning},
};

/// The first rows of cards of a sheet.
pub(super) struct Sample<'a> {
    pub(super) rows: Vec<Vec<&'a str>>,
    pub(super) format: Format,
    direction: Option<Direction>,
    width: usize,
    /// For each row, how many balls come before each column.
    balls: Vec<Vec<usize>>,
}

pub(super) struct Found {
    /// `None` for the columns that are still open.
    pub(super) meanings: Vec<Option<Meaning>>,
    /// Open columns of numbers right beside the card's, with no title of their own.
    pub(super) strays: Vec<usize>,
    pub(super) rival: Option<ColumnDoubt>,
}

impl<'a> Sample<'a> {
    pub(super) fn new(
        rows: Vec<Vec<&'a str>>,
        width: usize,
        format: Format,
        direction: Option<Direction>,
    ) -> Self {
        let running = |row: &Vec<&str>| {
            let after = row.iter().scan(0, |sum, cell| {
                *sum += cell::balls_in(cell, format);
                Some(*sum)
            });
            [0].into_iter().chain(after).collect()
        };
        Self { balls: rows.iter().map(running).collect(), rows, format, direction, width }
    }

    fn mostly(&self, is_so: impl Fn(usize) -> bool) -> bool {
        (0..self.rows.len()).filter(|&row| is_so(row)).count() * 2 >= self.rows.len().max(1)
    }

    fn balls_in(&self, row: usize, columns: impl IntoIterator<Item = usize>) -> usize {
        columns.into_iter().map(|at| self.balls[row][at + 1] - self.balls[row][at]).sum()
    }

    /// Whether most rows have a card's count of balls there, and nothing else but its marks.
    pub(super) fn mostly_holds_a_card(&self, span: Range<usize>) -> bool {
        let has_its_count = |row: usize| {
            self.balls[row]
                .get(span.end)
                .is_some_and(|end| end - self.balls[row][span.start] == self.format.count())
        };
        self.mostly(has_its_count) && (self.is_numeric(span.end - 1) || self.is_marks(span.end - 1))
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row[column]).filter(|cell| !cell.is_empty())
    }

    fn is_numeric(&self, column: usize) -> bool {
        let with_balls =
            (0..self.rows.len()).filter(|&row| self.balls_in(row, [column]) > 0).count();
        let is_a_gap = |cell: &&str| self.format.kind() != FormatKind::Free && cell::is_gap(cell);
        with_balls * 2 >= self.filled(column).filter(|cell| !is_a_gap(cell)).count()
    }

    fn is_marks(&self, column: usize) -> bool {
        self.format.kind() == FormatKind::Ninety && self.filled(column).all(cell::is_gap)
    }

    fn is_valid(&self, row: usize, span: Range<usize>) -> bool {
        let ways =
            self.direction.map_or(vec![Direction::Rows, Direction::Columns], |given| vec![given]);
        ways.into_iter()
            .any(|way| card(self.rows[row][span.clone()].iter().copied(), self.format, way).is_ok())
    }

    fn values(&self, row: usize, span: Range<usize>) -> Vec<u32> {
        let words = cell::words(self.rows[row][span].iter().copied());
        words.into_iter().filter_map(|word| word.parse().ok()).collect()
    }

    fn is_ascending(&self, span: &Range<usize>) -> bool {
        (0..self.rows.len()).all(|row| self.values(row, span.clone()).is_sorted_by(|a, b| a < b))
    }

    /// Whether every row has different balls of the format there, as one larger card would.
    fn could_be_one_card(&self, span: &Range<usize>) -> bool {
        let is_so = |row: usize| {
            let mut values = self.values(row, span.clone());
            values.sort_unstable();
            values.is_sorted_by(|a, b| a < b)
                && values.iter().all(|value| cell::ball(&value.to_string(), self.format).is_some())
        };
        self.format.kind() == FormatKind::Free && (0..self.rows.len()).all(is_so)
    }

    fn column(&self, index: usize) -> Vec<u32> {
        self.filled(index).filter_map(|cell| cell::number(cell)?.parse().ok()).collect()
    }

    /// Each stretch of columns that could hold numbers.
    fn runs(&self, labelled: &[Option<Meaning>], titles: &[&str]) -> Vec<Range<usize>> {
        let is_a_list = |at: usize| self.mostly(|row| self.balls_in(row, [at]) > 3);
        let is_open = |at: usize| {
            labelled[at].is_none_or(|own| own == Meaning::Numbers)
                && (hint(titles[at]) == Hint::None || is_a_list(at))
        };
        let is_the_centre = |at: usize| {
            let is_halfway = at >= 12 && self.mostly(|row| self.balls_in(row, at - 12..at) == 12);
            let goes_on = at + 12 < self.width
                && self.mostly(|row| self.balls_in(row, at + 1..at + 13) == 12);
            self.format.kind() == FormatKind::SeventyFive
                && is_halfway
                && goes_on
                && self.filled(at).all(cell::is_free_mark)
        };
        let could: Vec<(usize, bool)> = (0..self.width)
            .map(|at| (at, is_open(at) && (self.is_numeric(at) || is_the_centre(at))))
            .collect();
        let runs = could.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
        let tight = |run: &[(usize, bool)]| {
            let first = run.iter().find(|(at, _)| self.filled(*at).next().is_some())?;
            let start = if self.format.kind() == FormatKind::Ninety { run[0].0 } else { first.0 };
            Some(start..run[0].0 + run.len())
        };
        runs.filter_map(tight).collect()
    }

    /// The widest from each first column, leaving out those that only lack a mostly empty one.
    fn spans_in(&self, run: &Range<usize>) -> Vec<Range<usize>> {
        let widest = |start: usize| {
            let has_room = |&end: &usize| {
                self.mostly(|row| {
                    self.balls[row][end] - self.balls[row][start] <= self.format.count()
                })
            };
            let last = (start + 1..=run.end).take_while(has_room).last()?;
            let mut spans = (start + 1..=last).rev().map(|end| start..end);
            spans.find(|span| self.mostly_holds_a_card(span.clone()))
        };
        let mut spans: Vec<_> = run.clone().filter_map(widest).collect();
        let is_full = |at: usize| {
            self.filled(at).filter(|cell| !cell::is_gap(cell)).count() == self.rows.len()
        };
        spans.dedup_by(|later, kept| {
            later.end == kept.end && !(kept.start..later.start).any(is_full)
        });
        spans
    }

    pub(super) fn find_numbers(&self, labelled: Vec<Option<Meaning>>, titles: &[&str]) -> Found {
        let stated: Vec<usize> =
            (0..self.width).filter(|&at| labelled[at] == Some(Meaning::Numbers)).collect();
        let is_titled = |at: &usize| !titles[*at].is_empty();
        let has_count = |row| self.balls_in(row, stated.iter().copied()) == self.format.count();
        let is_stated_whole =
            stated.iter().filter(|at| is_titled(at)).count() >= self.format.count();
        let mut found = Found { meanings: labelled, strays: Vec::new(), rival: None };
        if self.mostly(has_count) || is_stated_whole || self.rows.is_empty() {
            return found;
        }
        let runs = self.runs(&found.meanings, titles);
        let mut spans: Vec<_> = runs
            .iter()
            .flat_map(|run| self.spans_in(run).into_iter().map(move |span| (span, run)))
            .collect();
        let is_valid = |span: &Range<usize>| self.mostly(|row| self.is_valid(row, span.clone()));
        if spans.iter().any(|(span, _)| is_valid(span)) {
            spans.retain(|(span, _)| is_valid(span));
        }
        let last = spans.last().map(|(span, _)| span.clone());
        let is_apart = |values: Vec<u32>| {
            values.len() > 1
                && (is_consecutive(&values) || values.iter().all(|value| *value == values[0]))
        };
        let apart = Vec::from_iter((0..self.width).filter(|&at| is_apart(self.column(at))));
        spans.sort_by_cached_key(|(span, run)| self.merit(span, run, titles, &apart));
        let widest = runs.iter().max_by_key(|run| {
            (0..self.rows.len()).map(|row| self.balls_in(row, (*run).clone())).sum::<usize>()
        });
        let Some((mut span, run)) = spans.pop().or(widest.map(|run| (run.clone(), run))) else {
            return found;
        };
        let is_stray = |at: &usize| {
            !span.contains(at)
                && self.filled(*at).next().is_some()
                && (!is_titled(at) || stem(titles[*at]) == stem(titles[span.start]))
        };
        found.strays = run.clone().filter(is_stray).collect();
        let is_counted = |&at: &usize| self.rows.len() > 1 && is_consecutive(&self.column(at));
        if found.strays.len() > 1
            && self.could_be_one_card(run)
            && !found.strays.iter().any(is_counted)
        {
            // A file for larger cards: each row will say how many numbers it has.
            (span, found.strays) = (run.clone(), Vec::new());
        }
        for meaning in &mut found.meanings {
            meaning.take_if(|own| *own == Meaning::Numbers);
        }
        found.meanings[span.clone()].fill(Some(Meaning::Numbers));
        let other = spans.pop().map(|(other, _)| other);
        let other = other.filter(|_| Some(&span) != last.as_ref() && span != *run);
        found.rival = self.rival(&span, other, &found.strays, titles);
        found
    }

    /// Without other evidence, what is left over comes first, as a serial usually does. The columns
    /// `apart` count up or stay the same, as no ball does.
    fn merit(
        &self,
        span: &Range<usize>,
        run: &Range<usize>,
        titles: &[&str],
        apart: &[usize],
    ) -> impl Ord + use<> {
        let is_one_kind = span.clone().all(|at| stem(titles[at]) == stem(titles[span.start]));
        (
            is_one_kind,
            (0..self.rows.len()).filter(|&row| self.is_valid(row, span.clone())).count(),
            span == run,
            apart.iter().filter(|at| run.contains(at) && !span.contains(at)).count(),
            self.rows.len() > 1 && self.is_ascending(span),
            span.start,
        )
    }

    fn rival(
        &self,
        span: &Range<usize>,
        other: Option<Range<usize>>,
        strays: &[usize],
        titles: &[&str],
    ) -> Option<ColumnDoubt> {
        let words = |span: &Range<usize>| {
            format!("das colunas {} a {}", span.start + 1, span.end.min(self.width))
        };
        if let Some(other) = other.filter(|_| !strays.is_empty() || titles[span.start].is_empty()) {
            let freed = span.clone().filter(|at| !other.contains(at)).enumerate();
            let freed = freed
                .map(|(nth, at)| (at, if nth == 0 { Meaning::Serial } else { Meaning::Ignored }));
            let changes = freed.chain(other.clone().map(|at| (at, Meaning::Numbers))).collect();
            let (own, other) = (words(span), words(&other));
            return Some(ColumnDoubt {
                cause: format!("Os números da cartela podem ser os {own}, ou os {other}."),
                proposed: format!("São os {own}"),
                others: vec![(format!("São os {other}"), changes)],
            });
        }
        let &[first] = strays else { return None };
        let (values, whole) = (self.column(first), first..span.end);
        let is_like_a_ball = match values.len() {
            0 | 1 => false,
            // One that repeats has a question of its own.
            rows if (1..rows).any(|at| values[..at].contains(&values[at])) => false,
            _ if self.is_ascending(&whole) => true,
            rows => rows > 2 && !values.is_sorted(),
        };
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        let is_dense = values.is_sorted() && is_consecutive(&values)
            || values.len() > 2 && ((most - least) as usize) < values.len();
        let is_in_doubt =
            first < span.start && is_like_a_ball && !is_dense && self.could_be_one_card(&whole);
        let (column, larger) = (first + 1, count(self.format.count() + 1, "número"));
        is_in_doubt.then(|| ColumnDoubt {
            cause: format!(
                "A coluna {column} pode ser o número da cartela, ou o arquivo é de cartelas com \
                 {larger}, e não serve para este evento."
            ),
            proposed: "Ela não é um dos números sorteados".into(),
            others: Vec::new(),
        })
    }

    pub(super) fn has_another_card(&self, open: &[Column]) -> bool {
        let unexplained = open.iter().filter(|column| hint(column.title) != Hint::Other);
        let unexplained = Vec::from_iter(unexplained.map(|column| column.index));
        self.format.count() > 3
            && self.mostly(|row| {
                self.balls_in(row, unexplained.iter().copied()) >= self.format.count()
            })
    }
}

fn is_consecutive(values: &[u32]) -> bool {
    values.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]))
}

/// A title without its number.
pub(super) fn stem(title: &str) -> String {
    cell::folded(title).replace(|c: char| c.is_ascii_digit() || c == ' ', "")
}
