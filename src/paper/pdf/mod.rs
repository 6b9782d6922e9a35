//! Printed cards and reports. The same input always gives the same bytes.

mod area;
mod artwork;
mod bars;
mod canvas;
mod cards;
mod design;
mod document;
mod drawing;
mod font;
mod grid;
mod imposition;
mod ornament;
mod pen;
mod poster;
mod programme;
mod report;
mod stream;
mod svg;
mod text;
mod ticket;

pub(crate) use self::{
    cards::{PerPage, Press, Printer},
    design::{Artwork, Design, Offer, Poster, Stake, Ticket},
    programme::{Running, Turn, programme},
    report::{Block, Column, Figure, report},
};

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    #[error("Os números ficariam pequenos demais; ponha menos cartelas por página.")]
    TooSmall,
    #[error("Os números ficariam pequenos demais; aumente o lugar das grades e do número na arte.")]
    SpotTooSmall,
    #[error("Com tudo isso na folha, os números ficariam pequenos demais; use o modelo simples.")]
    Crowded,
    #[error("Não consegui preparar a fonte do PDF.")]
    Font,
}

/// The characters of a text that would come out as `?`.
pub(crate) fn unprintable(text: &str) -> Result<Vec<char>, Error> {
    let mut fonts = font::Fonts::new()?;
    fonts.encode(font::Face::Text, text);
    Ok(fonts.missing.into_iter().collect())
}

pub(crate) struct Finished {
    pub(crate) bytes: Vec<u8>,
    pub(crate) pages: usize,
    /// Characters that no font has, and that came out as `?`.
    pub(crate) missing: Vec<char>,
}
