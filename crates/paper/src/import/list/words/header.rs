//! Whether the first line of a list of words names its columns. Any word may also be an item, so
//! a title counts for little unless the line is unlike those below it.

use crate::import::{
    cell::folded,
    list::{Aside, MOST_TITLES, Separator},
    table::Row,
};

/// What a title says that its column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Title {
    Question,
    Answer,
    /// The word that a definition or a clue asks for.
    Term,
    Clue,
    /// The rows' numbers.
    Count,
    /// Some other name of a kind of thing.
    Kind,
}

const TITLES: [(Title, &str); 6] = [
    (Title::Question, "pergunta question pregunta questao frente front enunciado"),
    (Title::Answer, "resposta answer respuesta verso back resultado gabarito"),
    (Title::Term, "palavra word palabra termo term item iten"),
    (Title::Clue, "definicao definition dica pista clue hint descricao description"),
    (Title::Count, "id no num n index ordem"),
    (
        Title::Kind,
        "nome name traducao translation significado meaning portugues portuguese ingles english \
         espanhol espanol spanish frances french alemao german pt en estado state pais paise country \
         capital capitai sigla uf elemento element simbolo symbol categoria category conta operacao",
    ),
];

pub(super) fn title(cell: &str) -> Option<Title> {
    let text = if cell == "#" { "id".into() } else { folded(cell) };
    let is_among = |known: &str| {
        known.split_whitespace().any(|word| word == text || Some(word) == text.strip_suffix('s'))
    };
    TITLES.iter().find(|(_, known)| is_among(known) && !cell.contains('?')).map(|&(title, _)| title)
}

pub(crate) fn names_a_side(cell: &str) -> bool {
    matches!(title(cell), Some(Title::Question | Title::Answer))
}

/// The first wide row; or the second, where only that has titles, as under a teacher's name and
/// class.
fn likeliest_header(rows: &[Row]) -> Option<usize> {
    let mut wide = (0..rows.len().min(MOST_TITLES)).filter(|&at| rows[at].filled().count() > 1);
    let (first, titles) = (wide.next()?, |at: usize| rows[at].filled().filter_map(title).count());
    Some(wide.next().filter(|&second| titles(first) == 0 && titles(second) > 1).unwrap_or(first))
}

pub(crate) fn header(rows: &[Row], separator: Option<Separator>) -> Option<(usize, Aside)> {
    let cells_in = |row: &Row| row.filled().count();
    let is_a_table = rows.iter().filter(|row| cells_in(row) > 1).count() * 2 > rows.len();
    let at = if is_a_table { likeliest_header(rows)? } else { 0 };
    let cells = Vec::from_iter(rows.get(at)?.filled());
    let titles = Vec::from_iter(cells.iter().filter_map(|cell| title(cell)));
    let has = |wanted| titles.contains(&wanted);
    let below = rows[at + 1..].iter().filter(|row| !is_a_table || cells_in(row) > 1);
    let below = Vec::from_iter(below.map(|row| row.padded()));
    let contrast = Contrast::of(&rows[at].padded(), &below);
    let is_typed = separator.is_some_and(|own| !own.is_a_programs());
    // `pergunta = question` is a line to translate.
    let is_translated =
        cells.len() == 2 && titles.len() == 2 && titles[0] == titles[1] && titles[0] != Title::Kind;
    let is_sure = match cells[..] {
        [only] => ["pergunta", "resposta", "palavra", "item", "iten"]
            .contains(&folded(only).trim_end_matches('s')),
        _ if cells.concat().eq_ignore_ascii_case("bingo") => true,
        _ if is_translated => false,
        _ => {
            (cells.iter().any(|cell| names_a_side(cell)) || has(Title::Term)) && titles.len() > 1
                || !is_typed && contrast == Contrast::Figures
                || !is_typed && !titles.is_empty() && contrast != Contrast::None
        }
    };
    let is_likely = match cells[..] {
        _ if below.is_empty() || is_translated => false,
        [only] if only.parse::<u32>().is_ok() => {
            below.len() >= 4 && !below.iter().flatten().any(|cell| cell.contains(char::is_numeric))
        }
        // A list of one column is headed by a plural.
        [only] => {
            let singular =
                only.strip_suffix(['s', 'S']).filter(|rest| !rest.ends_with(['ê', 'Ê', 'u']));
            singular.is_some() && (!titles.is_empty() || contrast != Contrast::None)
                || folded(only) == "nome"
                || has(Title::Term) && !only.starts_with(char::is_lowercase)
        }
        _ if is_typed => {
            titles.len() == cells.len() && !cells[0].starts_with(char::is_lowercase)
                || contrast == Contrast::Figures
        }
        _ => titles.iter().any(|&own| own != Title::Count) || contrast != Contrast::None,
    };
    // `frente;verso` may be an item, like the one just above it.
    let follows_an_item = at > 0 && cells_in(&rows[at - 1]) > 1 && !rows[at].follows_a_gap();
    match (is_sure && !follows_an_item, is_sure || is_likely) {
        (true, _) => Some((at, Aside::Header)),
        (_, true) => Some((at, Aside::Doubtful("um cabeçalho"))),
        _ => None,
    }
}

