//! What the service worker gives: timers and files, on its one thread.

use std::{cell::OnceCell, panic, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use js_sys::Promise;
use tokio::sync::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web::host::{Host, Lane};

#[wasm_bindgen]
extern "C" {
    pub type Worker;

    #[wasm_bindgen(method)]
    fn sleep(this: &Worker, milliseconds: f64) -> Promise;

    /// As a `paper::carried::Lender`.
    #[wasm_bindgen(method)]
    fn file(this: &Worker, name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn crash(this: &Worker, cause: &str);
}

thread_local! {
    static WORKER: OnceCell<Worker> = const { OnceCell::new() };
}

pub(crate) fn serve(worker: Worker) {
    WORKER.with(|own| drop(own.set(worker)));
    panic::set_hook(Box::new(|panic| with(|worker| worker.crash(&panic.to_string()))));
    #[cfg(feature = "bingo")]
    paper::carried::borrow_from(|name| Some(with(|worker| worker.file(name))?.leak()));
}

fn with<T>(ask: impl FnOnce(&Worker) -> T) -> T {
    WORKER.with(|worker| ask(worker.get().expect("a site begins with its worker")))
}

/// Work runs at once and to its end, whatever its lane.
pub(crate) struct OneThread;

impl Host for OneThread {
    fn run(&self, _: Lane, work: Box<dyn FnOnce() + Send>) {
        work();
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        spawn_local(task);
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        // A promise is not `Send`, and a channel is.
        let (ring, rung) = oneshot::channel();
        let timer = JsFuture::from(with(|worker| worker.sleep(time.as_secs_f64() * 1000.0)));
        spawn_local(timer.map(|_| ring.send(()).unwrap_or_default()));
        rung.map(drop).boxed()
    }
}
