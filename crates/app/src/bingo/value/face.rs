//! A card, or a pattern, as cells to draw.

use quermesse_bingo::{Ball, Cell, Format, FormatKind, Pattern};

use super::Labels;

const EXAMPLES: usize = 3;

/// A card's rows; each cell with whether it is marked.
#[derive(Debug, Clone, Default)]
pub struct CardFace {
    pub rows: Vec<Vec<(Cell, bool)>>,
    pub labels: Labels,
}

impl CardFace {
    pub fn new(format: Format, numbers: &[Ball], drawn: &[Ball]) -> Self {
        let marked = |cell| match cell {
            Cell::Number(number) => (cell, drawn.contains(&number)),
            Cell::Free => (cell, true),
            Cell::Blank => (cell, false),
        };
        let dealt = dealt_into_rows(format, numbers);
        let rows = format.layout(dealt.as_deref().unwrap_or(numbers)).into_iter();
        let rows = rows.map(|row| row.into_iter().map(marked).collect()).collect();
        Self { rows, labels: Labels::default() }
    }

    /// A card's shape with no particular numbers. The blanks of a 90 card move, so it has none.
    pub fn outline(format: Format, marked_slots: &[usize]) -> Self {
        let numbers: Vec<Ball> = format.range().balls().take(format.count()).collect();
        let marked: Vec<Ball> = marked_slots.iter().map(|&slot| numbers[slot]).collect();
        let row =
            |row: &[Ball]| row.iter().map(|n| (Cell::Number(*n), marked.contains(n))).collect();
        match format.kind() {
            FormatKind::Ninety => {
                Self { rows: numbers.chunks(5).map(row).collect(), ..Self::default() }
            }
            _ => Self::new(format, &numbers, &marked),
        }
    }

    /// A few of the shapes that win.
    pub fn examples(format: Format, pattern: &Pattern) -> Vec<Self> {
        let shapes = pattern.ways_to_win(format);
        let count = shapes.len().min(EXAMPLES);
        let picked =
            (0..count).map(|index| &shapes[index * (shapes.len() - 1) / (count - 1).max(1)]);
        picked.map(|(slots, need)| Self::outline(format, &slots[..*need])).collect()
    }
}

/// A whole 90 card in ascending order does not say its rows, so it gets three that it could have.
fn dealt_into_rows(format: Format, numbers: &[Ball]) -> Option<Vec<Ball>> {
    if format.kind() != FormatKind::Ninety
        || numbers.len() != format.count()
        || !numbers.is_sorted()
    {
        return None;
    }
    let (mut rows, mut turns) = (<[Vec<Ball>; 3]>::default(), (0..3).cycle());
    for column in numbers.chunk_by(|&a, &b| format.column_of(a) == format.column_of(b)) {
        let mut places = Vec::from_iter(turns.by_ref().take(column.len()));
        places.sort_unstable();
        places.into_iter().zip(column).for_each(|(row, &number)| rows[row].push(number));
    }
    Some(rows.concat())
}
