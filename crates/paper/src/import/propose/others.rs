//! The columns beside the numbers: which is the serial, the name or the phone, by what they hold.

use std::collections::HashSet;

use model::words::joined;

use super::labels::{Hint, hint};
use crate::import::{
    cell, person,
    reading::{Choices, Doubt, Meaning},
};

/// A column whose meaning no label has settled.
pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) title: &'a str,
    /// Its first filled cells.
    pub(super) values: Vec<&'a str>,
    /// Whether it holds numbers right beside the card's, and so cannot be dropped unasked.
    pub(super) is_stray: bool,
}

/// A doubt about columns, before all of them have their meaning.
pub(super) struct ColumnDoubt {
    pub(super) cause: String,
    pub(super) proposed: String,
    /// Each other answer, with the columns that it changes.
    pub(super) others: Vec<(String, Vec<(usize, Meaning)>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Integers,
    /// Codes such as `F1C2`.
    Codes,
    Phones,
    Words,
    Other,
}

impl ColumnDoubt {
    pub(super) fn about(self, proposed: &[Meaning]) -> Doubt {
        let changed = |changes: Vec<(usize, Meaning)>| {
            let mut columns = proposed.to_vec();
            changes.into_iter().for_each(|(column, meaning)| columns[column] = meaning);
            Choices::of_columns(&columns)
        };
        let all = [(self.proposed, Vec::new())].into_iter().chain(self.others);
        let answers = all.map(|(words, changes)| (words, changed(changes))).collect();
        Doubt { cause: self.cause, answers }
    }
}

impl Column<'_> {
    fn kind(&self) -> Kind {
        // A few slips must not hide what a column is, or it would be dropped unasked.
        let mostly = |is_so: &dyn Fn(&str) -> bool| {
            self.values.iter().filter(|value| is_so(value)).count() * 2 >= self.values.len()
        };
        let prefix =
            |value: &str| cell::folded(value.split(char::is_numeric).next().unwrap_or_default());
        let usual = prefix(self.values[0]);
        let is_a_label = usual.len() < 3
            || hint(&usual) == Hint::Serial
            || ["ficha", "tabla", "talao"].contains(&&*usual);
        let is_integer = |value: &str| {
            cell::serial(value).is_ok()
                && (prefix(value).is_empty() || is_a_label && prefix(value) == usual)
        };
        let is_code = |value: &str| {
            value.contains(char::is_numeric)
                && value.contains(char::is_alphabetic)
                && !value.contains(['@', '$'])
                && (!value.contains(' ') || prefix(value).len() < 3)
        };
        let is_words = |value: &str| {
            let name = person::split(value).0;
            name.matches(char::is_alphabetic).count()
                > 1 + name.matches(char::is_numeric).count() / 2
                && cell::yes_or_no(&name).is_none()
        };
        // Eight or nine digits are a phone without its area code, unless they open the row.
        let is_phone = |value: &str| {
            person::is_phone(value) && (self.index > 0 || cell::serial(value).is_err())
        };
        match () {
            () if mostly(&is_phone) && hint(self.title) != Hint::Serial => Kind::Phones,
            () if mostly(&is_integer) => Kind::Integers,
            () if mostly(&is_code) && !self.has_numbered_names() => Kind::Codes,
            () if mostly(&is_words) => Kind::Words,
            () => Kind::Other,
        }
    }

    /// `ODETE1`, `nilo_27`: codes share a few prefixes, and are seldom words.
    fn has_numbered_names(&self) -> bool {
        let stem = |value: &&str| cell::folded(value.trim_end_matches(char::is_numeric));
        let stems: HashSet<String> = self.values.iter().map(stem).collect();
        let is_a_word = |stem: &String| {
            let mut consonants = stem.split(['a', 'e', 'i', 'o', 'u', 'y', ' ']);
            stem.len() > 2
                && !stem.contains(char::is_numeric)
                && consonants.clone().count() > 1
                && consonants.all(|run| run.len() < 4)
        };
        let numbered = self.values.iter().filter(|value| value.contains(char::is_numeric));
        stems.len() * 2 > self.values.len().max(2)
            && numbered.clone().map(stem).filter(is_a_word).count() * 10 >= numbered.count() * 9
    }

    fn different(&self) -> usize {
        self.values.iter().collect::<HashSet<_>>().len()
    }

    /// But for a slip or two. Beside the card's numbers, repeats more likely mean that it is one of them.
    fn is_distinct(&self) -> bool {
        let slips = if self.is_stray { self.values.len() / 20 } else { self.values.len() / 3 };
        self.different() + slips >= self.values.len()
    }

    fn counts_from(&self, first: u32) -> bool {
        (first..)
            .zip(&self.values)
            .all(|(number, value)| cell::serial(value).is_ok_and(|own| own.get() == number))
    }

    /// `a coluna 2 (“Ficha”: 501, 502…)`
    fn described(&self) -> String {
        let title = if self.title.is_empty() {
            String::new()
        } else {
            format!("“{}”: ", cell::excerpt(self.title))
        };
        let values = joined(self.values.iter().take(2).map(|value| cell::excerpt(value)), ", ");
        format!("coluna {} ({title}{values}…)", self.index + 1)
    }
}

