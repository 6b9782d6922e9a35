//! What can go wrong with the data file, as the end of a sentence about it.

use std::sync::Arc;

use model::words::io_cause;
use rusqlite::{ErrorCode, ffi::SQLITE_IOERR_SHMSIZE};

/// What lies under an error, for the log. It never quotes what a person stored.
pub(crate) type Cause = Arc<dyn std::error::Error + Send + Sync>;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("está danificado: tem um dado que não faz sentido")]
    Damaged(#[source] Cause),
    #[error("está danificado: tem trechos ilegíveis")]
    Torn(#[source] Cause),
    #[error("está danificado: falta o fim dele")]
    Cut,
    #[error("está danificado: mudou depois de gravado")]
    Checksum,
    #[error("está danificado: um dado mudou depois de gravado")]
    Changed(#[source] Cause),
    #[error(
        "tem ao lado um quermesse.sqlite-wal que é de outro arquivo de dados; \
         ponha esse outro de volta, ou tire o -wal da pasta"
    )]
    StrayLog,
    #[error(
        "está sem as últimas mudanças, pois o quermesse.sqlite-wal sumiu ou se estragou; \
         confira as últimas bolas e vendas antes de continuar"
    )]
    LostLog,
    #[error("não é um arquivo do Quermesse, ou está danificado logo no começo")]
    Foreign,
    #[error("tem o formato {0}, mais novo que este programa; atualize o Quermesse")]
    Newer(i64),
    #[error("está ocupado por outro programa; tente de novo")]
    Busy,
    #[error("não pôde ser gravado: o disco está cheio; libere espaço")]
    Full,
    #[error("não pôde ser aberto para gravação; confira as permissões, ou use outra pasta")]
    Unwritable(#[source] Cause),
    #[error("não pôde ser usado: {0}")]
    System(String, #[source] Cause),
    #[error("deu um erro inesperado; o motivo fica em erros.log, na pasta dos dados")]
    Unexpected(#[source] Cause),
}

impl Error {
    pub fn damaged(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Damaged(Self::cause(cause))
    }

    pub(super) fn changed(table: &str) -> Self {
        Self::Changed(Self::cause(format!("the checksum of {table} does not hold")))
    }

    pub(super) fn cause(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Cause {
        cause.into().into()
    }

    pub fn is_damage(&self) -> bool {
        matches!(
            self,
            Self::Damaged(_)
                | Self::Torn(_)
                | Self::Cut
                | Self::Checksum
                | Self::Changed(_)
                | Self::Foreign
        )
    }

    /// For work that cannot go wrong on a sound file.
    pub(crate) fn or_damage(self) -> Self {
        if let Self::Unexpected(cause) = self { Self::Torn(cause) } else { self }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
        };
        let is_bad_value = matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..)
        );
        let (code, cause) = (error.sqlite_error_code(), Arc::new(error));
        match code {
            // The log's index is the first thing to need room.
            _ if cause
                .sqlite_error()
                .is_some_and(|e| e.extended_code.get() == SQLITE_IOERR_SHMSIZE) =>
            {
                Self::Full
            }
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::Unwritable(cause)
            }
            Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory) => {
                Self::System("o disco falhou, foi retirado ou está cheio".into(), cause)
            }
            Some(ErrorCode::DatabaseCorrupt) => Self::Torn(cause),
            _ if is_bad_value => Self::Damaged(cause),
            _ => Self::Unexpected(cause),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(io_cause(&error), Arc::new(error))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::damaged(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unlisted_error_is_not_called_damage() {
        let connection = rusqlite::Connection::open_in_memory().unwrap();
        let error = Error::from(connection.execute("DELETE FROM nothing_here", []).unwrap_err());
        assert!(
            matches!(error, Error::Unexpected(cause) if cause.to_string().contains("no such table"))
        );
    }
}
