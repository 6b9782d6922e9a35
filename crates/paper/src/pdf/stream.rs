//! How a PDF's streams are packed.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    // Level 1 makes a page of cards a quarter larger.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any write")
}
