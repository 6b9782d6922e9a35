//! Grouped commits: writes that arrive together share one trip to the disk.
//!
//! Each write runs in a savepoint of a common transaction. The last one in the queue commits,
//! and the others wait for that. Alone, a write is a plain transaction.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use rusqlite::Connection;

use super::{Error, Result, Store, Tables, changes::Changes, lock, wal};

/// Bounds how long a write waits for those that come after it.
const LARGEST_GROUP: usize = 256;

#[derive(Default)]
pub(super) struct Writer {
    queued: AtomicUsize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    /// Of that connection.
    changes: Changes,
    has_changed: bool,
    /// Shared by the writes of the open transaction, and set when it ends.
    commit: Arc<OnceLock<Result<()>>>,
}

impl Writer {
    pub(super) fn write<T, E: From<Error>>(
        &self,
        store: &Store,
        work: impl FnOnce(Tables) -> Result<T, E>,
    ) -> Result<T, E> {
        self.queued.fetch_add(1, Ordering::SeqCst);
        let mut state = lock(&self.state);
        let commit = Arc::clone(&state.commit);
        let outcome = state.run(store, work);
        let is_last = self.queued.fetch_sub(1, Ordering::SeqCst) == 1;
        if let Err(error) = &outcome {
            state.end_group(store, Err(error.clone()));
        } else if is_last || Arc::strong_count(&commit) > LARGEST_GROUP {
            state.end_group(store, Ok(()));
        }
        drop(state);
        let result = outcome?.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
        commit.wait().clone()?;
        Ok(result)
    }

    /// Between two transactions.
    pub(super) fn take_connection(&self) -> Option<Connection> {
        lock(&self.state).connection.take()
    }
}

impl State {
    /// The outer error spoils the whole group; the inner ones concern this write alone.
    fn run<T, E>(
        &mut self,
        store: &Store,
        work: impl FnOnce(Tables) -> Result<T, E>,
    ) -> Result<thread::Result<Result<T, E>>> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => {
                let connection = store.connect()?;
                // Up to 64 MB, so that a big import does not write its index pages again and again.
                connection.execute_batch("PRAGMA cache_size = -64000")?;
                self.changes = Changes::watch(&connection)?;
                none.insert(connection)
            }
        };
        let tables = Tables(connection);
        if connection.is_autocommit() {
            tables.execute("BEGIN IMMEDIATE", [])?;
            self.has_changed = false;
        }
        tables.execute("SAVEPOINT one", [])?;
        let before = tables.rows_changed();
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(tables)));
        if connection.is_autocommit() {
            // SQLite drops the whole transaction by itself when the disk fills up or fails.
            return Err(Error::Full);
        }
        if matches!(result, Ok(Ok(_))) {
            self.changes.record(tables)?;
            self.has_changed |= tables.rows_changed() != before;
        } else {
            self.changes.forget();
            tables.execute("ROLLBACK TO one", [])?;
        }
        tables.execute("RELEASE one", [])?;
        Ok(result)
    }

    fn commit(&self, store: &Store) -> Result<()> {
        let Some(connection) = &self.connection else { return Ok(()) };
        let number = self.has_changed.then(|| wal::mark(Tables(connection))).transpose()?;
        Tables(connection).execute("COMMIT", [])?;
        number.into_iter().for_each(|number| store.after_commit(connection, number));
        Ok(())
    }

    fn end_group(&mut self, store: &Store, health: Result<()>) {
        let result = health.and_then(|()| self.commit(store));
        if result.is_err() {
            // Closing rolls back whatever is left.
            self.connection = None;
        }
        std::mem::take(&mut self.commit).get_or_init(|| result);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_write_leaves_its_neighbours_whole() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(folder.path());
        let insert = |number: i64| {
            store.write(|tables| {
                tables.execute("INSERT INTO touros_record VALUES (?, 1)", [number])?;
                if number % 2 == 0 { Ok(()) } else { Err(Error::Busy) }
            })
        };
        thread::scope(|scope| {
            for number in 0..100 {
                scope.spawn(move || assert_eq!(insert(number).is_ok(), number % 2 == 0));
            }
        });
        let read = |tables: Tables| {
            tables.rows("SELECT digits FROM touros_record", [], |row| Ok(row.get::<_, i64>(0)?))
        };
        assert_eq!(store.read(read).unwrap(), Vec::from_iter((0..100).step_by(2)));
        store.check().unwrap();
    }
}
