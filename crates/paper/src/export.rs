//! Rows as a spreadsheet that a Brazilian Excel opens correctly.

use std::borrow::Cow;

use model::Money;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpreadsheetKind {
    Csv,
    Xlsx,
}

#[derive(Debug, Clone)]
pub enum Value {
    Empty,
    Number(u32),
    Money(Money),
    Text(String),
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

impl Value {
    pub fn text(text: Option<impl ToString>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.to_string()))
    }
}

pub fn write(
    kind: SpreadsheetKind,
    headings: &[String],
    rows: impl IntoIterator<Item = Vec<Value>>,
) -> Result<Vec<u8>, Error> {
    match kind {
        SpreadsheetKind::Csv => Ok(csv(headings, rows)?),
        SpreadsheetKind::Xlsx => {
            let mut workbook = Workbook::new();
            let widths = headings.iter().map(|heading| match heading.chars().count() {
                ..=3 => (heading.as_str(), 4.5),
                length => (heading.as_str(), 2.0 * length as f64 + 2.0),
            });
            add_sheet(&mut workbook, "Quermesse", &Vec::from_iter(widths), rows)?;
            Ok(workbook.save_to_buffer()?)
        }
    }
}

/// One of a workbook's.
pub struct Sheet {
    pub name: &'static str,
    /// Each heading with its width, in characters.
    pub columns: &'static [(&'static str, f64)],
    pub rows: Vec<Vec<Value>>,
}

pub fn workbook(sheets: impl IntoIterator<Item = Sheet>) -> Result<Vec<u8>, Error> {
    let mut workbook = Workbook::new();
    for Sheet { name, columns, rows } in sheets {
        add_sheet(&mut workbook, name, columns, rows)?;
    }
    Ok(workbook.save_to_buffer()?)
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
                Value::Money(amount) => sheet.write_number_with_format(
                    line,
                    column,
                    amount.0 as f64 / 100.0,
                    &as_money,
                )?,
                Value::Text(text) => {
                    sheet.write_string_with_format(line, column, text, &as_text)?
                }
            };
        }
    }
    Ok(())
}
