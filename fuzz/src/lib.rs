//! Takes fuzzed bytes past the checksums that would stop nearly all of them.

use std::io::{Cursor, Write};

use sha2::{Digest, Sha256};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const WORKBOOK: &[u8] = br#"<sheet name="A" r:id="a"/>"#;
const RELATIONS: &[u8] = br#"<Relationship Id="a" Type="/worksheet" Target="worksheets/a.xml"/>"#;

/// XML becomes an ODS, or each part of an XLSX. Anything else stays as it is.
pub fn as_a_file(data: &[u8]) -> Vec<u8> {
    let parts: &[(&str, &[u8])] = match data {
        [b'<', ..] if data.windows(7).any(|word| word == b"office:") => &[("content.xml", data)],
        [b'<', ..] => &[
            ("xl/workbook.xml", WORKBOOK),
            ("xl/_rels/workbook.xml.rels", RELATIONS),
            ("xl/sharedStrings.xml", data),
            ("xl/styles.xml", data),
            ("xl/worksheets/a.xml", data),
        ],
        _ => return data.to_vec(),
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A backup whose checksum is right. A data file has none, and stays as it is.
pub fn sealed_again(data: &[u8]) -> Vec<u8> {
    match data.split_at(data.len() / 512 * 512) {
        (file, []) => file.to_vec(),
        (file, _) => [file, b"quermesse-sha256", &Sha256::digest(file)].concat(),
    }
}
