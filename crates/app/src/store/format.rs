//! Telling a file's format, checking it, and bringing it up to date.

use std::io::Read;

use quermesse_bingo::Name;
use rusqlite::{Connection, TransactionBehavior, functions::FunctionFlags};

use super::{Error, Result, history, sums};

/// "Quer", which tells our files from other SQLite files.
const APPLICATION_ID: i64 = 0x5175_6572;

/// A file's format is how many of these it has had. Released ones never change.
const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/001_initial.sql"),
    include_str!("migrations/002_second_format.sql"),
    concat!(
        include_str!("migrations/003/book.sql"),
        include_str!("migrations/003/payments.sql"),
        include_str!("migrations/003/rounds.sql"),
        include_str!("migrations/003/lessons.sql"),
        include_str!("migrations/003/links.sql"),
        include_str!("migrations/003/groups.sql"),
        include_str!("migrations/003/settings.sql"),
        include_str!("migrations/003/safety.sql"),
        include_str!("migrations/003/receipts.sql"),
    ),
];

/// The first format with checksums and histories.
pub(super) const SUMMED: usize = 3;

/// How much of a file is read before it is trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Header,
    Everything,
}

/// A file's bytes as tables, of whatever format.
pub fn in_memory(bytes: &[u8]) -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    if let Some((head, rest)) = bytes.split_at_checked(20) {
        // These two bytes would ask for a write-ahead log.
        let file = head[..18].chain(&[1, 1][..]).chain(rest);
        connection.deserialize_read_exact(rusqlite::MAIN_DB, file, bytes.len(), false)?;
    }
    Ok(connection)
}

pub fn up_to_date(mut in_memory: Connection, had: Check) -> Result<Connection> {
    if format_of(&in_memory)? < MIGRATIONS.len() {
        migrate(&mut in_memory, had).map_err(Error::or_damage)?;
    }
    Ok(in_memory)
}

/// Refuses a file that is foreign, too new or damaged. Returns whether its format is the latest.
pub fn examine(connection: &Connection, check: Check) -> Result<bool> {
    let format = format_of(connection).map_err(Error::or_damage)?;
    if check == Check::Everything {
        require_sound(connection)?;
    }
    Ok(format == MIGRATIONS.len())
}

/// Every page, each index against its table, and the rows and the schema against their checksums.
pub fn require_sound(connection: &Connection) -> Result<()> {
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
pub fn is_cut(head: &[u8], length: u64) -> bool {
    let field = |at: std::ops::Range<usize>| {
        head.get(at).unwrap_or_default().iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    head.starts_with(b"SQLite format 3\0") && length < (field(16..18) * field(28..32)).max(512)
}

/// Empty tables that exist only in memory.
pub fn empty() -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, Check::Everything)?;
    Ok(connection)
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

/// Only a file that has had every check is given checksums.
pub fn migrate(connection: &mut Connection, had: Check) -> Result<()> {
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
