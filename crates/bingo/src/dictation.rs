//! A print shop's card as someone read it out.

use crate::{
    Ball, Card, CardError, Format, FormatKind, Refusal,
    card::column_of_75,
    shape::{Shape, Shapes},
};

/// Dictated numbers that can be on one card, and that say something about a prize.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dictation {
    numbers: Vec<Ball>,
    extent: Extent,
}

/// How much of a card some numbers give.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// Every number, in its slot.
    Whole,
    /// Every number of a 90 card, ascending: its rows are unknown.
    Unplaced,
    /// Only the numbers said to win, ascending.
    Part,
}

impl Extent {
    /// Of numbers as a [`Dictation`] has them.
    pub(crate) fn of(format: Format, numbers: &[Ball]) -> Self {
        match format.kind() {
            _ if numbers.len() != format.count() => Self::Part,
            FormatKind::Ninety if numbers.is_sorted() => Self::Unplaced,
            _ => Self::Whole,
        }
    }
}

impl Dictation {
    /// A whole card by rows, by columns or ascending; or the numbers of one of the `shapes`.
    pub(crate) fn new(format: Format, shapes: &Shapes, said: &[Ball]) -> Result<Self, Refusal> {
        for (position, &number) in said.iter().enumerate() {
            if !format.range().contains(number) {
                return Err(Refusal::OutOfRange(number, format.range()));
            } else if said[..position].contains(&number) {
                return Err(CardError::Repeated(number).into());
            }
        }
        let is_whole = said.len() == format.count();
        let is_by_columns = said.is_sorted_by_key(|&number| format.column_of(number));
        if is_whole && !(format.kind() == FormatKind::Ninety && is_by_columns) {
            return Ok(Self { numbers: Card::new(format, said)?.0, extent: Extent::Whole });
        }
        let mut numbers = said.to_vec();
        numbers.sort_unstable();
        if is_whole && could_fill(format, &Vec::from_iter(0..format.count()), &numbers) {
            return Ok(Self { numbers, extent: Extent::Unplaced });
        }
        let has_that_size =
            shapes.as_slice().iter().any(|shape| usize::from(shape.need) == said.len());
        if !is_whole && !has_that_size {
            Err(Refusal::NeitherCardNorShape(format.count()))
        } else if shapes_made_of(format, shapes, &numbers).next().is_none() {
            Err(Refusal::ImpossibleShape)
        } else {
            Ok(Self { numbers, extent: Extent::Part })
        }
    }

    /// Row by row if the rows are known, and ascending if not.
    pub fn numbers(&self) -> &[Ball] {
        &self.numbers
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }
}

/// Those of the `shapes` that exactly these numbers could complete.
pub(crate) fn shapes_made_of(
    format: Format,
    shapes: &Shapes,
    numbers: &[Ball],
) -> impl Iterator<Item = Shape> {
    let fits = move |shape: &Shape| {
        usize::from(shape.need) == numbers.len() && could_fill(format, &shape.slots(), numbers)
    };
    shapes.as_slice().iter().copied().filter(fits)
}

/// Whether some card of the format has all of these numbers within these slots.
fn could_fill(format: Format, slots: &[usize], numbers: &[Ball]) -> bool {
    let room = |column| match format.kind() {
        FormatKind::SeventyFive => {
            slots.iter().filter(|&&slot| column_of_75(slot) == column).count()
        }
        // A row has at most one number of each column.
        _ => (0..3).filter(|row| slots.iter().any(|slot| slot / 5 == *row)).count(),
    };
    let fits = |column| {
        numbers.iter().filter(|&&n| format.column_of(n) == Some(column)).count() <= room(column)
    };
    (0..9).all(fits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pattern;

    fn read(format: Format, pattern: &str, said: &str) -> Result<Extent, Refusal> {
        let shapes = pattern.parse::<Pattern>().unwrap().shapes(format).unwrap();
        let said: Vec<Ball> = said.split(' ').map(|number| number.parse().unwrap()).collect();
        Dictation::new(format, &shapes, &said).map(|card| card.extent)
    }

    #[test]
    fn a_part_must_be_a_shape_that_the_format_can_have() {
        for (format, pattern, said, is_possible) in [
            (Format::SEVENTY_FIVE, "quina", "1 2 3 4", false),
            (Format::SEVENTY_FIVE, "quina", "31 32 33 34", true),
            (Format::SEVENTY_FIVE, "quina", "31 32 33 34 35", false),
            (Format::SEVENTY_FIVE, "quina", "61 1 46 16", true),
            (Format::SEVENTY_FIVE, "linha", "1 2 3 4 5", false),
            (Format::SEVENTY_FIVE, "cantos", "1 2 74 75", true),
            (Format::SEVENTY_FIVE, "acertos:6", "1 2 3 4 5 6", false),
            (Format::NINETY, "linha", "1 2 3 4 5", false),
            (Format::NINETY, "linha", "9 10 29 80 79", true),
            (Format::NINETY, "acertos:4", "80 81 82 90", false),
        ] {
            let expected =
                if is_possible { Ok(Extent::Part) } else { Err(Refusal::ImpossibleShape) };
            assert_eq!(read(format, pattern, said), expected, "{pattern}: {said}");
        }
    }

    #[test]
    fn a_ninety_card_by_columns_has_no_rows() {
        let by_columns = "2 1 11 12 21 31 32 41 51 52 61 71 72 81 82";
        assert_eq!(read(Format::NINETY, "cheia", by_columns), Ok(Extent::Unplaced));
        let four_in_a_column = "1 2 3 4 21 31 32 41 51 52 61 71 72 81 82";
        assert_eq!(read(Format::NINETY, "cheia", four_in_a_column), Err(Refusal::ImpossibleShape));
    }
}
