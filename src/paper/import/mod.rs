//! Cards out of spreadsheets, as people save them. `docs/paper.md` gives the rules.
//!
//! ```text
//! bytes ─► text | workbook ─► Sheet ─► rows (with a header or bare) | blocks ─► Reading
//! ```

mod blocks;
mod cell;
mod header;
mod ods;
mod rows;
mod sheet;
mod text;
mod workbook;

use std::fmt;

use quermesse_bingo::{Card, Format, Name, Serial};

use self::sheet::Sheet;
pub(crate) use self::text::decode;

/// In bytes, unpacked.
pub(crate) const LARGEST_FILE: u64 = 200_000_000;
pub(crate) const MOST_GRIDS: usize = 1_000_000;
pub(crate) const MOST_GRIDS_A_SHEET: usize = 100;

/// Why a file yields no rows at all.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("O arquivo não é uma planilha; use CSV, TSV, TXT, XLSX ou ODS.")]
    NotASheet,
    #[error("A planilha é .xls antiga ou tem senha; salve-a como .xlsx, sem senha.")]
    OldOrLocked,
    #[error("A planilha está danificada; abra-a e salve-a de novo, ou salve-a como CSV.")]
    Damaged,
    #[error("A planilha passa do limite de 200 MB, descompactada; divida-a.")]
    TooBig,
    #[error("A planilha tem linhas ou colunas demais: um evento comporta até 1.000.000 de grades.")]
    TooManyCells,
    #[error("Há uma célula preenchida muito longe das outras; apague-a, ou salve como CSV.")]
    StrayCell,
    #[error("Na linha {0} há aspas que não se fecham; corrija-as.")]
    OpenQuote(u32),
}

/// A line of a file, or a row of one of a workbook's sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    sheet: usize,
    line: u32,
}

/// One row or block of a file.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub(crate) place: Place,
    /// Absent where an export lists a participant who has no card.
    pub(crate) card: Option<Card>,
    pub(crate) serial: Option<Serial>,
    pub(crate) holder: Option<Name>,
    /// Boxed, since most files have none and may have a million rows.
    pub(crate) details: Option<Box<Details>>,
}

/// The columns beyond serial, name and numbers. Absent cells are `None`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Details {
    pub(crate) phone: Option<String>,
    pub(crate) seller: Option<Name>,
    pub(crate) sold: Option<bool>,
    pub(crate) series: Option<Name>,
    pub(crate) colour: Option<String>,
    /// From 0.
    pub(crate) grid: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub(crate) entries: Vec<Entry>,
    pub(crate) problems: Vec<(Place, String)>,
    /// Titles, footers, columns and sheets that were left out, in words.
    pub(crate) left_out: Vec<String>,
    sheets: Vec<String>,
}

impl Reading {
    /// `Linha 3`, with the sheet's name where there are several.
    pub(crate) fn describe(&self, place: Place) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.sheets.get(place.sheet) {
            Some(name) if self.sheets.len() > 1 => write!(f, "Aba {name}, linha {}", place.line),
            _ => write!(f, "Linha {}", place.line),
        })
    }

    fn keep(&mut self, place: Place, entry: Result<Entry, String>) {
        match entry {
            Ok(entry) => self.entries.push(entry),
            Err(cause) => self.problems.push((place, cause)),
        }
    }

    fn leave_out(&mut self, row: sheet::Row) {
        let text = cell::excerpt(&row.cells().collect::<Vec<_>>().join(" "));
        self.left_out.push(format!("a linha {} (“{text}”)", row.place().line));
    }
}

pub(crate) fn read(bytes: &[u8], format: Format) -> Result<Reading, Unreadable> {
    let sheets = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(Unreadable::OldOrLocked),
        _ => vec![text::read(bytes)?],
    };
    if sheets.iter().any(|sheet| rows::is_past_the_limit(sheet, format)) {
        return Err(Unreadable::TooManyCells);
    }
    let parts: Vec<Reading> = sheets.iter().map(|sheet| read_sheet(sheet, format)).collect();
    let has_cards = parts.iter().any(|part| !part.entries.is_empty());
    let mut whole = Reading::default();
    for (sheet, mut part) in sheets.into_iter().zip(parts) {
        // Beside a sheet of cards there may be one of notes or totals.
        if has_cards && part.entries.is_empty() && !rows::has_half_a_card(&sheet, format) {
            whole.left_out.push(format!("a aba {}", sheet.name));
        } else {
            whole.entries.append(&mut part.entries);
            whole.problems.append(&mut part.problems);
            whole.left_out.append(&mut part.left_out);
        }
        whole.sheets.push(sheet.name);
    }
    Ok(whole)
}

fn read_sheet(sheet: &Sheet, format: Format) -> Reading {
    match blocks::Shape::found_in(sheet, format) {
        Some(shape) => shape.read(sheet),
        None => rows::read(sheet, format),
    }
}
