//! A progress bar on standard error, for a person who would otherwise wait in the dark.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::app::Progress;

/// Quicker work shows nothing.
const UNNOTICED: Duration = Duration::from_millis(250);

pub(super) fn with_bar<T>(label: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let (started, bar) = (Instant::now(), OnceLock::new());
    let result = work(&|done, total| {
        if started.elapsed() > UNNOTICED {
            let bar = bar.get_or_init(|| new_bar(label));
            bar.set_length(total);
            bar.set_position(done);
        }
    });
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}

fn new_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
    ProgressBar::new(1)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}
