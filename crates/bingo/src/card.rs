//! One card: checking its numbers, and laying them out.

use crate::{Ball, BallRange, Format, FormatKind, InvalidBall};

/// Numbers that make a valid card of some format, in slot order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Card(pub(crate) Vec<Ball>);

/// Why some numbers are not a card.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// Not a number.
    #[error(transparent)]
    NotANumber(#[from] InvalidBall),
    /// A number that no ball has.
    #[error("O número {0} está fora do intervalo {1}.")]
    OutOfRange(Ball, BallRange),
    /// A number twice.
    #[error("O número {0} está repetido.")]
    Repeated(Ball),
    /// Too few or too many.
    #[error("A cartela deve ter {expected} números, e tem {found}.")]
    #[non_exhaustive]
    WrongCount {
        /// The format's amount.
        expected: usize,
        /// The amount given.
        found: usize,
    },
    /// On a 75 card, a number under another letter.
    #[error("O número {0} não cabe na coluna {1}, que vai de {2} a {last}.", last = .2 + 14)]
    WrongColumn(Ball, char, usize),
    /// On a 90 card, two numbers of one row in the same column.
    #[error("Os números {0} e {1} são da mesma coluna e não cabem na mesma linha.")]
    SameColumn(Ball, Ball),
    /// A 90 card given in ascending order.
    #[error(
        "Quinze números em ordem crescente não dizem em que linha fica cada um; \
         informe linha por linha, ou use o formato livre, com 15 números."
    )]
    RowsUnknown,
}

/// One cell of a card as it is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    /// A number.
    Number(Ball),
    /// A free centre, which counts as marked.
    Free,
    /// Nothing.
    Blank,
}

impl Card {
    /// Checks numbers given row by row. A 75 card may also be given column by column.
    pub fn new(format: Format, numbers: &[Ball]) -> Result<Self, CardError> {
        if numbers.len() != format.count() {
            return Err(CardError::WrongCount { expected: format.count(), found: numbers.len() });
        }
        if format.kind() == FormatKind::Ninety && numbers.is_sorted() {
            return Err(CardError::RowsUnknown);
        }
        let starts_down_a_column = format.kind() == FormatKind::SeventyFive
            && numbers[..5].iter().filter(|&&n| format.column_of(n) == Some(0)).count() >= 3;
        let mut card = if starts_down_a_column {
            let mut cells: Vec<_> = numbers.iter().copied().map(Some).collect();
            cells.insert(12, None);
            (0..25).filter_map(|cell| cells[cell % 5 * 5 + cell / 5]).collect()
        } else {
            numbers.to_vec()
        };
        for (slot, &number) in card.iter().enumerate() {
            check_slot(format, slot, number, card[..slot].iter().copied().enumerate())?;
        }
        if format.kind() == FormatKind::Ninety {
            card.chunks_mut(5).for_each(<[Ball]>::sort_unstable);
        }
        Ok(Self(card))
    }

    /// Reads a card from its numbers as text. The centre of a 75 card may be given, as a mark.
    pub fn parse<'a>(
        format: Format,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, CardError> {
        let mut words: Vec<&str> = words.into_iter().collect();
        if format.kind() == FormatKind::SeventyFive && words.len() == 25 && is_free_mark(words[12])
        {
            words.remove(12);
        }
        let numbers: Result<Vec<Ball>, _> = words.into_iter().map(str::parse).collect();
        Self::new(format, &numbers?)
    }

    /// The numbers, row by row.
    pub fn numbers(&self) -> &[Ball] {
        &self.0
    }
}

fn is_free_mark(word: &str) -> bool {
    !word.chars().any(|c| matches!(c, '1'..='9'))
}

