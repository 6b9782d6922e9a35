//! A list of words: each line has a word, or a question and its answer.

mod columns;
mod header;
mod separator;

pub(super) use self::{
    columns::columns,
    header::{header, names_a_side},
    separator::separator,
};
use super::{Aside, Line, Separator, anki, looks_like_a_title};
use crate::import::{Meaning, table::Row};

impl Line<'_> {
    /// Each answer with its question. With no column of questions, every cell is a word.
    pub fn words(&self) -> Result<Vec<(Option<String>, String)>, String> {
        let (question, answer) = (self.text_of(Meaning::Question), self.text_of(Meaning::Answer));
        if let Some((question, answer)) = anki::cloze(&question).or_else(|| anki::cloze(&answer)) {
            return Ok(vec![(Some(question), answer)]);
        } else if !self.columns.contains(&Meaning::Question) && !is_unanswered(&answer) {
            return Ok(self.cells_of(Meaning::Answer).map(|word| (None, word.into())).collect());
        }
        // The screen puts its own sign between the two.
        let asked = question.strip_suffix('=').map(str::trim_end);
        let asked = asked.filter(|rest| !rest.is_empty() && !rest.ends_with(['<', '>', '=', '!']));
        match (question.is_empty(), answer.is_empty()) {
            (false, false) => Ok(vec![(
                Some(asked.unwrap_or(&question).into()),
                answer.strip_prefix("= ").unwrap_or(&answer).into(),
            )]),
            _ if is_unanswered(&question) || is_unanswered(&answer) => {
                Err("falta a resposta.".into())
            }
            _ => Ok(vec![(None, question + &answer)]),
        }
    }
}

pub fn is_a_picture(file: &str) -> bool {
    let ending = file.rsplit_once('.').filter(|(name, _)| !name.is_empty()).unwrap_or_default().1;
    ["png", "jpg", "jpeg", "webp"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

fn is_unanswered(alone: &str) -> bool {
    alone.ends_with(['?', '=']) && !alone.starts_with('=') && alone.len() > 1
}

pub(super) fn strays(
    rows: &[Row],
    titles: &[String],
    columns: &[Meaning],
    separator: Option<Separator>,
) -> Vec<(u32, Aside)> {
    let lines = Vec::from_iter(rows.iter().map(|&row| Line::of(row, columns)));
    // A picture by itself is an item in any list.
    let is_alone = |line: &Line| {
        line.words().is_ok_and(|words| matches!(&words[..], [(None, word)] if !is_a_picture(word)))
    };
    let alone = lines.iter().filter(|line| is_alone(line)).count();
    // A typed list may mix the two kinds, so there a word alone must be rare to be odd.
    let rarity = if separator == Some(Separator::Equals) { 5 } else { 2 };
    let asks = columns.contains(&Meaning::Question) && alone * rarity <= rows.len();
    let is_a_grid = columns.iter().filter(|&&own| own == Meaning::Answer).count() > 1;
    let width = columns.iter().rposition(|&own| own != Meaning::Ignored).map_or(0, |last| last + 1);
    let titled = titles.iter().rposition(|title| !title.is_empty()).map(|last| last + 1);
    let is_narrow = rows.iter().filter(|row| row.cells().count() > width).count() * 2 < rows.len();
    let widest =
        titled.or(is_narrow.then_some(width)).filter(|_| separator == Some(Separator::Comma));
    let look = |at: usize| match () {
        () if looks_like_a_title(rows, at) => Some("um título"),
        () if is_a_grid && at == 0 && rows.len() > 1 && is_alone(&lines[at]) => Some("um título"),
        () if asks && is_alone(&lines[at]) => Some("estar sem a pergunta ou a resposta"),
        () if widest.is_some_and(|widest| rows[at].cells().count() > widest) => {
            Some("ter uma vírgula a mais, que a corta no lugar errado")
        }
        () => None,
    };
    (0..rows.len()).filter_map(|at| Some((rows[at].line(), Aside::Doubtful(look(at)?)))).collect()
}
