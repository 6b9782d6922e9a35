//! A list of people: a name on each line, perhaps with a phone. Nothing else in it is kept.

use quermesse_bingo::Name;

use super::{
    Aside, Line, MOST_TITLES, Proposed, ROWS_SAMPLED, Separator, cut::Sample, looks_like_a_title,
};
use crate::import::{
    Doubt, Meaning, cell,
    figure::groups,
    person,
    propose::names,
    table::{Row, Sheet},
};

/// How the name of a group ends, as in Catequizandos, Voluntárias or Professores.
const OF_A_GROUP: [&str; 10] =
    ["ndos", "ndas", "ntes", "dores", "sores", "doras", "arios", "arias", "istas", "ados"];

/// How a line begins that says whose list it is.
const OPENINGS: [&str; 7] = ["turma", "escola", "colégio", "paróquia", "equipe", "grupo", "sala"];

impl Line<'_> {
    /// The person's name, and their phone as it was typed.
    pub fn person(&self) -> Result<(Name, Option<String>), String> {
        let whole = self.text_of(Meaning::Name);
        let figures = whole.find(|c: char| c.is_ascii_digit() || "(+".contains(c));
        let parts = figures.map(|at| whole.split_at(at));
        let (name, found) = match parts.filter(|(_, rest)| has_several_phones(rest)) {
            Some((name, phones)) => {
                (name.trim_end_matches([' ', '-', '–', ':', ',']).into(), Some(phones.into()))
            }
            None => person::split(&whole),
        };
        let phone =
            self.cells_of(Meaning::Phone).next().map(|phone| cell::number(phone).unwrap_or(phone));
        let phone =
            phone.filter(|phone| has_several_phones(phone) || !person::is_a_document(phone));
        if name.trim().is_empty() {
            return Err("falta o nome.".into());
        }
        let name = name.parse().map_err(|cause| model::words::in_a_sentence(&cause))?;
        Ok((name, phone.map(String::from).or(found)))
    }
}

/// `(11) 91234-5678 / 3456-7890`
fn has_several_phones(text: &str) -> bool {
    let pieces = || {
        text.split(['/', ',', ';', '|', '\n'])
            .flat_map(|piece| piece.split(" ou "))
            .flat_map(|piece| piece.split(" e "))
    };
    text.len() > 16 && pieces().count() > 1 && pieces().all(|piece| person::is_phone(piece.trim()))
}

pub(super) fn separator(sample: &Sample) -> Separator {
    use Separator::*;
    // `Silva, Ana` is one name, unless its list has figures, or commas as a program writes them.
    let is_no_prose = |line: &str| {
        line.matches(|c: char| c.is_ascii_digit()).count() > 3
            || line.contains('@')
            || line.matches(',').count() > 1
            || !line.split(',').skip(1).all(|rest| rest.starts_with(' '))
    };
    let commas = sample.count(|line| line.contains(','));
    let has_commas = commas * 2 >= sample.lines().len()
        && sample.count(|line| line.contains(',') && is_no_prose(line)) > 0;
    let lines_cut = |separator: Separator| match separator {
        Comma if has_commas => commas,
        Comma => 0,
        _ => sample.count(|line| separator.divides(line)),
    };
    let best = [Comma, Bar, Semicolon, Tab].into_iter().max_by_key(|&own| lines_cut(own));
    best.filter(|&best| lines_cut(best) > 0).unwrap_or(Nothing)
}

pub(super) fn header(rows: &[Row]) -> Option<(usize, Aside)> {
    let (at, is_sure) = names::header(rows, MOST_TITLES)?;
    Some((at, if is_sure { Aside::Header } else { Aside::Doubtful("um cabeçalho") }))
}

/// The header of a sheet, and what it says of each column.
pub(super) fn heading(sheet: &Sheet) -> Option<(usize, Vec<Option<Meaning>>)> {
    let rows = Vec::from_iter(sheet.rows().take(ROWS_SAMPLED));
    let (at, _) = names::header(&rows, MOST_TITLES)?;
    let mut titled = names::titled(&rows[at].padded());
    while titled.pop_if(|last| last.is_none()).is_some() {}
    Some((at, titled))
}

