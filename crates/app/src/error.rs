//! Why a use case did not happen, as one Portuguese sentence.

use std::{error::Error as _, io, iter, sync::Arc};

use model::words::{io_cause, joined};
use quermesse_bingo as bingo;

use crate::store::{self, Cause};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// The request was understood, and is not allowed.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    NotFound(String),
    /// What the request was made for has changed since the person saw it.
    #[error("{0}")]
    Stale(&'static str),
    /// Long work was rolled back so that a ball need not wait. It may be ordered again.
    #[error("O trabalho parou para uma bola sair; peça-o de novo.")]
    GaveWay,
    /// Kept whole, so that a front end can add its own way out.
    #[error(transparent)]
    Round(#[from] bingo::Refusal),
    #[error("O arquivo de dados {0}.")]
    Store(#[from] store::Error),
    /// The data file cannot be used until it is recovered. Each front end says how.
    #[error("{0}")]
    Damaged(String, #[source] store::Error),
    /// The machine let us down.
    #[error("{0}")]
    Failed(String, #[source] Cause),
}

impl Error {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn failed(
        sentence: impl ToString,
        cause: impl std::error::Error + Send + Sync + 'static,
    ) -> Self {
        Self::Failed(sentence.to_string(), Arc::new(cause))
    }

    /// For the front end that shows this error. The host says where the log goes.
    pub fn log(&self) {
        if matches!(self, Self::Store(_) | Self::Damaged(..) | Self::Failed(..)) {
            let causes = iter::successors(self.source(), |&cause| cause.source());
            tracing::error!("{self} Cause: {}", joined(causes, " <- "));
        }
    }

    /// `attempt` completes “Não consegui…”.
    pub fn io(attempt: impl std::fmt::Display, cause: io::Error) -> Self {
        Self::failed(format!("Não consegui {attempt}: {}.", io_cause(&cause)), cause)
    }
}

/// Returns with [`Error::Refused`].
#[macro_export]
macro_rules! refuse {
    ($($sentence:tt)+) => {
        return Err($crate::Error::Refused(format!($($sentence)+)))
    };
}

macro_rules! refusals {
    ($($reason:ty),+ $(,)?) => {$(
        impl From<$reason> for Error {
            fn from(reason: $reason) -> Self {
                Self::refused(reason)
            }
        }
    )+};
}

refusals!(
    bingo::CardError,
    bingo::FormatError,
    bingo::InvalidBall,
    bingo::InvalidName,
    bingo::InvalidPlaces,
    bingo::InvalidSerials,
    bingo::NotReady,
    bingo::PatternError,
    bingo::TooManyCards,
    quermesse_bixo::InvalidSeed,
    quermesse_bixo::OutOfRange,
);
#[cfg(feature = "bingo")]
refusals!(paper::pdf::Error, paper::picture::Error, paper::proof::Error);
