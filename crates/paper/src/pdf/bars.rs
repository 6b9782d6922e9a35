//! A bar code, in Code 128.

use barcoders::sym::code128::Code128;

use super::{area::Area, canvas::Canvas};

/// In millimetres, with its margins. Shorter bars are too fine for a home printer.
pub(super) const LENGTH: f32 = 34.0;
/// The room for a bar code on a sheet that may be printed a twentieth smaller.
pub(super) const ROOM: f32 = 36.0;
/// The blank modules that a scanner needs at each end.
const QUIET: usize = 10;

/// An even number of digits, along the area's longer side.
pub(super) fn draw(canvas: &mut Canvas, digits: &str, area: Area) {
    // That letter picks the code set that packs two digits in a symbol.
    let Ok(code) = Code128::new(format!("Ć{digits}")) else { return };
    let (modules, mut at) = (code.encode(), QUIET);
    let bars = modules.chunk_by(|a, b| a == b).filter_map(|run| {
        at += run.len();
        (run[0] == 1).then_some((at - run.len(), run.len()))
    });
    canvas.stripes(area, modules.len() + 2 * QUIET, bars);
}
