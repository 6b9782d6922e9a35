//! The review of a round in a friend's words, and as JSON, which is public API.

use quermesse_touros::{Code, Judgement, Round};
use serde::Serialize;

use crate::{
    app::{Error, Result},
    words::{count, decimal},
};

/// In guesses. Less luck than this, either way, is not worth a word.
const NOTABLE_LUCK: f64 = 0.3;
/// A guess that costs less than this over the best is as good as a person can tell.
const CLOSE_ENOUGH: f64 = 0.1;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Review {
    #[serde(rename = "palpites")]
    pub(crate) guesses: Vec<Reviewed>,
    #[serde(skip)]
    pub(crate) secret: Code,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(into = "serde_json::Value")]
pub(crate) struct Reviewed(pub(crate) Judgement);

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
    pub(crate) fn of(round: &Round) -> Result<Self> {
        Ok(Self {
            guesses: round.review().ok_or_else(still_open)?.into_iter().map(Reviewed).collect(),
            secret: round.revealed().ok_or_else(still_open)?,
        })
    }

    /// Of a game that is told rather than played. It need not reach the secret.
    pub(crate) fn of_guesses(secret: Code, guesses: &[String]) -> Result<Self> {
        let mut round = Round::new(secret);
        for guess in guesses {
            round.guess(guess).map_err(|cause| Error::Refused(format!("Em {guess}: {cause}")))?;
        }
        round.run_out_of_time();
        Self::of(&round)
    }

    pub(crate) fn summary(&self) -> String {
        let all = || self.guesses.iter().map(|reviewed| reviewed.0);
        let best = self.guesses.iter().filter(|reviewed| reviewed.is_best()).count();
        let (loss, luck) = (
            all().map(|j| j.expected - j.best_expected).sum::<f64>(),
            all().map(|j| j.luck).sum::<f64>(),
        );
        let skill = match loss {
            _ if all().all(|j| j.turn.guess() != self.secret) => {
                "A rodada parou antes do número.".into()
            }
            _ if best == self.guesses.len() => {
                "Jogo perfeito: nenhum palpite podia ser melhor.".into()
            }
            ..0.3 => "Quase perfeito: as suas escolhas ficaram a um fio das melhores.".into(),
            _ => format!("Os melhores palpites teriam poupado, em média, {}.", tries(loss)),
        };
        let fortune = match luck {
            NOTABLE_LUCK.. => format!("A sorte lhe deu {}.", tries(luck)),
            _ if luck <= -NOTABLE_LUCK => format!("O azar lhe custou {}.", tries(-luck)),
            _ => "A sorte não pesou.".into(),
        };
        format!("{skill} {fortune}")
    }
}

pub(crate) fn still_open() -> Error {
    Error::refused("A revisão só abre quando a rodada termina.")
}

fn tries(amount: f64) -> String {
    format!("{} {}", decimal(amount, 1), if amount < 1.95 { "tentativa" } else { "tentativas" })
}

impl Reviewed {
    pub(crate) fn is_best(self) -> bool {
        self.0.best_guess == self.0.turn.guess()
    }

    /// `de 720 para 252 possíveis`
    pub(crate) fn narrowing(self) -> String {
        match (self.0.before, self.0.after) {
            (1, _) => "só havia 1 possível".into(),
            (before, after) => format!(
                "de {} para {}",
                crate::words::thousands(before),
                count(after, "possível|possíveis")
            ),
        }
    }

    /// `is_first` because every opening is alike, and deserves no praise.
    pub(crate) fn in_words(self, is_first: bool) -> String {
        let Judgement {
            expected, best_expected, best_guess, luck, is_exact, before, after, ..
        } = self.0;
        let figure = |value| format!("{}{}", if is_exact { "" } else { "≈" }, decimal(value, 2));
        let (own, best) = (figure(expected), figure(best_expected));
        let mut words = match expected - best_expected {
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
