//! Spreadsheets and PDFs: bytes in and bytes out, with no file or database.

pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod pdf;
pub(crate) mod picture;
pub(crate) mod proof;
