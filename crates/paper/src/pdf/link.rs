//! A card's link, as a QR code with a few words under it.

use fast_qr::{ECL, Mask, QRBuilder, QRCode};

use super::{
    Error,
    area::Area,
    canvas::Canvas,
    design::{Design, Ticket},
    pen::Pen,
    qr,
};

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
    let side = code.as_ref().map(qr::side);
    side.map_or(Area::sized(0.0, 0.0), |side| Area::sized(side, side + WORDS_HEIGHT))
}

pub(super) fn draw(canvas: &mut Canvas, ticket: &Ticket, mut area: Area) {
    let Some(code) = ticket.link.as_deref().and_then(encode) else { return };
    qr::draw(canvas, &code, area.take_top(area.width));
    canvas.place(WORDS.into(), area, Pen::text(canvas.setter.smallest).centred());
}
