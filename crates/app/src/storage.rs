//! What a host gives the use cases: connections to the data, and copies of it.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use jiff::Timestamp;
use model::EventName;
use rusqlite::{Connection, config::DbConfig};

#[cfg(feature = "bingo")]
use crate::bingo::{OpenEvent, safety::Backup};
use crate::refuse;
pub use crate::store::{Changes, Error, Result, format};

/// Where the data is kept. Unless a host says otherwise, it has no copies of it.
pub trait Storage: Send + Sync {
    /// A sentence, such as `O arquivo festa.sqlite está danificado.`
    fn trouble_in_words(&self, cause: &Error) -> String;

    /// Whether anything has ever been written.
    fn exists(&self) -> bool;

    #[cfg(feature = "bingo")]
    fn limits(&self) -> Limits {
        Limits::OF_A_COMPUTER
    }

    /// Calls `work` once, on one snapshot.
    fn read(&self, work: &mut dyn FnMut(&Connection)) -> Result<()>;

    /// Calls `work` once, in a transaction that [`Changes`] watches. If it returns true, all that
    /// it wrote is stored for good before the host tells anyone; otherwise none of it is.
    fn write(&self, turn: Turn, work: &mut dyn FnMut(&Connection) -> bool) -> Result<()>;

    /// Checks every page, row and index now.
    fn check(&self) -> Result<()>;

    /// From now on it is neither read nor written.
    fn condemn(&self, _damage: Error) {}

    /// Starts afresh. Returns where the damaged data went, if it is kept, and what can be opened of it.
    fn put_damaged_aside(&self) -> crate::Result<(Option<String>, Option<Connection>)> {
        refuse!("Não há onde guardar os dados danificados.")
    }

    /// Keeps a backup of an event that is about to be replaced, and says where. With nowhere to
    /// keep one, the event stays in the data under another name.
    #[cfg(feature = "bingo")]
    fn set_aside(&self, _event: &OpenEvent) -> crate::Result<Option<String>> {
        Ok(None)
    }

    /// The backups that it can find, newest first.
    #[cfg(feature = "bingo")]
    fn copies(&self) -> Vec<KnownCopy> {
        Vec::new()
    }

    /// Whether it has made backups by itself. With no event, they mean that the data was lost.
    fn has_local_copies(&self) -> bool {
        false
    }

    /// A browser has been given a backup of this event.
    fn note_download(&self, _event: &EventName) {}

    /// When that last happened, for a host that makes no copies by itself.
    fn last_download(&self, _event: &EventName) -> Option<Timestamp> {
        None
    }

    /// Erases what it can of an event that was removed, and names the places that still hold it.
    fn erase_copies(&self, _event: &EventName) -> Vec<String> {
        Vec::new()
    }

    /// Rebuilds the data, so that no removed row is left in its free space.
    fn scrub(&self) -> Result<()> {
        Ok(())
    }
}

/// How much a host can take.
#[cfg(feature = "bingo")]
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// In one event.
    pub grids: usize,
    /// The bytes of a spreadsheet, a list or a picture.
    pub file: u64,
    /// The bytes of all of a new lesson's files.
    pub lesson: u64,
    /// The bytes of a backup or a record.
    pub own_file: u64,
    /// For one piece of long work.
    pub time: Option<Duration>,
}

#[cfg(feature = "bingo")]
impl Limits {
    const OF_A_COMPUTER: Self = Self {
        grids: paper::import::MOST_GRIDS,
        file: crate::LARGEST_FILE,
        lesson: crate::LARGEST_FILE,
        own_file: crate::LARGEST_OWN_FILE,
        time: None,
    };
}

/// A write's place among those that are waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// A move of a round.
    First,
    InOrder,
}

/// Something that was written as a backup of an event.
#[cfg(feature = "bingo")]
pub struct KnownCopy {
    pub event: EventName,
    pub place: String,
    pub written: Timestamp,
    pub open: Box<dyn Fn() -> crate::Result<Backup>>,
}

/// What every host sets on a connection to the data.
pub fn configure(connection: &Connection) -> Result<()> {
    connection.set_prepared_statement_cache_capacity(64);
    // Or SQLite would plan a kept statement anew whenever its values change.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // A removed phone number must not linger in free pages.
    Ok(connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?)
}

/// Data that lasts as long as the process. Its one connection serves one caller at a time.
pub struct InMemory(Mutex<(Connection, Changes)>);

impl InMemory {
    /// The connection's tables are of the latest format.
    pub fn new(connection: Connection) -> Result<Self> {
        configure(&connection)?;
        let changes = Changes::watch(&connection)?;
        Ok(Self(Mutex::new((connection, changes))))
    }

    /// Shows the data as a file's bytes, with no copy if the connection was read from such.
    pub fn as_a_file(&self, look: impl FnOnce(&[u8])) -> Result<()> {
        look(&self.lock().0.serialize(rusqlite::MAIN_DB)?);
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, (Connection, Changes)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for InMemory {
    fn trouble_in_words(&self, cause: &Error) -> String {
        format!("O arquivo de dados {cause}.")
    }

    fn exists(&self) -> bool {
        true
    }

    fn read(&self, work: &mut dyn FnMut(&Connection)) -> Result<()> {
        work(&self.lock().0);
        Ok(())
    }

    fn write(&self, _: Turn, work: &mut dyn FnMut(&Connection) -> bool) -> Result<()> {
        let (connection, changes) = &mut *self.lock();
        let transaction = connection.transaction()?;
        changes.forget();
        if work(&transaction) {
            changes.record(&transaction)?;
            transaction.commit()?;
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        format::require_sound(&self.lock().0)
    }
}
