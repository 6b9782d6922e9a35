//! What can be printed: with the fonts that the program carries, and any that the host lends.

use std::sync::OnceLock;

use paper::pdf::{self, OtherFonts, Typeface};

static LENT: OnceLock<OtherFonts> = OnceLock::new();

/// For the whole process. Only the first call counts.
pub fn use_fonts(fonts: OtherFonts) {
    LENT.get_or_init(|| fonts);
}

/// Why a text cannot be printed, to follow a colon: `não há como imprimir “𓀀” (U+13000)`.
pub(crate) fn unprintable(text: &str) -> Option<String> {
    pdf::unprintable(text, computer_font).map(|letter| format!("não há como imprimir {letter}"))
}

/// A font of the host's that has all these letters.
pub(crate) fn computer_font(letters: &[char]) -> Option<&'static Typeface> {
    LENT.get()?(letters)
}
