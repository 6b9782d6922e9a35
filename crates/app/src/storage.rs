//! What a host gives the use cases: connections to the data, and copies of it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use model::EventName;
use rusqlite::Connection;

#[cfg(feature = "bingo")]
use crate::bingo::{OpenEvent, safety::Backup};
use crate::refuse;
pub use crate::store::{Changes, Error, Result, format};

/// Where the data is kept. Unless a host says otherwise, it has no copies of it.
pub trait Storage: Send + Sync {
    /// What a sentence calls it, such as `O arquivo festa.sqlite`.
    fn name(&self) -> String;

    /// Whether anything has ever been written.
    fn exists(&self) -> bool;

    /// Calls `work` once, on one snapshot.
    fn read(&self, work: &mut dyn FnMut(&Connection)) -> Result<()>;

    /// Calls `work` once, in a transaction that [`Changes`] watches. If it returns true, all that
    /// it wrote is stored for good by the time this returns; otherwise none of it is.
    fn write(&self, turn: Turn, work: &mut dyn FnMut(&Connection) -> bool) -> Result<()>;

    /// Checks every page, row and index now.
    fn check(&self) -> Result<()>;

    /// From now on it is neither read nor written.
    fn condemn(&self, _damage: Error) {}

    /// Starts afresh. Returns where the damaged data went, and whatever can be opened of it.
    fn put_damaged_aside(&self) -> crate::Result<(String, Option<Connection>)> {
        refuse!("Não há onde guardar os dados danificados.")
    }

    /// Keeps a backup of an event that is about to be replaced, and says where.
    #[cfg(feature = "bingo")]
    fn set_aside(&self, _event: &OpenEvent) -> crate::Result<String> {
        refuse!("Não há onde guardar o evento que seria substituído; restaure com outro nome.")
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

    /// Erases what it can of an event that was removed, and names the places that still hold it.
    fn erase_copies(&self, _event: &EventName) -> Vec<String> {
        Vec::new()
    }

    /// Rebuilds the data, so that no removed row is left in its free space.
    fn scrub(&self) -> Result<()> {
        Ok(())
    }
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

/// Data that lasts as long as the process. Its one connection serves one caller at a time.
pub(crate) struct InMemory(Mutex<(Connection, Changes)>);

impl InMemory {
    pub(crate) fn new() -> Result<Self> {
        let connection = format::empty()?;
        connection.execute_batch("PRAGMA foreign_keys = ON")?;
        let changes = Changes::watch(&connection)?;
        Ok(Self(Mutex::new((connection, changes))))
    }

    fn lock(&self) -> MutexGuard<'_, (Connection, Changes)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for InMemory {
    fn name(&self) -> String {
        "O arquivo de dados".into()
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
