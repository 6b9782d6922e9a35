//! What to show for a number: itself, or its item in a bingo of words.

use model::{EventName, Label, WordList, words::joined};
use quermesse_bingo::Ball;

/// A lesson's items, with the event that keeps their pictures; or nothing, for plain numbers.
#[derive(Debug, Clone, Default)]
pub struct Labels(pub(crate) Option<(EventName, WordList)>);

impl Labels {
    pub fn are_words(&self) -> bool {
        self.0.is_some()
    }

    pub fn of(&self, ball: Ball) -> Option<(&EventName, &Label)> {
        let (event, list) = self.0.as_ref()?;
        Some((event, &list.item(ball)?.answer))
    }

    pub fn name(&self, ball: Ball) -> String {
        self.of(ball).map_or_else(|| ball.to_string(), |(_, label)| label.text.to_string())
    }

    pub fn names(&self, balls: &[Ball]) -> String {
        joined(
            balls.iter().map(|&ball| self.name(ball)),
            if self.are_words() { " | " } else { " " },
        )
    }
}
