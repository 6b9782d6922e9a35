//! The web front end: routes, pages and the guards in front of them.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]

#[path = "../../../src/host/server/address.rs"]
mod address;
mod assets;
mod bingo;
mod bixo;
mod bundle;
mod chart;
#[path = "../../../src/host/server/chores.rs"]
mod chores;
mod error;
mod form;
#[path = "../../../src/host/server/guard.rs"]
mod guard;
mod guide;
mod home;
#[path = "../../../src/host/server/interfaces.rs"]
mod interfaces;
mod layout;
#[path = "../../../src/host/server/listen.rs"]
mod listen;
#[path = "../../../src/host/server/network.rs"]
mod network;
mod once;
mod player;
mod qr;
#[path = "../../../src/host/server/seat.rs"]
mod seat;
#[path = "../../../src/host/server/signals.rs"]
mod signals;
#[path = "../../../src/host/server/tuning.rs"]
mod thrift;
mod touros;
mod typeset;

use std::sync::Arc;

use app::{App, Token, bingo::safety::Copier};
use axum::{Router, middleware, routing::get};
use tokio::{runtime::Handle, sync::Semaphore};

use self::{address::Address, error::Failure};
pub use self::{
    address::PublicUrl,
    listen::{Options, link_to_running, listen},
    qr::as_text as qr_as_text,
    thrift::return_freed_memory,
};

type Result<T = maud::Markup, E = Failure> = std::result::Result<T, E>;

/// What every handler receives.
type Shared = axum::extract::State<Arc<Site>>;

struct Site {
    app: Arc<App>,
    address: Address,
    key: Token,
    /// Threads that only the organiser and the feeds use, so that no crowd holds up a ball.
    backstage: Handle,
    /// One search at a time, which leaves the other cores to everything else.
    thinking: Arc<Semaphore>,
    feeds: bingo::public::Feeds,
    tries: bingo::public::Tries,
    replies: bingo::console::Replies,
    jobs: bingo::console::Jobs,
    bixo_moves: bixo::Moves,
    reviews: touros::Reviews,
    pacers: bingo::pace::Pacers,
    second_copy: Copier,
    /// What was wrong with the data at the start, and did not stop it.
    alarm: Option<String>,
}

impl Site {
    fn new(app: Arc<App>, address: Address, key: Token, backstage: Handle) -> Self {
        Self {
            app,
            address,
            key,
            backstage,
            thinking: Arc::new(Semaphore::new(1)),
            feeds: Default::default(),
            tries: Default::default(),
            replies: bingo::console::Replies::new(),
            jobs: bingo::console::Jobs::new(),
            bixo_moves: bixo::Moves::new(),
            reviews: touros::Reviews::new(),
            pacers: Default::default(),
            second_copy: Copier::default(),
            alarm: None,
        }
    }

    /// Runs a use case of the organiser's, away from the threads that serve connections.
    async fn run<T: Send + 'static, E: Into<Failure>>(
        &self,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        self.run_on(&self.backstage, work).await
    }

    /// The same for a request that anyone may make.
    async fn run_for_player<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_on(&Handle::current(), work).await
    }

    /// The same for a search, which waits for its turn.
    async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.thinking).acquire_owned().await;
        // The work holds the turn, since it goes on even if the client hangs up.
        self.run_for_player(move |_| (work(), turn).0).await
    }

    async fn run_on<T: Send + 'static, E: Into<Failure>>(
        &self,
        threads: &Handle,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let app = Arc::clone(&self.app);
        let done = threads.spawn_blocking(move || work(&app).map_err(Into::into)).await;
        done.map_err(|_| Failure::internal())?
    }
}

fn router(site: &Arc<Site>) -> Router {
    let games = touros::routes().merge(bixo::routes());
    Router::new()
        .route("/", get(home::show))
        .route("/estatico/{version}/{name}", get(assets::serve))
        .merge(guide::routes())
        .merge(games.route_layer(middleware::from_fn(player::identify)))
        .merge(bingo::public::routes())
        .merge(bingo::console::routes(site))
        .layer(middleware::map_response(error::explain))
        .layer(middleware::from_fn_with_state(Arc::clone(site), guard::check))
        .with_state(Arc::clone(site))
}
