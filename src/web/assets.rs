//! Styles, scripts, pictures and the font, inside the binary.

use std::sync::LazyLock;

use axum::{extract::Path, http::header, response::IntoResponse};
use sha2::{Digest, Sha256};

use super::{Failure, Result};

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_bytes!(concat!("assets/", $name)))),+]
    };
}

const FILES: &[(&str, &[u8])] = embed![
    "base.css",
    "bingo.css",
    "bixo.css",
    "bixo.js",
    "bunting.svg",
    "dom.js",
    "double-tap.js",
    "fit.js",
    "home.css",
    "host.css",
    "host.js",
    "icon.svg",
    "lilita-one.woff2",
    "live.js",
    "organiser-artwork.js",
    "organiser-double-click.js",
    "organiser-entries.js",
    "organiser-forms.js",
    "organiser-live.js",
    "organiser-round.js",
    "organiser-scanner.js",
    "organiser.css",
    "organiser.js",
    "pane.js",
    "phone.css",
    "phone.js",
    "screen-scenes.js",
    "screen-turns.js",
    "screen.css",
    "screen.js",
    "share.js",
    "typing.js",
    "voice.js",
    "storage.js",
    "strip.css",
    "strip.js",
    "swap.js",
    "touros-notebook.js",
    "touros-progress.js",
    "touros-record.js",
    "touros-round.js",
    "touros.css",
    "touros.js",
];

/// Changes with any file, so that browsers may keep each version for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let digest = FILES.iter().fold(Sha256::new(), |hash, (_, bytes)| hash.chain_update(bytes));
    hex::encode(&digest.finalize()[..4])
});

pub(super) fn url(name: &str) -> String {
    format!("/estatico/{}/{name}", *VERSION)
}

pub(super) async fn serve(
    Path((version, name)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    let (_, bytes) = FILES.iter().find(|(file, _)| *file == name).ok_or_else(Failure::not_found)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/woff2",
    };
    let cache = if version == *VERSION { "max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)], *bytes))
}
