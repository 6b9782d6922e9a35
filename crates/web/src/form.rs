//! What a request says: the fields of a form or of a query, and the token in an address.

use std::{fmt::Display, str::FromStr};

use app::{Token, random_token};
use axum::{
    extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, request::Parts},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error as _},
};

use super::{Failure, Result};

const LARGEST_FORM: usize = 16 * 1024;

/// Names one filling of a form, so that sending it twice acts once.
pub(super) fn ticket() -> Result<Markup> {
    Ok(hidden("ficha", random_token()?))
}

pub(super) fn hidden(name: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

/// The body of a POST, or the query of a GET, as the type that its form is.
pub(super) struct Filled<T>(pub(super) T);

impl<T: DeserializeOwned> Filled<T> {
    pub(super) async fn within(largest: usize, mut request: Request) -> Result<Self> {
        DefaultBodyLimit::max(largest).apply(&mut request);
        let (status, reason) = match Form::from_request(request, &())
            .await
            .map_err(|error| error.status())
        {
            Ok(Form(form)) => return Ok(Self(form)),
            Err(status @ StatusCode::UNSUPPORTED_MEDIA_TYPE) => {
                (status, "O pedido deve ser um formulário.")
            }
            Err(status @ StatusCode::PAYLOAD_TOO_LARGE) => (status, "O pedido é grande demais."),
            Err(_) => return Err(Failure::malformed()),
        };
        Err(Failure::new(status, reason))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Filled<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Self::within(LARGEST_FORM, request).await
    }
}

/// A value that the page itself wrote. No person can correct it, so a bad one is malformed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Written<T>(pub(super) T);

impl<'de, T: FromStr> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map(Self).map_err(|_| D::Error::custom("not what the page wrote"))
    }
}

impl<T: Display> Serialize for Written<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// What a person typed, who gets the reason when it does not serve.
pub(super) fn typed<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.trim().parse().map_err(Failure::refused)
}

/// The same, where a blank is no answer.
pub(super) fn optional<T: FromStr<Err: Display>>(text: &str) -> Result<Option<T>> {
    (!text.trim().is_empty()).then(|| typed(text)).transpose()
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
