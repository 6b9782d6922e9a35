//! Patterns as the organiser names them, and the shapes that they mean.

use std::{fmt, str::FromStr};

use crate::{
    Format, FormatKind,
    shape::{Shape, Shapes},
    text_form::{excerpt, whole_number},
};

/// Keeps `duas-linhas` on a tall grid from meaning thousands of shapes.
const MAX_SHAPES: usize = 200;

/// What a card must complete to win: one part, or any of several, as in `linha,coluna`.
///
/// ```
/// # use quermesse_bingo::{Format, Pattern};
/// let letter_t: Pattern = "desenho:XXXXX/..X../..X../..X../..X..".parse()?;
/// assert!(letter_t.check(Format::SEVENTY_FIVE).is_ok());
/// assert!(letter_t.check(Format::NINETY).is_err());
/// # Ok::<(), quermesse_bingo::PatternError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pattern(Vec<Part>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Part {
    Full,
    Row,
    Column,
    Diagonal,
    Quina,
    TwoRows,
    Corners,
    Cross,
    Hits(u8),
    Drawing(Vec<Vec<bool>>),
}

const NAMED_PARTS: [(&str, Part); 8] = [
    ("cheia", Part::Full),
    ("linha", Part::Row),
    ("coluna", Part::Column),
    ("diagonal", Part::Diagonal),
    ("quina", Part::Quina),
    ("duas-linhas", Part::TwoRows),
    ("cantos", Part::Corners),
    ("x", Part::Cross),
];

/// Why there is no such pattern, or why a format cannot have it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// Not the name of a pattern.
    #[error(
        "Não existe o padrão “{0}”; use cheia, linha, coluna, diagonal, quina, duas-linhas, \
         cantos, x, acertos:N ou um desenho, como desenho:X.X/.X./X.X."
    )]
    Unknown(String),
    /// A pattern of rows and columns on cards that have none.
    #[error(
        "O padrão “{0}” precisa de cartelas com grade; sem grade, use cheia ou um número de acertos."
    )]
    NeedsGrid(String),
    /// A pattern that these cards cannot hold.
    #[error("O padrão “{0}” não cabe nas cartelas deste bingo; escolha outro.")]
    DoesNotFit(String),
}

type SlotRows = [Vec<Option<usize>>];

impl Pattern {
    /// `cheia`: the whole card.
    pub fn full() -> Self {
        Self(vec![Part::Full])
    }

    /// Whether cards of this format can complete every part.
    pub fn check(&self, format: Format) -> Result<(), PatternError> {
        self.shapes(format).map(drop)
    }

    /// As a caller would say it: `linha ou coluna`, `10 acertos`.
    pub fn in_words(&self) -> String {
        self.0.iter().map(Part::in_words).collect::<Vec<_>>().join(" ou ")
    }

    /// The parts that have no name to know them by: each as its rows, with the cells to mark.
    pub fn drawings(&self) -> Vec<Vec<Vec<bool>>> {
        let drawing = |part: &Part| match part {
            Part::Drawing(marks) => Some(marks.clone()),
            _ => None,
        };
        self.0.iter().filter_map(drawing).collect()
    }

    /// For showing it: each shape as its slots, and how many of them must be marked.
    pub fn ways_to_win(&self, format: Format) -> Vec<(Vec<usize>, usize)> {
        let way = |shape: &Shape| {
            ((0..format.count()).filter(|&slot| shape.covers(slot)).collect(), shape.need.into())
        };
        self.shapes(format).map_or(Vec::new(), |all| all.as_slice().iter().map(way).collect())
    }

    pub(crate) fn shapes(&self, format: Format) -> Result<Shapes, PatternError> {
        let mut shapes = Vec::new();
        for part in &self.0 {
            let added = part.shapes(format)?;
            let too_many = shapes.len() + added.len() > MAX_SHAPES;
            if too_many || added.is_empty() || added.iter().any(|shape| shape.need == 0) {
                return Err(PatternError::DoesNotFit(part.in_words()));
            }
            shapes.extend(added);
        }
        Ok(Shapes::new(shapes))
    }
}

impl Part {
    fn in_words(&self) -> String {
        match self {
            Self::Hits(1) => "1 acerto".into(),
            Self::Hits(need) => format!("{need} acertos"),
            Self::Drawing(_) => "desenho".into(),
            Self::Cross => "letra X".into(),
            named => named.to_string().replace('-', " "),
        }
    }

