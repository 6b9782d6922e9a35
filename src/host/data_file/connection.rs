//! Ways to open a file that leave it as it is.

use std::{path::Path, time::Duration};

use app::storage::Result;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags, config::DbConfig};

pub(super) const PATIENCE: Duration = Duration::from_secs(30);

/// Read-only, and with no lock.
pub(super) fn with_log(path: &Path) -> Result<Connection> {
    let connection =
        read_only(path, if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" })?;
    // This keeps the log's index in memory.
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    fold_on_close(&connection, false).map(|()| connection)
}

/// The file without its log, and so perhaps in the middle of a fold.
pub(super) fn alone(path: &Path) -> Result<Connection> {
    let connection = read_only(path, "immutable=1")?;
    // Or SQLite would refuse a file that is shorter than its header says.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    Ok(connection)
}

pub(super) fn read_only(path: &Path, option: &str) -> Result<Connection> {
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{name}?{option}"), flags)?)
}

pub(super) fn fold_on_close(connection: &Connection, does: bool) -> Result<()> {
    Ok(connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !does).map(drop)?)
}
