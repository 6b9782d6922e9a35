//! The web front end: a request in, a response out.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]
#![cfg_attr(
    not(feature = "bingo"),
    allow(unused, unreachable_pub, reason = "the bingo uses the rest")
)]

#[cfg_attr(target_arch = "wasm32", path = "published/assets.rs")]
mod assets;
#[cfg(feature = "bingo")]
mod bingo;
mod bixo;
#[cfg(not(target_arch = "wasm32"))]
mod bundle;
mod chart;
mod error;
mod form;
#[cfg(all(feature = "bingo", not(target_arch = "wasm32")))]
mod guide;
mod headers;
#[cfg(not(target_arch = "wasm32"))]
mod home;
pub mod host;
mod layout;
mod player;
pub mod published;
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
    /// The address of the static site, which ends in a slash. Cards' links lead there.
    pub published: Option<String>,
    /// What was wrong with the data at the start, and did not stop it.
    pub alarm: Option<String>,
}

struct Site {
    app: Arc<App>,
    host: Arc<dyn Host>,
    key: Token,
    phones: Option<Arc<dyn Phones>>,
    second_copy: Option<Arc<dyn SecondCopy>>,
    published: Option<String>,
    alarm: Option<String>,
    queues: work::Queues,
    reviews: touros::Reviews,
    #[cfg(feature = "bingo")]
    bingo: bingo::Memory,
}

impl Site {
    fn new(Setup { app, host, key, phones, second_copy, published, alarm }: Setup) -> Self {
        Self {
            app,
            host,
            key,
            phones,
            second_copy,
            published,
            alarm,
            queues: Default::default(),
            reviews: Default::default(),
            #[cfg(feature = "bingo")]
            bingo: Default::default(),
        }
    }

    /// Whether others can get in at all. If not, all who ask are the one person whose data it is.
    fn has_visitors(&self) -> bool {
        // Known while building for a browser, so that its download leaves the visitors' pages out.
        !cfg!(target_arch = "wasm32") && self.phones.is_some()
    }

    /// Where someone else can open a page: on this host, or else on their own copy of the site.
    fn link_for_others(&self, path: &str) -> Option<String> {
        match self.has_visitors() {
            true => self.reach().url.map(|url| url + path),
            false => self.published.as_ref().map(|site| published::address(site, path)),
        }
    }

    fn reach(&self) -> Reach {
        self.phones.as_ref().map(|phones| phones.reach()).unwrap_or_default()
    }
}

/// The whole site.
pub fn router(setup: Setup) -> Router {
    let site = Arc::new(Site::new(setup));
    let mut router = fixed_routes();
    // In a browser, the games have a program of their own.
    if !cfg!(all(feature = "bingo", target_arch = "wasm32")) {
        let games = touros::routes().merge(bixo::routes());
        router = router.merge(games.route_layer(middleware::from_fn(player::identify)));
    }
    #[cfg(feature = "bingo")]
    let router = router.merge(bingo::routes(&site));
    router
        .layer(middleware::map_response(error::explain))
        .layer(middleware::map_response_with_state(Arc::clone(&site), error::confide))
        .layer(middleware::map_response(async |response| headers::added(response)))
        .with_state(site)
}

/// What the static site has as files.
fn fixed_routes() -> Router<Arc<Site>> {
    let router = Router::new();
    #[cfg(not(target_arch = "wasm32"))]
    let router = router
        .route("/", axum::routing::get(home::show))
        .route("/estatico/{version}/{name}", axum::routing::get(assets::serve));
    #[cfg(all(feature = "bingo", not(target_arch = "wasm32")))]
    let router = router.merge(guide::routes());
    router
}

/// The site's page for a request that the host turns away.
pub fn refusal(status: StatusCode, reason: &str) -> Response {
    headers::added(Failure::new(status, reason).into_response())
}
