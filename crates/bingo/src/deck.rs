//! Many cards, packed side by side.

use crate::{Ball, Card, Format, Serial};

/// Cards of one format, in serial order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck {
    format: Format,
    serials: Vec<Serial>,
    numbers: Vec<Ball>,
}

/// Bytes that are not a deck of the expected format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("As cartelas guardadas estão danificadas.")]
#[non_exhaustive]
pub struct DamagedDeck;

impl Deck {
    /// A deck with no cards.
    pub fn new(format: Format) -> Self {
        Self { format, serials: Vec::new(), numbers: Vec::new() }
    }

    /// The format of every card.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.serials.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.serials.is_empty()
    }

    /// The serials, ascending.
    pub fn serials(&self) -> &[Serial] {
        &self.serials
    }

    /// The numbers of one card.
    pub fn get(&self, serial: Serial) -> Option<&[Ball]> {
        let start = self.serials.binary_search(&serial).ok()? * self.format.count();
        Some(&self.numbers[start..start + self.format.count()])
    }

    /// Every card, in serial order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Serial, &[Ball])> {
        self.serials.iter().copied().zip(self.numbers.chunks_exact(self.format.count()))
    }

    /// Adds a card or replaces the one with this serial. Quickest in serial order.
    ///
    /// # Panics
    ///
    /// If the card was made for a format of another size.
    pub fn insert(&mut self, serial: Serial, card: &Card) {
        let count = self.format.count();
        assert_eq!(card.numbers().len(), count, "a card of another format");
        let replaced = match self.serials.binary_search(&serial) {
            Ok(index) => index * count..(index + 1) * count,
            Err(index) => {
                self.serials.insert(index, serial);
                index * count..index * count
            }
        };
        self.numbers.splice(replaced, card.numbers().iter().copied());
    }

    /// The cards whose serials pass a test.
    pub fn filter(&self, mut keep: impl FnMut(Serial) -> bool) -> Self {
        let mut kept = Self::new(self.format);
        for (serial, numbers) in self.iter().filter(|&(serial, _)| keep(serial)) {
            kept.serials.push(serial);
            kept.numbers.extend_from_slice(numbers);
        }
        kept
    }

    /// The cards that have exactly these numbers, in any arrangement.
    pub fn twins_of<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = Serial> + 'a {
        self.iter()
            .filter(|(_, numbers)| numbers.iter().all(|number| card.numbers().contains(number)))
            .map(|(serial, _)| serial)
    }

    /// For each card, the serial in four bytes and each number in two, big-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.serials.len() * 4 + self.numbers.len() * 2);
        for (serial, numbers) in self.iter() {
            bytes.extend(serial.get().to_be_bytes());
            bytes.extend(numbers.iter().flat_map(|number| number.get().to_be_bytes()));
        }
        bytes
    }

    /// Reads back [`to_bytes`](Self::to_bytes), after the cards already here.
    pub fn append_bytes(mut self, bytes: &[u8]) -> Result<Self, DamagedDeck> {
        let records = bytes.chunks_exact(4 + 2 * self.format.count());
        if !records.remainder().is_empty() {
            return Err(DamagedDeck);
        }
        let start = self.numbers.len();
        self.numbers.reserve(records.len() * self.format.count());
        for record in records {
            let (serial, numbers) = record.split_first_chunk().ok_or(DamagedDeck)?;
            let serial = Serial::try_from(u32::from_be_bytes(*serial)).map_err(|_| DamagedDeck)?;
            if self.serials.last().is_some_and(|&last| last >= serial) {
                return Err(DamagedDeck);
            }
            self.serials.push(serial);
            let (pairs, _) = numbers.as_chunks();
            self.numbers.extend(pairs.iter().map(|&pair| Ball(u16::from_be_bytes(pair))));
        }
        let added = self.numbers[start..].iter().copied();
        let extremes = [added.clone().min(), added.max()];
        let in_range = extremes.into_iter().flatten().all(|n| self.format.range().contains(n));
        in_range.then_some(self).ok_or(DamagedDeck)
    }
}
