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
    "address.js",
    "base.css",
    "bingo.css",
    "bixo.css",
    "bixo.js",
    "board.css",
    "bunting.svg",
    "card.css",
    "card.js",
    "dom.js",
    "double-tap.js",
    "download.js",
    "entrance.js",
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
    "organiser-picture.js",
    "organiser-redraw.js",
    "organiser-round.js",
    "organiser-scanner.js",
    "organiser.css",
    "organiser.js",
    "pane.js",
    "phone-marks.js",
    "phone.css",
    "phone.js",
    "published.js",
    "screen-scenes.js",
    "screen-turns.js",
    "screen-voice.js",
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

/// Those that the static site's pages name, each with all that it imports.
pub(super) fn of_the_site() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    // The rest are imported, or are for pages that need a server.
    const NAMES: &str = "bixo.css bixo.js bunting.svg card.css card.js double-tap.js guide.css \
                         home.css host.css host.js icon.svg lilita-one.woff2 organiser.css \
                         organiser.js organiser-double-click.js published.js screen.css screen.js \
                         touros.css touros.js";
    NAMES.split(' ').map(|name| (name, &packed(name).expect(name).plain[..]))
}

fn packed(name: &str) -> Option<&'static Packed> {
    let index = FILES.iter().position(|(file, _)| *file == name)?;
    Some(PACKED[index].get_or_init(|| pack(FILES[index].0, FILES[index].1)))
}

pub(super) async fn serve(
    Path((version, name)): Path<(String, String)>,
    asked: HeaderMap,
) -> Result<Response, StatusCode> {
    let packed = packed(&name).ok_or(StatusCode::NOT_FOUND)?;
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
