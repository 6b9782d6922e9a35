//! A card's link, as a QR code with a few words under it.

use fast_qr::{ECL, Mask, QRBuilder, QRCode};

use super::{
    Error,
    area::Area,
    canvas::Canvas,
    design::{Design, Ticket},
    pen::Pen,
};

/// In millimetres. Smaller modules are too fine for a home printer and a cheap camera.
const MODULE: f32 = 0.42;
/// The blank modules around the code, beside the margin of whatever is next to it.
const QUIET: usize = 3;
/// A larger code would crowd out the numbers.
const MOST_MODULES: usize = 97;
const WORDS: &str = "marque no celular";
const WORDS_HEIGHT: f32 = 2.4;

fn encode(link: &str) -> Option<QRCode> {
    // Choosing the mask would take most of the time, and text this mixed suits any.
    QRBuilder::new(link).ecl(ECL::L).mask(Mask::Checkerboard).build().ok()
}

pub(super) fn require_printable(design: &Design) -> Result<(), Error> {
    match design.longest_link.as_deref().map(encode) {
        None => Ok(()),
        _ if design.artwork.is_some() => {
            Err(Error::NoRoomForLink("não há lugar para ele na sua arte"))
        }
        Some(Some(code)) if code.size <= MOST_MODULES => Ok(()),
        _ => Err(Error::NoRoomForLink("a cartela tem grades ou letras demais para ele")),
    }
}

/// Empty, for a design with no links.
pub(super) fn room(design: &Design) -> Area {
    let code = design.longest_link.as_deref().and_then(encode);
    let side = code.map(|code| (code.size + 2 * QUIET) as f32 * MODULE);
    side.map_or(Area::sized(0.0, 0.0), |side| Area::sized(side, side + WORDS_HEIGHT))
}

pub(super) fn draw(canvas: &mut Canvas, ticket: &Ticket, mut area: Area) {
    let Some(code) = ticket.link.as_deref().and_then(encode) else { return };
    let square = area.take_top(area.width);
    let mut runs = Vec::new();
    for (y, row) in code.data.chunks(code.size).take(code.size).enumerate() {
        let mut x = QUIET;
        for run in row.chunk_by(|a, b| a.value() == b.value()) {
            runs.extend(run[0].value().then_some((x, QUIET + y, run.len())));
            x += run.len();
        }
    }
    canvas.modules(square, code.size + 2 * QUIET, runs);
    canvas.place(WORDS.into(), area, Pen::text(canvas.setter.smallest).centred());
}
