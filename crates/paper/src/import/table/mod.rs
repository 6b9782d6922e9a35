//! Step one: bytes become a table, with no idea of what a card is.

mod grid;
mod ods;
mod sheet;
mod shown;
mod text;
mod workbook;
mod xlsx;
mod xml;

use std::borrow::Cow;

pub(super) use self::{
    sheet::{Row, Sheet},
    text::{each_record, unguarded},
};

/// The limit on a file, in bytes. Only one that [`may_be_an_export`] can be larger.
pub const LARGEST_FILE: u64 = 200_000_000;

type Result<T, E = Unreadable> = std::result::Result<T, E>;

/// Why a file yields no rows at all.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("O arquivo {0}, e não é uma planilha; use CSV, TSV, TXT, XLSX ou ODS.")]
    NotASheet(&'static str),
    #[error("A planilha é .xls antiga ou tem senha; salve-a como .xlsx, sem senha.")]
    OldOrLocked,
    #[error("A planilha está danificada; abra-a e salve-a de novo, ou salve-a como CSV.")]
    Damaged,
    #[error("A planilha passa do limite de 200 MB, descompactada; divida-a.")]
    TooBig,
    #[error("A planilha tem linhas ou colunas demais: um evento comporta até 1.000.000 de grades.")]
    TooManyCells,
    #[error("A coluna “{0}” está oculta, e faz falta; mostre-a, ou apague-a.")]
    HiddenColumn(String),
    #[error("Na linha {0} há aspas que não se fecham; corrija-as.")]
    OpenQuote(u32),
}

/// What a workbook is read for, which decides what its numbers become.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Cards,
    List,
}

/// What a file holds, before anything is made of it.
pub(super) enum Source<'a> {
    Workbook(Vec<Sheet>),
    Text(Cow<'a, str>),
}

impl<'a> Source<'a> {
    pub(super) fn of(bytes: &'a [u8], content: Content) -> Result<Self> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes, content).map(Self::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::OldOrLocked),
            _ => text::of(bytes).map(Self::Text),
        }
    }
}

/// Every visible sheet of a file of cards.
#[derive(Debug, Clone)]
pub struct Table(pub(super) Vec<Sheet>);

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let sheets = match Source::of(bytes, Content::Cards)? {
            Source::Workbook(sheets) => sheets,
            Source::Text(text) => vec![text::read(&text)?],
        };
        sheets.into_iter().map(text::unpacked).collect::<Result<_, _>>().map(Self)
    }
}

/// By its first bytes. What `exportar` writes of a million large cards must be read back.
pub fn may_be_an_export(head: &[u8]) -> bool {
    ["PK", "\u{feff}Série;Cor;"].iter().any(|own| head.starts_with(own.as_bytes()))
}
