//! What shows that someone holds a card: the short code printed on it, or a phone's long pass.

use hmac::{Hmac, KeyInit, Mac};
use model::ScannedSeries;
use quermesse_bingo::Serial;
use sha2::Sha256;

use crate::{Result, Token, bingo::OpenEvent, refuse};

pub(super) const NOT_OF_THIS_BINGO: &str =
    "Esse código de barras não é de uma cartela deste bingo.";

/// No vowels, so no words; and nothing that looks like a digit.
const LETTERS: &[u8; 16] = b"CDFHJKLMNPRTVWXY";

/// Six letters. Paper outlives releases, so this never changes.
pub fn card_code(event: &OpenEvent, series: u32, serial: Serial) -> String {
    let digest = sign(event, &format!("cartela {series} {serial}"));
    digest.0[..6].iter().map(|byte| char::from(LETTERS[usize::from(byte % 16)])).collect()
}

/// The four digits by which its bar codes name it. This too never changes.
pub(crate) fn bar_code_mark(event: &OpenEvent) -> u16 {
    let digest = sign(event, &format!("barras {}", event.row.bar_code_salt)).0;
    (u32::from_be_bytes(std::array::from_fn(|index| digest[index])) % 10_000) as u16
}

pub(super) fn require_own_paper(event: &OpenEvent, scanned: ScannedSeries) -> Result<()> {
    let is_own = match scanned.event {
        Some(mark) => mark == bar_code_mark(event),
        None => event.tables.takes_unmarked_bar_codes()?,
    };
    if !is_own {
        refuse!("{NOT_OF_THIS_BINGO} Confira no papel o nome e a data da festa.");
    }
    Ok(())
}

/// Too long to guess, so it needs no limit on tries, and others' failed tries never block it.
pub(super) fn card_proof(event: &OpenEvent, series: u32, serial: Serial) -> Token {
    sign(event, &format!("celular {series} {serial}"))
}

pub(crate) fn sign(event: &OpenEvent, message: &str) -> Token {
    let mut key = [0; 64];
    key[..32].copy_from_slice(&event.row.card_key);
    let digest = Hmac::<Sha256>::new(&key.into()).chain_update(message).finalize().into_bytes();
    Token(std::array::from_fn(|index| digest[index]))
}
