//! Printed cards and reports. The same input always gives the same bytes.

mod area;
mod bars;
mod canvas;
mod cards;
mod document;
mod drawing;
mod font;
mod grid;
mod pen;
mod programme;
mod report;
mod stream;
mod text;
mod ticket;

pub(crate) use self::{
    cards::{PerPage, Printer},
    programme::{Running, Turn, programme},
    report::{Block, Column, Figure, report},
    ticket::{Design, Ticket},
};

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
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
