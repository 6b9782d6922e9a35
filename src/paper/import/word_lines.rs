//! A list of words out of a table: a word, `pergunta = resposta`, or the two in columns.

use super::{
    Table,
    cell::{excerpt, flaw, folded},
    table::Row,
};

const TITLES: [&str; 4] = ["pergunta", "perguntas", "resposta", "respostas"];
/// Beside any other word, these are a line to translate.
const LONE_TITLES: [&str; 4] = ["palavra", "palavras", "item", "itens"];
const BULLETS: [&str; 4] = ["• ", "- ", "* ", "– "];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WordLine {
    pub(crate) line: u32,
    pub(crate) question: Option<String>,
    pub(crate) answer: String,
}

impl Table {
    /// Each line, or what is wrong with it; and the other sheets, which are left out.
    pub(crate) fn word_lines(&self) -> (Vec<Result<WordLine, String>>, Vec<String>) {
        let mut sheets = self.0.iter().filter(|sheet| sheet.width() > 0);
        let Some(sheet) = sheets.next() else { return Default::default() };
        let is_a_header = |row: &Row| {
            let text = row.text();
            let parts = row.cells().flat_map(|cell| cell.split('=')).map(folded);
            let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
            let is_a_title = |part: &String| {
                TITLES.contains(&part.as_str())
                    || parts.len() == 1 && LONE_TITLES.contains(&part.as_str())
            };
            row.index == 0 && parts.iter().any(is_a_title) && !text.contains('?')
        };
        let mut rows: Vec<(u32, Vec<&str>)> = sheet
            .rows()
            .filter(|row| !is_a_header(row))
            .map(|row| (row.line(), row.padded()))
            .collect();
        drop_the_margin(&mut rows);
        let lines = rows.iter().map(|(line, cells)| {
            (cells.iter().find_map(|cell| flaw(cell)))
                .map_or_else(|| read(*line, cells).map_err(String::from), Err)
                .map_err(|cause| format!("Linha {line}, “{}”: {cause}", excerpt(&cells.join(" "))))
        });
        (lines.collect(), sheets.map(|sheet| sheet.name.clone()).collect())
    }
}

/// Blank columns, and the numbers or bullets that every line begins with.
fn drop_the_margin(rows: &mut [(u32, Vec<&str>)]) {
    let drop_column = |rows: &mut [(u32, Vec<&str>)], column| {
        rows.iter_mut().for_each(|(_, cells)| _ = cells.remove(column));
    };
    for column in (0..rows.first().map_or(0, |(_, cells)| cells.len())).rev() {
        if rows.iter().all(|(_, cells)| cells[column].is_empty()) {
            drop_column(rows, column);
        }
    }
    if (1..)
        .zip(&*rows)
        .all(|(number, (_, cells))| cells.len() > 2 && cells[0].parse() == Ok(number))
    {
        drop_column(rows, 0);
    }
    let bare = |(number, (_, cells)): (u32, &(u32, Vec<&str>))| {
        let numbered = [format!("{number}. "), format!("{number}) ")];
        let mut marks = BULLETS.into_iter().chain(numbered.iter().map(String::as_str));
        marks.find(|mark| cells[0].starts_with(mark)).map(str::len)
    };
    let lengths: Option<Vec<usize>> = (1..).zip(&*rows).map(bare).collect();
    for ((_, cells), length) in rows.iter_mut().zip(lengths.unwrap_or_default()) {
        cells[0] = &cells[0][length..];
    }
}

fn read(line: u32, cells: &[&str]) -> Result<WordLine, &'static str> {
    let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let (question, answer) = match filled[..] {
        [question, answer] => (question, answer),
        [alone] if alone.ends_with(['?', '=']) && !alone.starts_with('=') && alone.len() > 1 => {
            (alone, "")
        }
        [alone] => {
            alone.rsplit_once(" = ").or_else(|| without_spaces(alone)).unwrap_or(("", alone))
        }
        _ => return Err("há mais de duas colunas; deixe só a pergunta e a resposta."),
    };
    if answer.trim().is_empty() {
        return Err("falta a resposta.");
    }
    let question = Some(question.trim().to_owned()).filter(|question| !question.is_empty());
    Ok(WordLine { line, question, answer: answer.trim().into() })
}

/// `2+2=4`. A sign at the start, or one in markup, belongs to the word.
fn without_spaces(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once('=').filter(|_| !text.starts_with(['=', '<']))
}
