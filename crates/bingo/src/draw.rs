//! The checkable draw: every ball and stone follows from a secret that was fixed beforehand.
//!
//! `docs/verification.md` gives these bytes for other programs to recompute. They never change.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Ball, BallRange, Name, Serial, Setup};

/// A SHA-256 digest. It prints as 64 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(#[serde(with = "hex")] [u8; 32]);

impl Fingerprint {
    pub(crate) fn of<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self(pieces.into_iter().fold(Sha256::new(), Digest::chain_update).finalize().into())
    }

    /// The first 64 bits in four groups, for a room to note down.
    pub fn short(self) -> String {
        self.0[..8].chunks(2).map(hex::encode).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// 32 random bytes that decide a draw, or a batch of generated cards.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    /// Takes bytes from the system's random source.
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// For rehearsals: the same seed and purpose always give the same secret.
    pub fn from_seed(seed: &str, purpose: &str) -> Self {
        Self(Fingerprint::of([b"quermesse-ensaio\n", purpose.as_bytes(), b"\n", seed.as_bytes()]).0)
    }

    /// The bytes, for storing.
    pub fn bytes(self) -> [u8; 32] {
        self.0
    }

    /// The SHA-256 that is shown before the draw.
    pub fn commitment(self) -> Fingerprint {
        Fingerprint::of([self.0.as_slice()])
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// The balls and stones of one program-drawn round.
#[derive(Clone)]
pub(crate) struct Draw {
    pub(crate) secret: Secret,
    /// What every hash of the draw begins with.
    prefix: Sha256,
    range: BallRange,
    order: Vec<Ball>,
}

impl Draw {
    pub(crate) fn new(secret: Secret, setup: &Setup) -> Self {
        let (start, range) = (setup.start_hash(), setup.rules().format().range());
        // A name holds no line break, so the word cannot run into what follows it.
        let word = setup.word().map_or("", Name::as_str);
        let prefix =
            Sha256::new_with_prefix([&secret.0, &start.0, word.as_bytes(), b"\n"].concat());
        let mut order: Vec<Ball> = range.balls().collect();
        order.sort_by_cached_key(|ball| {
            let is_later = setup.first_balls().binary_search(ball).is_err();
            (is_later, hash_of(&prefix, &format!("bola {ball}")))
        });
        Self { secret, prefix, range, order }
    }

    pub(crate) fn order(&self) -> &[Ball] {
        &self.order
    }

    pub(crate) fn ball_after(&self, drawn: usize) -> Option<Ball> {
        self.order.get(drawn).copied()
    }

    /// The stone of one card in a tie at `balls` balls. It depends on no other card.
    pub(crate) fn stone(&self, balls: u16, serial: Serial, attempt: usize) -> Ball {
        let label = format!("pedra {balls} {serial} {attempt}");
        let digest = hash_of(&self.prefix, &label);
        let size = self.range.size() as u32;
        let offset = digest.iter().fold(0, |rest, &byte| (rest * 256 + u32::from(byte)) % size);
        Ball(self.range.first().get() + offset as u16)
    }
}

fn hash_of(prefix: &Sha256, label: &str) -> [u8; 32] {
    prefix.clone().chain_update(label).finalize().into()
}

impl fmt::Debug for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Draw(..)")
    }
}
