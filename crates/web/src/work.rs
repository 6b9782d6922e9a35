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
    /// A call of "Bingo!", likewise, but on the crowd's threads.
    Call,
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
            Write::Call => return self.run_in(Lane::Crowd, work).await,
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

#[cfg(test)]
mod tests {
    use std::sync::{Mutex, mpsc};

    use futures_util::{
        FutureExt,
        future::{BoxFuture, pending},
    };

    use super::*;
    use crate::{Setup, host::Host};

    type Work = Box<dyn FnOnce() + Send>;

    /// Keeps the work that it is given, for the test to run.
    #[derive(Default)]
    struct ByHand(Mutex<Vec<(Lane, Work)>>);

    impl Host for ByHand {
        fn run(&self, lane: Lane, work: Work) {
            self.0.lock().unwrap().push((lane, work));
        }

        fn spawn(&self, _: BoxFuture<'static, ()>) {}

        fn sleep(&self, _: Duration) -> BoxFuture<'static, ()> {
            pending().boxed()
        }
    }

    impl ByHand {
        fn given(&self) -> Vec<(Lane, Work)> {
            std::mem::take(&mut self.0.lock().unwrap())
        }
    }

    fn site() -> (Arc<ByHand>, &'static Site) {
        let (host, app) = (Arc::new(ByHand::default()), Arc::new(App::in_memory().unwrap()));
        let (key, phones, second_copy, published) = (app::Token([0; 16]), None, None, None);
        let setup =
            Setup { app, host: host.clone(), key, phones, second_copy, published, alarm: None };
        (host, Box::leak(Box::new(Site::new(setup))))
    }

    fn waiting<'a, T>(work: impl Future<Output = T> + Send + 'a) -> BoxFuture<'a, T> {
        let mut work = work.boxed();
        assert!((&mut work).now_or_never().is_none());
        work
    }

    #[test]
    fn behind_a_long_write_only_a_move_is_given_a_thread() {
        let (host, site) = site();
        let order = |write| waiting(site.write(write, |_| Result::<_>::Ok(())));
        let mut orders = [Write::Long, Write::Short(Lane::Crowd), Write::Move].map(order);
        let (lanes, work): (Vec<_>, Vec<_>) = host.given().into_iter().unzip();
        assert_eq!(lanes, [Lane::Console, Lane::Round]);

        work.into_iter().for_each(|work| work());
        assert!((&mut orders[1]).now_or_never().is_none());
        assert_eq!(host.given()[0].0, Lane::Crowd);
    }

    #[test]
    fn work_that_nobody_waits_for_stops_or_never_begins() {
        let (host, site) = site();
        let (hang_up, request) = mpsc::channel::<BoxFuture<Result<()>>>();
        let (tell, told) = mpsc::channel();
        let forecast = site.forecast(move |_, progress| {
            let goes_on = progress(0, 2).is_ok();
            drop(request.try_recv());
            tell.send([goes_on, progress(1, 2).is_ok()]).map_err(|_| Failure::internal())
        });
        hang_up.send(waiting(forecast)).unwrap();
        drop(waiting(site.run(|_| -> Result<()> { panic!("it began") })));

        host.given().into_iter().for_each(|(_, work)| work());
        assert_eq!(told.try_recv(), Ok([true, false]));
    }
}
