//! One round: a secret, the guesses at it, and how it ended.

use crate::{Clue, Code, InvalidCode, Level};

/// Where a round stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Waiting for a guess.
    Open,
    /// Still open, but giving up once more ends it.
    AboutToGiveUp,
    /// The last guess was the secret.
    Won,
    /// The player gave up; it counts for nothing.
    GaveUp,
    /// The timer ran out; it counts for nothing.
    OutOfTime,
}

/// A guess that counted, with its clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub(crate) guess: Code,
    pub(crate) clue: Clue,
}

impl Turn {
    /// What was guessed.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// What it revealed.
    pub fn clue(self) -> Clue {
        self.clue
    }

    pub(crate) fn is_a_win(self) -> bool {
        usize::from(self.clue.bulls()) == self.guess.level().digits()
    }
}

/// Why a guess was not counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// It is not a code of this level.
    #[error(transparent)]
    Invalid(#[from] InvalidCode),
    /// It was tried before.
    #[error("Você já tentou {}: deu {}.", .0.guess, .0.clue)]
    AlreadyTried(Turn),
    /// The round has ended.
    #[error("Esta rodada já terminou.")]
    Over,
}

/// A round, which shows its secret only once it has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    secret: Code,
    turns: Vec<Turn>,
    status: Status,
}

impl Round {
    /// An open round with no guesses.
    pub fn new(secret: Code) -> Self {
        Self { secret, turns: Vec::new(), status: Status::Open }
    }

    /// Tries a guess. Counted or not, it calls off a half-made decision to give up.
    pub fn guess(&mut self, text: &str) -> Result<Clue, GuessError> {
        if !self.is_open() {
            return Err(GuessError::Over);
        }
        self.status = Status::Open;
        let guess = Code::parse(text, self.level())?;
        if let Some(&earlier) = self.turns.iter().find(|turn| turn.guess == guess) {
            return Err(GuessError::AlreadyTried(earlier));
        }
        let clue = Clue::between(guess, self.secret);
        self.turns.push(Turn { guess, clue });
        if guess == self.secret {
            self.status = Status::Won;
        }
        Ok(clue)
    }

    /// One of the two steps of giving up.
    pub fn give_up(&mut self) {
        self.status = match self.status {
            Status::Open => Status::AboutToGiveUp,
            Status::AboutToGiveUp => Status::GaveUp,
            ended => ended,
        };
    }

    /// Ends an open round because its timer ran out.
    pub fn run_out_of_time(&mut self) {
        if self.is_open() {
            self.status = Status::OutOfTime;
        }
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether guesses are still taken.
    pub fn is_open(&self) -> bool {
        matches!(self.status, Status::Open | Status::AboutToGiveUp)
    }

    /// The level being played.
    pub fn level(&self) -> Level {
        self.secret.level()
    }

    /// The guesses that counted, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The secret, once the round has ended.
    pub fn revealed(&self) -> Option<Code> {
        (!self.is_open()).then_some(self.secret)
    }
}
