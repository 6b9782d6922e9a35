//! The one SQLite file: transactions over it, and the rows of each game.

pub(crate) mod bingo;
pub(crate) mod bixo;
mod changes;
#[path = "../../../../src/host/data_file/connection.rs"]
mod connection;
pub(crate) mod duel;
mod error;
#[path = "format.rs"]
mod file;
mod history;
mod image;
mod salvage;
mod sums;
mod token;
pub(crate) mod touros;
#[path = "../../../../src/host/data_file/upkeep.rs"]
mod upkeep;
#[path = "../../../../src/host/data_file/voucher.rs"]
mod voucher;
#[path = "../../../../src/host/data_file/wal.rs"]
mod wal;
#[path = "../../../../src/host/data_file/writer.rs"]
mod writer;

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::{
        Mutex, MutexGuard, PoisonError, RwLock,
        atomic::{AtomicBool, Ordering},
    },
};

use rusqlite::{Connection, Row};

pub use self::token::Token;
pub(crate) use self::{
    error::{Cause, Error},
    file::create_private_folder,
    history::{History, Kinship, Step},
    image::Image,
    salvage::{Belongings, Salvage},
    wal::has_content as has_log,
};
use self::{file::Check, sums::Table, voucher::Voucher, wal::Identity, writer::Writer};

type Result<T, E = Error> = std::result::Result<T, E>;

const FILE_NAME: &str = "quermesse.sqlite";
const IDLE_READERS: usize = 8;

/// The data file. Nothing is opened, let alone created, until it is needed.
pub(crate) struct Store {
    path: PathBuf,
    readers: Mutex<Vec<Connection>>,
    writer: Writer,
    /// The files that those connections have open, once they have been found sound.
    opened: Mutex<Option<Identity>>,
    /// Shared by every transaction, so that whoever has it alone can close all connections.
    in_use: RwLock<()>,
    /// Whether someone calls [`Self::tend`], so that a commit need not fold the log itself.
    is_tended: AtomicBool,
    /// Damage that a deeper look has found.
    condemned: Mutex<Option<Error>>,
    /// A server or a menu, which neither trusts a voucher nor leaves one.
    is_long_lived: AtomicBool,
    voucher: Mutex<Option<Voucher>>,
}

/// The tables, inside one transaction.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a>(&'a Connection);

impl Store {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join(FILE_NAME),
            readers: Mutex::default(),
            writer: Writer::default(),
            opened: Mutex::default(),
            in_use: RwLock::default(),
            is_tended: AtomicBool::new(false),
            condemned: Mutex::default(),
            is_long_lived: AtomicBool::new(false),
            voucher: Mutex::default(),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.try_exists().unwrap_or(true) || wal::has_content(&self.path)
    }

    /// Reads from one snapshot. With no file yet, the tables are empty.
    pub(crate) fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(Tables) -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.exists() {
            return work(Tables(&file::empty()?));
        }
        let _in_use = self.enter();
        match self.take_reader() {
            Ok(mut connection) => {
                let result = work(Tables(&*connection.transaction().map_err(Error::from)?));
                self.keep_reader(connection);
                result
            }
            Err(Error::Full | Error::Unwritable(_) | Error::System(..)) if self.path.is_file() => {
                work(Tables(&file::open_without_writing(&self.path, Check::Everything)?))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Writes all or nothing, and returns once it is on disk.
    pub(crate) fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(Tables) -> Result<T, E>,
    ) -> Result<T, E> {
        let _in_use = self.enter();
        self.require_not_condemned()?;
        self.writer.write(self, work)
    }

    /// Checks every page, row and index now, for a process that keeps the file open for long.
    pub(crate) fn check(&self) -> Result<()> {
        self.is_long_lived.store(true, Ordering::Relaxed);
        lock(&self.voucher).take();
        let is_checked_on_opening = lock(&self.opened).is_none();
        self.read(|tables| {
            if is_checked_on_opening {
                return Ok(());
            }
            // What it remembers of the file may be better than the file.
            tables.0.execute_batch("PRAGMA shrink_memory")?;
            file::require_sound(tables.0).inspect_err(|error| {
                if error.is_damage() {
                    self.condemn(error.clone());
                }
            })
        })
    }

    fn require_not_condemned(&self) -> Result<()> {
        lock(&self.condemned).clone().map_or(Ok(()), Err)
    }

    fn take_reader(&self) -> Result<Connection> {
        self.require_not_condemned()?;
        let idle = lock(&self.readers).pop();
        idle.map_or_else(|| self.connect(), Ok)
    }

    fn keep_reader(&self, connection: Connection) {
        let mut idle = lock(&self.readers);
        if idle.len() < IDLE_READERS {
            idle.push(connection);
        }
    }

    /// The first connection finds out whether the file can be trusted.
    fn connect(&self) -> Result<Connection> {
        let mut opened = lock(&self.opened);
        if opened.is_some() {
            drop(opened);
            return file::open(&self.path, Check::Header);
        }
        wal::require_own(&self.path)?;
        let pending = wal::pending(&self.path);
        let is_brief = !self.is_long_lived.load(Ordering::Relaxed);
        let voucher = is_brief.then(|| Voucher::read(&self.path));
        let is_vouched_for = voucher.as_ref().is_some_and(|voucher| voucher.is_noted);
        let check = if is_vouched_for { Check::Header } else { Check::Everything };
        let connection =
            file::open(&self.path, check).map_err(|error| file::diagnosed(error, &self.path))?;
        wal::require_applied(Tables(&connection), &self.path, pending)?;
        *lock(&self.voucher) = voucher;
        *opened = Some(Identity::of(&self.path));
        Ok(connection)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let voucher = lock(&self.voucher).take().filter(|_| self.require_not_condemned().is_ok());
        drop(self.disconnect());
        voucher.into_iter().for_each(|voucher| voucher.leave(&self.path));
    }
}