    /// Empty where the part does not fit.
    fn shapes(&self, format: Format) -> Result<Vec<Shape>, PatternError> {
        let whole = Shape::all_of(0..format.count());
        let grid = || format.slot_rows().ok_or_else(|| PatternError::NeedsGrid(self.in_words()));
        let only_rows = format.kind() == FormatKind::Ninety;
        Ok(match self {
            Self::Full => vec![whole],
            Self::Hits(need) if *need <= whole.need => vec![whole.needing(*need)],
            Self::Hits(_) => Vec::new(),
            Self::Row => rows(&grid()?),
            Self::TwoRows => row_pairs(&grid()?),
            Self::Quina if only_rows => rows(&grid()?),
            _ if only_rows => Vec::new(),
            Self::Column => columns(&grid()?),
            Self::Diagonal => diagonals(&grid()?),
            Self::Quina => {
                let grid = grid()?;
                [rows(&grid), columns(&grid), diagonals(&grid)].concat()
            }
            Self::Cross => {
                let grid = grid()?;
                let on_a_diagonal = |row, column| row == column || row + column + 1 == grid.len();
                is_square(&grid).then(|| cells(&grid, on_a_diagonal)).into_iter().collect()
            }
            Self::Corners => {
                let grid = grid()?;
                let (bottom, right) = (grid.len() - 1, grid[0].len() - 1);
                let corner =
                    |row, column| [0, bottom].contains(&row) && [0, right].contains(&column);
                (bottom > 0 && right > 0).then(|| cells(&grid, corner)).into_iter().collect()
            }
            Self::Drawing(marks) => {
                let grid = grid()?;
                let fits = marks.iter().map(Vec::len).eq(grid.iter().map(Vec::len));
                fits.then(|| cells(&grid, |row, column| marks[row][column])).into_iter().collect()
            }
        })
    }
}

/// The shape made of the cells that `wanted` picks by row and column.
fn cells(grid: &SlotRows, wanted: impl Fn(usize, usize) -> bool) -> Shape {
    let places = (0..grid.len()).flat_map(|row| (0..grid[row].len()).map(move |c| (row, c)));
    Shape::all_of(places.filter(|&(row, c)| wanted(row, c)).filter_map(|(row, c)| grid[row][c]))
}

fn is_square(grid: &SlotRows) -> bool {
    grid.len() == grid[0].len()
}

fn rows(grid: &SlotRows) -> Vec<Shape> {
    (0..grid.len()).map(|wanted| cells(grid, |row, _| row == wanted)).collect()
}

fn row_pairs(grid: &SlotRows) -> Vec<Shape> {
    let pairs = (0..grid.len()).flat_map(|lower| (0..lower).map(move |upper| [upper, lower]));
    pairs.map(|pair| cells(grid, |row, _| pair.contains(&row))).collect()
}

fn columns(grid: &SlotRows) -> Vec<Shape> {
    (0..grid[0].len()).map(|wanted| cells(grid, |_, column| column == wanted)).collect()
}

fn diagonals(grid: &SlotRows) -> Vec<Shape> {
    if !is_square(grid) {
        return Vec::new();
    }
    vec![cells(grid, |row, c| row == c), cells(grid, |row, c| row + c + 1 == grid.len())]
}

fn parse_part(text: &str) -> Option<Part> {
    let mark = |c| match c {
        'x' | '#' | '1' => Some(true),
        '.' | '-' | '0' => Some(false),
        _ => None,
    };
    match text.split_once(':') {
        Some(("acertos", need)) => whole_number(need).filter(|&need| need > 0).map(Part::Hits),
        Some(("desenho", rows)) if rows.len() <= 200 => {
            let rows = rows.split('/').map(|row| row.trim().chars().map(mark).collect());
            rows.collect::<Option<_>>().map(Part::Drawing)
        }
        _ => {
            let name = text.replace(' ', "-");
            NAMED_PARTS.into_iter().find_map(|(known, part)| (known == name).then_some(part))
        }
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let mut parts = Vec::new();
        for piece in text.split(',') {
            let part = parse_part(&piece.trim().to_lowercase())
                .filter(|_| parts.len() < MAX_SHAPES)
                .ok_or_else(|| PatternError::Unknown(excerpt(piece)))?;
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        Ok(Self(parts))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hits(need) => write!(f, "acertos:{need}"),
            Self::Drawing(marks) => {
                let row =
                    |row: &Vec<bool>| row.iter().map(|&on| if on { 'X' } else { '.' }).collect();
                write!(f, "desenho:{}", marks.iter().map(row).collect::<Vec<String>>().join("/"))
            }
            named => {
                let mut names = NAMED_PARTS.iter().filter(|(_, part)| part == named);
                names.try_for_each(|(name, _)| f.write_str(name))
            }
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Part::to_string).collect::<Vec<_>>().join(","))
    }
}

serde_as_text!(Pattern);
