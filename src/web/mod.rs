//! The web front end: routes, pages and the guards in front of them.

mod address;
mod assets;
mod bingo;
mod bixo;
mod chart;
mod error;
mod form;
mod guard;
mod home;
mod layout;
mod listen;
mod once;
mod organiser;
mod player;
mod qr;
mod touros;

use std::sync::Arc;

use axum::{Router, middleware, routing::get};
use tokio::sync::Semaphore;

use self::{address::Address, error::Failure, once::Once};
pub(crate) use self::{
    address::PublicUrl,
    listen::{Options, listen},
    qr::as_text as qr_as_text,
};
use crate::app::{self, App, Token, bingo::Pass};

type Result<T = maud::Markup, E = Failure> = std::result::Result<T, E>;

/// What every handler receives.
type Shared = axum::extract::State<Arc<Site>>;

/// Half of the runtime's blocking threads, so that a crowd never takes them all.
const PLAYERS_AT_WORK: usize = 256;

struct Site {
    app: Arc<App>,
    address: Address,
    key: Token,
    players_at_work: Semaphore,
    feeds: bingo::Feeds,
    tries: bingo::Tries,
    /// Apart, so that no crowd of phones can make the organiser's requests be forgotten.
    free_cards_taken: Once<Pass>,
    actions_done: Once<maud::Markup>,
    events_made: Once<organiser::Sequel>,
}

impl Site {
    fn new(app: Arc<App>, address: Address, key: Token) -> Self {
        Self {
            app,
            address,
            key,
            players_at_work: Semaphore::new(PLAYERS_AT_WORK),
            feeds: Default::default(),
            tries: Default::default(),
            free_cards_taken: Once::new(),
            actions_done: Once::new(),
            events_made: Once::new(),
        }
    }

    /// Runs a use case away from the threads that serve connections.
    async fn run<T: Send + 'static, E: Into<Failure>>(
        &self,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T> {
        let app = Arc::clone(&self.app);
        let done = tokio::task::spawn_blocking(move || work(&app).map_err(Into::into)).await;
        done.map_err(|_| Failure::internal())?
    }

    /// The same for a request that anyone may make, which waits for its turn.
    async fn run_for_player<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.players_at_work.acquire().await;
        self.run(work).await
    }
}

fn router(site: &Arc<Site>) -> Router {
    let games = touros::routes().merge(bixo::routes());
    Router::new()
        .route("/", get(home::show))
        .route("/estatico/{version}/{name}", get(assets::serve))
        .merge(games.route_layer(middleware::from_fn(player::identify)))
        .merge(bingo::routes())
        .merge(organiser::routes(site))
        .layer(middleware::map_response(error::explain))
        .layer(middleware::from_fn_with_state(Arc::clone(site), guard::check))
        .with_state(Arc::clone(site))
}
