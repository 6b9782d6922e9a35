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
        let faces = shapes.iter().map(|(slots, need)| Self::outline(format, &slots[..*need]));
        let faces = Vec::from_iter(faces);
        // One of each lie, where a pattern has rows, columns and diagonals.
        let first_of = |lie| faces.iter().find(|face| face.lie() == lie).cloned();
        let kinds = Vec::from_iter((0..=2).filter_map(first_of));
        if kinds.len() > 1 {
            return kinds;
        }
        let count = faces.len().min(EXAMPLES);
        (0..count)
            .map(|index| faces[index * (faces.len() - 1) / (count - 1).max(1)].clone())
            .collect()
    }

    /// 0 if its marks are in one row, 1 if in one column, and 2 otherwise.
    fn lie(&self) -> u8 {
        let is_marked = |(cell, is_on): &(Cell, bool)| *is_on && *cell != Cell::Free;
        let firsts = self.rows.iter().filter_map(|row| row.iter().position(is_marked));
        let firsts = Vec::from_iter(firsts);
        let marks = self.rows.iter().flatten().filter(|cell| is_marked(cell)).count();
        match firsts[..] {
            [_] => 0,
            [first, ..] if marks == firsts.len() && firsts.iter().all(|&at| at == first) => 1,
            _ => 2,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quina_is_pictured_as_a_row_a_column_and_a_diagonal() {
        let examples = CardFace::examples(Format::SEVENTY_FIVE, &"quina".parse().unwrap());
        assert_eq!(Vec::from_iter(examples.iter().map(CardFace::lie)), [0, 1, 2]);
    }
}
