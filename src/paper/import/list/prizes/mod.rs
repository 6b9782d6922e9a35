//! A list of prizes: each line has one, perhaps with its pattern and its donor, or opens a round.

use quermesse_bingo::{Name, Pattern, Prize};

use super::{
    Aside, Line, MOST_TITLES, Proposed, Separator,
    cut::{Sample, has_a_bare_comma},
    looks_like_a_title,
};
use crate::{
    model::pattern_called,
    paper::import::{Doubt, Meaning, cell, table::Row},
    words::in_a_sentence,
};

const PLACES: [&str; 3] = ["premio", "lugar", "rodada"];
const OF_A_ROUND: &str = "primeira segunda terceira quarta quinta sexta setima oitava nona decima ultima extra especial final";
const BETWEEN: [char; 6] = [' ', ':', '-', '–', '—', ')'];

pub(crate) enum PrizeLine {
    /// The prizes below it are one round.
    Heading,
    /// With what names its round, if anything does.
    Prize(Prize, Option<String>),
}

impl Line<'_> {
    pub(crate) fn has_rounds(&self) -> bool {
        self.columns.contains(&Meaning::Round)
    }

    pub(crate) fn prize(&self) -> Result<PrizeLine, String> {
        let filled = Vec::from_iter(self.cells.iter().filter(|cell| !cell.is_empty()));
        if matches!(filled[..], [only] if opens_a_round(only)) {
            return Ok(PrizeLine::Heading);
        }
        let whole = self.text_of(Meaning::Prize);
        let (place, name) = without_its_place(&whole);
        if name.is_empty() {
            return Err("falta o prêmio.".into());
        }
        let name: Name = name.parse().map_err(|cause| in_a_sentence(&cause))?;
        let pattern = self.cells_of(Meaning::Pattern).next().map(pattern_called).transpose();
        let pattern = pattern.map_err(|cause| in_a_sentence(&cause))?.unwrap_or_else(Pattern::full);
        let donor = Some(self.text_of(Meaning::Donor)).filter(|donor| !donor.is_empty());
        let donor = donor
            .map(|donor| donor.parse::<Name>())
            .transpose()
            .map_err(|cause| in_a_sentence(&cause))?;
        let prize = Prize::new(name, pattern, 1).map_err(|cause| in_a_sentence(&cause))?;
        let round = self
            .cells_of(Meaning::Round)
            .next()
            .or(Some(place).filter(|place| opens_a_round(place)));
        Ok(PrizeLine::Prize(prize.with_donor(donor), round.map(cell::folded)))
    }
}

/// `Rodada 2`, `2ª rodada:` or `Rodada extra`, but not `Rodada de chope`.
fn opens_a_round(text: &str) -> bool {
    let text = cell::folded(text);
    let which = text.strip_prefix("rodada ").or(text.strip_suffix(" rodada")).unwrap_or_default();
    let number = which.trim_end_matches(['a', 'o', ' ']);
    number.parse::<u8>().is_ok() || OF_A_ROUND.split(' ').any(|word| word == which)
}

/// Parts `5.º prêmio:`, `2.` or `Rodada 3 -` from the name. The numbers of `5 kg de café`,
/// `1.000 reais` and `3-em-1` stay.
fn without_its_place(text: &str) -> (&str, &str) {
    let is_a_label = |word: &str| PLACES.contains(&cell::folded(word).as_str());
    let (first_word, after_word) = text.split_once(' ').unwrap_or_default();
    let is_labelled = is_a_label(first_word);
    let numbered = if is_labelled { after_word } else { text };
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let ordinals = [".º", ".°", ".ª", ".o ", ".a ", "º.", "º", "°", "ª", "o ", "a "];
    let after_mark = match ordinals
        .into_iter()
        .chain([".", ")", ":"])
        .find_map(|mark| rest.strip_prefix(mark))
    {
        Some(after) => Some(after).filter(|after| !after.starts_with(char::is_numeric)),
        None => rest.trim_start().strip_prefix(['-', '–', '—']).filter(|after| {
            after.starts_with(|c: char| c == ' ' || c.is_uppercase())
                && !after.starts_with("Em-")
                && !after.starts_with("EM-")
        }),
    };
    let Some(rest) = after_mark.filter(|_| (1..=2).contains(&(numbered.len() - rest.len()))) else {
        return ("", text);
    };
    let (word, after) = rest.trim_start().split_once(BETWEEN).unwrap_or((rest.trim_start(), ""));
    let name =
        if !is_labelled && is_a_label(word) && !after.starts_with("de ") { after } else { rest }
            .trim_start_matches(BETWEEN);
    if name.is_empty() { ("", text) } else { text.split_at(text.len() - name.len()) }
}

pub(super) fn separator(sample: &Sample) -> Proposed<Separator> {
    use Separator::*;
    if let Some(titled) = sample.separator_of_titles(|cell| titled(cell).is_some()) {
        return (titled, None);
    }
    // Only the prizes that need it have a second cell, so one line is enough.
    let is_used = |own: &Separator| {
        sample.count(|line| own.divides(line) && (*own == Tab || !Tab.divides(line))) > 0
    };
    let commas = sample.mostly(has_a_bare_comma).then_some(Comma);
    if let Some(used) = commas.filter(|_| !sample.mostly(|line| line.contains([';', '\t']))).or([
        Semicolon, Tab, Bar,
    ]
    .into_iter()
    .find(is_used))
    {
        return (used, None);
    }
    let lines_with_a_pattern = |own: Separator| {
        sample.count(|line| {
            let line = line.trim_start_matches(['-', '*', '•', ' ']);
            let cells = match own.sides(line) {
                Some(sides) => Vec::from(<[_; 2]>::from(sides)),
                None if own == Comma => line.split(", ").skip(1).collect(),
                None => Vec::new(),
            };
            cells.iter().any(|cell| pattern_called(cell).is_ok())
        })
    };
    let prizes = sample.count(|line| !opens_a_round(line));
    let Some(habit) = [Colon, Dash, Equals, Comma]
        .into_iter()
        .find(|&own| lines_with_a_pattern(own) * 2 > prizes)
    else {
        return (Nothing, None);
    };
    let doubt = Doubt {
        cause: format!("As linhas têm {}, que pode separar o prêmio do padrão.", habit.in_words()),
        answers: vec![
            ("É isso que separa".into(), habit),
            ("Cada linha é só o nome do prêmio".into(), Nothing),
        ],
    };
    (habit, Some(doubt))
}

