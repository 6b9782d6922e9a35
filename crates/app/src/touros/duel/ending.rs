//! Who won a duel, and who played better.

use model::words::{count, decimal};
use quermesse_touros::{Status, Verdict};

use super::Board;
use crate::touros::Review;

/// The smallest difference, in guesses, that would show in the figures.
const ALIKE: f64 = 0.005;

pub struct Ending {
    pub is_won: bool,
    pub headline: &'static str,
    pub reason: String,
    /// `None` before each has made a guess.
    pub who_played_better: Option<String>,
    pub own: Review,
    pub other: Review,
}

impl Ending {
    /// Judges a duel, given the reviews of [`Board::rounds`].
    pub fn of(board: &Board, [own, other]: [Review; 2]) -> Self {
        let Board { duel, seat, other: name, .. } = board;
        let tries = count(own.guesses.len(), "tentativa");
        let who = |one| if one == *seat { "Você" } else { name };
        let left = if board.has_lapsed { "deixou o tempo passar" } else { "desistiu" };
        let (winner, reason) = match duel.verdict() {
            Some(Verdict::Won(winner)) => {
                (Some(winner), format!("{} acertou em {tries}.", who(winner)))
            }
            Some(Verdict::Resigned(leaver)) => (Some(!leaver), format!("{} {left}.", who(leaver))),
            _ if duel.round(*seat).status() == Status::Won => {
                (None, format!("Os dois acertaram em {tries}."))
            }
            _ => (None, format!("Ninguém acertou em {tries}.")),
        };
        let is_won = winner == Some(*seat);
        let headline = match winner {
            Some(_) if is_won => "Você venceu!",
            Some(_) => "Você perdeu",
            None => "Empate",
        };
        Self {
            is_won,
            headline,
            reason,
            who_played_better: compared(&own, &other, name),
            own,
            other,
        }
    }
}

/// Who played better over the turns that both played, so that luck and an early end have no part.
fn compared(own: &Review, other: &Review, name: &str) -> Option<String> {
    let turns = Some(own.guesses.len().min(other.guesses.len())).filter(|&turns| turns > 0)?;
    let lead = other.loss_in(turns) - own.loss_in(turns);
    let is_exact = [own, other]
        .iter()
        .all(|review| review.guesses[..turns].iter().all(|guess| guess.0.is_exact));
    let estimate = if is_exact { "" } else { " (Estimativa.)" };
    if lead.abs() < ALIKE {
        return Some(format!("Os dois escolheram igualmente bem.{estimate}"));
    }
    let better = if lead > 0.0 { "Você" } else { name };
    let unit = if lead.abs() < 1.995 { "tentativa" } else { "tentativas" };
    Some(format!(
        "{better} jogou melhor: sem contar a sorte, poupou {} {unit}.{estimate}",
        decimal(lead.abs(), 2)
    ))
}
