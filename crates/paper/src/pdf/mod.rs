//! Printed cards and reports. The same input and fonts always give the same bytes.

mod area;
mod artwork;
mod bars;
mod canvas;
mod caption;
mod cards;
mod design;
mod drawing;
mod embedding;
mod figure;
mod font;
mod grid;
mod imposition;
mod lines;
mod link;
mod loss;
mod names;
mod ornament;
mod pattern;
mod pen;
mod pix;
mod poster;
mod programme;
mod qr;
mod report;
mod stream;
mod svg;
mod text;
mod ticket;
mod typeface;
mod writer;

pub use self::{
    cards::{PerPage, Press, Printer},
    design::{Artwork, Design, Offer, Poster, Stake, Ticket},
    font::OtherFonts,
    pattern::Drawn,
    programme::{Running, Turn, programme},
    report::documents,
    typeface::{Repertoire, Typeface},
};

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// Holds the advice on what to do.
    #[error("Os números ficariam pequenos demais; {0}.")]
    TooSmall(String),
    #[error("Os números ficariam pequenos demais; aumente o lugar das grades e do número na arte.")]
    SpotTooSmall,
    #[error("O lugar do número na arte é pequeno demais para o que vai nele; aumente-o.")]
    SerialTooSmall,
    #[error("O código QR não cabe: {0}. Imprima sem ele.")]
    NoRoomForLink(&'static str),
    #[error("Com tudo isso na folha, os números ficariam pequenos demais; use o modelo simples.")]
    Crowded,
    /// Holds the text that has no room, and the advice on what to do.
    #[error("Não há lugar para {0} em letras de 6 pontos, as menores que se leem; {1}.")]
    Misfit(String, String),
    #[error("Não consegui preparar a fonte do PDF.")]
    Font,
}

/// The first character of a text that no font draws, as `“𓀀” (U+13000)`.
pub fn unprintable(text: &str, others: OtherFonts) -> Option<String> {
    font::unprintable(text, others).next().map(|cluster| font::named_in(text, cluster))
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// Names the characters that came out as their code points, and whatever had no room.
    pub warning: Option<String>,
}

pub struct SheetPreview {
    pub svg: String,
    /// As in [`Pdf`].
    pub warning: Option<String>,
}
