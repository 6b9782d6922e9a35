//! Step one: bytes become a table, with no idea of what a card is.

mod grid;
mod ods;
mod sheet;
mod shown;
mod text;
mod workbook;
mod xlsx;
mod xml;

pub(super) use self::sheet::{Row, Sheet};

/// In bytes. Only one that [`may_be_an_export`] can be larger.
pub(crate) const LARGEST_FILE: u64 = 200_000_000;

/// Why a file yields no rows at all.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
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
    #[error("Na linha {0} há aspas que não se fecham; corrija-as.")]
    OpenQuote(u32),
}

/// What the lines of a text are expected to hold, which decides what separates their cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Cards,
    Names,
    Words,
}

/// Every visible sheet of a file.
#[derive(Debug, Clone)]
pub(crate) struct Table(pub(super) Vec<Sheet>);

impl Table {
    pub(crate) fn read(bytes: &[u8], content: Content) -> Result<Self, Unreadable> {
        let sheets = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes, content)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(Unreadable::OldOrLocked),
            _ => vec![text::read(bytes, content)?],
        };
        let unpacked = sheets.into_iter().map(|sheet| text::unpacked(sheet, content));
        unpacked.collect::<Result<_, _>>().map(Self)
    }
}

/// By its first bytes. What `exportar` writes of a million large cards must be read back.
pub(crate) fn may_be_an_export(head: &[u8]) -> bool {
    ["PK", "\u{feff}Série;Cor;"].iter().any(|own| head.starts_with(own.as_bytes()))
}
