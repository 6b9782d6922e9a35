//! The ways in which a person or the system asks the server to end.

use std::io;

use futures_util::future::select_all;

/// Listens from now on. The future is ready at the first request.
#[cfg(unix)]
pub(super) fn end_requested() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!is_under_nohup()).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
    let wait = |kind| signal(kind).map(|mut signal| Box::pin(async move { signal.recv().await }));
    Ok(select_all(kinds.map(wait).collect::<io::Result<Vec<_>>>()?))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "only libc tells whether a signal is ignored")]
fn is_under_nohup() -> bool {
    // SAFETY: no handler is installed yet, and the caller installs one unless it was ignored.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(windows)]
pub(super) fn end_requested() -> io::Result<impl Future> {
    use std::pin::Pin;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    macro_rules! wait {
        ($listen:ident) => {{
            let mut event = $listen()?;
            Box::pin(async move { event.recv().await }) as Pin<Box<dyn Future<Output = _>>>
        }};
    }
    Ok(select_all([wait!(ctrl_c), wait!(ctrl_break), wait!(ctrl_close), wait!(ctrl_shutdown)]))
}
