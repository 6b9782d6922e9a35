//! A card written into an address, for `card.js` to draw. Links are printed, so a version of this
//! form never changes: `docs/site.md` has it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use quermesse_bingo::{Cell, Serial};

use super::CardFace;

const VERSION: usize = 1;

/// It holds what is printed on the card, but for its holder and its code.
#[derive(Debug, Clone)]
pub struct CardLink {
    pub serial: Serial,
    text: String,
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    /// Seven bits a byte, the lowest first.
    fn number(&mut self, mut number: usize) {
        while number > 0x7f {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn text(&mut self, text: &str) {
        self.list(text.as_bytes(), |bytes, &byte| bytes.0.push(byte));
    }

    fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    fn face(&mut self, CardFace { rows, labels }: &CardFace) {
        let cell = |bytes: &mut Self, &(cell, _): &(Cell, bool)| match cell {
            Cell::Blank => bytes.number(0),
            Cell::Free => bytes.number(1),
            Cell::Number(ball) if labels.are_words() => {
                bytes.number(2);
                bytes.text(&labels.name(ball));
            }
            Cell::Number(ball) => bytes.number(3 + usize::from(ball.get())),
        };
        self.list(rows, |bytes, row| bytes.list(row, cell));
    }
}

impl CardLink {
    /// The file of the static site that opens it.
    pub const PAGE: &str = "cartela.html";

    /// Each grid comes with the rounds that it plays, where there are several to tell apart.
    pub(crate) fn new(
        (title, marks): (&str, &str),
        serial: Serial,
        grids: &[(&[u32], CardFace)],
    ) -> Self {
        let mut bytes = Bytes::default();
        bytes.number(VERSION);
        bytes.text(title);
        bytes.text(marks);
        bytes.number(serial.get() as usize);
        bytes.list(grids, |bytes, (rounds, face)| {
            bytes.list(rounds, |bytes, &round| bytes.number(round as usize));
            bytes.face(face);
        });
        // It then ends in a letter, which no chat takes for punctuation.
        bytes.number(0);
        Self { serial, text: BASE64_URL_SAFE_NO_PAD.encode(bytes.0) }
    }

    /// After the `#`, the card never reaches the site's host.
    pub fn on(&self, site: &str) -> String {
        format!("{site}{}#{}", Self::PAGE, self.text)
    }
}
