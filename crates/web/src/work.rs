//! Running use cases, tasks and timers on the host.

use std::{pin::pin, sync::Arc, time::Duration};

use app::App;
use futures_util::future::select;
use tokio::sync::oneshot;

use crate::{Failure, Result, Site, host::Lane};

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

    /// The same for a search, which waits for its turn.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.thinking).acquire_owned().await;
        // The work holds the turn, since it goes on even if the client hangs up.
        self.run_for_player(move |_| (work(), turn).0).await
    }

    async fn run_in<T: Send + 'static, E: Into<Failure>>(
        &self,
        lane: Lane,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let (app, (sender, result)) = (Arc::clone(&self.app), oneshot::channel());
        self.host.run(lane, Box::new(move || drop(sender.send(work(&app).map_err(Into::into)))));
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
