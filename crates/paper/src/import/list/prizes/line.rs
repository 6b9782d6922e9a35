//! What one line of a list of prizes says: its place, its prize, its pattern and its donor.

use model::{pattern_called, words::in_a_sentence};
use quermesse_bingo::{Name, Pattern, Prize};

use crate::import::{Meaning, cell, list::Line, table::Row};

const PLACES: [&str; 3] = ["premio", "lugar", "rodada"];
const ORDINALS: [&str; 11] = [".º", ".°", ".ª", ".o ", ".a ", "º.", "º", "°", "ª", "o ", "a "];
const BETWEEN: [char; 6] = [' ', ':', '-', '–', '—', ')'];

pub enum PrizeLine {
    /// The prizes below it are one round.
    Heading,
    Prize(Prize),
}

impl Line<'_> {
    pub fn has_rounds(&self) -> bool {
        self.columns.contains(&Meaning::Round)
    }

    /// The round that this line names, or else a line just above that was left out.
    pub fn round(&self) -> Option<String> {
        let named = |line: &Line| {
            let prize = line.text_of(Meaning::Prize);
            let place = Some(without_its_place(&prize).0).filter(|place| opens_a_round(place));
            line.cells_of(Meaning::Round).next().or(place).map(cell::folded)
        };
        named(self).or_else(|| {
            self.passed.iter().rev().find_map(|&row| named(&Line::of(row, self.columns)))
        })
    }

    pub fn prize(&self) -> Result<PrizeLine, String> {
        if is_a_heading(self.row) {
            return Ok(PrizeLine::Heading);
        }
        let (whole, donor) = (self.text_of(Meaning::Prize), self.text_of(Meaning::Donor));
        let named = without_its_place(&whole).1;
        let (name, pattern, also) = match self.cells_of(Meaning::Pattern).next() {
            Some(pattern) => {
                (named, pattern_called(pattern).map_err(|cause| in_a_sentence(&cause))?, "")
            }
            None => around_a_pattern(named).unwrap_or((named, Pattern::full(), "")),
        };
        if name.is_empty() {
            return Err("falta o prêmio.".into());
        }
        let text = |text: &str| text.parse::<Name>().map_err(|cause| in_a_sentence(&cause));
        let donor =
            [&donor, also].into_iter().find(|donor| !donor.is_empty()).map(text).transpose()?;
        let prize = Prize::new(text(name)?, pattern, 1).map_err(|cause| in_a_sentence(&cause))?;
        Ok(PrizeLine::Prize(prize.with_donor(donor)))
    }
}

pub(crate) fn is_a_heading(row: Row) -> bool {
    row.filled().count() == 1 && row.filled().all(opens_a_round)
}

/// `Rodada 2`, `2ª rodada (R$ 5,00)`, `Rodada 1 - 19h` or `Rodada extra`, but neither
/// `Rodada de chope` nor `Rodada 1 - Bolo`.
pub(super) fn opens_a_round(text: &str) -> bool {
    let text = text.split('(').next().unwrap_or_default();
    let (title, rest) = text.split_once([':', '-', '–', '—']).unwrap_or((text, ""));
    let is_a_time =
        rest.contains(['h', ':']) && rest.chars().all(|c| c.is_ascii_digit() || "h: ".contains(c));
    let title = cell::folded(title);
    let words = Vec::from_iter(title.split(' '));
    let is_a_title = match words[..] {
        ["rodada", "de", ..] => false,
        ["rodada", _] | ["rodada", "da" | "do" | "n" | "no", _] => true,
        [_, "rodada"] => true,
        _ => false,
    };
    is_a_title && (is_a_time || !rest.contains(char::is_alphanumeric))
}

/// `2`, `2º` or `2º prêmio`, by itself.
pub(super) fn is_a_place(cell: &str) -> bool {
    let text = cell::folded(cell);
    let number = PLACES.iter().fold(text.as_str(), |text, word| text.trim_end_matches(word));
    number.trim_end_matches(['a', 'o', ' ']).parse::<u8>().is_ok()
}

/// Parts `5.º prêmio:`, `2.` or `Rodada 3 -` from the name. The numbers of `5 kg de café`,
/// `1.000 reais` and `3-em-1` stay.
fn without_its_place(text: &str) -> (&str, &str) {
    let is_a_label = |word: &str| PLACES.contains(&cell::folded(word).as_str());
    let after_label =
        text.split_once(' ').filter(|(first, _)| is_a_label(first)).map(|(_, rest)| rest);
    let numbered = after_label.unwrap_or(text);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark =
        match ORDINALS.iter().chain(&[".", ")", ":"]).find_map(|mark| rest.strip_prefix(mark)) {
            Some(after) => Some(after).filter(|after| !after.starts_with(char::is_numeric)),
            None => rest.trim_start().strip_prefix(['-', '–', '—']).filter(|after| {
                after.starts_with(|c: char| c == ' ' || c.is_uppercase())
                    && !after.to_lowercase().starts_with("em-")
            }),
        };
    let Some(rest) = after_mark.filter(|_| (1..=2).contains(&(numbered.len() - rest.len()))) else {
        return ("", text);
    };
    let (word, after) = rest.trim_start().split_once(BETWEEN).unwrap_or((rest.trim_start(), ""));
    let ends_in_a_label = after_label.is_none() && is_a_label(word) && !after.starts_with("de ");
    let name = if ends_in_a_label { after } else { rest }.trim_start_matches(BETWEEN);
    if name.is_empty() { ("", text) } else { text.split_at(text.len() - name.len()) }
}

/// The name, pattern and donor of `Bolo (quina)`, `Quina: Bolo` or `Bolo - quina - Padaria Sol`.
fn around_a_pattern(text: &str) -> Option<(&str, Pattern, &str)> {
    let is_a_sign = |c: char| "():,-–—= ".contains(c);
    let signs = ["(", ")", ": ", ", ", " - ", " – ", " — ", " = "];
    let mut cuts =
        Vec::from_iter(signs.iter().flat_map(|sign| text.match_indices(sign)).map(|(at, _)| at));
    cuts.extend([0, text.len()]);
    cuts.sort_unstable();
    cuts.windows(2).find_map(|span| {
        // A lone X is more likely a size.
        let piece =
            Some(text[span[0]..span[1]].trim_matches(is_a_sign)).filter(|piece| piece.len() > 1);
        let pattern = pattern_called(piece?).ok()?;
        match (text[..span[0]].trim_end(), text[span[1]..].trim_start_matches(is_a_sign)) {
            ("", "") => None,
            ("", name) => Some((name, pattern, "")),
            (name, donor) => Some((name, pattern, donor)),
        }
    })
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
