//! A note of the bytes that the data file had when it was last known to be sound.
//!
//! Checking every row and index of a large file would take longer than a command does. Hashing the
//! file is quick, and any flipped bit makes the note useless.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    time::{Duration, Instant},
};

use sha2::{Digest, Sha256};

use super::wal;

const NOTE: &str = "conferido.txt";
/// A process vouches only for what it has just checked.
const GOOD_FOR: Duration = Duration::from_secs(30);

/// What a process knows of the file that it found sound.
pub(super) struct Voucher {
    checked: Instant,
    /// The note says so already.
    pub(super) is_noted: bool,
}

impl Voucher {
    /// Only with no connection open, whose locks this would drop.
    pub(super) fn read(path: &Path) -> Self {
        let noted = fs::read_to_string(path.with_file_name(NOTE)).ok();
        Self { checked: Instant::now(), is_noted: noted.is_some() && noted == hash(path) }
    }

    /// Likewise. Without the note, the next command only takes longer.
    pub(super) fn leave(self, path: &Path) {
        if !self.is_noted
            && self.checked.elapsed() < GOOD_FOR
            && let Some(hash) = hash(path)
        {
            let _ = fs::write(path.with_file_name(NOTE), hash);
        }
    }
}

/// `None` while a part of the data is in the log.
fn hash(path: &Path) -> Option<String> {
    let mut file = BufReader::with_capacity(1 << 17, File::open(path).ok()?);
    let mut hash = Sha256::new();
    while let bytes @ [_, ..] = file.fill_buf().ok()? {
        let length = bytes.len();
        hash.update(bytes);
        file.consume(length);
    }
    (!wal::has_content(path)).then(|| hex::encode(hash.finalize()))
}
