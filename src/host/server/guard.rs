//! What every request must pass before the site sees it.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension,
    body::{Body, HttpBody},
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, Version, header, uri::Authority},
    middleware::Next,
    response::Response,
};
use futures_util::StreamExt;
use tokio::sync::oneshot;
use web::host::Client;

use super::Address;

const PATIENCE_FOR_A_FORM: Duration = Duration::from_secs(20);

/// This computer's address on the connection.
#[derive(Clone, Copy)]
pub(super) struct ReachedAt(pub(super) IpAddr);

/// The other end of the connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub(super) IpAddr);

impl Peer {
    /// The client's own address. Only a proxy that the organiser has named is believed about it.
    fn client(self, address: &Address, headers: &HeaderMap) -> IpAddr {
        let is_the_proxy = address.public_url.is_some() && self.0.is_loopback();
        // The proxy writes last, whether on the client's own line or on a new one.
        let line = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_the_proxy);
        let last = line.and_then(|line| line.as_bytes().rsplit(|&byte| byte == b',').next());
        let told = last.and_then(|last| str::from_utf8(last).ok()).map(str::trim);
        let with_port = || Some(told?.parse::<SocketAddr>().ok()?.ip());
        told.and_then(|told| told.parse().ok()).or_else(with_port).unwrap_or(self.0)
    }
}

pub(super) async fn check(
    State(address): State<Arc<Address>>,
    Extension(reached_at): Extension<ReachedAt>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    if let Err(reason) = admit(&address, reached_at, &request) {
        return web::refusal(StatusCode::FORBIDDEN, reason);
    }
    let is_secure = came_by_https(&address, &request);
    let client = Client(peer.client(&address, request.headers()));
    request.extensions_mut().insert(client);
    let mut response = unless_stalled(request, next).await;
    if is_secure {
        secure_cookies(response.headers_mut());
    }
    response
}

/// Only a form with a file, which the organiser alone may send, can take its time to arrive.
async fn unless_stalled(request: Request, next: Next) -> Response {
    let kind = text(request.headers(), "content-type").unwrap_or_default();
    if request.body().is_end_stream() || kind.starts_with("multipart/") {
        return next.run(request).await;
    }
    // Whoever has read the body drops it, and this with it.
    let (unread, is_read) = oneshot::channel::<()>();
    let watched = |body: Body| {
        Body::from_stream(body.into_data_stream().inspect(move |_| _ = unread.is_closed()))
    };
    tokio::select! {
        response = next.run(request.map(watched)) => response,
        Err(_) = tokio::time::timeout(PATIENCE_FOR_A_FORM, is_read) => {
            web::refusal(StatusCode::REQUEST_TIMEOUT, "O pedido demorou demais.")
        }
    }
}

/// The laptop's own address is plain HTTP still, where a browser may refuse a `Secure` cookie.
fn came_by_https(address: &Address, request: &Request) -> bool {
    let Some(url) = address.public_url.as_ref().filter(|url| url.is_https()) else { return false };
    // Left to itself, nginx puts our own address in `Host` and speaks HTTP/1.0, as no browser does.
    let headers = request.headers();
    let proxies = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto"];
    host_in(headers).is_some_and(|host| url.names(&host))
        || proxies.into_iter().any(|name| headers.contains_key(name))
        || request.version() == Version::HTTP_10
}

fn secure_cookies(headers: &mut HeaderMap) {
    let header::Entry::Occupied(mut cookies) = headers.entry(header::SET_COOKIE) else { return };
    for cookie in cookies.iter_mut() {
        *cookie = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat())
            .expect("a header stays valid with more letters");
    }
}

fn host_in(headers: &HeaderMap) -> Option<Authority> {
    text(headers, "host")?.parse().ok()
}

fn admit(
    address: &Address,
    ReachedAt(ip): ReachedAt,
    request: &Request,
) -> Result<(), &'static str> {
    let headers = request.headers();
    let Some(host) = host_in(headers).filter(|host| address.answers_to(host, ip)) else {
        return Err("Esta quermesse não atende por este endereço; use o que o programa mostrou, \
             ou inicie-o com --url-publica.");
    };
    if !ip.is_loopback() && !address.network.is_open() {
        return Err("A organização fechou a quermesse para os celulares.");
    }
    let is_foreign = match text(headers, "origin") {
        Some(origin) => !address.is_own_origin(origin, &host),
        None => text(headers, "sec-fetch-site").is_some_and(|site| site.ends_with("-site")),
    };
    // A browser lets any site read a WebSocket, unlike other replies.
    if is_foreign && (!request.method().is_safe() || headers.contains_key(header::UPGRADE)) {
        return Err("O pedido veio de outro site e foi recusado.");
    }
    Ok(())
}

/// A header that is there but unreadable matches nothing.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}