/// How a row differs from all those below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Contrast {
    None,
    /// The row differs in one column's shape, or in every column's capitals.
    Some,
    /// Words above nothing but figures.
    Figures,
}

impl Contrast {
    fn of(row: &[&str], below: &[Vec<&str>]) -> Self {
        const FEWEST_BELOW: usize = 4;
        let has_figures = |cell: &str| cell.contains(char::is_numeric);
        let is_foreign = |cell: &str| cell.chars().any(|c| c >= '\u{370}' && c.is_alphabetic());
        let is_small = |cell: &str| cell.starts_with(char::is_lowercase);
        // Nearly all, so that one proper name does not hide it.
        let stands_out = |at: usize, is_so: &dyn Fn(&str) -> bool| {
            let cells = || below.iter().map(|row| row[at]).filter(|cell| !cell.is_empty());
            !is_so(row[at])
                && cells().count() >= FEWEST_BELOW
                && cells().filter(|cell| is_so(cell)).count() * 10 >= cells().count() * 9
        };
        let columns = Vec::from_iter((0..row.len()).filter(|&at| !row[at].is_empty()));
        let has_another_shape = |at: usize| {
            let is_a_code = |cell: &str| cell.chars().count() <= 3 && row[at].chars().count() > 5;
            let is_a_capital = |cell: &str| !is_small(cell) && row[at].chars().count() > 1;
            let (asks, is_a_link) =
                (|cell: &str| cell.ends_with('?'), |cell: &str| cell.contains("://"));
            let shapes: [&dyn Fn(&str) -> bool; 5] =
                [&has_figures, &is_foreign, &is_a_code, &asks, &is_a_link];
            shapes.iter().any(|is_so| stands_out(at, is_so))
                // `state,capital` above proper names.
                || is_small(row[at]) && stands_out(at, &is_a_capital)
        };
        let differs = |&at: &usize| has_another_shape(at) || stands_out(at, &is_small);
        let is_worded = columns.iter().all(|&at| {
            !has_figures(row[at]) && row[at].contains(char::is_alphabetic) || row[at] == "#"
        });
        match () {
            () if !is_worded || columns.iter().any(|&at| row[at].ends_with('?')) => Self::None,
            () if columns.len() > 1 && columns.iter().all(|&at| stands_out(at, &has_figures)) => {
                Self::Figures
            }
            () if columns.iter().all(differs) => Self::Some,
            // A phone's keyboard gives the first word a capital, which alone says nothing.
            () if columns.iter().any(|&at| has_another_shape(at)) => Self::Some,
            () => Self::None,
        }
    }
}
