//! What the server does unasked, and before it ends. Each chore has a thread of its own, so that a
//! slow stick holds up nothing else.

use std::{
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use app::{Error, bingo::safety::Copier};

use super::{Site, network, thrift};

const FOLD_EVERY: Duration = Duration::from_millis(400);
const SECOND_COPY_EVERY: Duration = Duration::from_secs(1);
const CHECK_EVERY: Duration = Duration::from_secs(5 * 60);
const LOOK_AT_NETWORK_EVERY: Duration = Duration::from_secs(2);
const RENEW_OPENING_EVERY: Duration = Duration::from_secs(60 * 60);
/// Windows allows five seconds after its console is closed.
const TIME_TO_END: Duration = Duration::from_secs(4);

pub(super) fn start(site: &Arc<Site>) {
    let local = Copier::local(&site.app);
    // Whatever fails here also fails the next action, which tells the organiser.
    repeat(site, FOLD_EVERY, |site| drop(site.app.tend()));
    repeat_in_the_background(site, SECOND_COPY_EVERY, |site| site.second_copy.pass(&site.app));
    repeat_in_the_background(site, Copier::LOCAL_EVERY, move |site| local.pass(&site.app));
    // The server checked the file as it started.
    let is_first = AtomicBool::new(true);
    repeat_in_the_background(site, CHECK_EVERY, move |site| {
        if !is_first.swap(false, Ordering::Relaxed) {
            let _ = site.app.check_data().inspect_err(Error::log);
        }
    });
    repeat(site, LOOK_AT_NETWORK_EVERY, |site| site.address.network.look_again());
    repeat(site, RENEW_OPENING_EVERY, |site| {
        if network::is_remembered_open(&site.app) {
            let _ = network::remember(&site.app, true);
        }
    });
}

fn repeat_in_the_background(
    site: &Arc<Site>,
    pause: Duration,
    chore: impl Fn(&Site) + Send + 'static,
) {
    let lowered = Once::new();
    repeat(site, pause, move |site| {
        lowered.call_once(thrift::work_in_the_background);
        chore(site);
    });
}

fn repeat(site: &Arc<Site>, pause: Duration, chore: impl Fn(&Site) + Send + 'static) {
    let site = Arc::clone(site);
    thread::spawn(move || {
        loop {
            chore(&site);
            thread::sleep(pause);
        }
    });
}

/// Leaves the one data file, and a second copy of the last change.
pub(super) async fn finish(site: &Arc<Site>) {
    let (copying, closing) = (Arc::clone(site), Arc::clone(site));
    let copy = tokio::task::spawn_blocking(move || {
        let _ = copying.app.tend();
        copying.second_copy.pass(&copying.app);
    });
    let _ = tokio::time::timeout(TIME_TO_END * 2 / 3, copy).await;
    let close = tokio::task::spawn_blocking(move || closing.app.close());
    let _ = tokio::time::timeout(TIME_TO_END / 3, close).await;
}
