//! The file that a command writes: its kind, by its name, and saying that it was saved.

use std::path::Path;

use model::words::count;
use paper::{export::SpreadsheetKind, pdf::Pdf};

use super::EventSession;
use crate::{
    host::files::write_whole,
    terminal::{Result, printable, refused},
};

pub(super) fn require_pdf(file: &Path) -> Result {
    if extension(file) == "pdf" {
        Ok(())
    } else {
        Err(refused("O nome do arquivo deve terminar em .pdf."))
    }
}

pub(super) fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn sheet_kind(file: &Path) -> Option<SpreadsheetKind> {
    match extension(file).as_str() {
        "csv" => Some(SpreadsheetKind::Csv),
        "xlsx" => Some(SpreadsheetKind::Xlsx),
        _ => None,
    }
}

impl EventSession<'_> {
    pub(super) fn save_pdf(&self, output: &Path, pdf: &Pdf, what: &str) -> Result {
        self.save(output, &pdf.bytes, &format!("{what}, em {},", count(pdf.pages, "página")))?;
        pdf.warning.iter().try_for_each(|warning| self.console.warn(warning))
    }

    pub(super) fn save(&self, output: &Path, bytes: &[u8], what: &str) -> Result {
        write_whole(output, bytes)?;
        self.console.say(printable(&format!("Gravei {what} no arquivo {}.", output.display())))
    }
}
