//! What a pattern asks of a card's slots.

use crate::{Ball, ball::Drawn};

/// Any `need` of some slots. A line needs all of its own; `acertos:N` needs N of the whole card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape {
    slots: u128,
    pub(crate) need: u8,
}

impl Shape {
    pub(crate) fn all_of(slots: impl IntoIterator<Item = usize>) -> Self {
        let slots = slots.into_iter().fold(0u128, |mask, slot| mask | 1 << slot);
        Self { slots, need: slots.count_ones() as u8 }
    }

    pub(crate) fn needing(self, need: u8) -> Self {
        Self { need, ..self }
    }

    pub(crate) fn covers(self, slot: usize) -> bool {
        self.slots >> slot & 1 == 1
    }

    pub(crate) fn slots(self) -> Vec<usize> {
        (0..u128::BITS as usize).filter(|&slot| self.covers(slot)).collect()
    }

    fn numbers(self, card: &[Ball]) -> impl Iterator<Item = Ball> {
        card.iter().enumerate().filter(move |&(slot, _)| self.covers(slot)).map(|(_, &ball)| ball)
    }

    pub(crate) fn completed_at(self, card: &[Ball], drawn: &Drawn) -> Option<u16> {
        let positions = self.numbers(card).filter_map(|ball| drawn.position(ball));
        if u32::from(self.need) == self.slots.count_ones() {
            let (marked, last) = positions.fold((0, 0), |(n, last), at| (n + 1, at.max(last)));
            return (marked == self.need).then_some(last);
        }
        let mut positions: Vec<u16> = positions.collect();
        positions.sort_unstable();
        positions.get(usize::from(self.need) - 1).copied()
    }

    fn gap(self, card: &[Ball], drawn: &Drawn) -> (usize, Vec<Ball>) {
        let marked = self.numbers(card).filter(|&ball| drawn.contains(ball)).count();
        let unmarked = self.numbers(card).filter(|&ball| !drawn.contains(ball)).collect();
        (usize::from(self.need).saturating_sub(marked), unmarked)
    }
}

/// The shapes of a pattern on some format: any one of them wins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shapes(Vec<Shape>);

impl Shapes {
    pub(crate) fn new(mut shapes: Vec<Shape>) -> Self {
        shapes.sort_unstable();
        shapes.dedup();
        Self(shapes)
    }

    pub(crate) fn as_slice(&self) -> &[Shape] {
        &self.0
    }

    pub(crate) fn shares_with(&self, other: &Self) -> bool {
        self.0.iter().any(|shape| other.0.binary_search(shape).is_ok())
    }

    /// The same demand on a bare list of `count` numbers, if a shape has that many.
    pub(crate) fn for_bare_numbers(&self, count: usize) -> Option<Self> {
        let fits = self.0.iter().any(|shape| usize::from(shape.need) == count);
        fits.then(|| Self(vec![Shape::all_of(0..count)]))
    }

    /// The same demand on a card of `count` numbers in unknown slots: it is met only if it would
    /// be wherever they are.
    pub(crate) fn for_unplaced_numbers(&self, count: usize) -> Self {
        let whole = Shape::all_of(0..count);
        let sure = |shape: &Shape| if shape.slots == whole.slots { *shape } else { whole };
        Self::new(self.0.iter().map(sure).collect())
    }

    /// How many balls were out when the card first completed a shape.
    pub(crate) fn completed_at(&self, card: &[Ball], drawn: &Drawn) -> Option<u16> {
        self.0.iter().filter_map(|shape| shape.completed_at(card, drawn)).min()
    }

    /// How many balls the card's nearest shape lacks, and which would serve.
    pub(crate) fn gap(&self, card: &[Ball], drawn: &Drawn) -> (usize, Vec<Ball>) {
        self.0.iter().map(|shape| shape.gap(card, drawn)).min().unwrap_or_default()
    }
}
