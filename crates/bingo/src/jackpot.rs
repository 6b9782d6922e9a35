//! The *acumulado*: an extra prize for winning within so many balls.

use serde::{Deserialize, Serialize};

use crate::{Name, Pattern};

/// Goes to whoever first wins a prize of its pattern, if no more than its balls were out.
///
/// ```
/// # use quermesse_bingo::{Jackpot, Pattern};
/// let first = Jackpot::new("Cesta".parse()?, Pattern::full(), 45);
/// let later = first.with_more("Leitão".parse()?).within(Pattern::full(), 48);
/// assert_eq!((later.name().as_str(), later.balls()), ("Cesta + Leitão", 48));
/// # Ok::<(), quermesse_bingo::InvalidName>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jackpot {
    #[serde(rename = "premios")]
    items: Vec<Name>,
    #[serde(rename = "padrao")]
    pattern: Pattern,
    #[serde(rename = "bolas")]
    balls: u16,
}

impl Jackpot {
    /// One that holds a single thing.
    pub fn new(item: Name, pattern: Pattern, balls: u16) -> Self {
        Self { items: vec![item], pattern, balls }
    }

    /// The same, holding one more thing.
    #[must_use]
    pub fn with_more(mut self, item: Name) -> Self {
        self.items.push(item);
        self
    }

    /// The same things, on other terms.
    #[must_use]
    pub fn within(self, pattern: Pattern, balls: u16) -> Self {
        Self { pattern, balls, ..self }
    }

    /// All that it holds, as `Cesta + Leitão`.
    pub fn name(&self) -> String {
        self.items.iter().map(Name::as_str).collect::<Vec<_>>().join(" + ")
    }

    /// The pattern of the prize that it goes with.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The last ball that wins it, from 1.
    pub fn balls(&self) -> u16 {
        self.balls
    }
}
