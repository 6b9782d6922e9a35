//! How a series is printed: its style, and where things go on the organiser's own artwork.

use std::{fmt, str::FromStr};

use crate::keywords;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Poster,
    /// A poster on which the last prize is the largest.
    Spotlight,
    /// A poster with no solid ground, for a photocopier.
    Thrifty,
    Artwork,
}

impl Style {
    /// Each style, with its stored word and how it is offered.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::Plain, "simples", "Simples: só a grade, sem fotos"),
        (Self::Poster, "cartaz", "Cartaz: cada grade com o seu prêmio"),
        (Self::Spotlight, "destaque", "Destaque: o último prêmio em tamanho grande"),
        (Self::Thrifty, "economico", "Econômico: pouca tinta, para fotocópia"),
        (Self::Artwork, "arte", "A minha arte, com as grades por cima"),
    ];
}

keywords!(Style, "Os modelos são");

/// A box on the artwork: left, top, width and height, in tenths of a percent of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot([u16; 4]);

impl Spot {
    const WHOLE: u16 = 1000;

    /// Left, top, width and height, from 0 to 1.
    pub fn shares(self) -> [f32; 4] {
        self.0.map(|tenths| f32::from(tenths) / f32::from(Self::WHOLE))
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (a, b) = (self.0, other.0);
        (0..2).all(|axis| a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2])
    }
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // With spaces between the numbers, a comma inside one is its decimal mark.
        let spaced = text.split([' ', ';', '%']).map(|part| part.trim_end_matches(','));
        let mut parts: Vec<&str> = spaced.filter(|part| !part.is_empty()).collect();
        if parts.len() != 4 {
            parts = text.split(',').collect();
        }
        let tenths = |part: &str| {
            let percent: f32 = part.trim().replace(',', ".").parse().ok()?;
            (0.0..=100.0).contains(&percent).then(|| (percent * 10.0).round() as u16)
        };
        match parts.into_iter().map(tenths).collect::<Option<Vec<u16>>>().as_deref() {
            Some(&[x, y, width, height]) if x + width > Self::WHOLE || y + height > Self::WHOLE => {
                Err("Assim o quadro sai da arte: a posição mais o tamanho passa de 100.")
            }
            Some(&[x, y, width, height]) if width.min(height) > 0 => {
                Ok(Self([x, y, width, height]))
            }
            _ => Err(
                "Use quatro números de 0 a 100, em % da arte: esquerda, topo, largura e altura, como 5,40,42,30.",
            ),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] = self.0.map(|tenths| f32::from(tenths) / 10.0);
        write!(f, "{x} {y} {width} {height}")
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SheetPlan {
    /// `None` leaves it to the program.
    pub style: Option<Style>,
    pub grids: Vec<Spot>,
    /// The buyer's; and then the stub's, if the artwork has one.
    pub serials: Vec<Spot>,
}

impl SheetPlan {
    /// Places whatever has no place yet: the grids go below a third that is left for the title.
    pub fn for_grids(mut self, count: usize) -> Self {
        if self.grids.len() != count {
            let columns = (count as u16 - 1).isqrt() + 1;
            let (width, height) = (920 / columns, 540 / (count as u16).div_ceil(columns));
            let spot = |index: u16| {
                Spot([
                    50 + index % columns * width,
                    330 + index / columns * height,
                    width - 20,
                    height - 10,
                ])
            };
            self.grids = (0..count as u16).map(spot).collect();
        }
        if self.serials.is_empty() {
            self.serials.push(Spot([550, 880, 400, 90]));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_reads_either_comma_and_stays_on_the_artwork() {
        let read = |text: &str| text.parse::<Spot>().map(|spot| spot.to_string());
        for text in ["5.5,40,42,30", "5,5 40 42 30", "5.5, 40, 42, 30", "5,5%; 40%; 42%; 30%"] {
            assert_eq!(read(text).as_deref(), Ok("5.5 40 42 30"), "{text}");
        }
        for text in ["5,5,40,42,30", "60 0 41 10", "0 0 0 10", "-1 0 10 10", "NaN 0 1 1"] {
            assert!(read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_first_arrangement_never_overlaps() {
        for count in 1..=100 {
            let SheetPlan { grids, serials, .. } = SheetPlan::default().for_grids(count);
            let all = [grids, serials].concat();
            assert!((0..all.len()).all(|a| (0..a).all(|b| !all[a].overlaps(all[b]))), "{count}");
        }
    }
}
