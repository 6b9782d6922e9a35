//! Why a use case did not happen, as one Portuguese sentence.

use std::path::Path;

use quermesse_bingo as bingo;

use crate::store;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    /// The request was understood, and is not allowed.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    NotFound(String),
    /// Kept whole, so that a front end can add its own way out.
    #[error(transparent)]
    Round(#[from] bingo::Refusal),
    #[error("O arquivo de dados {0}.")]
    Store(#[from] store::Error),
    /// The machine let us down.
    #[error("{0}")]
    Failed(String),
}

impl Error {
    pub(crate) fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub(crate) fn failed(reason: impl ToString) -> Self {
        Self::Failed(reason.to_string())
    }

    pub(super) fn about_file(self, path: &Path) -> Self {
        match self {
            Self::Store(cause) => Self::Failed(format!("O arquivo {} {cause}.", path.display())),
            other => other,
        }
    }
}

/// Returns with [`Error::Refused`].
macro_rules! refuse {
    ($($sentence:tt)+) => {
        return Err($crate::app::Error::Refused(format!($($sentence)+)))
    };
}
pub(super) use refuse;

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
    crate::paper::pdf::Error,
    quermesse_bixo::InvalidSeed,
    quermesse_bixo::OutOfRange,
);
