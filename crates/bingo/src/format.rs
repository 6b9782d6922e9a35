//! What the cards of an event look like.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Ball, BallRange, text_form::whole_number};

const MAX_NUMBERS: usize = 100;

/// The family of a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum FormatKind {
    /// `livre`: any amount of numbers from any range.
    #[default]
    Free,
    /// `75`: five by five, a column for each letter of BINGO, and a free centre.
    SeventyFive,
    /// `90`: three rows of five numbers over nine columns.
    Ninety,
}

/// Rows and columns, written `2x5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// Why there is no such format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// Not the name of a format.
    #[error("O formato é livre, 75 ou 90.")]
    UnknownKind,
    /// Not rows and columns.
    #[error("A grade é linhas x colunas, como em 2x5, com até {MAX_NUMBERS} casas.")]
    InvalidGrid,
    /// Too few or too many numbers a card.
    #[error("Uma cartela tem de 1 a {MAX_NUMBERS} números.")]
    InvalidCount,
    /// More numbers a card than there are balls.
    #[error("O intervalo {0} só tem {size} números, e a cartela pede {1}.", size = .0.size())]
    RangeTooSmall(BallRange, usize),
    /// A grid with another amount of cells.
    #[error("A grade {0} tem {cells} casas, mas a cartela tem {1} números.", cells = .0.cells())]
    GridMismatch(Grid, usize),
    /// A free centre on a grid with an even side.
    #[error("A grade {0} não tem uma casa no centro; use 3x3 ou 5x5.")]
    NoCentre(Grid),
}

/// The range of balls and the layout of the cards.
///
/// A card's numbers sit in *slots*, row by row. Free and blank cells have no slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Format {
    kind: FormatKind,
    range: BallRange,
    count: usize,
    grid: Option<Grid>,
}

impl Format {
    /// The 75-ball card.
    pub const SEVENTY_FIVE: Self = Self {
        kind: FormatKind::SeventyFive,
        range: BallRange::of(1, 75),
        count: 24,
        grid: Some(Grid { rows: 5, columns: 5 }),
    };

    /// The 90-ball card.
    pub const NINETY: Self = Self {
        kind: FormatKind::Ninety,
        range: BallRange::of(1, 90),
        count: 15,
        grid: Some(Grid { rows: 3, columns: 9 }),
    };

    /// Cards of `count` different numbers from `range`, in a grid or in none.
    pub fn free(range: BallRange, count: usize, grid: Option<Grid>) -> Result<Self, FormatError> {
        Self::check_count(count)?;
        match grid {
            _ if count > range.size() => Err(FormatError::RangeTooSmall(range, count)),
            Some(grid) if grid.cells() != count => Err(FormatError::GridMismatch(grid, count)),
            _ => Ok(Self { kind: FormatKind::Free, range, count, grid }),
        }
    }

    /// Cards in a grid whose middle cell has no number, and counts as marked.
    ///
    /// ```
    /// # use quermesse_bingo::Format;
    /// let format = Format::with_free_centre("1-20".parse()?, "3x3".parse()?)?;
    /// assert_eq!(format.count(), 8);
    /// assert!(Format::with_free_centre("1-20".parse()?, "4x4".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_free_centre(range: BallRange, grid: Grid) -> Result<Self, FormatError> {
        if grid.cells().is_multiple_of(2) {
            return Err(FormatError::NoCentre(grid));
        }
        Ok(Self { grid: Some(grid), ..Self::free(range, grid.cells() - 1, None)? })
    }

    /// Whether the middle cell counts as marked.
    pub fn has_free_centre(self) -> bool {
        self.grid.is_some_and(|grid| grid.cells() == self.count + 1)
    }

    /// Whether any range allows this many numbers a card.
    pub fn check_count(count: usize) -> Result<(), FormatError> {
        (1..=MAX_NUMBERS).contains(&count).then_some(()).ok_or(FormatError::InvalidCount)
    }

    /// The family.
    pub fn kind(self) -> FormatKind {
        self.kind
    }

    /// The balls in the globe.
    pub fn range(self) -> BallRange {
        self.range
    }

    /// How many numbers a card has.
    pub fn count(self) -> usize {
        self.count
    }

    /// The rows and columns that patterns refer to.
    pub fn grid(self) -> Option<Grid> {
        self.grid
    }

    /// The column of a 75 or 90 card that the number belongs to, from 0.
    pub fn column_of(self, ball: Ball) -> Option<usize> {
        match self.kind {
            _ if !self.range.contains(ball) => None,
            FormatKind::Free => None,
            FormatKind::SeventyFive => Some((ball.index() - 1) / 15),
            FormatKind::Ninety => Some((ball.index() / 10).min(8)),
        }
    }

    /// The letter that is called with a ball of the 75 format.
    pub fn letter_of(self, ball: Ball) -> Option<char> {
        let column = self.column_of(ball).filter(|_| self.kind == FormatKind::SeventyFive)?;
        "BINGO".chars().nth(column)
    }

    /// The slot of each cell, row by row. A 90 card's blanks move, so only its rows are known.
    pub(crate) fn slot_rows(self) -> Option<Vec<Vec<Option<usize>>>> {
        let Grid { rows, columns } = self.grid?;
        let columns = if self.kind == FormatKind::Ninety { 5 } else { columns };
        let mut slots = 0..;
        let centre = self.has_free_centre().then_some((rows / 2, columns / 2));
        let mut slot_at = |cell| if Some(cell) == centre { None } else { slots.next() };
        Some((0..rows).map(|row| (0..columns).map(|c| slot_at((row, c))).collect()).collect())
    }
}

impl FormatKind {
    /// The format, for the families that have only one.
    pub fn fixed(self) -> Option<Format> {
        match self {
            Self::Free => None,
            Self::SeventyFive => Some(Format::SEVENTY_FIVE),
            Self::Ninety => Some(Format::NINETY),
        }
    }
}

impl FromStr for FormatKind {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        match text.trim().to_lowercase().as_str() {
            "livre" => Ok(Self::Free),
            "75" => Ok(Self::SeventyFive),
            "90" => Ok(Self::Ninety),
            _ => Err(FormatError::UnknownKind),
        }
    }
}

impl fmt::Display for FormatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Free => "livre",
            Self::SeventyFive => "75",
            Self::Ninety => "90",
        })
    }
}

impl Grid {
    /// How many rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }
}

impl FromStr for Grid {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let side = |text| whole_number::<u8>(text).map(usize::from);
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| Some(Self { rows: side(rows)?, columns: side(columns)? }))
            .filter(|grid| (1..=MAX_NUMBERS).contains(&grid.cells()))
            .ok_or(FormatError::InvalidGrid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

serde_as_text!(FormatKind);
serde_as_text!(Grid);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    tipo: FormatKind,
    intervalo: BallRange,
    numeros: usize,
    grade: Option<Grid>,
}

impl From<Format> for Stored {
    fn from(Format { kind, range, count, grid }: Format) -> Self {
        Self { tipo: kind, intervalo: range, numeros: count, grade: grid }
    }
}

impl TryFrom<Stored> for Format {
    type Error = FormatError;

    fn try_from(stored: Stored) -> Result<Self, FormatError> {
        match stored.tipo.fixed() {
            None => match stored.grade.filter(|grid| grid.cells() - 1 == stored.numeros) {
                Some(grid) => Self::with_free_centre(stored.intervalo, grid),
                None => Self::free(stored.intervalo, stored.numeros, stored.grade),
            },
            Some(format) if Stored::from(format) == stored => Ok(format),
            Some(_) => Err(FormatError::UnknownKind),
        }
    }
}
