//! Numbers of a list's lines, as an argument.

use paper::import::Lines;

/// `3,5-7`
pub(super) fn numbers(text: &str) -> Result<Lines, &'static str> {
    text.parse().map_err(|_| "Use os números da lista, como em 3,5-7.")
}

/// With no argument, none.
pub(super) fn each(given: Option<Lines>) -> impl Iterator<Item = u32> {
    given.unwrap_or_default().0.into_iter()
}
