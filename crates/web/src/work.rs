//! Running use cases on the host, each in its lane and its turn; and tasks and timers.

use std::{pin::pin, sync::Arc, time::Duration};

use app::{App, Progress};
use futures_util::future::select;
use tokio::sync::{Semaphore, oneshot};

use crate::{Failure, Result, Site, host::Lane};

/// How many short writes go to the store at a time, where they share a trip to the disk.
const WRITES_AT_ONCE: u32 = 128;

/// Where work waits for its turn, holding no thread.
pub(crate) struct Queues {
    writes: Arc<Semaphore>,
    /// One at a time, as with the next, so that whoever asks for the same finds it made.
    forecasts: Arc<Semaphore>,
    searches: Arc<Semaphore>,
}

/// How a write stands in the queue.
#[derive(Clone, Copy)]
pub(crate) enum Write {
    /// A round's move, which passes all others. A long write gives way to it.
    Move,
    Short(Lane),
    /// It has the store to itself.
    Long,
}

impl Default for Queues {
    fn default() -> Self {
        let room = |places| Arc::new(Semaphore::new(places));
        Self { writes: room(WRITES_AT_ONCE as usize), forecasts: room(1), searches: room(1) }
    }
}

impl Site {
    /// Runs a use case of the organiser's, away from the threads that serve connections.
    pub(crate) async fn run<T: Send + 'static, E: Into<Failure>>(
        &self,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        self.run_in(Lane::Console, work).await
    }

    /// The same for a request that anyone may make.
    pub(crate) async fn run_for_player<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in(Lane::Crowd, work).await
    }

    /// A player's use case that writes.
    pub(crate) async fn write_for_player<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write(Write::Short(Lane::Crowd), work).await
    }

    pub(crate) async fn write<T: Send + 'static, E: Into<Failure>>(
        &self,
        write: Write,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let (lane, places) = match write {
            Write::Move => return self.run_in(Lane::Round, work).await,
            Write::Short(lane) => (lane, 1),
            Write::Long => (Lane::Console, WRITES_AT_ONCE),
        };
        let turn = Arc::clone(&self.queues.writes).acquire_many_owned(places).await;
        self.run_in(lane, move |app| (work(app), turn).0).await
    }

    /// A search of Touros.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.queues.searches).acquire_owned().await;
        self.run_in(Lane::Apart, move |_| (work(), turn).0).await
    }

    /// Reading that may simulate rounds.
    pub(crate) async fn forecast<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, Progress) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.queues.forecasts).acquire_owned().await;
        self.while_awaited(Lane::Apart, move |app, progress| (work(app, progress), turn).0).await
    }

    pub(crate) async fn run_in<T: Send + 'static, E: Into<Failure>>(
        &self,
        lane: Lane,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        self.while_awaited(lane, |app, _| work(app).map_err(Into::into)).await
    }

    /// Once nobody waits for it, work does not begin, or stops at its next report of progress.
    async fn while_awaited<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&App, Progress) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, (sender, result)) = (Arc::clone(&self.app), oneshot::channel());
        let run = move || {
            let progress = |_, _| match sender.is_closed() {
                true => Err(app::Error::refused("Ninguém mais espera por isto.")),
                false => Ok(()),
            };
            if !sender.is_closed() {
                let done = work(&app, &progress);
                let _ = sender.send(done);
            }
        };
        self.host.run(lane, Box::new(run));
        result.await.map_err(|_| Failure::internal())?
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.host.spawn(Box::pin(task));
    }

    /// Runs a task to its end, even if the client hangs up first.
    pub(crate) async fn see_through<T: Send + 'static>(
        &self,
        task: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        self.spawn(async move { drop(sender.send(task.await)) });
        result.await.map_err(|_| Failure::internal())?
    }

    /// Waits for something, but no longer than this.
    pub(crate) async fn wait_at_most(&self, time: Duration, awaited: impl Future) {
        select(pin!(awaited), self.host.sleep(time)).await;
    }
}
