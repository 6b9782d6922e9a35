//! Opening a data file, and bringing its format up to date.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
    thread,
    time::Duration,
};

use quermesse_bingo::Name;
use rusqlite::{Connection, TransactionBehavior, functions::FunctionFlags};

use super::{
    Error, Result,
    connection::{PATIENCE, fold_on_close, read_only, with_log},
    history, sums, wal,
};

/// "Quer", which tells our files from other SQLite files.
const APPLICATION_ID: i64 = 0x5175_6572;

/// A file's format is how many of these it has had. Released ones never change.
const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/001_initial.sql"),
    include_str!("migrations/002_second_format.sql"),
    concat!(
        include_str!("migrations/003/book.sql"),
        include_str!("migrations/003/rounds.sql"),
        include_str!("migrations/003/lessons.sql"),
        include_str!("migrations/003/safety.sql"),
    ),
];

/// The first format with checksums and histories.
pub(super) const SUMMED: usize = 3;

/// How much of a file is read before it is trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    Header,
    Everything,
}

pub(super) fn open(path: &Path, check: Check) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        create_private_folder(folder)?;
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    // A file that is refused stays untouched.
    fold_on_close(&connection, false)?;
    let format = examine(&*connection.transaction()?, check)?;
    fold_on_close(&connection, true)?;
    use_wal(&connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         -- On macOS, a plain sync stops at the drive's cache.
         PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         -- A removed phone number must not linger in free pages, nor an old mark in the log.
         PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 0;
         -- In a file, the journals of savepoints would double the time of a big import.
         PRAGMA temp_store = MEMORY",
    )?;
    if format < MIGRATIONS.len() {
        migrate(&mut connection, Check::Everything)?;
        wal::fold(&connection, path, PATIENCE)?;
    }
    Ok(connection)
}

/// For a folder that is full or read-only. It takes no lock, so it serves for one reading.
pub(super) fn open_without_writing(path: &Path, check: Check) -> Result<Connection> {
    let mut connection =
        if wal::has_content(path) { with_log(path) } else { read_only(path, "immutable=1") }?;
    if examine(&connection, check)? == MIGRATIONS.len() {
        return Ok(connection);
    }
    up_to_date(in_memory(&connection.serialize(rusqlite::MAIN_DB)?)?, check)
}

/// A file's bytes as tables, of whatever format.
pub(super) fn in_memory(bytes: &[u8]) -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    if let Some((head, rest)) = bytes.split_at_checked(20) {
        // These two bytes would ask for a write-ahead log.
        let file = head[..18].chain(&[1, 1][..]).chain(rest);
        connection.deserialize_read_exact(rusqlite::MAIN_DB, file, bytes.len(), false)?;
    }
    Ok(connection)
}

pub(super) fn up_to_date(mut in_memory: Connection, had: Check) -> Result<Connection> {
    if format_of(&in_memory)? < MIGRATIONS.len() {
        migrate(&mut in_memory, had).map_err(Error::or_damage)?;
    }
    Ok(in_memory)
}

/// Returns its format.
fn examine(connection: &Connection, check: Check) -> Result<usize> {
    let format = format_of(connection).map_err(Error::or_damage)?;
    if check == Check::Everything {
        require_sound(connection)?;
    }
    Ok(format)
}

/// Every page, each index against its table, and the rows and the schema against their checksums.
pub(super) fn require_sound(connection: &Connection) -> Result<()> {
    let check = || {
        let verdict: String =
            connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Error::Torn(Error::cause(verdict)));
        }
        let has_sums = connection.table_exists(None::<&str>, "checksum")?;
        if has_sums != (format_of(connection)? >= SUMMED) {
            return Err(Error::changed("the header"));
        }
        let changed = if has_sums { sums::first_changed(connection)? } else { None };
        changed.map_or(Ok(()), |table| Err(Error::changed(&table)))
    };
    check().map_err(Error::or_damage)
}

/// Whether a file of that length is shorter than its header says.
pub(super) fn is_cut(head: &[u8], length: u64) -> bool {
    let field = |at: std::ops::Range<usize>| {
        head.get(at).unwrap_or_default().iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    head.starts_with(b"SQLite format 3\0") && length < (field(16..18) * field(28..32)).max(512)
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

/// Empty tables that exist only in memory.
pub(super) fn empty() -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, Check::Everything)?;
    Ok(connection)
}

/// The file holds phone numbers and the secrets of draws.
pub(crate) fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub(super) fn format_of(connection: &Connection) -> Result<usize> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i64>(0));
    let version = number("PRAGMA user_version")?;
    match number("PRAGMA application_id")? {
        APPLICATION_ID if version > MIGRATIONS.len() as i64 => Err(Error::Newer(version)),
        APPLICATION_ID => version.try_into().map_err(Error::damaged),
        0 if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(Error::Foreign),
    }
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

/// Only a file that has had every check is given checksums.
fn migrate(connection: &mut Connection, had: Check) -> Result<()> {
    connection.create_scalar_function(
        "name_key",
        1,
        FunctionFlags::SQLITE_DETERMINISTIC,
        |call| {
            let name = call.get::<Option<String>>(0)?;
            Ok(name.map(|name| name.parse::<Name>().map_or(name, |name| name.key())))
        },
    )?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another process may have got here first.
    for (format, migration) in (1..).zip(MIGRATIONS).skip(format_of(&transaction)?) {
        if format == SUMMED {
            history::define_origins(&transaction)?;
        }
        transaction.execute_batch(migration)?;
    }
    if had == Check::Everything {
        sums::renew(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}
