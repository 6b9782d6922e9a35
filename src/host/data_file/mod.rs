//! The one SQLite file on this computer's disk, and the connections to it.

mod connection;
mod open;
mod upkeep;
mod voucher;
mod wal;
mod writer;

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex, RwLock,
        atomic::{AtomicBool, Ordering},
    },
};

use app::storage::{
    Error, Result, Turn,
    format::{self, Check},
};
use rusqlite::Connection;

pub(super) use self::wal::has_content as has_log;
use self::{voucher::Voucher, wal::Identity, writer::Writer};
use super::lock;

const FILE_NAME: &str = "quermesse.sqlite";
const IDLE_READERS: usize = 8;

/// The data file. Nothing is opened, let alone created, until it is needed.
pub(crate) struct DataFile {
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

impl DataFile {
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
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> T) -> Result<T> {
        if !self.exists() {
            return Ok(work(&format::empty()?));
        }
        let _in_use = self.enter();
        match self.take_reader() {
            Ok(mut connection) => {
                let result = work(&*connection.transaction()?);
                self.keep_reader(connection);
                Ok(result)
            }
            Err(Error::Full | Error::Unwritable(_) | Error::System(..)) if self.path.is_file() => {
                Ok(work(&open::open_without_writing(&self.path, Check::Everything)?))
            }
            Err(error) => Err(error),
        }
    }

    /// Keeps all that `work` writes, or none if it returns false, and returns once it is on disk.
    pub(crate) fn write(&self, turn: Turn, work: impl FnOnce(&Connection) -> bool) -> Result<()> {
        let _in_use = self.enter();
        self.require_not_condemned()?;
        self.writer.write(self, turn, work)
    }

    /// Checks every page, row and index now, for a process that keeps the file open for long.
    pub(crate) fn check(&self) -> Result<()> {
        self.is_long_lived.store(true, Ordering::Relaxed);
        lock(&self.voucher).take();
        let is_checked_on_opening = lock(&self.opened).is_none();
        self.read(|connection| {
            if is_checked_on_opening {
                return Ok(());
            }
            // What it remembers of the file may be better than the file.
            connection.execute_batch("PRAGMA shrink_memory")?;
            format::require_sound(connection).inspect_err(|error| {
                if error.is_damage() {
                    self.condemn(error.clone());
                }
            })
        })?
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
            return open::open(&self.path, Check::Header);
        }
        wal::require_own(&self.path)?;
        let pending = wal::pending(&self.path);
        let is_brief = !self.is_long_lived.load(Ordering::Relaxed);
        let voucher = is_brief.then(|| Voucher::read(&self.path));
        let is_vouched_for = voucher.as_ref().is_some_and(|voucher| voucher.is_noted);
        let check = if is_vouched_for { Check::Header } else { Check::Everything };
        let connection =
            open::open(&self.path, check).map_err(|error| open::diagnosed(error, &self.path))?;
        wal::require_applied(&connection, &self.path, pending)?;
        *lock(&self.voucher) = voucher;
        *opened = Some(Identity::of(&self.path));
        Ok(connection)
    }
}

/// Whatever can still be read of a damaged file.
pub(super) fn open_wreck(path: &Path) -> Option<Connection> {
    open::open_without_writing(path, Check::Header).or_else(|_| connection::alone(path)).ok()
}

impl Drop for DataFile {
    fn drop(&mut self) {
        let voucher = lock(&self.voucher).take().filter(|_| self.require_not_condemned().is_ok());
        drop(self.disconnect());
        voucher.into_iter().for_each(|voucher| voucher.leave(&self.path));
    }
}