fn titled(title: &str) -> Option<Meaning> {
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
    let filled = |row: &Row| row.cells().filter(|cell| !cell.is_empty()).count();
    // Above a header are only titles; and a prize may be called `Brinde`.
    let at = rows
        .iter()
        .take(MOST_TITLES)
        .position(|row| filled(row) > 1)
        .filter(|&at| rows[at].cells().any(|cell| titled(cell).is_some()))
        .unwrap_or(0);
    let row = rows.get(at)?;
    let has_a_pattern = row.cells().any(|cell| pattern_called(cell).is_ok());
    let is_sure = filled(row) > 1 || cell::folded(&row.text()).starts_with("premio");
    let aside = if is_sure { Aside::Header } else { Aside::Doubtful("um cabeçalho") };
    (row.cells().any(|cell| titled(cell).is_some()) && !has_a_pattern).then_some((at, aside))
}

pub(super) fn columns(titles: &[&str], rows: &[Vec<&str>]) -> Proposed<Vec<Meaning>> {
    let is_a_heading = |row: &&Vec<&str>| opens_a_round(&row.concat());
    let cells = |at: usize| {
        rows.iter()
            .filter(move |row| !is_a_heading(row))
            .map(move |row| row[at])
            .filter(|cell| !cell.is_empty())
    };
    let mostly = |at: usize, is_so: &dyn Fn(&str) -> bool| {
        cells(at).filter(|cell| is_so(cell)).count() * 2 >= cells(at).count().max(1)
    };
    let mut all =
        Vec::from_iter(titles.iter().map(|title| titled(title).unwrap_or(Meaning::Ignored)));
    let mut open = Vec::from_iter(
        (0..all.len()).filter(|&at| all[at] == Meaning::Ignored && cells(at).next().is_some()),
    );
    let mut give = |meaning, fits: &dyn Fn(usize, &[usize]) -> bool| {
        let found = open.iter().position(|&at| !all.contains(&meaning) && fits(at, &open));
        found.map(|place| open.remove(place)).inspect(|&at| all[at] = meaning)
    };
    let has_a_name = titles.iter().any(|title| titled(title) == Some(Meaning::Prize));
    give(Meaning::Pattern, &|at, open| {
        (has_a_name || open.len() > 1) && mostly(at, &|cell| pattern_called(cell).is_ok())
    });
    give(Meaning::Round, &|at, open| (has_a_name || open.len() > 1) && mostly(at, &opens_a_round));
    let is_a_place = |cell: &str| {
        let text = cell::folded(cell);
        let number = PLACES.iter().fold(text.as_str(), |text, word| text.trim_end_matches(word));
        number.trim_end_matches(['a', 'o', ' ']).parse::<u8>().is_ok()
    };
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
    let changed = |meaning| {
        Vec::from_iter((0..all.len()).map(|at| if at == donor { meaning } else { all[at] }))
    };
    let first = cell::excerpt(cells(donor).next().unwrap_or_default());
    let doubt = Doubt {
        cause: format!(
            "A coluna {} (“{first}”) não tem um padrão conhecido, como quina ou cheia.",
            donor + 1
        ),
        answers: vec![
            ("É quem doou".into(), all.clone()),
            ("Fica de fora".into(), changed(Meaning::Ignored)),
        ],
    };
    (all, Some(doubt))
}

pub(super) fn strays(rows: &[Row]) -> Vec<(u32, Aside)> {
    let is_a_title = |&at: &usize| {
        // Here a blank line may part two rounds, so the first line needs more than that.
        let text = cell::folded(&rows[at].text());
        let is_marked = rows[at].text().ends_with([':', '*']) && looks_like_a_title(rows, at);
        let opens_so = rows[at].index == 0
            && ["lista d", "premios d", "bingo d", "premiacao"]
                .iter()
                .any(|opening| text.starts_with(opening));
        (is_marked || opens_so) && !opens_a_round(&text)
    };
    (0..rows.len())
        .filter(is_a_title)
        .map(|at| (rows[at].line(), Aside::Doubtful("um título")))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_told_from_a_name_however_it_is_written() {
        for line in [
            "10º lugar - Pix",
            "1° Prêmio — Pix",
            "5.º prêmio: Pix",
            "1 - Pix",
            "3- Pix",
            "4.Pix",
            "1o prêmio: Pix",
            "Prêmio 2: Pix",
            "Rodada 3 - Pix",
        ] {
            assert_eq!(without_its_place(line).1, "Pix");
        }
        for line in [
            "1.000 reais",
            "2 ovos",
            "1º prêmio",
            "10-20 latas",
            "3-em-1",
            "Rodada de chope",
            "Prêmio 500 reais",
        ] {
            assert_eq!(without_its_place(line).1, line);
        }
    }
}
