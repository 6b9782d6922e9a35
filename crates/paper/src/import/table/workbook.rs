//! XLSX and ODS: every visible sheet, within the limits.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{
    Content, LARGEST_FILE, Result, Sheet, Unreadable, grid::Room, ods, xlsx, xml::damaged,
};

/// A sheet of cards unpacks to about ten times its size.
const MOST_PACKING: u64 = 20;
const SPARE_TEXT: u64 = 10_000_000;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A workbook's visible sheets, and the names of the others.
#[derive(Default)]
pub(super) struct Sheets {
    pub(super) visible: Vec<Sheet>,
    pub(super) hidden: Vec<String>,
}

pub(super) fn read(bytes: &[u8], content: Content) -> Result<Vec<Sheet>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_contents(&mut archive, bytes.len() as u64)?;
    let mut room = Room(bytes.len() as u64 * MOST_PACKING + SPARE_TEXT);
    let is_of_cards = content == Content::Cards;
    let Sheets { mut visible, hidden } = if archive.index_for_name("content.xml").is_some() {
        ods::read(archive.by_name("content.xml").map_err(damaged)?, is_of_cards, &mut room)?
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx::read(archive, is_of_cards, &mut room)?
    } else if archive.index_for_name("word/document.xml").is_some() {
        return Err(Unreadable::NotASheet("é um documento do Word"));
    } else {
        return Err(Unreadable::NotASheet("é uma pasta compactada, ou um documento"));
    };
    if visible.iter().filter(|sheet| sheet.width() > 0).count() > 1 {
        for Sheet { name, left_out, .. } in &mut visible {
            left_out.iter_mut().for_each(|what| *what = format!("{what} da aba {name}"));
        }
    }
    if let Some(first) = visible.iter_mut().min_by_key(|sheet| sheet.width() == 0) {
        first.left_out.extend(hidden.iter().map(|name| format!("a aba oculta {name}")));
    }
    Ok(visible)
}

/// Unpacks everything once, since the sizes that an archive declares may be false and only a
/// whole read checks its checksums.
fn check_contents(archive: &mut Archive, packed: u64) -> Result<()> {
    // An XLSX's sheets are read as a stream, so they may be as large as their file makes likely.
    let (mut for_sheets, mut for_the_rest) =
        (LARGEST_FILE.max(packed * MOST_PACKING), LARGEST_FILE);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let is_a_sheet = part.name_raw().starts_with(b"xl/worksheets/");
        let room = if is_a_sheet { &mut for_sheets } else { &mut for_the_rest };
        room.checked_sub(part.size()).ok_or(Unreadable::TooBig)?;
        let size = io::copy(&mut part.take(*room + 1), &mut io::sink()).map_err(damaged)?;
        *room = room.checked_sub(size).ok_or(Unreadable::TooBig)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_is_the_text_that_libreoffice_shows() {
        let words = |cell: &str| Vec::from_iter(cell.split_whitespace()).join(" ");
        let mut shown = csv::ReaderBuilder::new();
        let shown = shown.has_headers(false).delimiter(b';').from_reader(
            &include_bytes!("../../../../../tests/fixtures/workbooks/formats.csv")[..],
        );
        let shown: Vec<Vec<String>> =
            shown.into_records().map(|row| row.unwrap().iter().map(words).collect()).collect();
        for file in [
            &include_bytes!("../../../../../tests/fixtures/workbooks/formats.xlsx")[..],
            include_bytes!("../../../../../tests/fixtures/workbooks/formats.ods"),
        ] {
            let sheets = read(file, Content::List).unwrap();
            assert_eq!(sheets[0].rows().len(), shown.len());
            for (row, shown) in sheets[0].rows().zip(&shown) {
                assert_eq!(Vec::from_iter(row.padded().into_iter().map(words)), *shown);
            }
        }
    }
}
