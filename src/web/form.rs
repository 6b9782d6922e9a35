//! What a request says: the fields of a form or of a query, and the token in an address.

use std::{fmt::Display, str::FromStr, time::Duration};

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, header, request::Parts},
};
use maud::{Markup, html};

use super::{Failure, Result};
use crate::app::{Token, random_token};

const LARGEST_FORM: usize = 16 * 1024;
const PATIENCE_FOR_A_FORM: Duration = Duration::from_secs(20);

/// The body of a POST, or the query of a GET.
#[derive(Debug, Default)]
pub(super) struct Fields(Vec<(String, String)>);

impl Fields {
    fn decode(bytes: &[u8]) -> Self {
        Self(form_urlencoded::parse(bytes).into_owned().collect())
    }

    /// Empty when the field is absent.
    pub(super) fn text(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value.trim())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub(super) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.text(name).parse().map_err(Failure::refused)
    }

    pub(super) fn optional<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.has(name).then(|| self.parse(name)).transpose()
    }

    /// A value that the page itself wrote, which no person can correct.
    pub(super) fn hidden<T: FromStr>(&self, name: &str) -> Result<T> {
        self.text(name).parse().map_err(|_| {
            Failure::malformed(format!("O campo {name} falta ou veio errado; recarregue a página."))
        })
    }

    pub(super) fn ticket(&self) -> Result<Token> {
        self.hidden("ficha")
    }
}

/// Names one filling of a form, so that sending it twice acts once.
pub(super) fn ticket() -> Result<Markup> {
    Ok(hidden("ficha", random_token()?))
}

pub(super) fn hidden(name: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

impl<S: Sync> FromRequest<S> for Fields {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        if request.method().is_safe() {
            return Ok(Self::decode(request.uri().query().unwrap_or_default().as_bytes()));
        }
        let kind = request.headers().get(header::CONTENT_TYPE);
        if kind.is_some_and(|k| !k.as_bytes().starts_with(b"application/x-www-form-urlencoded")) {
            let reason = "O pedido deve ser um formulário.";
            return Err(Failure::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, reason));
        }
        let body = axum::body::to_bytes(request.into_body(), LARGEST_FORM);
        match tokio::time::timeout(PATIENCE_FOR_A_FORM, body).await {
            Ok(Ok(bytes)) => Ok(Self::decode(&bytes)),
            Ok(Err(_)) => {
                Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "O pedido é grande demais."))
            }
            Err(_) => Err(Failure::new(StatusCode::REQUEST_TIMEOUT, "O pedido demorou demais.")),
        }
    }
}

/// The token that an address ends in.
pub(super) struct Named(pub(super) Token);

impl<S: Send + Sync> FromRequestParts<S> for Named {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        let token = path.map_err(|_| Failure::not_found())?.parse();
        token.map(Self).map_err(|reason| Failure::new(StatusCode::NOT_FOUND, reason))
    }
}
