//! A list of people: its header, and which columns are the name and the phone.

use super::{
    labels::{Label, label},
    others::{self, Column},
};
use crate::paper::import::{
    cell, person,
    reading::{Doubt, Meaning},
    table::Row,
};

/// It has labels, or no figures where the rows below have some. At most `most_titles` rows come before it.
pub(in crate::paper::import) fn header(rows: &[Row], most_titles: usize) -> Option<usize> {
    let has_figures = |cell: &str| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    // `Aluno(a)` is a title, and `Aluno A` is somebody.
    let is_a_label = |cell: &str| {
        label(cell) == Label::Name
            && !has_figures(cell)
            && !cell.ends_with(" A")
            && !cell.ends_with(" a")
            || [
                "nombre",
                "cpf",
                "telefone",
                "celular",
                "sobrenome",
                "vendedor",
                "vendedora",
                "vendedores",
            ]
            .contains(&&*cell::folded(cell))
    };
    let is_a_table = rows.iter().any(|row| row.cells().count() > 1);
    let worded = (0..rows.len().min(if is_a_table { most_titles } else { 2 }))
        .filter(|&at| !rows[at].cells().any(|cell| cell.contains('@') || person::is_phone(cell)));
    let is_above_figures = |&first: &usize| {
        let below = || rows[first + 1..].iter().map(|row| row.padded());
        let is_figures =
            |at: usize| below().filter(|row| has_figures(row[at])).count() * 2 > below().count();
        !rows[first].cells().any(has_figures)
            && rows[first].cells().enumerate().any(|(at, cell)| !cell.is_empty() && is_figures(at))
    };
    let first = rows.iter().position(|row| row.cells().count() > 1).filter(|&at| at < most_titles);
    worded
        .into_iter()
        .find(|&at| rows[at].cells().any(is_a_label))
        .or(first.filter(is_above_figures))
}

/// What known labels settle.
pub(in crate::paper::import) fn titled(titles: &[&str]) -> Vec<Option<Meaning>> {
    let mut meanings = vec![None; titles.len()];
    let first = |wanted| titles.iter().position(|title| label(title) == wanted);
    if let Some(at) = first(Label::Name) {
        meanings[at] = Some(Meaning::Name);
    }
    if let Some(at) = first(Label::Phone) {
        meanings[at] = Some(Meaning::Phone);
    }
    meanings
}

/// Settles the other columns by what they hold.
pub(in crate::paper::import) fn propose(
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
    let columns = Vec::from_iter(meanings.into_iter().map(|own| own.unwrap_or(Meaning::Ignored)));
    let doubt = question.map(|mut question| {
        // A list with no names is no answer.
        question.others.pop();
        question.cause = question.cause.replace("o nome de quem tem a cartela", "o nome");
        let about_cards = question.about(&columns);
        about_cards.map(|choices| choices.columns.clone().map_or_else(Vec::new, |own| own.0))
    });
    (columns, doubt)
}
