//! A list of prizes: each line has one, perhaps with its pattern and its donor, or opens a round.

mod line;

use model::pattern_called;

pub use self::line::PrizeLine;
pub(super) use self::line::is_a_heading;
use self::line::{is_a_place, opens_a_round};
use super::{
    Aside, MOST_TITLES, Proposed, Separator,
    cut::{Sample, has_a_bare_comma},
    looks_like_a_title,
};
use crate::import::{Doubt, Meaning, cell, table::Row};

pub(super) fn separator(sample: &Sample) -> Separator {
    use Separator::*;
    // Only the prizes that need it have a second cell, so one line is enough.
    let is_used = |own: &Separator| match own {
        Comma => sample.mostly(has_a_bare_comma),
        _ => sample.count(|line| own.divides(line) && (*own == Tab || !Tab.divides(line))) > 0,
    };
    let of_the_header = sample.separator_of_titles(|cell| titled(cell).is_some());
    of_the_header.or([Semicolon, Tab, Bar, Comma].into_iter().find(is_used)).unwrap_or(Nothing)
}

pub(super) fn titled(title: &str) -> Option<Meaning> {
    match cell::folded(title).trim_end_matches('s') {
        "premio" | "prenda" | "brinde" => Some(Meaning::Prize),
        "padrao" => Some(Meaning::Pattern),
        "doador" | "doadore" | "doadora" | "doacao" | "patrocinador" | "quem doou" => {
            Some(Meaning::Donor)
        }
        "rodada" => Some(Meaning::Round),
        _ => None,
    }
}

pub(super) fn header(rows: &[Row]) -> Option<(usize, Aside)> {
    // Above a header are only titles; and a prize may be called `Brinde`.
    let has_a_title = |row: &Row| row.cells().any(|cell| titled(cell).is_some());
    let first_wide = rows.iter().take(MOST_TITLES).position(|row| row.filled().count() > 1);
    let has_titles = |row: &Row| row.cells().filter_map(titled).count() > 1;
    let plain = rows.iter().take(MOST_TITLES).position(has_titles);
    let at = first_wide.filter(|&at| has_a_title(&rows[at])).or(plain).unwrap_or(0);
    let row = rows.get(at)?;
    let has_a_pattern = row.cells().any(|cell| pattern_called(cell).is_ok());
    let is_sure =
        has_titles(row) || row.cells().any(|cell| cell::folded(cell).starts_with("premio"));
    let aside = if is_sure { Aside::Header } else { Aside::Doubtful("um cabeçalho") };
    (has_a_title(row) && !has_a_pattern).then_some((at, aside))
}

pub(super) fn columns(titles: &[&str], rows: &[Vec<&str>]) -> Proposed<Vec<Meaning>> {
    let is_a_heading = |row: &&Vec<&str>| {
        row.iter().filter(|cell| !cell.is_empty()).count() == 1 && opens_a_round(&row.concat())
    };
    let cells = |at: usize| {
        let prizes = rows.iter().filter(move |row| !is_a_heading(row));
        prizes.map(move |row| row[at]).filter(|cell| !cell.is_empty())
    };
    let mostly = |at: usize, is_so: &dyn Fn(&str) -> bool| {
        cells(at).filter(|cell| is_so(cell)).count() * 2 >= cells(at).count().max(1)
    };
    // Under “Prêmio” may stand only 1º, 2º and 3º.
    let by_title = |at: usize| {
        titled(titles[at])
            .filter(|&own| own != Meaning::Prize || titles.len() == 1 || !mostly(at, &is_a_place))
    };
    let mut all =
        Vec::from_iter((0..titles.len()).map(|at| by_title(at).unwrap_or(Meaning::Ignored)));
    let has_a_name = all.contains(&Meaning::Prize);
    let mut open = Vec::from_iter(
        (0..all.len()).filter(|&at| all[at] == Meaning::Ignored && cells(at).next().is_some()),
    );
    let mut give = |meaning, fits: &dyn Fn(usize, &[usize]) -> bool| {
        let found = open.iter().position(|&at| !all.contains(&meaning) && fits(at, &open));
        found.map(|place| open.remove(place)).inspect(|&at| all[at] = meaning)
    };
    give(Meaning::Pattern, &|at, open| {
        (has_a_name || open.len() > 1) && mostly(at, &|cell| pattern_called(cell).is_ok())
    });
    // Places that come twice are rounds.
    let repeats = |at: usize| cells(at).zip(cells(at).skip(1)).any(|(above, below)| above == below);
    give(Meaning::Round, &|at, open| {
        open.first() == Some(&at)
            && (has_a_name || open.len() > 1)
            && (mostly(at, &opens_a_round) || at == 0 && mostly(at, &is_a_place) && repeats(at))
    });
    let prize =
        give(Meaning::Prize, &|at, open| open.last() == Some(&at) || !mostly(at, &is_a_place));
    let Some(prize) = prize.filter(|_| titles.iter().all(|title| title.is_empty())) else {
        return (all, None);
    };
    // With no header, the order is prize, pattern and donor.
    let Some(donor) = give(Meaning::Donor, &|at, _| at > prize) else { return (all, None) };
    if donor > prize + 1 || all.contains(&Meaning::Pattern) {
        return (all, None);
    }
    let mut without_it = all.clone();
    without_it[donor] = Meaning::Ignored;
    let (number, first) = (donor + 1, cell::excerpt(cells(donor).next().unwrap_or_default()));
    let cause =
        format!("A coluna {number} (“{first}”) não tem um padrão conhecido, como quina ou cheia.");
    let answers = vec![("É quem doou".into(), all.clone()), ("Fica de fora".into(), without_it)];
    (all, Some(Doubt { cause, answers }))
}

pub(super) fn strays(rows: &[Row]) -> Vec<(u32, Aside)> {
    let is_a_title = |&at: &usize| {
        // Here a blank line may part two rounds, so the first line needs more than that.
        let text = cell::folded(&rows[at].text());
        let is_marked = rows[at].text().ends_with([':', '*']) && looks_like_a_title(rows, at);
        let openings = ["lista d", "premios d", "bingo d", "premiacao"];
        let opens_so = rows[at].index == 0 && openings.iter().any(|own| text.starts_with(own));
        (is_marked || opens_so) && !is_a_heading(rows[at])
    };
    let titles = (0..rows.len()).filter(is_a_title);
    titles.map(|at| (rows[at].line(), Aside::Doubtful("um título"))).collect()
}
