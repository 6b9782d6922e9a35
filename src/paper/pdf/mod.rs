//! Printed cards and reports. The same input always gives the same bytes.

mod bars;
mod canvas;
mod cards;
mod document;
mod font;
mod grid;
mod logo;
mod programme;
mod report;
mod stream;
mod text;
mod ticket;

pub(crate) use self::{
    cards::{PerPage, Printer},
    logo::Logo,
    programme::{Running, Turn, programme},
    report::{Block, Column, Figure, report},
    ticket::{Design, Ticket},
};

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    #[error("O logotipo não é uma imagem PNG ou JPEG legível; use outro arquivo.")]
    NotAnImage,
    #[error("O logotipo é grande demais; use uma imagem de até 8.000 pontos de lado.")]
    ImageTooBig,
    #[error("Os números ficariam pequenos demais; ponha menos cartelas por página.")]
    TooSmall,
    #[error("Não consegui preparar a fonte do PDF.")]
    Font,
}

pub(crate) struct Finished {
    pub(crate) bytes: Vec<u8>,
    pub(crate) pages: usize,
    /// Characters that no font has, and that came out as `?`.
    pub(crate) missing: Vec<char>,
}