/// Whether `number` may go in `slot`, beside the numbers in the `others`.
fn check_slot(
    format: Format,
    slot: usize,
    number: Ball,
    others: impl Iterator<Item = (usize, Ball)>,
) -> Result<(), CardError> {
    if !format.range().contains(number) {
        return Err(CardError::OutOfRange(number, format.range()));
    }
    for (other_slot, other) in others {
        if other == number {
            return Err(CardError::Repeated(number));
        }
        if format.kind() == FormatKind::Ninety
            && other_slot / 5 == slot / 5
            && format.column_of(other) == format.column_of(number)
        {
            return Err(CardError::SameColumn(other, number));
        }
    }
    let column = column_of_75(slot);
    if format.kind() == FormatKind::SeventyFive && format.column_of(number) != Some(column) {
        return Err(CardError::WrongColumn(number, b"BINGO"[column].into(), column * 15 + 1));
    }
    Ok(())
}

impl Format {
    /// The rows of a card as it is printed. With no grid, the rows are about square.
    pub fn layout(self, numbers: &[Ball]) -> Vec<Vec<Cell>> {
        let mut cells: Vec<Cell> = numbers.iter().copied().map(Cell::Number).collect();
        let whole = numbers.len() == self.count();
        let columns = match (self.kind(), self.grid().filter(|_| whole)) {
            (FormatKind::Ninety, Some(_)) => {
                cells = vec![Cell::Blank; 27];
                for (slot, &number) in numbers.iter().enumerate() {
                    let column = self.column_of(number);
                    // With its rows unknown, each column is filled from the top.
                    let above = numbers[..slot].iter().filter(|&&n| self.column_of(n) == column);
                    let row = if numbers.is_sorted() { above.count().min(2) } else { slot / 5 };
                    cells[row * 9 + column.unwrap_or(0)] = Cell::Number(number);
                }
                9
            }
            (_, Some(grid)) if self.has_free_centre() => {
                cells.insert(numbers.len() / 2, Cell::Free);
                grid.columns()
            }
            (_, Some(grid)) => grid.columns(),
            (_, None) => loose_columns(numbers.len()),
        };
        cells.resize(cells.len().next_multiple_of(columns), Cell::Blank);
        cells.chunks(columns).map(<[Cell]>::to_vec).collect()
    }
}

/// A width that leaves no gap in the last row where one exists, and is near a square otherwise.
fn loose_columns(count: usize) -> usize {
    let side = count.saturating_sub(1).isqrt() + 1;
    (side..=(side + 2).min(10)).find(|&columns| count.is_multiple_of(columns)).unwrap_or(side)
}

/// A card being typed, in which a wrong number costs only its own slot.
#[derive(Debug, Clone)]
pub struct CardDraft {
    format: Format,
    slots: Vec<Option<Ball>>,
}

impl CardDraft {
    /// A card with no numbers yet.
    pub fn new(format: Format) -> Self {
        Self { format, slots: vec![None; format.count()] }
    }

    /// What each slot has so far.
    pub fn slots(&self) -> &[Option<Ball>] {
        &self.slots
    }

    /// The slots still to be typed, from 0.
    pub fn open_slots(&self) -> Vec<usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].is_none()).collect()
    }

    /// Puts words in the open slots, in order, and returns the slots that refused theirs.
    /// More words than open slots are all refused, since none can be told to be the extra one.
    pub fn fill(&mut self, words: &[&str]) -> Result<Vec<(usize, CardError)>, CardError> {
        let open = self.open_slots();
        if words.len() > open.len() {
            let expected = self.slots.len();
            let found = expected - open.len() + words.len();
            return Err(CardError::WrongCount { expected, found });
        }
        let refusal = |(slot, word): (usize, &&str)| Some((slot, self.put(slot, word).err()?));
        Ok(open.into_iter().zip(words).filter_map(refusal).collect())
    }

    /// The card, once every slot is filled.
    pub fn card(&self) -> Option<Card> {
        let numbers: Option<Vec<Ball>> = self.slots.iter().copied().collect();
        Card::new(self.format, &numbers?).ok()
    }

    fn put(&mut self, slot: usize, word: &str) -> Result<(), CardError> {
        let number = word.parse()?;
        let others = self.slots.iter().enumerate().filter_map(|(at, other)| Some((at, (*other)?)));
        check_slot(self.format, slot, number, others)?;
        self.slots[slot] = Some(number);
        Ok(())
    }
}

/// The free centre has no slot.
pub(crate) fn column_of_75(slot: usize) -> usize {
    (slot + usize::from(slot >= 12)) % 5
}
