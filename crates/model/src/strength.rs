//! How well the computer plays a duel, by the name that people and the data file give it.

use std::{fmt, str::FromStr};

use quermesse_touros::Rival;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strength(pub Rival);

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "leve" => Ok(Self(Rival::Gentle)),
            "perfeito" => Ok(Self(Rival::Perfect)),
            _ => Err("O nível do computador é leve ou perfeito."),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 == Rival::Perfect { "perfeito" } else { "leve" })
    }
}
