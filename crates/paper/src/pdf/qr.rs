//! A QR code on paper.

use fast_qr::QRCode;

use super::{area::Area, canvas::Canvas};

/// In millimetres. Smaller modules are too fine for a home printer and a cheap camera.
const MODULE: f32 = 0.42;
/// The blank modules around the code, beside the margin of whatever is next to it.
const QUIET: usize = 3;

/// The least that can be printed.
pub(super) fn side(code: &QRCode) -> f32 {
    (code.size + 2 * QUIET) as f32 * MODULE
}

pub(super) fn draw(canvas: &mut Canvas, code: &QRCode, square: Area) {
    let mut runs = Vec::new();
    for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
        let mut x = QUIET;
        for run in row.chunk_by(|a, b| a.value() == b.value()) {
            runs.extend(run[0].value().then_some((x, QUIET + y, run.len())));
            x += run.len();
        }
    }
    canvas.modules(square, code.size + 2 * QUIET, runs);
}
