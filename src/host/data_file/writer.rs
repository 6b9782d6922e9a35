//! Grouped commits: writes that arrive together share one trip to the disk.
//!
//! Writes share a transaction, each after the first in a savepoint. The last one in the queue commits,
//! and the others wait for that. A round's move passes the queue, and commits at once.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Condvar, Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use app::storage::{Changes, Error, Result, Turn};
use rusqlite::Connection;

use super::{DataFile, lock, wal};

/// Bounds how long a write waits for those that come after it.
const LARGEST_GROUP: usize = 256;

#[derive(Default)]
pub(super) struct Writer {
    queued: AtomicUsize,
    /// Held by whichever write is next in order, so that a move has only that one before it.
    queue: Mutex<()>,
    state: Mutex<State>,
    /// Whether a move has come since somebody last waited for one.
    has_moved: (Mutex<bool>, Condvar),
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
    pub(super) fn write(
        &self,
        file: &DataFile,
        turn: Turn,
        work: impl FnOnce(&Connection) -> bool,
    ) -> Result<()> {
        self.queued.fetch_add(1, Ordering::SeqCst);
        let place = (turn == Turn::InOrder).then(|| lock(&self.queue));
        let mut state = lock(&self.state);
        let commit = Arc::clone(&state.commit);
        let outcome = state.run(file, work);
        let is_last = self.queued.fetch_sub(1, Ordering::SeqCst) == 1;
        if let Err(error) = &outcome {
            state.end_group(file, Err(error.clone()));
        } else if is_last || turn == Turn::First || Arc::strong_count(&commit) > LARGEST_GROUP {
            state.end_group(file, Ok(()));
        }
        drop((state, place));
        if turn == Turn::First {
            *lock(&self.has_moved.0) = true;
            self.has_moved.1.notify_one();
        }
        let is_kept = outcome?.unwrap_or_else(|panic| panic::resume_unwind(panic));
        if is_kept { commit.wait().clone() } else { Ok(()) }
    }

    pub(super) fn wait_for_a_move(&self, at_most: Duration) {
        let (has_moved, news) = &self.has_moved;
        let waited = news.wait_timeout_while(lock(has_moved), at_most, |has_moved| !*has_moved);
        *waited.unwrap_or_else(PoisonError::into_inner).0 = false;
    }

    /// Between two transactions.
    pub(super) fn take_connection(&self) -> Option<Connection> {
        lock(&self.state).connection.take()
    }
}

impl State {
    /// Returns whether the write was kept. An error spoils the whole group, and a panic only itself.
    fn run(
        &mut self,
        file: &DataFile,
        work: impl FnOnce(&Connection) -> bool,
    ) -> Result<thread::Result<bool>> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => {
                let connection = file.connect()?;
                // Up to 64 MB, so that a big import does not write its index pages again and again.
                connection.execute_batch("PRAGMA cache_size = -64000")?;
                self.changes = Changes::watch(&connection)?;
                none.insert(connection)
            }
        };
        // In a savepoint, SQLite walks the whole journal after each statement of a long write.
        let is_first = connection.is_autocommit();
        run(connection, if is_first { "BEGIN IMMEDIATE" } else { "SAVEPOINT one" })?;
        self.has_changed &= !is_first;
        let before = connection.total_changes();
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(connection)));
        if connection.is_autocommit() {
            // SQLite drops the whole transaction by itself when the disk fills up or fails.
            return Err(Error::Full);
        }
        if matches!(result, Ok(true)) {
            self.changes.record(connection)?;
            self.has_changed |= connection.total_changes() != before;
        } else {
            self.changes.forget();
            run(connection, if is_first { "ROLLBACK" } else { "ROLLBACK TO one" })?;
        }
        if !is_first {
            run(connection, "RELEASE one")?;
        }
        Ok(result)
    }

    fn commit(&self, file: &DataFile) -> Result<()> {
        let open = self.connection.as_ref().filter(|connection| !connection.is_autocommit());
        let Some(connection) = open else { return Ok(()) };
        let number = self.has_changed.then(|| wal::mark(connection)).transpose()?;
        run(connection, "COMMIT")?;
        number.into_iter().for_each(|number| file.after_commit(connection, number));
        Ok(())
    }

    fn end_group(&mut self, file: &DataFile, health: Result<()>) {
        let result = health.and_then(|()| self.commit(file));
        if result.is_err() {
            // Closing rolls back whatever is left.
            self.connection = None;
        }
        std::mem::take(&mut self.commit).get_or_init(|| result);
    }
}

fn run(connection: &Connection, sql: &str) -> Result<usize> {
    Ok(connection.prepare_cached(sql)?.execute([])?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn insert(file: &DataFile, turn: Turn, number: i64, is_kept: bool) {
        let sql = "INSERT INTO touros_record VALUES (?, (SELECT count(*) FROM touros_record))";
        file.write(turn, |data| data.execute(sql, [number]).is_ok() && is_kept).unwrap();
    }

    fn written(file: &DataFile, order: &str) -> Vec<i64> {
        let sql = format!("SELECT digits FROM touros_record ORDER BY {order}");
        let read =
            |data: &Connection| data.prepare(&sql)?.query_map([], |row| row.get(0))?.collect();
        file.read::<rusqlite::Result<_>>(read).unwrap().unwrap()
    }

    #[test]
    fn a_refused_write_leaves_its_neighbours_whole() {
        let folder = tempfile::tempdir().unwrap();
        let file = &DataFile::in_folder(folder.path());
        thread::scope(|scope| {
            for number in 0..100 {
                scope.spawn(move || insert(file, Turn::InOrder, number, number % 2 == 0));
            }
        });
        assert_eq!(written(file, "digits"), Vec::from_iter((0..100).step_by(2)));
        file.check().unwrap();
    }

    #[test]
    fn a_move_passes_the_queue_and_waits_for_no_other_commit() {
        let folder = tempfile::tempdir().unwrap();
        let file = &DataFile::in_folder(folder.path());
        let next_in_order = lock(&file.writer.queue);
        let (done, moved) = std::sync::mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| insert(file, Turn::InOrder, 1, true));
            while file.writer.queued.load(Ordering::SeqCst) == 0 {
                thread::yield_now();
            }
            scope.spawn(|| {
                insert(file, Turn::First, 2, true);
                done.send(())
            });
            let has_passed = moved.recv_timeout(Duration::from_secs(30)).is_ok();
            drop(next_in_order);
            assert!(has_passed);
        });
        assert_eq!(written(file, "guesses"), [2, 1]);
    }
}
