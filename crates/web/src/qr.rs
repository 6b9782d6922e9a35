//! A link or a Pix code as a QR code, for a page or for the terminal.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder, QRCode};
use maud::{Markup, html};

/// The blank border that scanners need, in modules.
const QUIET: usize = 3;

fn encode(url: &str) -> Option<QRCode> {
    QRBuilder::new(url).ecl(ECL::M).build().ok()
}

pub fn as_text(url: &str) -> String {
    encode(url).map(|code| code.to_str() + "\n").unwrap_or_default()
}

pub(super) fn as_svg(url: &str, label: &str) -> Markup {
    let Some(code) = encode(url) else { return html! {} };
    let mut path = String::new();
    for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
        let _ = write!(path, "M{QUIET} {}.5", y + QUIET);
        for run in row.chunk_by(|a, b| a.value() == b.value()) {
            let _ = match run[0].value() {
                true => write!(path, "h{}", run.len()),
                false => write!(path, "m{} 0", run.len()),
            };
        }
    }
    let side = code.size + 2 * QUIET;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) {
            path d=(path) {}
        }
    }
}
