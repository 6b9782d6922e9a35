//! An event's title, format and rules.

use quermesse_bingo::{BallRange, Format, FormatError, FormatKind, Grid, Name, TieRule};

use super::{
    WordList,
    presentation::{PLACE, Presentation, TIME},
};

/// What the organiser may change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub title: Name,
    /// Free text, for the printed cards.
    pub date: Option<Name>,
    pub presentation: Presentation,
    pub kind: FormatKind,
    pub range: Option<BallRange>,
    pub count: Option<usize>,
    pub grid: Option<Grid>,
    pub tie_rule: TieRule,
    pub cardless: bool,
    /// Some buyers are not in the hall, so the program checks every card and nobody must shout.
    pub is_remote: bool,
    /// What its cards have in place of numbers.
    pub words: Option<WordList>,
}

impl Settings {
    /// `24 de junho, às 19h30 • Salão paroquial`
    pub fn occasion(&self) -> String {
        crate::words::joined(
            self.when()
                .into_iter()
                .chain(self.presentation.get(PLACE).map(|place| place.to_string())),
            " • ",
        )
    }

    /// `24 de junho, às 19h30`
    pub fn when(&self) -> Option<String> {
        match (&self.date, self.presentation.get(TIME)) {
            (Some(date), Some(time)) => Some(format!("{date}, às {time}")),
            (None, Some(time)) => Some(format!("Às {time}")),
            (date, None) => date.as_ref().map(Name::to_string),
        }
    }

    /// `None` until the range and the numbers a card are both set.
    pub fn format(&self) -> Result<Option<Format>, FormatError> {
        match (self.kind.fixed(), self.range, self.count) {
            (Some(format), ..) => Ok(Some(format)),
            // With numbers, a grid that has one cell too many is far likelier to be a slip.
            (_, Some(range), Some(count))
                if self.words.is_some()
                    && let Some(grid) = self.grid.filter(|grid| grid.cells() == count + 1) =>
            {
                Format::with_free_centre(range, grid).map(Some)
            }
            (_, Some(range), Some(count)) => Format::free(range, count, self.grid).map(Some),
            (_, _, count) => count.map_or(Ok(()), Format::check_count).map(|()| None),
        }
    }
}