pub(super) fn columns(
    titles: &[&str],
    rows: &[Vec<&str>],
) -> Result<Proposed<Vec<Meaning>>, String> {
    let cells = |at: usize| rows.iter().map(move |row| row[at]).filter(|cell| !cell.is_empty());
    let filled = Vec::from_iter((0..titles.len()).filter(|&at| cells(at).next().is_some()));
    if let [only] = filled[..] {
        let meaning = |at| if at == only { Meaning::Name } else { Meaning::Ignored };
        return Ok(((0..titles.len()).map(meaning).collect(), None));
    }
    let mut known = names::titled(titles);
    if let Some(at) = known.iter().position(|&own| own == Some(Meaning::Name))
        && titles[at + 1..].contains(&titles[at])
    {
        return Err("A lista tem os nomes em mais de uma coluna; ponha um por linha.".into());
    }
    let with_several = filled.iter().find(|&&at| cells(at).any(has_several_phones));
    if let Some(&at) =
        with_several.filter(|&&at| known[at].is_none() && !known.contains(&Some(Meaning::Phone)))
    {
        known[at] = Some(Meaning::Phone);
    }
    let (columns, about_names) = names::propose(known, titles, rows);
    // With no title, a ticket's number has a phone's digits.
    let untitled =
        columns.iter().position(|&own| own == Meaning::Phone).filter(|&at| titles[at].is_empty());
    let is_likely =
        |at: usize| cells(at).filter(|cell| may_be_dialled(cell)).count() * 2 > cells(at).count();
    let is_bare = |at: usize| cells(at).all(|cell| cell::number(cell).is_some());
    let Some(at) = untitled.filter(|&at| !is_likely(at) || about_names.is_some() && is_bare(at))
    else {
        return Ok((columns, about_names));
    };
    let names = about_names
        .unwrap_or(Doubt { cause: String::new(), answers: vec![("O nome".into(), columns)] });
    let mut ways = [("com esse telefone", Meaning::Phone), ("sem telefone", Meaning::Ignored)];
    if !is_likely(at) {
        ways.reverse();
    }
    let answers = ways.iter().flat_map(|(phone, meaning)| {
        names.answers.iter().cloned().map(move |(name, mut columns)| {
            columns[at] = *meaning;
            (format!("{name}, {phone}"), columns)
        })
    });
    let answers = Vec::from_iter(answers);
    let (number, first) = (at + 1, cell::excerpt(cells(at).next().unwrap_or_default()));
    let cause = names.cause
        + &format!(" A coluna {number} ({first}…) pode ser o telefone, ou outro número.");
    Ok((answers[0].1.clone(), Some(Doubt { cause: cause.trim().into(), answers })))
}

/// Whether a cell is written as a phone, or has the digits of a Brazilian one.
fn may_be_dialled(cell: &str) -> bool {
    let digits = cell::number(cell).unwrap_or(cell);
    let abroad = digits.strip_prefix("55").filter(|rest| rest.len() >= 10);
    let national = abroad.unwrap_or(digits.trim_start_matches('0'));
    let local = if national.len() >= 10 { national.get(2..).unwrap_or_default() } else { national };
    groups(digits) != [digits]
        || matches!((local.len(), local.as_bytes()), (9, [b'9', ..]) | (8, [b'2'..=b'9', ..]))
}

pub(super) fn strays(rows: &[Row], columns: &[Meaning]) -> Vec<(u32, Aside)> {
    let aside = |(at, &row): (usize, &Row)| {
        let first = row.filled().next().unwrap_or_default();
        let is_a_remark = first.starts_with(['L', 'l', 'R', 'r', 'T', 't', '*']) && {
            let text = cell::folded(&row.text());
            ["lista de ", "relacao de ", "total "].iter().any(|opening| text.starts_with(opening))
        };
        let aside = match () {
            () if is_a_remark => Aside::NoItem,
            () if looks_like_a_title(rows, at)
                || is_of_a_heading(first)
                || row.index == 0 && names_a_group(rows, columns) =>
            {
                Aside::Doubtful("um título")
            }
            () => return None,
        };
        Some((row.line(), aside))
    };
    rows.iter().enumerate().filter_map(aside).collect()
}

/// `Turma B`, `Escola Sol` or `Professora: Marta`
fn is_of_a_heading(text: &str) -> bool {
    let opening = text.split([' ', ':']).next().unwrap_or_default();
    let is_a_field =
        text.split_once(": ").is_some_and(|(_, value)| value.starts_with(char::is_alphabetic))
            && text.matches(char::is_numeric).count() < 8;
    is_a_field || OPENINGS.iter().any(|own| own.eq_ignore_ascii_case(opening))
}

/// Whether the first line is unlike the names below it.
fn names_a_group(rows: &[Row], columns: &[Meaning]) -> bool {
    let name = |&row: &Row| Line::of(row, columns).text_of(Meaning::Name);
    let names = Vec::from_iter(rows.iter().take(ROWS_SAMPLED).map(name));
    let [first, others @ ..] = &names[..] else { return false };
    let has_figures = |name: &str| name.contains(char::is_numeric);
    let is_one_word = !first.contains(' ');
    let is_a_plural = OF_A_GROUP.iter().any(|ending| cell::folded(first).ends_with(ending));
    others.len() >= 2
        && (is_one_word && is_a_plural
            || others.len() >= 3
                && is_one_word
                && first.ends_with(['s', 'S'])
                && others.iter().all(|name| name.contains(' '))
            || has_figures(&person::split(first).0) && !others.iter().any(|name| has_figures(name)))
}
