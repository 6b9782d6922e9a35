//! The web front end: a request in, a response out.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]
#![cfg_attr(
    not(feature = "bingo"),
    allow(unused, unreachable_pub, reason = "the bingo uses the rest")
)]

mod assets;
#[cfg(feature = "bingo")]
mod bingo;
mod bixo;
mod bundle;
mod chart;
mod error;
mod form;
#[cfg(feature = "bingo")]
mod guide;
mod headers;
mod home;
pub mod host;
mod layout;
mod player;
mod qr;
mod touros;
mod typeset;
mod work;

use std::sync::Arc;

use app::{App, Token};
use axum::{
    Router,
    http::StatusCode,
    middleware,
    response::{IntoResponse, Response},
    routing::get,
};

#[cfg(feature = "bingo")]
pub use self::bingo::console::entrance_link;
pub use self::qr::as_text as qr_as_text;
use self::{
    error::Failure,
    host::{Host, Phones, Reach, SecondCopy},
};

type Result<T = maud::Markup, E = Failure> = std::result::Result<T, E>;

/// What every handler receives.
type Shared = axum::extract::State<Arc<Site>>;

/// All that a host gives the site.
pub struct Setup {
    pub app: Arc<App>,
    pub host: Arc<dyn Host>,
    /// The organiser's.
    pub key: Token,
    pub phones: Option<Arc<dyn Phones>>,
    pub second_copy: Option<Arc<dyn SecondCopy>>,
    /// What was wrong with the data at the start, and did not stop it.
    pub alarm: Option<String>,
}

struct Site {
    app: Arc<App>,
    host: Arc<dyn Host>,
    key: Token,
    phones: Option<Arc<dyn Phones>>,
    second_copy: Option<Arc<dyn SecondCopy>>,
    alarm: Option<String>,
    queues: work::Queues,
    reviews: touros::Reviews,
    #[cfg(feature = "bingo")]
    bingo: bingo::Memory,
}

impl Site {
    fn new(Setup { app, host, key, phones, second_copy, alarm }: Setup) -> Self {
        Self {
            app,
            host,
            key,
            phones,
            second_copy,
            alarm,
            queues: Default::default(),
            reviews: Default::default(),
            #[cfg(feature = "bingo")]
            bingo: Default::default(),
        }
    }

    fn reach(&self) -> Reach {
        self.phones.as_ref().map(|phones| phones.reach()).unwrap_or_default()
    }
}

/// The whole site.
pub fn router(setup: Setup) -> Router {
    let site = Arc::new(Site::new(setup));
    let games = touros::routes().merge(bixo::routes());
    let router = Router::new();
    #[cfg(feature = "bingo")]
    let router = router.merge(guide::routes()).merge(bingo::routes(&site));
    router
        .route("/", get(home::show))
        .route("/estatico/{version}/{name}", get(assets::serve))
        .merge(games.route_layer(middleware::from_fn(player::identify)))
        .layer(middleware::map_response(error::explain))
        .layer(middleware::map_response(async |response| headers::added(response)))
        .with_state(site)
}

/// The site's page for a request that the host turns away.
pub fn refusal(status: StatusCode, reason: &str) -> Response {
    headers::added(Failure::new(status, reason).into_response())
}
