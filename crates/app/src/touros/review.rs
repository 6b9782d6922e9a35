//! The review of a round in a friend's words, and as JSON, which is public API.

use model::words::{count, decimal, thousands};
use quermesse_touros::{Code, Judgement, Round, Score};
use serde::Serialize;

use super::lesson;
use crate::{Error, Result};

/// The least luck, in guesses and either way, that is worth a word.
const NOTABLE_LUCK: f64 = 0.3;
/// A guess that costs less than this over the best is as good as a person can tell.
const CLOSE_ENOUGH: f64 = 0.1;

#[derive(Debug, Clone, Serialize)]
#[serde(into = "serde_json::Value")]
pub struct Review {
    pub guesses: Vec<Reviewed>,
    pub secret: Code,
    pub score: Option<Score>,
}

impl From<Review> for serde_json::Value {
    fn from(review: Review) -> Self {
        serde_json::json!({
            "palpites": review.guesses,
            "nota": review.score.map(Score::points),
            "nota_exata": review.score.map(Score::is_exact),
            "sorte": review.luck(),
        })
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(into = "serde_json::Value")]
pub struct Reviewed(pub Judgement);

impl From<Reviewed> for serde_json::Value {
    fn from(Reviewed(judgement): Reviewed) -> Self {
        serde_json::json!({
            "palpite": judgement.turn.guess().to_string(),
            "certos": judgement.turn.clue().bulls(),
            "quase": judgement.turn.clue().cows(),
            "antes": judgement.before,
            "depois": judgement.after,
            "consistente": judgement.contradicts.is_none(),
            "contradiz": judgement.contradicts.map(|turn| turn + 1),
            "esperado": judgement.expected,
            "melhor_palpite": judgement.best_guess.to_string(),
            "melhor_esperado": judgement.best_expected,
            "sorte": judgement.luck,
            "exato": judgement.is_exact,
        })
    }
}

impl Review {
    pub fn of(round: &Round) -> Result<Self> {
        let (judgements, secret) = round.review().zip(round.revealed()).ok_or_else(still_open)?;
        let score = Score::of(&judgements);
        Ok(Self { guesses: judgements.into_iter().map(Reviewed).collect(), secret, score })
    }

    /// Reviews a game that is told rather than played. It need not reach the secret.
    pub fn of_guesses(secret: Code, guesses: &[String]) -> Result<Self> {
        let mut round = Round::new(secret);
        for guess in guesses {
            round.guess(guess).map_err(|cause| Error::Refused(format!("Em {guess}: {cause}")))?;
        }
        round.run_out_of_time();
        Self::of(&round)
    }

    /// The guess that cost most, and why.
    pub fn lesson(&self) -> Option<String> {
        lesson::of(&self.guesses.iter().map(|reviewed| reviewed.0).collect::<Vec<_>>())
    }

    pub fn score_in_words(&self) -> String {
        match self.score {
            Some(score) if score.is_exact() => format!("Nota {}.", score.points()),
            Some(score) => format!("Nota {}, por estimativa.", score.points()),
            None => "Sem nota: a rodada parou antes do número.".into(),
        }
    }

    /// How well the guesses were chosen; `None` unless the round was won.
    pub fn skill_in_words(&self) -> Option<String> {
        let (score, loss) = (self.score?, self.loss_in(self.guesses.len()));
        Some(match (score.points(), loss) {
            (100, _) if score.is_exact() => {
                "Jogo perfeito: nenhum palpite podia ser melhor.".into()
            }
            (100, _) => "Não achei palpite melhor que os seus.".into(),
            (_, ..0.3) => "Quase perfeito: as suas escolhas ficaram a um fio das melhores.".into(),
            _ => format!("Os melhores palpites teriam poupado, em média, {}.", tries(loss)),
        })
    }

    pub fn luck_in_words(&self) -> String {
        match self.luck() {
            luck @ NOTABLE_LUCK.. => format!("A sorte lhe deu {}.", tries(luck)),
            luck if luck <= -NOTABLE_LUCK => format!("O azar lhe custou {}.", tries(-luck)),
            _ => "A sorte não pesou.".into(),
        }
    }

    /// What the first few guesses lost against the best ones.
    pub(super) fn loss_in(&self, guesses: usize) -> f64 {
        self.guesses.iter().take(guesses).map(|reviewed| reviewed.0.loss()).sum()
    }

    fn luck(&self) -> f64 {
        self.guesses.iter().map(|reviewed| reviewed.0.luck).sum()
    }
}

pub fn still_open() -> Error {
    Error::refused("A revisão só abre quando a rodada termina.")
}

fn tries(amount: f64) -> String {
    format!("{} {}", decimal(amount, 1), if amount < 1.95 { "tentativa" } else { "tentativas" })
}

impl Reviewed {
    pub fn is_best(self) -> bool {
        self.0.best_guess == self.0.turn.guess()
    }

    /// `de 720 para 252 possíveis`
    pub fn narrowing(self) -> String {
        match (self.0.before, self.0.after) {
            (1, _) => "só havia 1 possível".into(),
            (before, after) => {
                format!("de {} para {}", thousands(before), count(after, "possível|possíveis"))
            }
        }
    }

    /// `is_first` because every opening is alike, and deserves no praise.
    pub fn in_words(self, is_first: bool) -> String {
        let Judgement {
            expected, best_expected, best_guess, luck, is_exact, before, after, ..
        } = self.0;
        let figure = |value| format!("{}{}", if is_exact { "" } else { "≈" }, decimal(value, 2));
        let (own, best) = (figure(expected), figure(best_expected));
        let mut words = match self.0.loss() {
            _ if is_first => {
                format!("Toda abertura vale o mesmo: em média, {own} palpites até o fim.")
            }
            _ if self.is_best() && before == 1 => "Dedução certeira!".into(),
            _ if self.is_best() && is_exact => {
                format!("Não havia palpite melhor: em média, {own} palpites até o fim.")
            }
            _ if self.is_best() => {
                format!("Não achei palpite melhor: em média, {own} palpites até o fim.")
            }
            _ if before == 1 => format!("As pistas já diziam que era {best_guess}."),
            ..CLOSE_ENOUGH => {
                format!("Muito bom: em média, {own} palpites até o fim; {best_guess} daria {best}.")
            }
            _ => format!(
                "Em média, {own} palpites até o fim; {best_guess} renderia mais, com {best}."
            ),
        };
        if let Some(turn) = self.0.contradicts {
            let worth = if self.is_best() { ", mas valeu pelo que revelou" } else { "" };
            words += &format!(
                " Pela {}ª pista, {} não podia ser o número{worth}.",
                turn + 1,
                self.0.turn.guess()
            );
        }
        words += match luck {
            _ if before == after => "",
            NOTABLE_LUCK.. => " Deu sorte!",
            _ if luck <= -NOTABLE_LUCK => " Deu azar na pista.",
            _ => "",
        };
        words + if is_exact { "" } else { " (Estimativa.)" }
    }
}
