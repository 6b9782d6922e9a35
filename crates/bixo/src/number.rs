//! The bounded numbers that a player types.

use std::{fmt, str::FromStr};

/// A value that is not a whole number within its bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{what} deve ser um número inteiro de {min} a {max}.")]
pub struct OutOfRange {
    what: &'static str,
    min: u16,
    max: u16,
}

macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident, $what:literal, $min:literal..=$max:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u16);

        impl $name {
            const OUT_OF_RANGE: OutOfRange = OutOfRange { what: $what, min: $min, max: $max };

            /// Checks the bounds.
            pub fn new(value: i64) -> Result<Self, OutOfRange> {
                match value {
                    $min..=$max => Ok(Self(value as u16)),
                    _ => Err(Self::OUT_OF_RANGE),
                }
            }

            /// The plain number.
            pub fn get(self) -> u16 {
                self.0
            }

            /// Every value, ascending.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                ($min..=$max).map(Self)
            }
        }

        impl FromStr for $name {
            type Err = OutOfRange;

            fn from_str(text: &str) -> Result<Self, OutOfRange> {
                Self::new(text.trim().parse().map_err(|_| Self::OUT_OF_RANGE)?)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

bounded!(
    /// A number from 0 to 9999.
    Milhar, "O milhar", 0..=9999
);
bounded!(
    /// The last two digits of a milhar.
    Dezena, "A dezena", 0..=99
);
bounded!(
    /// One of the ten groups of ten consecutive dezenas, counted from 1.
    Grupo, "O grupo", 1..=10
);
bounded!(
    /// What a bet risks, from R$1 to R$50.
    Stake, "A aposta", 1..=50
);

impl Milhar {
    /// The last two digits.
    pub fn dezena(self) -> Dezena {
        Dezena(self.0 % 100)
    }
}

impl Dezena {
    /// The group that holds this dezena.
    pub fn grupo(self) -> Grupo {
        Grupo(self.0 / 10 + 1)
    }
}

impl Grupo {
    /// The name as the exercise's menu spells it.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 10] = [
            "Civil",
            "Mecânica",
            "Mecatrônica",
            "Metal\\Mat",
            "Minas",
            "Naval",
            "Petróleo",
            "Produção",
            "Quimica",
            "Grilo",
        ];
        NAMES[usize::from(self.0 - 1)]
    }

    /// The first and last dezena of the group.
    pub fn bounds(self) -> (Dezena, Dezena) {
        (Dezena(self.0 * 10 - 10), Dezena(self.0 * 10 - 1))
    }
}
