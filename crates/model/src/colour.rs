//! The colour of a series' cards.

use std::{fmt, str::FromStr};

/// A colour by its Portuguese name, or as `#RRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

const COLOURS: [(&str, Colour); 11] = [
    ("vermelha", Colour([0xc6, 0x28, 0x28])),
    ("azul", Colour([0x15, 0x65, 0xc0])),
    ("verde", Colour([0x2e, 0x7d, 0x32])),
    ("amarela", Colour([0xf9, 0xc0, 0x25])),
    ("roxa", Colour([0x6a, 0x1b, 0x9a])),
    ("laranja", Colour([0xef, 0x6c, 0x00])),
    ("rosa", Colour([0xd8, 0x1b, 0x7a])),
    ("marrom", Colour([0x6d, 0x4c, 0x41])),
    ("cinza", Colour([0x61, 0x61, 0x61])),
    ("preta", Colour([0x00, 0x00, 0x00])),
    ("branca", Colour([0xff, 0xff, 0xff])),
];

impl Colour {
    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        COLOURS.iter().map(|(name, _)| *name)
    }

    /// A different one for each of an event's first series.
    pub fn for_series(number: u32) -> Self {
        COLOURS[(number as usize - 1) % 9].1
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        // Either gender: vermelho or vermelha.
        let stem = |name: &str| name.trim_end_matches(['a', 'o']).to_owned();
        let named = COLOURS.iter().find(|(name, _)| stem(name) == stem(&text));
        let spelled = || hex::decode(text.strip_prefix('#')?).ok()?.try_into().ok().map(Self);
        named.map(|&(_, colour)| colour).or_else(spelled).ok_or_else(|| {
            let names = crate::words::joined(Self::names(), ", ");
            format!("A cor é {names} ou um código como #1565c0.")
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match COLOURS.iter().find(|(_, colour)| colour == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "#{}", hex::encode(self.0)),
        }
    }
}
