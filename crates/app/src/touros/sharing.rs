//! A win as text to pass on: clues without the guesses, which tell nothing about the secret.

use model::words::{count, joined};
use quermesse_touros::Score;

use super::{Origin, RoundView};

impl RoundView {
    pub fn to_share(&self, score: Option<Score>) -> String {
        let digits = self.level.digits();
        let rows = self.turns.iter().map(|turn| {
            let (bulls, cows) = (usize::from(turn.clue().bulls()), usize::from(turn.clue().cows()));
            "● ".repeat(bulls) + &"○ ".repeat(cows) + &"– ".repeat(digits - bulls - cows)
        });
        let day = match self.origin {
            Origin::Day(day) => format!(" de {}", day.in_words()),
            _ => String::new(),
        };
        let score = score.map_or(String::new(), |score| match (score.points(), score.is_exact()) {
            (100, true) => ", com a nota máxima".into(),
            (points, true) => format!(", com nota {points}"),
            (points, false) => format!(", com nota ≈{points}"),
        });
        let tries = count(self.turns.len(), "tentativa");
        format!(
            "Touros e vacas{day}, {digits} dígitos: acertei em {tries}{score}!\n{}",
            joined(rows, "\n")
        )
    }
}
