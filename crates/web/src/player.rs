//! A player is a random id that the browser keeps in a cookie.

use app::{Player, random_token};
use axum::{extract::Request, middleware::Next, response::Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::Result;

const COOKIE: &str = "jogador";

pub(super) async fn identify(
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Result<(CookieJar, Response)> {
    let known = cookies.get(COOKIE).and_then(|id| Player::returning(id.value().parse().ok()?));
    let (player, cookies) = match known {
        Some(player) => (player, cookies),
        None => {
            let id = random_token()?;
            (Player { id, is_new: true }, cookies.add(lasting(COOKIE, id, "/")))
        }
    };
    request.extensions_mut().insert(player);
    Ok((cookies, next.run(request).await))
}

/// A cookie that scripts cannot read, kept for as long as the browser allows.
pub(super) fn lasting(name: &'static str, value: impl ToString, path: &str) -> Cookie<'static> {
    let cookie = Cookie::build((name, value.to_string())).path(path.to_owned());
    cookie.permanent().http_only(true).same_site(SameSite::Lax).build()
}
