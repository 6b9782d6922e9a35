//! A progress bar on standard error, for a person who would otherwise wait in the dark.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use app::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing.
const UNNOTICED: Duration = Duration::from_millis(250);

pub(super) fn with_bar<T>(label: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    let bar = &ProgressBar::with_draw_target(Some(1), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label);
    let (working, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        // The clock goes on through steps that report nothing.
        scope.spawn(move || {
            while ended.recv_timeout(UNNOTICED) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
        });
        let _working = working;
        work(&|done, total| {
            bar.set_length(total);
            bar.set_position(done);
            Ok(())
        })
    });
    bar.finish_and_clear();
    result
}
