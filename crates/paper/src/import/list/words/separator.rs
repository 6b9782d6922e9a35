//! What separates a question from its answer. Either may have punctuation of its own.

use super::header::title;
use crate::import::{
    Doubt,
    list::{
        Proposed, Separator,
        cut::{Sample, has_a_bare_comma},
        sums,
    },
};

/// The fewest lines in which a repeated sign counts as a habit.
const FEWEST_LINES: usize = 3;

pub(crate) fn separator(sample: &Sample) -> Proposed<Separator> {
    use Separator::*;
    let lines = sample.lines().len();
    let cut_by = |separator: Separator| sample.count(|line| separator.divides(line));
    let is_typed = |line: &str| line.contains(" = ") && !Tab.divides(line);
    let typed = sample.count(is_typed);
    if cut_by(Tab) * 2 > lines {
        return (if typed > 0 { Equals } else { Tab }, None);
    }
    if let Some(titled) = sample.separator_of_titles(|cell| title(cell).is_some()) {
        return (titled, None);
    }
    let commas = if has_commas_between_cells(sample) { cut_by(Comma) } else { 0 };
    // Bars that come in pairs, before a sign of equals, are of an absolute value.
    let is_of_a_sum = |line: &str| {
        line.rsplit_once('=').is_some_and(|(sum, _)| {
            sum.trim_end().ends_with('|') && sum.matches('|').count() % 2 == 0
        })
    };
    let bars = sample.count(|line| Bar.divides(line) && !is_of_a_sum(line));
    let of_programs = [(Comma, commas), (Bar, bars), (Semicolon, cut_by(Semicolon))];
    let (best, cut) = of_programs.into_iter().max_by_key(|&(_, cut)| cut).unwrap_or((Comma, 0));
    let whole = if cut_by(Equals) > 0 { Equals } else { Nothing };
    // `go=went,gone`
    let is_typed_tight = |line: &str| {
        line.split_once('=').is_some_and(|(before, after)| {
            !before.contains(',') && after.starts_with(char::is_alphabetic)
        })
    };
    let typed = if best == Comma { typed.max(sample.count(is_typed_tight)) } else { typed };
    if cut * 2 > lines && cut > typed {
        return (best, None);
    } else if cut * 2 > lines && cut == typed && lines >= FEWEST_LINES {
        return doubtful(best, Equals);
    } else if cut_by(Equals) * 2 > lines {
        return (Equals, None);
    }
    let is_a_habit = |&separator: &Separator| {
        // `12 - 3` and `1,5 + 2` are called as they are.
        let is_a_number =
            |line: &str| sums::value(line).is_some() || separator == Comma && is_a_decimal(line);
        lines >= FEWEST_LINES && sample.mostly(|line| separator.divides(line) && !is_a_number(line))
    };
    let habit = [Arrow, Dash, OtherSign, Colon, Spaces, Comma].into_iter().find(is_a_habit);
    match habit.or(Some(best).filter(|_| cut >= 2 && cut * 4 >= lines)) {
        Some(Comma) if !sample.mostly(|line| line.contains(", ") || has_a_bare_comma(line)) => {
            // It is only ever between digits, as in `João 3,16`.
            let (_, mut doubt) = doubtful(Comma, whole);
            doubt.iter_mut().for_each(|doubt| doubt.answers.reverse());
            (whole, doubt)
        }
        Some(habit) => doubtful(habit, whole),
        None => (Equals, None),
    }
}

/// Whether commas separate the cells of the first line, which may be a header, or of most.
fn has_commas_between_cells(sample: &Sample) -> bool {
    let is_between_cells = |line: &str| {
        let is_a_right_sum = line.rsplit_once(',').is_some_and(|(sum, result)| {
            sum.parse::<u32>().is_err() && sums::are_equal(sum, result)
        });
        let is_a_row_of_numbers =
            line.split(',').count() > 2 && line.split(',').all(|cell| cell.parse::<f64>().is_ok());
        has_a_bare_comma(line) || is_a_right_sum || is_a_row_of_numbers
    };
    sample.lines().next().is_some_and(is_between_cells) || sample.mostly(is_between_cells)
}

/// `1,5`, `R$ 2,50` or `2,5 kg`, with no other comma.
fn is_a_decimal(line: &str) -> bool {
    line.split_once(',').is_some_and(|(before, after)| {
        let signs = ['R', 'U', 'S', '$', '€', '-', '−', '+', ' ', '\u{a0}'];
        let whole = before.trim().trim_start_matches(signs);
        !whole.is_empty()
            && whole.chars().all(|c| c.is_ascii_digit() || c == '.')
            && after.starts_with(|c: char| c.is_ascii_digit())
            && !after.contains(',')
    })
}

fn doubtful(proposed: Separator, other: Separator) -> Proposed<Separator> {
    let otherwise = match other {
        Separator::Nothing => "Cada linha é um item só".into(),
        _ => format!("O que separa é {}", other.in_words()),
    };
    let sign = proposed.in_words();
    let cause = format!("As linhas têm {sign}, que pode separar a pergunta da resposta.");
    let answers = vec![("É isso que separa".into(), proposed), (otherwise, other)];
    (proposed, Some(Doubt { cause, answers }))
}
