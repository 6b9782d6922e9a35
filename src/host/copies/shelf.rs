//! A folder of numbered backups, of which the last few of each event are kept.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use app::{
    Error, Result,
    bingo::{OpenEvent, safety},
};
use model::EventName;

use crate::host::{
    DataFolder,
    files::{DRAFT, create_private_folder, replace_privately},
};

/// A draft of this age was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, Clone)]
pub(super) struct Shelf {
    pub(super) folder: PathBuf,
    kept: usize,
    /// Any other is never made again, since it may be a stick that was pulled.
    pub(super) is_in_data_folder: bool,
}

/// What a copy's name says of its event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Label {
    pub(super) event: EventName,
    /// Tells it from last year's event of the same name, whose copies are left alone.
    tag: String,
}

/// Numbered rather than dated, since the next laptop's clock may be behind.
#[derive(Debug, Clone)]
pub(super) struct Shelved {
    pub(super) label: Label,
    number: u32,
    pub(super) path: PathBuf,
}

impl Label {
    pub(super) fn of(event: &OpenEvent) -> Self {
        Self { event: event.name().clone(), tag: safety::tag(event) }
    }
}

impl Shelf {
    pub(super) fn local(data: &DataFolder) -> Self {
        Self { folder: data.file_named("copias"), kept: 3, is_in_data_folder: true }
    }

    pub(super) fn of_replaced(data: &DataFolder) -> Self {
        Self { folder: data.file_named("substituidos"), kept: 20, is_in_data_folder: true }
    }

    pub(super) fn at(folder: &Path) -> Self {
        Self { folder: folder.into(), kept: 5, is_in_data_folder: false }
    }

    /// Newest first.
    pub(super) fn copies(&self) -> Vec<Shelved> {
        let mut all: Vec<_> = self.files().filter_map(Shelved::named).collect();
        all.sort_by_key(|copy| std::cmp::Reverse(copy.number));
        all
    }

    /// Of that label's copies, only those that `is_spare` allows make room.
    pub(super) fn put(
        &self,
        label: &Label,
        bytes: &[u8],
        is_spare: impl Fn(&PathBuf) -> bool,
    ) -> Result<PathBuf> {
        let mut earlier = self.copies();
        earlier.retain(|copy| copy.label.event == label.event);
        let number = earlier.first().map_or(1, |copy| copy.number.saturating_add(1));
        earlier.retain(|copy| copy.label == *label && is_spare(&copy.path));
        let path =
            self.folder.join(format!("{}-copia-{number:06}-{}.sqlite", label.event, label.tag));
        let keep_only =
            |kept| earlier.iter().skip(kept).for_each(|old| drop(fs::remove_file(&old.path)));
        let write = || {
            if self.is_in_data_folder {
                create_private_folder(&self.folder)?;
            }
            self.remove_drafts(ABANDONED_AFTER);
            match replace_privately(&path, bytes) {
                // The latest copy is worth more than the oldest ones.
                Err(error) if error.kind() == io::ErrorKind::StorageFull && earlier.len() > 1 => {
                    keep_only(1);
                    replace_privately(&path, bytes)
                }
                result => result,
            }
        };
        write()
            .map_err(|error| Error::io(format!("gravar em {}", self.folder.display()), error))?;
        keep_only(self.kept - 1);
        Ok(path)
    }

    /// Returns those that could not be removed.
    pub(super) fn remove(&self, event: &EventName) -> Vec<PathBuf> {
        self.remove_drafts(Duration::ZERO);
        let own = self.copies().into_iter().filter(|copy| copy.label.event == *event);
        own.map(|copy| copy.path).filter(|path| fs::remove_file(path).is_err()).collect()
    }

    fn remove_drafts(&self, older_than: Duration) {
        let is_draft = |path: &PathBuf| name_of(path).is_some_and(|name| name.starts_with(DRAFT));
        let age = |path: &PathBuf| path.metadata().ok()?.modified().ok()?.elapsed().ok();
        let old = self
            .files()
            .filter(is_draft)
            .filter(|path| age(path).unwrap_or_default() >= older_than);
        old.for_each(|path| drop(fs::remove_file(path)));
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

impl Shelved {
    fn named(path: PathBuf) -> Option<Self> {
        let (event, rest) = name_of(&path)?.strip_suffix(".sqlite")?.rsplit_once("-copia-")?;
        let (number, tag) = rest.split_once('-')?;
        let label = Label { event: event.parse().ok()?, tag: tag.into() };
        Some(Self { label, number: number.parse().ok()?, path })
    }
}

pub(super) fn name_of(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_few_are_kept_and_a_namesakes_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::at(folder.path());
        let label = |tag: &str| Label { event: "festa".parse().unwrap(), tag: tag.into() };
        for tag in ["old"].into_iter().chain(["new"; 8]) {
            shelf.put(&label(tag), b"", |_| true).unwrap();
        }
        let numbers: Vec<u32> = shelf.copies().iter().map(|copy| copy.number).collect();
        assert_eq!(numbers, [9, 8, 7, 6, 5, 1]);
    }
}
