//! Numbers of a list's lines, as an argument.

use model::words::thousands;
use paper::import::Lines;

/// `3,5-7`
pub(super) fn numbers(text: &str) -> Result<Lines, String> {
    text.parse().map_err(|_| {
        format!(
            "Use os números da lista, como em 3,5-7, e até {} de cada vez.",
            thousands(Lines::MOST)
        )
    })
}

/// With no argument, none.
pub(super) fn each(given: Option<Lines>) -> impl Iterator<Item = u32> {
    given.unwrap_or_default().0.into_iter()
}
