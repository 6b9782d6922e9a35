//! What can go wrong with the data file, as the end of a sentence about it.

use rusqlite::ErrorCode;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("está danificado; guarde uma cópia dele e restaure um backup em outra pasta")]
    Damaged,
    #[error("não é um arquivo do Quermesse, ou está danificado; use outro")]
    Foreign,
    #[error("tem o formato {0}, mais novo que este programa; atualize o Quermesse")]
    Newer(i64),
    #[error("está ocupado por outro programa; tente de novo")]
    Busy,
    #[error("não pôde ser gravado: o disco está cheio; libere espaço")]
    Full,
    #[error("não pôde ser aberto para gravação; confira as permissões, ou use outra pasta")]
    Unwritable,
    #[error("não pôde ser usado: {0}")]
    System(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::Unwritable
            }
            Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory) => {
                Self::System("falha de leitura ou gravação; veja se há espaço no disco".into())
            }
            _ => Self::Damaged,
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(crate::words::io_cause(&error))
    }
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}
