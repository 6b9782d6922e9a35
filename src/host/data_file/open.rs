//! Opening the data file.

use std::{fs::File, io::Read, path::Path, thread, time::Duration};

use app::storage::{
    Error, Result, configure,
    format::{Check, examine, in_memory, is_cut, migrate, up_to_date},
};
use rusqlite::Connection;

use super::{
    connection::{PATIENCE, fold_on_close, read_only, with_log},
    wal,
};
use crate::host::files::create_private_folder;

pub(super) fn open(path: &Path, check: Check) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        create_private_folder(folder)?;
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    // A file that is refused stays untouched.
    fold_on_close(&connection, false)?;
    let is_current = examine(&*connection.transaction()?, check)?;
    fold_on_close(&connection, true)?;
    use_wal(&connection)?;
    configure(&connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL;
         -- On macOS, a plain sync stops at the drive's cache.
         PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         -- Neither a removed phone number nor an old mark may linger in the log.
         PRAGMA journal_size_limit = 0;
         -- In a file, the journals of savepoints would double the time of a big import.
         PRAGMA temp_store = MEMORY",
    )?;
    if !is_current {
        migrate(&mut connection, Check::Everything)?;
        wal::fold(&connection, path, PATIENCE)?;
    }
    Ok(connection)
}

/// For a folder that is full or read-only. It takes no lock, so it serves for one reading.
pub(super) fn open_without_writing(path: &Path, check: Check) -> Result<Connection> {
    let mut connection =
        if wal::has_content(path) { with_log(path) } else { read_only(path, "immutable=1") }?;
    if examine(&connection, check)? {
        return Ok(connection);
    }
    up_to_date(in_memory(&connection.serialize(rusqlite::MAIN_DB)?)?, check)
}

/// Names the commonest damage. Only with no connection open, whose locks this would drop.
pub(super) fn diagnosed(error: Error, path: &Path) -> Error {
    let cut = || {
        let (file, mut head) = (File::open(path).ok()?, Vec::new());
        (&file).take(32).read_to_end(&mut head).ok()?;
        Some(is_cut(&head, file.metadata().ok()?.len()))
    };
    if matches!(error, Error::Torn(_)) && cut() == Some(true) { Error::Cut } else { error }
}

/// SQLite does not wait for this lock by itself, and two processes may create the file at once.
fn use_wal(connection: &Connection) -> Result<()> {
    let attempt = || connection.execute_batch("PRAGMA journal_mode = WAL").map_err(Error::from);
    for _ in 0..500 {
        match attempt() {
            Err(Error::Busy) => thread::sleep(Duration::from_millis(10)),
            result => return result,
        }
    }
    attempt()
}
