//! Keeping the data file whole by itself: between writes, after a removal, and at the end.

use std::{
    fs, mem,
    path::Path,
    sync::{PoisonError, RwLockReadGuard, atomic::Ordering},
    time::Duration,
};

use app::storage::{Error, Result};
use rusqlite::Connection;

use super::{
    DataFile, connection, lock,
    wal::{self, Identity},
};

/// Enough for a page or a feed of another process to finish reading.
const BRIEFLY: Duration = Duration::from_millis(100);

impl DataFile {
    /// For a server, which calls it about twice a second so that no ball waits for a fold.
    pub(crate) fn tend(&self) -> Result<()> {
        self.is_tended.store(true, Ordering::Relaxed);
        drop(self.enter());
        self.fold(Duration::ZERO)
    }

    /// Only this process's own moves end the wait.
    pub(crate) fn wait_for_a_move(&self, at_most: Duration) {
        self.writer.wait_for_a_move(at_most);
    }

    /// Rebuilds the file, so that nothing removed is left in it or in its log. Deleting overwrites
    /// rows by itself, but release 1 left stale copies of them in free pages.
    pub(crate) fn scrub(&self) -> Result<()> {
        let rebuilt = self.with_connection(|connection| Ok(connection.execute_batch("VACUUM")?));
        self.fold(connection::PATIENCE).and(rebuilt)
    }

    /// Waits for the work in hand, and leaves the one file. Any later use waits for ever.
    pub(crate) fn close(&self) {
        // First without waiting, since the process may be ended at any moment.
        let _ = self.fold(Duration::ZERO);
        let alone = self.in_use.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(connection) = self.disconnect().first() {
            let _ = wal::fold(connection, &self.path, BRIEFLY);
        }
        mem::forget(alone);
    }

    /// From now on it is neither read nor written.
    pub(crate) fn condemn(&self, damage: Error) {
        *lock(&self.condemned) = Some(damage);
    }

    /// Renames the file with its companions, so that the next write starts a new one.
    pub(crate) fn move_to(&self, target: &Path) -> Result<()> {
        let _alone = self.in_use.write().unwrap_or_else(PoisonError::into_inner);
        self.disconnect().iter().for_each(|old| drop(connection::fold_on_close(old, false)));
        if wal::has_content(&self.path) {
            fs::rename(wal::beside(&self.path, wal::LOG), wal::beside(target, wal::LOG))?;
        }
        fs::rename(&self.path, target)?;
        for companion in [wal::LOG, wal::INDEX, wal::PENDING] {
            let _ = fs::remove_file(wal::beside(&self.path, companion));
        }
        *lock(&self.condemned) = None;
        Ok(())
    }

    pub(super) fn after_commit(&self, connection: &Connection, number: i64) {
        lock(&self.voucher).iter_mut().for_each(|voucher| voucher.is_noted = false);
        // The commit is safe in the log, whether or not it can be folded now.
        let fold = || wal::fold(connection, &self.path, BRIEFLY).unwrap_or(false);
        if self.is_tended.load(Ordering::Relaxed) || !fold() {
            wal::note_pending(&self.path, number);
        }
    }

    /// Starts afresh, when it can, if a file was deleted or replaced under the connections.
    pub(super) fn enter(&self) -> RwLockReadGuard<'_, ()> {
        let opened = *lock(&self.opened);
        if let Some(opened) = opened.filter(|&opened| opened != Identity::of(&self.path))
            && let Ok(_alone) = self.in_use.try_write()
        {
            let old = self.disconnect();
            lock(&self.condemned).take_if(|_| opened.file != Identity::of(&self.path).file);
            // They can still read a deleted log. If it has a successor, it is no longer the truth.
            if opened.file == Identity::of(&self.path).file && !wal::has_content(&self.path) {
                old.iter().any(|old| wal::fold(old, &self.path, BRIEFLY).unwrap_or(false));
            }
            old.iter().for_each(|old| drop(connection::fold_on_close(old, false)));
        }
        self.in_use.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn disconnect(&self) -> Vec<Connection> {
        lock(&self.voucher).take();
        *lock(&self.opened) = None;
        let readers = mem::take(&mut *lock(&self.readers));
        self.writer.take_connection().into_iter().chain(readers).collect()
    }

    fn fold(&self, patience: Duration) -> Result<()> {
        if !wal::has_content(&self.path) {
            return Ok(());
        }
        self.with_connection(|connection| wal::fold(connection, &self.path, patience).map(drop))
    }

    fn with_connection(&self, work: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        let _in_use = self.enter();
        let connection = self.take_reader()?;
        work(&connection).inspect(|()| self.keep_reader(connection))
    }
}
