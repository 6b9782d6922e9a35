//! The public record as one page that checks itself, and the record back from such a page.
//!
//! A page is a fixed frame, then the record's digest and the record, then a fixed end. Since the
//! frame is the same for every event, a page whose script was changed can be told from a true one.

use sha2::{Digest, Sha256};

const FRAME: &str = concat!(
    include_str!("head.html"),
    "<style>\n",
    include_str!("proof.css"),
    "</style>\n",
    include_str!("body.html"),
    "<script type=\"module\">\n",
    include_str!("rules.js"),
    include_str!("check.js"),
    include_str!("page.js"),
    "</script>\n",
);
const OPENING: &str = "<script type=\"application/json\" id=\"ata\" data-resumo=\"";
const END: &str = "</script>\n";

/// The SHA-256 of each frame that a release has written, once the frame has changed since.
const EARLIER_FRAMES: [&str; 1] =
    ["beaf934cb936b7ea4a9ae6ec5c5b1f6ec15d1eaa13df5e63fe95eaa5e0b7ffed"];

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(crate) enum Error {
    #[error("O arquivo não é uma ata do Quermesse, ou está incompleto.")]
    NotAProof,
    #[error(
        "A ata NÃO confere: a página foi alterada, ou vem de um Quermesse mais novo. \
         Use o arquivo original, e não uma cópia salva pelo navegador."
    )]
    Frame,
    #[error("A ata NÃO confere: os dados da página foram alterados.")]
    Record,
}

fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

pub(crate) fn page(json: &str) -> String {
    // No title can then close the element. JSON has that sign only inside its strings.
    let json = json.replace('<', "\\u003c");
    format!("{FRAME}{OPENING}{}\">{json}{END}", digest(&json))
}

pub(crate) fn record_in(page: &str) -> Result<String, Error> {
    // A browser reads either line ending as one, and so sees the same digest.
    let page = page.replace("\r\n", "\n");
    let (frame, rest) = page.split_once(OPENING).ok_or(Error::NotAProof)?;
    if frame != FRAME && !EARLIER_FRAMES.contains(&digest(frame).as_str()) {
        return Err(Error::Frame);
    }
    let (stated, rest) = rest.split_once("\">").ok_or(Error::NotAProof)?;
    let (json, tail) = rest.split_once(END.trim_end()).ok_or(Error::NotAProof)?;
    if !tail.trim().is_empty() || json.contains('<') {
        return Err(Error::Frame);
    }
    if digest(json) == stated { Ok(json.into()) } else { Err(Error::Record) }
}
