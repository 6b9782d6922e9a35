//! Which column of a list of words is called, and which goes on the cards.

use std::collections::HashSet;

use model::words::joined;

use super::header::{Title, title};
use crate::import::{
    Doubt, Meaning,
    cell::excerpt,
    list::{Proposed, Separator},
};

/// Pairs are offered among this many.
const MOST_PAIRED: usize = 4;

struct Column<'a> {
    index: usize,
    heading: &'a str,
    title: Option<Title>,
    /// The cells that are not blank.
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| is_so(cell)).count() * 2 > self.cells.len()
    }

    fn counts_the_rows(&self) -> bool {
        let counts_from = |first: u32| {
            (first..).zip(&self.cells).all(|(number, cell)| cell.parse() == Ok(number))
        };
        self.title == Some(Title::Count) && self.mostly(|cell| cell.parse::<u32>().is_ok())
            || self.cells.len() > 1 && (counts_from(1) || counts_from(0))
    }

    fn described(&self) -> String {
        let sample = if self.heading.is_empty() { self.cells[0] } else { self.heading };
        format!("{} (“{}”)", self.index + 1, excerpt(sample))
    }
}

/// `declared` are those that the file says are no part of the list.
pub(crate) fn columns(
    titles: &[&str],
    rows: &[Vec<&str>],
    declared: &[usize],
    separator: Option<Separator>,
) -> Proposed<Vec<Meaning>> {
    let column = |index: usize| {
        let heading = titles[index];
        let cells = rows.iter().map(|row| row[index]).filter(|cell| !cell.is_empty()).collect();
        Column { index, heading, title: title(heading), cells }
    };
    let mut open = Vec::from_iter((0..titles.len()).map(column));
    open.retain(|own| !own.cells.is_empty() && !declared.contains(&own.index));
    let reading = |question: Option<&Column>, answers: &[&Column]| {
        let mut all = vec![Meaning::Ignored; titles.len()];
        question.iter().for_each(|own| all[own.index] = Meaning::Question);
        answers.iter().for_each(|own| all[own.index] = Meaning::Answer);
        all
    };
    let is_typed = separator.is_some_and(|own| !own.is_a_programs());
    drop_the_margins(&mut open, rows.len(), separator);
    let titled = |wanted: &[Title]| {
        // “Questão” may only number them.
        let called = |wanted| open.iter().filter(move |own| own.title == Some(wanted));
        wanted.iter().find_map(|&wanted| {
            called(wanted).min_by_key(|own| own.mostly(|cell| cell.parse::<u32>().is_ok()))
        })
    };
    let (question, answer) =
        (titled(&[Title::Question, Title::Clue]), titled(&[Title::Answer, Title::Term]));
    let sides = match (&open[..], question, answer) {
        ([], ..) => return (reading(None, &[]), None),
        ([only], ..) => return (reading(None, &[only]), None),
        (_, Some(question), Some(answer)) => Some((question, answer)),
        ([first, second], ..)
            if first.title == Some(Title::Answer)
                || matches!(second.title, Some(Title::Question | Title::Clue)) =>
        {
            Some((second, first))
        }
        ([first, second], ..) if is_typed || second.title == Some(Title::Answer) => {
            Some((first, second))
        }
        _ => None,
    };
    if let Some((question, answer)) = sides {
        let columns = reading(Some(question), &[answer]);
        let names_an_option =
            |cell: &&str| matches!(cell.as_bytes(), [b'0'..=b'5' | b'a'..=b'e' | b'A'..=b'E']);
        let doubt = (open.len() > 3 && answer.cells.iter().all(names_an_option)).then(|| Doubt {
            cause: format!(
                "A coluna {} só diz qual das opções é a certa; escreva nela a própria resposta.",
                answer.described()
            ),
            answers: vec![("As cartelas levam isso mesmo".into(), columns.clone())],
        });
        let is_a_twin = |own: &&Column| {
            own.index != answer.index && own.title.is_some() && own.heading == answer.heading
        };
        let second_list = open.iter().find(is_a_twin).map(|twin| Doubt {
            cause: format!(
                "A coluna {} parece ser de outra lista, ao lado; para usar as duas, ponha uma \
                 embaixo da outra.",
                twin.described()
            ),
            answers: vec![("Usar só a primeira".into(), columns.clone())],
        });
        return (columns, doubt.or(second_list));
    }
    let pair = |question: &Column, answer: &Column| {
        let (first, second) = (question.described(), answer.described());
        let words = format!("A pergunta é a coluna {first}, e a resposta, a {second}");
        (words, reading(Some(question), &[answer]))
    };
    let alone = |own: &Column| {
        (format!("Só a coluna {}, sem perguntas", own.described()), reading(None, &[own]))
    };
    let asks = |own: &Column| own.mostly(|cell| cell.ends_with('?'));
    let (cause, answers) = match &open[..] {
        [first, second] if asks(second) && !asks(first) => (
            "As perguntas parecem estar na segunda coluna.".into(),
            vec![pair(second, first), pair(first, second)],
        ),
        [first, second]
            if first.counts_the_rows()
                && !second.mostly(|cell| cell.contains(char::is_numeric)) =>
        {
            (
                format!("A coluna {} pode ser só a numeração das linhas.", first.described()),
                vec![alone(second), pair(first, second)],
            )
        }
        [first, second] => return (reading(Some(first), &[second]), None),
        _ => {
            let few = || open.iter().take(MOST_PAIRED);
            let pairs = few().flat_map(|one| {
                few().filter(|other| other.index > one.index).map(|other| pair(one, other))
            });
            let mut answers =
                Vec::from_iter(pairs.chain([pair(&open[1], &open[0])]).chain(few().map(alone)));
            let every_cell = (
                "Cada célula é uma palavra, sem perguntas".into(),
                reading(None, &Vec::from_iter(&open)),
            );
            answers
                .insert(if is_a_grid(&open, rows.len()) { 0 } else { answers.len() }, every_cell);
            (format!("A lista tem {} colunas, e não sei quais usar.", open.len()), answers)
        }
    };
    (answers[0].1.clone(), Some(Doubt { cause, answers }))
}

