//! The folder with the data file and all that lies beside it, as the use cases' storage.

use std::path::{Path, PathBuf};

use app::{
    Result,
    bingo::OpenEvent,
    refuse,
    storage::{self, KnownCopy, Storage, Turn},
};
use model::EventName;
use rusqlite::Connection;

use super::{
    copies,
    data_file::{DataFile, open_wreck},
    machine::CopyPlace,
};

pub(crate) struct DataFolder {
    pub(super) file: DataFile,
}

impl DataFolder {
    pub(super) fn path(&self) -> &Path {
        self.file.path().parent().unwrap_or(Path::new("."))
    }

    pub(super) fn file_named(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// For a file that a person names to be written.
    pub(crate) fn require_not_the_data_file(&self, file: &Path) -> Result<()> {
        if file.canonicalize().is_ok_and(|file| self.file.path().canonicalize().ok() == Some(file))
        {
            refuse!("Esse é o próprio arquivo de dados; escolha outro nome.");
        }
        Ok(())
    }
}

impl Storage for DataFolder {
    fn trouble_in_words(&self, cause: &storage::Error) -> String {
        format!("O arquivo {} {cause}.", self.file.path().display())
    }

    fn exists(&self) -> bool {
        self.file.exists()
    }

    fn read(&self, work: &mut dyn FnMut(&Connection)) -> storage::Result<()> {
        self.file.read(work)
    }

    fn write(&self, turn: Turn, work: &mut dyn FnMut(&Connection) -> bool) -> storage::Result<()> {
        self.file.write(turn, work)
    }

    fn check(&self) -> storage::Result<()> {
        self.file.check()
    }

    fn condemn(&self, damage: storage::Error) {
        self.file.condemn(damage);
    }

    fn put_damaged_aside(&self) -> Result<(Option<String>, Option<Connection>)> {
        let wreck = self.name_for_a_wreck();
        self.file.move_to(&wreck)?;
        Ok((Some(wreck.display().to_string()), open_wreck(&wreck)))
    }

    fn set_aside(&self, event: &OpenEvent) -> Result<Option<String>> {
        Ok(Some(copies::set_aside(self, event)?.display().to_string()))
    }

    fn copies(&self) -> Vec<KnownCopy> {
        copies::all(self)
    }

    fn has_local_copies(&self) -> bool {
        copies::has_local(self)
    }

    fn note_download(&self, event: &EventName) {
        self.note_copy(event, CopyPlace::Downloads);
    }

    fn erase_copies(&self, event: &EventName) -> Vec<String> {
        copies::erase(self, event).map(|place| place.to_string()).collect()
    }

    fn scrub(&self) -> storage::Result<()> {
        self.file.scrub()
    }
}
