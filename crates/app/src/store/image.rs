//! A data file in memory, which is what a backup is made from and read into.
//!
//! A backup's bytes are an SQLite file, then [`SEAL`], then the SHA-256 of that file. Release 1's
//! backups, and data files, end before the seal.

use rusqlite::Connection;
use sha2::{Digest, Sha256};

use super::{
    Error, Result, Tables,
    format::{self, Check},
    sums,
};

const SEAL: &[u8; 16] = b"quermesse-sha256";
const TRAILER: usize = SEAL.len() + 32;
/// Every SQLite file is a whole number of these, and no sealed one is.
const SECTOR: usize = 512;

pub(crate) struct Image(Connection);

impl Image {
    pub(crate) fn new() -> Result<Self> {
        format::empty().map(Self)
    }

    /// A damaged file, of which nothing is checked.
    pub(crate) fn of_wreck(wreck: Connection) -> Self {
        Self(wreck)
    }

    /// Whether the bytes have a checksum, and are as it says.
    fn is_sealed(bytes: &[u8]) -> bool {
        let (file, trailer) = bytes.split_at(bytes.len().saturating_sub(TRAILER));
        trailer.strip_prefix(SEAL).is_some_and(|sum| Sha256::digest(file)[..] == *sum)
    }

    /// Also says whether a checksum vouched for it.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<(Self, bool)> {
        let is_sealed = Self::is_sealed(bytes);
        let file = &bytes[..bytes.len() - if is_sealed { TRAILER } else { 0 }];
        if format::is_cut(file, file.len() as u64) {
            return Err(Error::Cut);
        } else if !file.len().is_multiple_of(SECTOR) {
            let was_sealed = file.starts_with(b"SQLite") || file.len() % SECTOR == TRAILER;
            return Err(if was_sealed { Error::Checksum } else { Error::Foreign });
        }
        let stored = format::in_memory(file)?;
        let has_sums = format::format_of(&stored).map_err(Error::or_damage)? >= format::SUMMED;
        if !is_sealed {
            format::require_sound(&stored)?;
        }
        let image = Self(format::up_to_date(stored, Check::Everything)?);
        if !is_sealed {
            image.require_consistent()?;
        }
        Ok((image, is_sealed || has_sums))
    }

    pub(crate) fn tables(&self) -> Tables<'_> {
        Tables(&self.0)
    }

    /// Fills it in one transaction.
    pub(crate) fn sealed(mut self, fill: impl FnOnce(Tables) -> Result<()>) -> Result<Vec<u8>> {
        let transaction = self.0.transaction()?;
        fill(Tables(&transaction))?;
        sums::renew(&transaction)?;
        transaction.commit()?;
        let file = self.0.serialize(rusqlite::MAIN_DB)?;
        Ok([&file[..], SEAL, &Sha256::digest(&file[..])].concat())
    }

    /// Rows against their event, and the schema against ours.
    fn require_consistent(&self) -> Result<()> {
        let schema = |image: &Self| {
            let sql = "SELECT name || replace(coalesce(sql, ''), char(13), '') FROM sqlite_schema ORDER BY 1";
            image.tables().rows(sql, [], |row| Ok(row.get::<_, String>(0)?))
        };
        if schema(self)? != schema(&Self::new()?)? {
            return Err(Error::damaged("its tables are not ours"));
        }
        let orphan = self.tables().first("PRAGMA foreign_key_check", [], |_| Ok(()))?;
        orphan.map_or(Ok(()), |()| Err(Error::damaged("a row belongs to no event")))
    }
}
