//! A list of people: its header, and which columns are the name and the phone.

use super::{
    labels::{Label, label},
    others::{self, Column},
};
use crate::import::{
    cell, person,
    reading::{Doubt, Meaning},
    table::Row,
};

const OTHER_LABELS: [&str; 5] = ["nombre", "cpf", "sobrenome", "vendedores", "vendedoras"];

/// The header, which has labels, or no figures where the rows below have some; and whether that is
/// sure, since `Aluno` may also say what somebody is. At most `most_titles` rows come before it.
pub(crate) fn header(rows: &[Row], most_titles: usize) -> Option<(usize, bool)> {
    let has_figures = |cell: &str| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    let is_a_label = |cell: &str| {
        let text = cell::folded(cell);
        // `Aluno(a)` is a title; `Aluno A` is somebody, and `sem celular` is said of somebody.
        let is_of_somebody = has_figures(cell)
            || cell.ends_with(" A")
            || cell.ends_with(" a")
            || text.starts_with("sem ")
            || text.starts_with("nao ");
        matches!(label(cell), Label::Name | Label::Phone | Label::Seller) && !is_of_somebody
            || OTHER_LABELS.contains(&text.as_str())
    };
    let is_above_figures = |first: usize| {
        let below = || rows[first + 1..].iter().map(|row| row.padded());
        let is_figures =
            |at: usize| below().filter(|row| has_figures(row[at])).count() * 2 > below().count();
        let mut cells = rows[first].cells().enumerate();
        cells.any(|(at, cell)| !cell.is_empty() && !has_figures(cell) && is_figures(at))
    };
    let first_wide = rows.iter().position(|row| row.cells().count() > 1);
    let is_labelled = |&at: &usize| {
        // What is said of one person may be said of others.
        let comes_again = |column: usize| {
            rows.iter().any(|row| {
                row.cells().ne(rows[at].cells()) && row.cells().nth(column).is_some_and(is_a_label)
            })
        };
        let is_a_role = |column| rows[at].cells().count() > 1 && comes_again(column);
        let is_a_title = |(column, cell)| is_a_label(cell) && !is_a_role(column);
        !rows[at].cells().any(|cell| cell.contains('@') || person::is_phone(cell))
            && rows[at].cells().enumerate().any(is_a_title)
    };
    let Some(at) =
        (0..rows.len().min(if first_wide.is_some() { most_titles } else { 2 })).find(is_labelled)
    else {
        let unknown = first_wide.filter(|&at| {
            at < most_titles && !rows[at].cells().any(has_figures) && is_above_figures(at)
        });
        return unknown.map(|at| (at, false));
    };
    let says_name =
        |cell: &str| ["nom", "name"].iter().any(|opening| cell::folded(cell).starts_with(opening));
    let labels = Vec::from_iter(rows[at].cells().filter(|cell| is_a_label(cell)));
    let opens_the_list = at == 0 && rows[at].cells().next().is_some_and(is_a_label);
    let is_sure = opens_the_list || labels.len() > 1 || labels.iter().any(|cell| says_name(cell));
    Some((at, is_sure || is_above_figures(at)))
}

/// What known labels settle.
pub(crate) fn titled(titles: &[&str]) -> Vec<Option<Meaning>> {
    let mut meanings = vec![None; titles.len()];
    let all = |wanted| (0..titles.len()).filter(move |&at| label(titles[at]) == wanted);
    // Between “Nome da mãe” and “Nome do aluno”, the person is asked.
    let is_plain = |&at: &usize| all(Label::Name).count() == 1 || !titles[at].contains(' ');
    if let Some(at) = all(Label::Name).find(is_plain) {
        meanings[at] = Some(Meaning::Name);
    }
    if let Some(at) = all(Label::Phone).next() {
        meanings[at] = Some(Meaning::Phone);
    }
    meanings
}

/// Settles the other columns by what they hold.
pub(crate) fn propose(
    mut meanings: Vec<Option<Meaning>>,
    titles: &[&str],
    rows: &[Vec<&str>],
) -> (Vec<Meaning>, Option<Doubt<Vec<Meaning>>>) {
    let column = |index: usize| {
        let values = rows.iter().map(|row| row[index]).filter(|cell| !cell.is_empty()).collect();
        // Beside a buyer, a seller is somebody else; alone, they are the list's people.
        let title = if label(titles[index]) == Label::Seller { "nome" } else { titles[index] };
        Column { index, title, values, is_stray: false }
    };
    let open = Vec::from_iter((0..titles.len()).filter(|&at| meanings[at].is_none()).map(column));
    let question = others::settle_people(&mut meanings, &open, true);
    let columns = Meaning::or_ignored(meanings);
    let doubt = question.map(|mut question| {
        // A list with no names is no answer.
        question.others.pop();
        let about_cards = question.about(&columns);
        about_cards.map(|choices| choices.columns.clone().map_or_else(Vec::new, |own| own.0))
    });
    (columns, doubt)
}
