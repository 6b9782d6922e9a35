//! XLSX and ODS: every visible sheet, within the limits.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{LARGEST_FILE, Sheet, Unreadable, ods};

const COLUMNS_IN_EXCEL: u32 = 16_384;
/// What stands for a cell that holds a date.
pub(in crate::paper::import) const A_DATE: &str = "(uma data)";
/// A sheet of cards unpacks to about ten times its size.
const MOST_PACKING: u64 = 20;
const SPARE_TEXT: usize = 10_000_000;

type Source<'a> = Cursor<&'a [u8]>;

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::Damaged
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_contents(&mut archive, bytes.len() as u64)?;
    if archive.index_for_name("content.xml").is_some() {
        ods::check_size(io::BufReader::new(archive.by_name("content.xml").map_err(damaged)?))?;
        read_ods(Ods::new(Cursor::new(bytes)).map_err(damaged)?)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        read_xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, bytes.len(), archive.len())
    } else if archive.index_for_name("word/document.xml").is_some() {
        Err(Unreadable::NotASheet("é um documento do Word"))
    } else {
        Err(Unreadable::NotASheet("é uma pasta compactada, ou um documento"))
    }
}

/// Unpacks everything once, since the sizes that an archive declares may be false and only a
/// whole read checks its checksums.
fn check_contents(archive: &mut ZipArchive<Source>, packed: u64) -> Result<(), Unreadable> {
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

fn visible_sheets<'a>(workbook: &impl Reader<Source<'a>>) -> Vec<Sheet> {
    let all = workbook.sheets_metadata().iter();
    let shown = all.filter(|s| s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet);
    shown.map(|sheet| Sheet::new(sheet.name.clone(), false)).collect()
}

/// Cell by cell: a stray cell far from the rest would make a dense table huge.
fn read_xlsx(
    mut workbook: Xlsx<Source>,
    packed: usize,
    parts: usize,
) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = visible_sheets(&workbook);
    if sheets.len() > parts {
        return Err(Unreadable::Damaged);
    }
    // Many cells may point to one long text.
    let mut room = packed.saturating_mul(MOST_PACKING as usize) + SPARE_TEXT;
    for sheet in &mut sheets {
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let (mut line, mut cells) = (0, Vec::<String>::new());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if row < line || row == u32::MAX || column >= COLUMNS_IN_EXCEL {
                return Err(Unreadable::Damaged);
            } else if row > line {
                sheet.push_row(line + 1, &cells)?;
                (line, cells) = (row, Vec::new());
            }
            let text = as_text(&cell.get_value().clone().into());
            room = room.checked_sub(text.len()).ok_or(Unreadable::TooManyCells)?;
            if !text.is_empty() {
                cells.resize(cells.len().max(column as usize + 1), String::new());
                cells[column as usize] = text;
            }
        }
        sheet.push_row(line + 1, &cells)?;
    }
    Ok(sheets)
}

fn read_ods(mut workbook: Ods<Source>) -> Result<Vec<Sheet>, Unreadable> {
    let mut sheets = visible_sheets(&workbook);
    for sheet in &mut sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        for (line, row) in (range.start().map_or(0, |(top, _)| top) + 1..).zip(range.rows()) {
            let cells: Vec<String> = row.iter().map(as_text).collect();
            sheet.push_row(line, &cells)?;
        }
    }
    Ok(sheets)
}

fn as_text(value: &Data) -> String {
    match value {
        Data::Bool(true) => "sim".into(),
        Data::Bool(false) => "não".into(),
        // Its number of days must not pass for a serial.
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => A_DATE.into(),
        other => other.to_string(),
    }
}