/// The columns that hold something, and whose title does not rule them out.
fn examined<'a>(open: &'a [Column]) -> Vec<(&'a Column<'a>, Kind, Hint)> {
    let filled = open.iter().filter(|column| !column.values.is_empty());
    filled
        .map(|column| (column, column.kind(), hint(column.title)))
        .filter(|(.., hint)| *hint != Hint::Other)
        .collect()
}

/// `is_bare` where no title is a known label, so that a lone candidate is simply taken.
pub(super) fn settle(
    meanings: &mut [Option<Meaning>],
    open: &[Column],
    is_bare: bool,
) -> Vec<ColumnDoubt> {
    let mut questions = Vec::from_iter(settle_serial(meanings, &examined(open), is_bare));
    questions.extend(settle_people(meanings, open, is_bare));
    let stray = open.iter().find(|column| column.is_stray && meanings[column.index].is_none());
    questions.extend(stray.filter(|column| !is_an_index(column, is_bare)).map(|column| {
        ColumnDoubt {
            cause: format!(
                "Sobra um número em cada linha: o da {}, que não serve de número da cartela.",
                column.described()
            ),
            proposed: "Essa coluna não faz parte da cartela".into(),
            others: Vec::new(),
        }
    }));
    questions
}

/// Whether a column called `Nº` or `ID` may only count the rows, beside the true serial.
pub(super) fn has_a_better_serial(counter: &Column, open: &[Column]) -> bool {
    let is_rising =
        |column: &Column| column.values.iter().map(|value| cell::serial(value).ok()).is_sorted();
    examined(open).into_iter().any(|(column, kind, hint)| {
        let is_likely = hint == Hint::Serial
            || counter.counts_from(1) && column.values.len() > 2 && is_rising(column);
        kind == Kind::Integers && column.is_distinct() && is_likely
    })
}

pub(super) fn settle_people(
    meanings: &mut [Option<Meaning>],
    open: &[Column],
    is_bare: bool,
) -> Option<ColumnDoubt> {
    let open = examined(open);
    let question = settle_name(meanings, &open, is_bare);
    let is_phone = |(column, kind, hint): &&(&Column, Kind, Hint)| {
        meanings[column.index].is_none()
            && (*hint == Hint::Phone || *kind == Kind::Phones && column.title.is_empty())
    };
    if let Some((column, ..)) =
        open.iter().find(is_phone).filter(|_| !meanings.contains(&Some(Meaning::Phone)))
    {
        meanings[column.index] = Some(Meaning::Phone);
    }
    question
}

/// Under a header, a column with no title that counts from 0 is a program's index of rows.
fn is_an_index(column: &Column, is_bare: bool) -> bool {
    !is_bare && column.title.is_empty() && column.counts_from(0)
}

/// The first candidate gets the meaning; the question offers the others, and none.
fn pick(
    meanings: &mut [Option<Meaning>],
    candidates: &[&Column],
    meaning: Meaning,
    what: &str,
    without: &str,
) -> Option<ColumnDoubt> {
    let (first, rest) = candidates.split_first()?;
    meanings[first.index] = Some(meaning);
    let dropped = (first.index, Meaning::Ignored);
    let instead = rest
        .iter()
        .map(|other| (format!("É a {}", other.described()), vec![dropped, (other.index, meaning)]));
    Some(ColumnDoubt {
        cause: format!("A {} pode ser {what}.", first.described()),
        proposed: "É ela".into(),
        others: instead.chain([(without.into(), vec![dropped])]).collect(),
    })
}

