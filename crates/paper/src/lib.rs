//! Spreadsheets and PDFs: bytes in and bytes out, with no file or database.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]

pub mod carried;
pub mod document;
pub mod export;
pub mod import;
pub mod pdf;
pub mod picture;
pub mod proof;
