//! Rows and documents as spreadsheets that a Brazilian Excel opens correctly.

use std::borrow::Cow;

use jiff::Timestamp;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use crate::document::{Block, Document, Section, Value};

/// The most width that a column gets, in characters.
const WIDEST_COLUMN: usize = 110;
const MOST_EXCEL_ROWS: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpreadsheetKind {
    Csv,
    Xlsx,
}

impl SpreadsheetKind {
    /// For refusing before the rows are made. One more row has the headings.
    pub fn require_room(self, rows: usize) -> Result<(), Error> {
        match self {
            Self::Xlsx if rows >= MOST_EXCEL_ROWS => Err(XlsxError::RowColumnLimitError.into()),
            Self::Xlsx | Self::Csv => Ok(()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("As linhas não cabem em uma planilha do Excel; use .csv.")]
    Xlsx(#[source] XlsxError),
    #[error("Não consegui usar a pasta temporária do sistema, de que um .xlsx precisa; use .csv.")]
    NoTemporaryFolder(#[source] XlsxError),
    #[error("Não consegui montar a planilha.")]
    Csv(#[from] csv::Error),
}

pub fn write(
    kind: SpreadsheetKind,
    headings: &[String],
    rows: impl IntoIterator<Item = Vec<Value>>,
) -> Result<Vec<u8>, Error> {
    match kind {
        SpreadsheetKind::Csv => Ok(csv(headings, rows)?),
        SpreadsheetKind::Xlsx => {
            let mut workbook = new_workbook();
            let widths = headings.iter().map(|heading| match heading.chars().count() {
                ..=3 => (heading.as_str(), 4.5),
                length => (heading.as_str(), 2.0 * length as f64 + 2.0),
            });
            add_sheet(&mut workbook, "Quermesse", &Vec::from_iter(widths), rows)?;
            Ok(workbook.save_to_buffer()?)
        }
    }
}

/// A sheet for each section, named by its heading, with its one table and its sentences below.
pub fn workbook(document: Document) -> Result<Vec<u8>, Error> {
    let mut workbook = new_workbook();
    for block in document.blocks {
        let Block::Section(Section { heading, blocks }) = block else { continue };
        let (mut columns, mut rows) = (Vec::new(), Vec::new());
        for block in blocks {
            match block {
                Block::Table(table) => {
                    let all = table.columns.iter();
                    columns =
                        all.map(|own| (own.heading, width(own.heading, &own.values))).collect();
                    rows.extend(table.into_rows());
                }
                Block::Text(text) | Block::Note(text) | Block::Warning(text) => {
                    rows.push(vec![text.into()]);
                }
                _ => {}
            }
        }
        add_sheet(&mut workbook, &heading, &columns, rows)?;
    }
    Ok(workbook.save_to_buffer()?)
}

fn new_workbook() -> Workbook {
    let mut workbook = Workbook::new();
    // The usual level takes half of a large export's time.
    workbook.set_zip_compression_level(2);
    workbook
}

fn width(heading: &str, values: &[Value]) -> f64 {
    let lengths = values.iter().map(|value| value.to_string().chars().count());
    (lengths.fold(heading.chars().count(), usize::max) + 3).min(WIDEST_COLUMN) as f64
}

impl From<XlsxError> for Error {
    fn from(cause: XlsxError) -> Self {
        match cause {
            XlsxError::TempFileError(..) | XlsxError::IoError(_) => Self::NoTemporaryFolder(cause),
            _ => Self::Xlsx(cause),
        }
    }
}

/// Whether a spreadsheet would take this text for a formula, a number or a date.
/// An apostrophe goes before such text, and the importer takes it off again.
pub(super) fn needs_apostrophe(text: &str) -> bool {
    let is_numeric = |c: char| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'e');
    text.starts_with(['=', '+', '-', '@', '\''])
        || text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(is_numeric)
}

fn csv(headings: &[String], rows: impl IntoIterator<Item = Vec<Value>>) -> csv::Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark, and in Brazil splits only at semicolons.
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(headings)?;
    for row in rows {
        for value in &row {
            let field: Cow<str> = match value {
                Value::Empty => "".into(),
                Value::Number(number) => number.to_string().into(),
                Value::Count(count) => count.to_string().into(),
                Value::Moment(_) => value.to_string().into(),
                Value::Money(amount) => amount.figure().replace('−', "-").into(),
                Value::Text(text) if needs_apostrophe(text) => format!("'{text}").into(),
                Value::Text(text) => text.into(),
            };
            writer.write_field(field.as_bytes())?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn add_sheet(
    workbook: &mut Workbook,
    name: &str,
    columns: &[(&str, f64)],
    rows: impl IntoIterator<Item = Vec<Value>>,
) -> Result<(), XlsxError> {
    #[cfg(feature = "temporary-files")]
    let sheet = workbook.add_worksheet_with_constant_memory()?;
    #[cfg(not(feature = "temporary-files"))]
    let sheet = workbook.add_worksheet();
    sheet.set_name(name)?;
    let (bold, as_text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    let as_money = Format::new().set_num_format("\"R$\" #,##0.00");
    let as_moment = Format::new().set_num_format("dd/mm/yyyy hh:mm:ss");
    sheet.set_freeze_panes(1, 0)?;
    for (column, &(heading, width)) in (0..).zip(columns) {
        sheet.set_column_width(column, width)?;
        sheet.write_string_with_format(0, column, heading, &bold)?;
    }
    for (line, row) in (1..).zip(rows) {
        for (column, value) in (0..).zip(row) {
            match value {
                Value::Empty => continue,
                Value::Number(number) => sheet.write_number(line, column, number)?,
                Value::Count(count) => sheet.write_number(line, column, count as f64)?,
                Value::Moment(moment) => {
                    sheet.write_datetime_with_format(line, column, in_excel(moment)?, &as_moment)?
                }
                Value::Money(amount) => {
                    let reais = amount.0 as f64 / 100.0;
                    sheet.write_number_with_format(line, column, reais, &as_money)?
                }
                Value::Text(text) if needs_apostrophe(&text) => {
                    sheet.write_string_with_format(line, column, text, &as_text)?
                }
                Value::Text(text) => sheet.write_string(line, column, text)?,
            };
        }
    }
    Ok(())
}

/// Excel knows no time zones, so it gets the local time.
fn in_excel(moment: Timestamp) -> Result<ExcelDateTime, XlsxError> {
    let local = model::local_time(moment);
    let day = ExcelDateTime::from_ymd(local.year() as u16, local.month() as u8, local.day() as u8)?;
    day.and_hms(local.hour() as u16, local.minute() as u8, local.second())
}
