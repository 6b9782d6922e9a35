//! The short code that is printed on a card, and that opens it on a phone.

use hmac::{Hmac, KeyInit, Mac};
use quermesse_bingo::Serial;
use sha2::Sha256;

use super::Desk;

/// No vowels, so no words; and nothing that looks like a digit.
const LETTERS: &[u8; 16] = b"CDFHJKLMNPRTVWXY";

impl Desk<'_> {
    /// Six letters. Paper outlives releases, so this never changes.
    pub(super) fn card_code(&self, series: u32, serial: Serial) -> String {
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.event.card_key);
        let mac =
            Hmac::<Sha256>::new(&key.into()).chain_update(format!("cartela {series} {serial}"));
        let digest = mac.finalize().into_bytes();
        digest[..6].iter().map(|byte| char::from(LETTERS[usize::from(byte % 16)])).collect()
    }
}
