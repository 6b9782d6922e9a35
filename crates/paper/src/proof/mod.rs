//! The public record as one page that checks itself, and the record back from such a page.
//!
//! A page is a frame, then the record's digest and the record, then a fixed end. The frame is fixed
//! but for the record in plain HTML. So every byte follows from the record, and a page whose text or
//! script was changed can be told from a true one.

mod plain;

use sha2::{Digest, Sha256};

const BEFORE_PLAIN: &str = concat!(
    include_str!("head.html"),
    "<style>\n",
    include_str!("proof.css"),
    "</style>\n<main>\n",
);
const AFTER_PLAIN: &str = concat!(
    include_str!("body.html"),
    "<script type=\"module\">\n",
    include_str!("rules.js"),
    include_str!("check.js"),
    include_str!("page.js"),
    "</script>\n",
);
const OPENING: &str = "<script type=\"application/json\" id=\"ata\" data-resumo=\"";
const END: &str = "</script>\n";

/// The SHA-256 of release 2's frame, which had no plain HTML. Once a release has written today's,
/// whoever changes it, or `plain.rs`, must keep the old one to compare with.
const EARLIER_FRAMES: [&str; 1] =
    ["beaf934cb936b7ea4a9ae6ec5c5b1f6ec15d1eaa13df5e63fe95eaa5e0b7ffed"];

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum Error {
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

fn frame_for(json: &str) -> Result<String, Error> {
    let plain = plain::of(json).map_err(|_| Error::Record)?;
    Ok([BEFORE_PLAIN, &plain, AFTER_PLAIN].concat())
}

pub fn page(json: &str) -> Result<String, Error> {
    // No title can then close the element. JSON has that sign only inside its strings.
    let json = json.replace('<', "\\u003c");
    Ok(format!("{}{OPENING}{}\">{json}{END}", frame_for(&json)?, digest(&json)))
}

pub fn record_in(page: &str) -> Result<String, Error> {
    // A browser reads either line ending as one, and so sees the same digest.
    let page = page.replace("\r\n", "\n");
    let (frame, rest) = page.split_once(OPENING).ok_or(Error::NotAProof)?;
    let (stated, rest) = rest.split_once("\">").ok_or(Error::NotAProof)?;
    let (json, tail) = rest.split_once(END.trim_end()).ok_or(Error::NotAProof)?;
    if !tail.trim().is_empty() || json.contains('<') {
        return Err(Error::Frame);
    }
    if digest(json) != stated {
        return Err(Error::Record);
    }
    let is_own = EARLIER_FRAMES.contains(&digest(frame).as_str()) || frame == frame_for(json)?;
    if is_own { Ok(json.into()) } else { Err(Error::Frame) }
}
