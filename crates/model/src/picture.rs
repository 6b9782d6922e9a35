//! A picture as an event keeps it, and what it is a picture of.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A digest of the picture's bytes, too long to guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PictureId(#[serde(with = "hex")] [u8; 16]);

/// An upright, opaque JPEG in RGB, with no metadata.
#[derive(Clone)]
pub struct Picture {
    pub id: PictureId,
    pub width: u32,
    pub height: u32,
    pub jpeg: Arc<[u8]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictured {
    Logo,
    /// The background of a series' sheets.
    Artwork(u32),
    Prize {
        round: u32,
        number: u32,
    },
    Sponsor(u32),
    /// A picture in a list of words.
    Item(PictureId),
}

impl Picture {
    pub fn new(width: u32, height: u32, jpeg: Vec<u8>) -> Self {
        let digest = Sha256::digest(&jpeg);
        let id = PictureId(std::array::from_fn(|index| digest[index]));
        Self { id, width, height, jpeg: jpeg.into() }
    }

    /// Width over height.
    pub fn ratio(&self) -> f32 {
        self.width as f32 / self.height as f32
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.id)
    }
}

impl fmt::Display for PictureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for PictureId {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

/// These words are stored.
impl fmt::Display for Pictured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Logo => f.write_str("logo"),
            Self::Artwork(series) => write!(f, "artwork {series}"),
            Self::Prize { round, number } => write!(f, "prize {round} {number}"),
            Self::Sponsor(number) => write!(f, "sponsor {number}"),
            Self::Item(id) => write!(f, "item {id}"),
        }
    }
}