/// A panic elsewhere leaves nothing half done here, since SQLite holds the state.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables<'_> {
    /// Grows with every row that is written.
    pub(crate) fn rows_changed(self) -> u64 {
        self.0.total_changes()
    }

    /// Only a damaged file of an older format has none.
    fn has_sums(self) -> Result<bool> {
        Ok(self.number("SELECT EXISTS (SELECT 1 FROM checksum)", [])? > 0)
    }

    /// All of a table's rows; or those of one event, to another.
    fn copy_table(self, table: &Table, events: Option<(i64, i64)>, target: Tables) -> Result<()> {
        let mut select = self.0.prepare(&table.select(events.map(|(from, _)| from)))?;
        let places = model::words::joined(vec!["?"; table.columns.len()], ", ");
        let mut insert =
            target.0.prepare(&format!("INSERT INTO \"{}\" VALUES ({places})", table.name))?;
        if let (Some(column), Some((_, to))) = (table.event, events) {
            insert.raw_bind_parameter(column + 1, to)?;
        }
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            for column in (0..table.columns.len()).filter(|&column| Some(column) != table.event) {
                insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
            }
            insert.raw_execute()?;
        }
        Ok(())
    }

    fn execute(self, sql: &str, values: impl rusqlite::Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    fn rows<T>(
        self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.collect()
    }

    fn first<T>(
        self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.next().transpose()
    }

    /// The value of a query such as `count(*)`.
    fn number(self, sql: &str, values: impl rusqlite::Params) -> Result<usize> {
        self.first(sql, values, |row| size(row, 0))?
            .ok_or_else(|| Error::damaged(format!("no row for: {sql}")))
    }
}

/// A text column, checked again as if it had been typed.
fn parsed<T: FromStr>(row: &Row, column: usize) -> Result<T> {
    optional(row, column)?.ok_or_else(|| unreadable(row, column))
}

fn optional<T: FromStr>(row: &Row, column: usize) -> Result<Option<T>> {
    let text = row.get_ref(column)?.as_str_or_null().map_err(Error::damaged)?;
    text.map(|text| text.parse().map_err(|_| unreadable(row, column))).transpose()
}

/// Names the column and not its value, which may be a phone number.
fn unreadable(row: &Row, column: usize) -> Error {
    let name = row.as_ref().column_name(column).unwrap_or_default();
    Error::damaged(format!("an unreadable value in the column {name}"))
}

fn size(row: &Row, column: usize) -> Result<usize> {
    row.get::<_, i64>(column)?.try_into().map_err(Error::damaged)
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}
