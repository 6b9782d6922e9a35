//! Styles, scripts, pictures and the font, inside the binary.

use std::{
    io::Read,
    sync::{LazyLock, OnceLock},
};

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};

use super::bundle;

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
    "guide.css",
    "home.css",
    "host.css",
    "host.js",
    "icon.svg",
    "lilita-one.woff2",
    "live.js",
    "organiser-artwork.js",
    "organiser-bar-code.js",
    "organiser-double-click.js",
    "organiser-drafts.js",
    "organiser-entries.js",
    "organiser-forms.js",
    "organiser-jobs.js",
    "organiser-lists.js",
    "organiser-live.js",
    "organiser-redraw.js",
    "organiser-round.js",
    "organiser-scanner.js",
    "organiser.css",
    "organiser.js",
    "pane.js",
    "phone-marks.js",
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

/// A file as it is sent.
struct Packed {
    plain: Vec<u8>,
    /// Where that is smaller.
    gzipped: Option<Vec<u8>>,
}

static PACKED: [OnceLock<Packed>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn pack(name: &'static str, bytes: &[u8]) -> Packed {
    let source = |wanted: &str| {
        let found = FILES.iter().find(|(file, _)| *file == wanted);
        found.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).unwrap_or_default()
    };
    let is_code = name.ends_with(".js") || name.ends_with(".css");
    let plain = if is_code { bundle::of(name, source).into_bytes() } else { bytes.to_vec() };
    let mut gzipped = Vec::new();
    let size = GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzipped);
    Packed { gzipped: size.is_ok_and(|size| size < plain.len()).then_some(gzipped), plain }
}

pub(super) async fn serve(
    Path((version, name)): Path<(String, String)>,
    asked: HeaderMap,
) -> Result<Response, StatusCode> {
    let index = FILES.iter().position(|(file, _)| *file == name).ok_or(StatusCode::NOT_FOUND)?;
    let packed = PACKED[index].get_or_init(|| pack(FILES[index].0, FILES[index].1));
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/woff2",
    };
    let cache = if version == *VERSION { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "accept-encoding"),
    ];
    let accepted = asked.get(header::ACCEPT_ENCODING).and_then(|ways| ways.to_str().ok());
    Ok(
        match packed
            .gzipped
            .as_deref()
            .filter(|_| accepted.is_some_and(|ways| ways.contains("gzip")))
        {
            Some(gzipped) => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
            }
            None => (headers, &packed.plain[..]).into_response(),
        },
    )
}
