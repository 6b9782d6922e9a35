//! The answer to "how do you get your cards?", which decides what the console offers first.

use std::{fmt, str::FromStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardSource {
    Printed,
    Spreadsheet,
    Typed,
    PrintShop,
    Phones,
}

impl CardSource {
    pub const ALL: [Self; 5] =
        [Self::Printed, Self::Spreadsheet, Self::Typed, Self::PrintShop, Self::Phones];
}

/// These words are stored.
impl fmt::Display for CardSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Printed => "impressas",
            Self::Spreadsheet => "planilha",
            Self::Typed => "digitadas",
            Self::PrintShop => "grafica",
            Self::Phones => "celulares",
        })
    }
}

impl FromStr for CardSource {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|source| source.to_string() == text);
        known.ok_or("Escolha de onde vêm as cartelas.")
    }
}
