//! The site's programs travel as LZMA2, which is a third smaller than the gzip that a host may offer.

use std::io::Read;

use lzma_rust2::Lzma2Reader;
use wasm_bindgen::prelude::*;

/// No less than the packer's, in `crates/site/examples/pack.rs`.
const WINDOW: u32 = 16 << 20;

/// `known` is a program that the packer also had, and whose parts it did not repeat.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], known: Option<Vec<u8>>) -> Result<Vec<u8>, JsError> {
    let mut program = Vec::new();
    Lzma2Reader::new(packed, WINDOW, known.as_deref()).read_to_end(&mut program)?;
    Ok(program)
}
