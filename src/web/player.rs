//! A player is a random id that the browser keeps in a cookie.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::Response,
};

use super::Result;
use crate::app::{Token, random_token};

const COOKIE: &str = "jogador";

#[derive(Debug, Clone, Copy)]
pub(super) struct Player {
    pub(super) id: Token,
    /// The request had no cookie: a first visit, or a browser that refuses them.
    pub(super) is_new: bool,
}

pub(super) async fn identify(mut request: Request, next: Next) -> Result<Response> {
    let known = cookies(request.headers(), COOKIE).find_map(|value| value.parse().ok());
    let id = known.map_or_else(random_token, Ok)?;
    request.extensions_mut().insert(Player { id, is_new: known.is_none() });
    let mut response = next.run(request).await;
    if known.is_none() {
        keep(response.headers_mut(), COOKIE, id, "/");
    }
    Ok(response)
}

pub(super) fn cookies<'a>(headers: &'a HeaderMap, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
    let pairs = lines.flat_map(|line| line.split(';'));
    pairs.filter_map(move |pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

/// Sets a cookie for 400 days, the longest that browsers allow.
pub(super) fn keep(headers: &mut HeaderMap, name: &str, value: impl std::fmt::Display, path: &str) {
    let cookie = format!("{name}={value}; Path={path}; Max-Age=34560000; HttpOnly; SameSite=Lax");
    headers.extend(HeaderValue::try_from(cookie).map(|cookie| (header::SET_COOKIE, cookie)));
}
