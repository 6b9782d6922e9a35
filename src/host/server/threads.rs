//! The threads on which the site's work runs.

use std::{io, time::Duration};

use futures_util::future::BoxFuture;
use tokio::runtime::{Builder, Handle, Runtime};
use web::host::{Host, Lane};

use super::tuning::lower_this_threads_priority;

/// Enough for many guesses to share one commit.
const CROWD: usize = 256;
/// Few, since each keeps the memory of the largest round that it has loaded.
const FEW: usize = 4;

pub(super) struct Threads {
    /// It serves the connections, and its blocking threads are the crowd's.
    main: Handle,
    round: Pool,
    console: Pool,
    apart: Pool,
}

/// Blocking threads, which are started as they are needed.
struct Pool(Option<Runtime>);

pub(super) fn main_runtime() -> io::Result<Runtime> {
    Builder::new_multi_thread().max_blocking_threads(CROWD).enable_all().build()
}

impl Threads {
    pub(super) fn beside(main: Handle) -> io::Result<Self> {
        let apart = Pool::new(lower_this_threads_priority)?;
        // Simulations and searches spread over these. In a test, they may exist already.
        let spread = rayon::ThreadPoolBuilder::new();
        let _ = spread.start_handler(|_| lower_this_threads_priority()).build_global();
        Ok(Self { main, round: Pool::new(|| {})?, console: Pool::new(|| {})?, apart })
    }
}

impl Host for Threads {
    fn run(&self, lane: Lane, work: Box<dyn FnOnce() + Send>) {
        match lane {
            Lane::Round => self.round.run(work),
            Lane::Apart => self.apart.run(work),
            Lane::Console => self.console.run(work),
            Lane::Crowd => drop(self.main.spawn_blocking(work)),
        }
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        self.main.spawn(task);
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(time))
    }
}

impl Pool {
    fn new(prepare_thread: fn()) -> io::Result<Self> {
        let mut builder = Builder::new_current_thread();
        Ok(Self(Some(builder.max_blocking_threads(FEW).on_thread_start(prepare_thread).build()?)))
    }

    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        if let Some(threads) = &self.0 {
            threads.spawn_blocking(work);
        }
    }
}

impl Drop for Pool {
    /// Without waiting for its threads, which may be waiting for a data file that stays closed.
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}
