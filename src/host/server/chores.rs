//! What the server does unasked, and before it ends. Each chore has a thread of its own, so that a
//! slow stick holds up nothing else.

use std::{
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use app::Error;

use super::{Server, network, tuning};
use crate::host::copies::Copier;

const FOLD_EVERY: Duration = Duration::from_millis(400);
const SECOND_COPY_EVERY: Duration = Duration::from_secs(1);
/// A copy follows a ball, once the phones have it. Beside them it would take a whole core, however
/// low its priority.
const TO_REACH_THE_PHONES: Duration = Duration::from_millis(120);
const CHECK_EVERY: Duration = Duration::from_secs(5 * 60);
const LOOK_AT_NETWORK_EVERY: Duration = Duration::from_secs(2);
const RENEW_OPENING_EVERY: Duration = Duration::from_secs(60 * 60);
/// Windows allows five seconds after its console is closed.
const TIME_TO_END: Duration = Duration::from_secs(4);

pub(super) fn start(server: &Server) {
    let local = Copier::local(&server.computer().data);
    // Whatever fails here also fails the next action, which tells the organiser.
    repeat(server, FOLD_EVERY, |server| drop(server.computer().data.file.tend()));
    repeat_in_the_background(server, TO_REACH_THE_PHONES, |server| {
        server.stick.copier.pass(server.computer());
        server.computer().data.file.wait_for_a_move(SECOND_COPY_EVERY - TO_REACH_THE_PHONES);
    });
    repeat_in_the_background(server, Copier::LOCAL_EVERY, move |server| {
        local.pass(server.computer());
    });
    // The server checked the file as it started.
    let is_first = AtomicBool::new(true);
    repeat_in_the_background(server, CHECK_EVERY, move |server| {
        if !is_first.swap(false, Ordering::Relaxed) {
            let _ = server.computer().app.check_data().inspect_err(Error::log);
        }
    });
    repeat(server, LOOK_AT_NETWORK_EVERY, |server| server.address.network.look_again());
    repeat(server, RENEW_OPENING_EVERY, |server| {
        if network::is_remembered_open(&server.computer().data) {
            let _ = network::remember(&server.computer().data, true);
        }
    });
}

fn repeat_in_the_background(
    server: &Server,
    pause: Duration,
    chore: impl Fn(&Server) + Send + 'static,
) {
    let lowered = Once::new();
    repeat(server, pause, move |server| {
        lowered.call_once(tuning::lower_this_threads_priority);
        chore(server);
    });
}

fn repeat(server: &Server, pause: Duration, chore: impl Fn(&Server) + Send + 'static) {
    let server = server.clone();
    thread::spawn(move || {
        loop {
            chore(&server);
            thread::sleep(pause);
        }
    });
}

/// Leaves the one data file, and a second copy of the last change.
pub(super) async fn finish(server: &Server) {
    let (copying, closing) = (server.clone(), server.clone());
    let copy = tokio::task::spawn_blocking(move || {
        let _ = copying.computer().data.file.tend();
        copying.stick.copier.pass(copying.computer());
    });
    let _ = tokio::time::timeout(TIME_TO_END * 2 / 3, copy).await;
    let close = tokio::task::spawn_blocking(move || closing.computer().data.file.close());
    let _ = tokio::time::timeout(TIME_TO_END / 3, close).await;
}
