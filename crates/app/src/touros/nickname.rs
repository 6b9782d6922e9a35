//! The names that players type, and how others see them.

use quermesse_bingo::Name;

use crate::{Result, refuse};

pub const LONGEST_NICKNAME: usize = 24;

/// What the pages call the reader, the computer, both players and neither, without accents.
const WORDS_OF_THE_PAGES: [&str; 7] =
    ["voce", "voces", "vc", "eu", "computador", "dois", "ninguem"];

pub(super) fn nickname(typed: &str) -> Result<Name> {
    if typed.trim().is_empty() {
        refuse!("Diga o seu nome, para os outros saberem quem joga.");
    }
    let name: Name = typed.parse()?;
    if name.as_str().chars().count() > LONGEST_NICKNAME {
        refuse!("O nome pode ter até {LONGEST_NICKNAME} letras.");
    }
    Ok(name)
}

/// Another player's name, marked as such where the reader could take it for someone else.
pub(super) fn of_a_rival(name: &Name, own: Option<&Name>) -> String {
    let plain = name.sort_key();
    let mut words = plain.split(|c: char| !c.is_alphabetic());
    let misleads = words.any(|word| WORDS_OF_THE_PAGES.contains(&word))
        || own.is_some_and(|own| own.sort_key() == plain);
    if misleads { format!("Rival “{name}”") } else { name.to_string() }
}
