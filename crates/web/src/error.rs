//! Every way a request can fail, as a status and a Portuguese sentence.

#[cfg(feature = "bingo")]
use app::bingo::Actor;
use axum::{
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use model::words::joined;

use super::{
    Shared,
    layout::{Area, Page},
};

/// A spreadsheet may have a million bad rows; the first line says how many.
const MOST_LINES: usize = 500;
const INTERNAL: &str = "O computador da quermesse teve um problema; avise a organização.";
const MALFORMED: &str = "O pedido veio malformado; recarregue a página e tente de novo.";

#[derive(Debug, Clone)]
pub(super) struct Failure {
    status: StatusCode,
    reason: String,
    /// It names files, which are no business of a visitor.
    is_private: bool,
    /// The name of the form's field that is wrong.
    #[cfg(feature = "bingo")]
    pub(super) field: Option<&'static str>,
}

impl Failure {
    pub(super) fn new(status: StatusCode, reason: impl ToString) -> Self {
        Self {
            status,
            reason: reason.to_string(),
            is_private: false,
            #[cfg(feature = "bingo")]
            field: None,
        }
    }

    /// Something that a person typed, and can type again.
    pub(super) fn refused(reason: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    /// Something that no page of this version sends.
    pub(super) fn malformed() -> Self {
        Self::new(StatusCode::BAD_REQUEST, MALFORMED)
    }

    pub(super) fn unreadable<E>(_: E) -> Self {
        Self::malformed()
    }

    pub(super) fn is_malformed(&self) -> bool {
        self.status == StatusCode::BAD_REQUEST
    }

    pub(super) fn is_stale(&self) -> bool {
        self.status == StatusCode::PRECONDITION_FAILED
    }

    pub(super) fn has_given_way(&self) -> bool {
        self.status == StatusCode::LOCKED
    }

    pub(super) fn is_damage(&self) -> bool {
        self.status == StatusCode::SERVICE_UNAVAILABLE && self.is_private
    }

    /// As the organiser may read it.
    pub(super) fn reason(&self) -> String {
        joined(self.reason.lines().take(MOST_LINES), "\n")
    }

    /// For the routes that answer programs.
    pub(super) fn into_json(self) -> (StatusCode, String) {
        (self.status, serde_json::json!({ "erro": self.public_reason() }).to_string())
    }

    pub(super) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "Esta página não existe; confira o endereço.")
    }

    pub(super) fn internal() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, INTERNAL)
    }

    /// A failure's page again, for someone with a key: it leads to their own page, and tells the
    /// organiser everything.
    #[cfg(feature = "bingo")]
    pub(super) fn for_staff(response: Response, actor: Actor, home: &str) -> Response {
        match response.extensions().get::<Self>() {
            Some(failure) if actor == Actor::Organiser => failure.page(&failure.reason(), home),
            Some(failure) => failure.page(&failure.public_reason(), home),
            None => response,
        }
    }

    fn public_reason(&self) -> String {
        if self.is_private { INTERNAL.into() } else { self.reason() }
    }

    fn page(&self, reason: &str, way_back: &str) -> Response {
        (self.status, page(reason, way_back)).into_response()
    }
}

pub(super) fn page(reason: &str, way_back: &str) -> Markup {
    Page::new(Area::Entrance, "Não deu certo", "erro").around(html! {
        section.card.stack.centred {
            h1 { "Não deu certo" }
            p #motivo { (reason) }
            p {
                a.button href=(way_back) { "Voltar à quermesse" }
            }
        }
    })
}

impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::Refused(reason) => Self::refused(reason),
            app::Error::NotFound(reason) => Self::new(StatusCode::NOT_FOUND, reason),
            app::Error::Stale(reason) => Self::new(StatusCode::PRECONDITION_FAILED, reason),
            app::Error::GaveWay => Self::new(StatusCode::LOCKED, error),
            app::Error::Round(refusal) => Self::new(StatusCode::CONFLICT, refusal),
            app::Error::Store(_) | app::Error::Damaged(..) | app::Error::Failed(..) => {
                // Never to the terminal: on Windows, a click in it would block this thread.
                error.log();
                let status = match error {
                    app::Error::Damaged(..) => StatusCode::SERVICE_UNAVAILABLE,
                    _ => StatusCode::INTERNAL_SERVER_ERROR,
                };
                Self { is_private: true, ..Self::new(status, error) }
            }
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = self.page(&self.public_reason(), "/");
        response.extensions_mut().insert(self);
        response
    }
}

/// With no visitors, there is nobody to keep a failure's cause from.
pub(super) async fn confide(State(site): Shared, response: Response) -> Response {
    match response.extensions().get::<Failure>() {
        Some(failure) if !site.has_visitors() => failure.page(&failure.reason(), "/"),
        _ => response,
    }
}

/// Gives a page and a reason to the refusals that the router makes by itself.
pub(super) async fn explain(response: Response) -> Response {
    let (status, kind) = (response.status(), response.headers().get(header::CONTENT_TYPE));
    if !status.is_client_error() || kind.is_some_and(|k| !k.as_bytes().starts_with(b"text/plain")) {
        return response;
    }
    match status {
        StatusCode::NOT_FOUND => Failure::not_found(),
        StatusCode::METHOD_NOT_ALLOWED => {
            Failure::new(status, "Este endereço não aceita esse tipo de pedido.")
        }
        _ => Failure::new(status, MALFORMED),
    }
    .into_response()
}
