//! An event's title, format and rules.

use quermesse_bingo::{BallRange, Format, FormatError, FormatKind, Grid, Name, TieRule};

use super::{HouseRules, TimeOfDay, WordList};

/// What the organiser may change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) title: Name,
    /// Free text, for the printed cards.
    pub(crate) date: Option<Name>,
    pub(crate) time: Option<TimeOfDay>,
    pub(crate) place: Option<Name>,
    pub(crate) house_rules: Option<HouseRules>,
    /// The number of an official permit.
    pub(crate) authorisation: Option<Name>,
    pub(crate) kind: FormatKind,
    pub(crate) range: Option<BallRange>,
    pub(crate) count: Option<usize>,
    pub(crate) grid: Option<Grid>,
    pub(crate) tie_rule: TieRule,
    pub(crate) cardless: bool,
    /// What its cards have in place of numbers.
    pub(crate) words: Option<WordList>,
}

impl Settings {
    /// `24 de junho, às 19h30 • Salão paroquial`
    pub(crate) fn occasion(&self) -> String {
        crate::words::joined(
            self.when().into_iter().chain(self.place.as_ref().map(Name::to_string)),
            " • ",
        )
    }

    /// `24 de junho, às 19h30`
    pub(crate) fn when(&self) -> Option<String> {
        match (&self.date, self.time) {
            (Some(date), Some(time)) => Some(format!("{date}, às {time}")),
            (None, Some(time)) => Some(format!("Às {time}")),
            (date, None) => date.as_ref().map(Name::to_string),
        }
    }

    /// `None` until the range and the numbers a card are both set.
    pub(crate) fn format(&self) -> Result<Option<Format>, FormatError> {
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
