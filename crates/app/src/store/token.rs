//! The unguessable names of players, rounds and games.

use std::{fmt, str::FromStr};

use rusqlite::types::{Assign, ToSql};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token(pub [u8; 16]);

impl Token {
    /// Owns what a browser that keeps no cookie starts. Such a game goes by its address alone.
    pub(crate) const NOBODY: Self = Self([0xff; 16]);
    /// Whoever plays in the terminal.
    pub const TERMINAL: Self = Self([0xfe; 16]);
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = hex::FromHex::from_hex(text);
        bytes.map(Self).map_err(|_| "O endereço está incompleto ou errado; confira o link.")
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl ToSql for Token {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        target.assign_transient_text(self.to_string())
    }
}
