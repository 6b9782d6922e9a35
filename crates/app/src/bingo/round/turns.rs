//! The question that each ball asks, and whether the class has been shown its answer.

use std::fmt;

use model::{Item, Label, PictureId};
use quermesse_bingo::Ball;
use sha2::{Digest, Sha256};

use super::{OpenRound, playing};
use crate::{
    Result,
    bingo::{Execution, OpenEvent},
    refuse,
};

/// A ball of a bingo of words, as the class may see it.
#[derive(Debug, Clone)]
pub struct Turn {
    pub question: Option<TurnQuestion>,
    /// Absent until it is revealed.
    pub answer: Option<Label>,
}

/// A picture comes without its name, which is often the answer.
#[derive(Debug, Clone)]
pub enum TurnQuestion {
    Words(String),
    Picture(PictureId),
}

impl From<&Label> for TurnQuestion {
    fn from(label: &Label) -> Self {
        label.picture.map_or_else(|| Self::Words(label.text.to_string()), Self::Picture)
    }
}

impl fmt::Display for TurnQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Words(text) = self { text } else { "Veja a figura" })
    }
}

/// `7 × 8`, `7 × 8 = 56`, `Fogueira`
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.question.as_ref().map(TurnQuestion::to_string),
            self.answer.as_ref().map(|answer| answer.text.to_string()),
        ];
        f.write_str(&model::words::joined(parts.into_iter().flatten(), " = "))
    }
}

/// The answer to the last question, or to all that still wait for theirs.
pub(crate) fn reveal(run: &Execution, event: &OpenEvent, all: bool) -> Result<()> {
    let open = playing(event)?;
    let mut hidden = open.hidden_balls()?;
    let earlier = hidden.len();
    hidden.retain(|ball| all || Some(ball) == open.round.ledger().balls().last());
    match (hidden.len(), earlier) {
        (0, 0) => refuse!("Não há resposta por revelar."),
        (0, _) => {
            refuse!("A última resposta já foi revelada; as de antes só se revelam todas juntas.")
        }
        _ => event.tables.drop_cue()?,
    }
    for ball in hidden {
        run.say(format!("Resposta: {}", open.asked_and_answered(ball)));
        event.tables.reveal(open.row.number, ball)?;
    }
    Ok(())
}

impl OpenRound<'_> {
    fn item(&self, ball: Ball) -> Option<&Item> {
        self.event.settings().words.as_ref()?.item(ball)
    }

    /// The question that a ball asks in this round. Reports of old rounds depend on this choice.
    pub(crate) fn question_of(&self, ball: Ball) -> Option<&Label> {
        let questions = &self.item(ball)?.questions;
        let digest = Sha256::new()
            .chain_update(self.row.secret.bytes())
            .chain_update(format!("pergunta {ball}"))
            .finalize();
        questions.get(
            usize::from(u16::from_be_bytes([digest[0], digest[1]])).checked_rem(questions.len())?,
        )
    }

    /// What the caller says, which never gives an answer away.
    pub(super) fn call_of(&self, ball: Ball) -> String {
        self.question_of(ball).map_or_else(
            || self.event.labels().name(ball),
            |question| TurnQuestion::from(question).to_string(),
        )
    }

    pub(crate) fn asked_and_answered(&self, ball: Ball) -> String {
        let answer = self.event.labels().name(ball);
        self.question_of(ball).map_or(answer.clone(), |question| format!("{question} = {answer}"))
    }

    /// The balls that are out as questions alone. Their numbers would give their answers away.
    pub(crate) fn hidden_balls(&self) -> Result<Vec<Ball>> {
        let mut asked = self.round.ledger().balls().to_vec();
        asked.retain(|&ball| self.item(ball).is_some_and(|item| !item.questions.is_empty()));
        let revealed = if asked.is_empty() {
            Vec::new()
        } else {
            self.event.tables.revealed(self.row.number)?
        };
        asked.retain(|ball| !revealed.contains(ball));
        Ok(asked)
    }

    pub(crate) fn public_balls(&self) -> Result<Vec<Ball>> {
        let hidden = self.hidden_balls()?;
        let all = self.round.ledger().balls().iter().copied();
        Ok(all.filter(|ball| !hidden.contains(ball)).collect())
    }

    /// A turn for each ball that is out; none in a bingo of numbers.
    pub(crate) fn turns(&self) -> Result<Vec<Turn>> {
        let hidden = self.hidden_balls()?;
        let turn = |&ball: &Ball| {
            let answer = Some(self.item(ball)?.answer.clone()).filter(|_| !hidden.contains(&ball));
            Some(Turn { question: self.question_of(ball).map(TurnQuestion::from), answer })
        };
        Ok(self.round.ledger().balls().iter().filter_map(turn).collect())
    }
}
