//! The console's long work: how far it has got, and calling it off.

use std::{
    sync::{
        Arc, Mutex, OnceLock, PoisonError, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use app::{Token, random_token};
use axum::{extract::State, http::StatusCode};
use maud::html;
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use web_time::Instant;

use super::time_limit::TimeLimit;
use crate::{
    Result, Shared,
    form::{Filled, Written},
};

pub(super) const URL: &str = "/organizador/-/trabalhos";
/// Half of the threads that run apart, so that a forecast and a search have theirs.
const AT_ONCE: usize = 2;

pub(crate) struct Jobs {
    all: Mutex<Vec<Weak<Job>>>,
    room: Arc<Semaphore>,
}

/// It is listed, and keeps its turn, for as long as anything holds it.
pub(crate) struct Job {
    name: Token,
    label: &'static str,
    /// Out of a thousand.
    done: AtomicU64,
    is_cancelled: AtomicBool,
    has_given_way: AtomicBool,
    /// When it began, and how long the host lets it take.
    limit: Option<(Instant, Mutex<TimeLimit>)>,
    turn: OnceLock<OwnedSemaphorePermit>,
}

/// Held by the request. If the browser hangs up on a file, nobody is left to take it.
pub(super) struct Awaited(pub(super) Arc<Job>);

impl Drop for Awaited {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Default for Jobs {
    fn default() -> Self {
        Self { all: Mutex::default(), room: Arc::new(Semaphore::new(AT_ONCE)) }
    }
}

impl Jobs {
    /// Lists a job at once, and waits for its turn.
    pub(super) async fn begin(
        &self,
        label: &'static str,
        limit: Option<Duration>,
    ) -> Result<Awaited> {
        let job = Arc::new(Job {
            name: random_token()?,
            label,
            done: AtomicU64::new(0),
            is_cancelled: AtomicBool::new(false),
            has_given_way: AtomicBool::new(false),
            limit: limit.map(|limit| (Instant::now(), TimeLimit::new(limit).into())),
            turn: OnceLock::new(),
        });
        {
            let mut all = self.all.lock().unwrap_or_else(PoisonError::into_inner);
            all.retain(|job| job.strong_count() > 0);
            all.push(Arc::downgrade(&job));
        }
        if let Ok(turn) = Arc::clone(&self.room).acquire_owned().await {
            job.turn.get_or_init(|| turn);
        }
        Ok(Awaited(job))
    }

    fn running(&self) -> Vec<Arc<Job>> {
        self.all
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .filter_map(Weak::upgrade)
            .collect()
    }
}

impl Job {
    /// As an [`app::Progress`].
    pub(super) fn report(&self, done: u64, total: u64) -> app::Result<()> {
        self.done.store(done * 1000 / total.max(1), Relaxed);
        if self.is_cancelled() {
            Err(app::Error::refused("Cancelado; nada foi feito."))
        } else if self.will_be_late(done, total) {
            Err(app::Error::refused(
                "Isto levaria tempo demais neste aparelho, e nada foi feito; peça menos de cada vez.",
            ))
        } else {
            Ok(())
        }
    }

    fn will_be_late(&self, done: u64, total: u64) -> bool {
        self.limit.as_ref().is_some_and(|(began, limit)| {
            limit.lock().unwrap_or_else(PoisonError::into_inner).will_pass(
                began.elapsed(),
                done,
                total,
            )
        })
    }

    fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub(super) fn start_over(&self) {
        self.done.store(0, Relaxed);
        self.has_given_way.store(true, Relaxed);
    }
}

/// A fragment, for `organiser-jobs.js` to show over any page.
pub(super) async fn show(State(site): Shared) -> Result {
    Ok(html! {
        #trabalhos data-pane="live" {
            @for job in site.bingo.jobs.running() {
                @let done = Some(job.done.load(Relaxed)).filter(|&done| done > 0);
                .card.job {
                    label {
                        (job.label) "… "
                        progress max="1000" value=[done] {}
                    }
                    button.small type="button" value=(job.name) disabled[job.is_cancelled()] {
                        @if job.is_cancelled() { "Parando…" } @else { "Cancelar" }
                    }
                    @if job.has_given_way.load(Relaxed) {
                        p.quiet {
                            "Recomeçou, para não atrasar uma bola. Termina quando houver uma pausa."
                        }
                    }
                }
            }
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Which {
    trabalho: Written<Token>,
}

pub(super) async fn cancel(State(site): Shared, Filled(which): Filled<Which>) -> StatusCode {
    for job in site.bingo.jobs.running().iter().filter(|job| job.name == which.trabalho.0) {
        job.cancel();
    }
    StatusCode::NO_CONTENT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn abandoned_work_is_called_off_and_keeps_its_turn_until_it_stops() {
        let jobs = Jobs::default();
        let Ok(request) = jobs.begin("Imprimindo", None).await else { panic!("it did not begin") };
        let work = Arc::clone(&request.0);
        assert!(work.report(1, 9).is_ok());
        drop(request);
        assert!(work.report(2, 9).is_err());
        assert_eq!(jobs.room.available_permits(), AT_ONCE - 1);
        drop(work);
        assert_eq!(jobs.room.available_permits(), AT_ONCE);
    }
}