/// Numbers of rows and links, where there is a list without them.
fn drop_the_margins(open: &mut Vec<Column>, rows: usize, separator: Option<Separator>) {
    let is_before_a_term = open.get(1).is_some_and(|second| second.title == Some(Title::Term));
    // A times table counts too, in its first column.
    let is_beside_words =
        open.iter().skip(1).any(|own| own.mostly(|cell| cell.parse::<u32>().is_err()));
    if open.len() > if is_before_a_term { 1 } else { 2 }
        && open[0].counts_the_rows()
        && is_beside_words
    {
        open.remove(0);
    }
    let has_a_header = open.iter().any(|own| !own.heading.is_empty());
    let is_no_side = |own: &Column| {
        // What a stray comma cuts off is asked about in its own line.
        let is_stray = separator == Some(Separator::Comma)
            && own.heading.is_empty()
            && (has_a_header || own.cells.len() * 2 < rows)
            && own.index > 1;
        is_stray
            || own.cells.iter().all(|&cell| cell == "=")
            || own.mostly(|cell| cell.starts_with("http://") || cell.starts_with("https://"))
    };
    if !open.iter().all(is_no_side) {
        open.retain(|own| !is_no_side(own));
    }
}

/// A card's own layout: under B, I, N, G and O, or wide and with no word twice.
fn is_a_grid(columns: &[Column], rows: usize) -> bool {
    let headings = joined(columns.iter().map(|own| own.heading), "");
    let mut seen = HashSet::new();
    let differ = columns.iter().flat_map(|own| &own.cells).all(|cell| seen.insert(cell));
    headings.eq_ignore_ascii_case("bingo")
        || headings.is_empty() && differ && (rows == 1 || columns.len() > 3 && rows <= 20)
}
