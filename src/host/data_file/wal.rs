//! SQLite's write-ahead log, which must never be the only place where the night is.
//!
//! The log is folded into the data file soon after each commit. Until then a small file says that
//! it matters, so that its loss is noticed. SQLite would apply a log to any file that it lies
//! beside, so each commit also leaves a mark, by which a log is known to be this file's.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use app::storage::{Error, Result};
use memchr::memmem;
use rusqlite::Connection;

use super::connection;

const ANY_MARK: &str = "quermesse-commit-";
/// What the first mark follows.
const NO_MARK: &str = "quermesse-commit-none";

pub(super) const LOG: &str = "-wal";
pub(super) const INDEX: &str = "-shm";
/// Holds the number of a commit that only the log has.
pub(super) const PENDING: &str = "-pendente";

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn has_content(path: &Path) -> bool {
    beside(path, LOG).metadata().is_ok_and(|log| log.len() > 0)
}

/// The last step of every transaction. Returns its number.
pub(super) fn mark(connection: &Connection) -> Result<i64> {
    let sql = "UPDATE last_commit SET number = number + 1, previous = mark, mark = ? || hex(randomblob(12))
               RETURNING number";
    Ok(connection.prepare_cached(sql)?.query_row([ANY_MARK], |row| row.get(0))?)
}

/// Only a warning depends on it, so it is not worth a trip to the disk, nor a failure.
pub(super) fn note_pending(path: &Path, commit: i64) {
    let file = File::options().write(true).create(true).truncate(false).open(beside(path, PENDING));
    let _ = file.and_then(|mut file| file.write_all(format!("{commit:20}").as_bytes()));
}

/// Copies the log into the file and empties it. `false` if a reader kept some of it back for
/// longer than `patience`, during which writers wait too.
pub(super) fn fold(connection: &Connection, path: &Path, patience: Duration) -> Result<bool> {
    let checkpoint = |mode: &str| {
        let sql = format!("PRAGMA wal_checkpoint({mode})");
        let counts = |row: &rusqlite::Row| Ok((row.get::<_, i64>(1)?, row.get::<_, i64>(2)?));
        connection.query_row(&sql, [], counts).map(|(all, copied)| all >= 0 && all == copied)
    };
    // The first does the copying, and holds no writer up.
    let is_copied = checkpoint("PASSIVE")?;
    connection.busy_timeout(patience)?;
    let is_emptied = checkpoint("TRUNCATE");
    connection.busy_timeout(connection::PATIENCE)?;
    let is_folded = is_emptied? || is_copied;
    if is_folded {
        let _ = fs::remove_file(beside(path, PENDING));
    }
    Ok(is_folded)
}

/// Before the file is first opened, since opening it applies the log.
pub(super) fn require_own(path: &Path) -> Result<()> {
    if !has_content(path) {
        return require_none_lost(path);
    }
    let before = last_commit(path);
    let log = fs::read(beside(path, LOG)).unwrap_or_default();
    let has = |mark: &str| memmem::find(&log, mark.as_bytes()).is_some();
    let is_stray = match &before {
        _ if !path.metadata().is_ok_and(|file| file.len() > 0) => true,
        // Another program's commits, and release 1's, leave no mark.
        _ if !has(ANY_MARK) => connection::with_log(path).is_ok_and(|both| match before {
            Some(_) => is_older(&both),
            None => connection::alone(path).is_ok_and(|alone| have_other_events(&alone, &both)),
        }),
        Some((_, mark)) => !has(mark),
        None => !has(NO_MARK) && connection::alone(path).is_ok_and(|file| is_older(&file)),
    };
    // Another process may have moved both on between the two reads.
    if is_stray && before == last_commit(path) { Err(Error::StrayLog) } else { Ok(()) }
}

/// It fails once, since nothing can bring those commits back.
fn require_none_lost(path: &Path) -> Result<()> {
    let note = beside(path, PENDING);
    let Some(pending) = pending(path).filter(|_| !has_content(path)) else { return Ok(()) };
    let is_lost = last_commit(path).is_some_and(|(stored, _)| stored < pending);
    if fs::remove_file(note).is_ok() && is_lost { Err(Error::LostLog) } else { Ok(()) }
}

pub(super) fn pending(path: &Path) -> Option<i64> {
    fs::read_to_string(beside(path, PENDING)).ok()?.trim().parse().ok()
}

/// SQLite drops a damaged part of a log, with all that follows it, and says nothing.
pub(super) fn require_applied(
    opened: &Connection,
    path: &Path,
    pending: Option<i64>,
) -> Result<()> {
    let Some(pending) = pending else { return Ok(()) };
    let is_lost = opened
        .query_row("SELECT number FROM last_commit", [], |row| row.get::<_, i64>(0))?
        < pending;
    if is_lost && fs::remove_file(beside(path, PENDING)).is_ok() {
        return Err(Error::LostLog);
    }
    Ok(())
}

/// As the file alone has it. `None` in an older format, or if it cannot be read.
fn last_commit(path: &Path) -> Option<(i64, String)> {
    let read = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?));
    connection::alone(path).ok()?.query_row("SELECT number, mark FROM last_commit", [], read).ok()
}

/// An event's id is never given out again, and its key never changes.
fn have_other_events(a: &Connection, b: &Connection) -> bool {
    let events = |file: &Connection| -> rusqlite::Result<Vec<(i64, Vec<u8>)>> {
        file.prepare("SELECT event, card_key FROM event")?
            .query_map([], |row| row.try_into())?
            .collect()
    };
    let [own, others] = [a, b].map(|file| events(file).unwrap_or_default());
    own.iter().any(|(id, key)| others.iter().any(|other| other.0 == *id && other.1 != *key))
}

fn is_older(file: &Connection) -> bool {
    file.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0))
        .is_ok_and(|format| format < 2)
}

/// Which files these are. An open file can lose its name, except on Windows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Identity {
    pub(super) file: Option<u64>,
    companions: [Option<u64>; 2],
}

impl Identity {
    pub(super) fn of(path: &Path) -> Self {
        #[cfg(unix)]
        let id = |path: &Path| {
            path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
        };
        #[cfg(not(unix))]
        let id = |_: &Path| None;
        Self { file: id(path), companions: [LOG, INDEX].map(|suffix| id(&beside(path, suffix))) }
    }
}