fn settle_serial(
    meanings: &mut [Option<Meaning>],
    open: &[(&Column, Kind, Hint)],
    is_bare: bool,
) -> Option<ColumnDoubt> {
    const NUMBERED: &str = "O arquivo não traz o número da cartela, e o programa dá um a cada uma";
    if meanings.contains(&Some(Meaning::Serial)) {
        return None;
    }
    let has_grids = meanings.contains(&Some(Meaning::Grid));
    let of_kind = |wanted| {
        open.iter()
            .filter(move |(_, kind, hint)| *kind == wanted && *hint != Hint::Phone)
            .map(|(column, ..)| *column)
    };
    let is_called_so = |column: &Column| hint(column.title) == Hint::Serial;
    let mut candidates: Vec<&Column> = of_kind(Kind::Integers)
        .filter(|column| {
            (column.is_distinct() || has_grids || is_called_so(column) && column.different() > 1)
                && !is_an_index(column, is_bare)
        })
        .collect();
    candidates
        .sort_by_key(|column| (!is_called_so(column), !column.is_stray, column.counts_from(1)));
    let is_settled = match candidates[..] {
        [only] => is_bare || only.counts_from(1) || is_called_so(only),
        [first, second, ..] => is_called_so(first) && !is_called_so(second),
        [] => false,
    };
    let question = pick(meanings, &candidates, Meaning::Serial, "o número da cartela", NUMBERED);
    if question.is_some() {
        return question.filter(|_| !is_settled);
    }
    let sheets = sheets_and_grids(&Vec::from_iter(of_kind(Kind::Integers))).map(|(sheet, grid)| {
        let words =
            format!("A {} é a folha, e a {} é a grade nela", sheet.described(), grid.described());
        (words, vec![(sheet.index, Meaning::Serial), (grid.index, Meaning::Grid)])
    });
    let codes = of_kind(Kind::Codes)
        .find(|column| column.is_distinct() && hint(column.title) != Hint::Person);
    let cause = match codes {
        Some(codes) => format!(
            "A {} parece identificar as cartelas, mas o programa só guarda números inteiros.",
            codes.described()
        ),
        None => {
            sheets.as_ref().map(|_| "As cartelas podem vir em folhas de várias grades.".into())?
        }
    };
    let digits = codes.filter(|codes| {
        let serials: HashSet<_> =
            codes.values.iter().filter_map(|value| cell::serial(value).ok()).collect();
        serials.len() == codes.values.len()
    });
    let mut question = match digits {
        Some(codes) => {
            let what = "o número da cartela, sem as letras";
            pick(meanings, &[codes], Meaning::Serial, what, NUMBERED)?
        }
        None => ColumnDoubt { cause, proposed: NUMBERED.into(), others: Vec::from_iter(sheets) },
    };
    // Where nothing else can be the name, `Ana1` and `Ana2` may be.
    let has_names = meanings.contains(&Some(Meaning::Name)) || of_kind(Kind::Words).count() > 0;
    question.others.extend(codes.filter(|_| !has_names).map(|codes| {
        ("Ela traz o nome de quem tem a cartela".into(), vec![(codes.index, Meaning::Name)])
    }));
    Some(question)
}

/// A column that counts 1, 2, 1, 2 beside one that changes only when that starts again.
fn sheets_and_grids<'a>(integers: &[&'a Column]) -> Option<(&'a Column<'a>, &'a Column<'a>)> {
    let counts = |&(grid, grids): &(&Column, usize)| {
        let is_next = |(at, value): (usize, &&str)| {
            cell::number(value).and_then(|n| n.parse().ok()) == Some(at % grids + 1)
        };
        grids > 1 && grid.values.iter().enumerate().all(is_next)
    };
    let fits = |sheet: &Column, grid: &Column, grids: usize| {
        sheet.values.chunks(grids).all(|own| own.iter().all(|value| *value == own[0]))
            && sheet.different() > 1
            && sheet.different() == grid.values.len().div_ceil(grids)
    };
    let counters = integers.iter().map(|&grid| (grid, grid.different())).filter(counts);
    let counters = Vec::from_iter(counters);
    integers.iter().find_map(|&sheet| {
        let found = counters.iter().find(|&&(grid, grids)| fits(sheet, grid, grids));
        found.map(|&(grid, _)| (sheet, grid))
    })
}

fn settle_name(
    meanings: &mut [Option<Meaning>],
    open: &[(&Column, Kind, Hint)],
    is_bare: bool,
) -> Option<ColumnDoubt> {
    let words = open.iter().filter(|(column, kind, hint)| {
        meanings[column.index].is_none()
            && (*kind == Kind::Words
                || *kind == Kind::Codes
                    && (*hint == Hint::Person || is_bare && !column.is_distinct()))
    });
    let (surnames, mut words): (Vec<_>, Vec<_>) =
        words.copied().partition(|(.., hint)| *hint == Hint::Surname);
    // The same text on every row is the event's, unless nothing else could be its one buyer.
    let is_a_heading = |column: &Column| {
        let is_constant = column.values.len() > 1 && column.different() == 1;
        is_constant
            && (!is_bare || !column.title.is_empty() || column.values[0].contains(char::is_numeric))
    };
    words.retain(|(column, _, hint)| {
        *hint == Hint::Person || *hint != Hint::Phone && !is_a_heading(column)
    });
    words.sort_by_key(|(column, _, hint)| {
        (*hint != Hint::Person, column.different() * 2 <= column.values.len())
    });
    let is_called_so = |at: usize| words.get(at).is_some_and(|(.., hint)| *hint == Hint::Person);
    let is_settled = is_called_so(0) && !is_called_so(1) || is_bare && words.len() == 1;
    let candidates: Vec<&Column> = words.iter().map(|(column, ..)| *column).collect();
    let mut question = None;
    if !meanings.contains(&Some(Meaning::Name)) {
        let what = "o nome de quem tem a cartela";
        question = pick(meanings, &candidates, Meaning::Name, what, "O arquivo não traz nomes");
    }
    if let (Some(question), [first, second, ..]) = (&mut question, &candidates[..])
        && first.index + 1 == second.index
    {
        let both = vec![(second.index, Meaning::Name)];
        question.others.insert(0, ("O nome é ela com a seguinte".into(), both));
    }
    surnames.iter().for_each(|(column, ..)| meanings[column.index] = Some(Meaning::Name));
    question.filter(|_| !is_settled)
}
