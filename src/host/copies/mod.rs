//! Backups as files: those that a person asks for, and those that are made unasked.

mod copier;
mod disks;
mod lineage;
mod shelf;
mod stick;

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use app::{
    Result,
    bingo::{OpenEvent, safety},
    storage::KnownCopy,
};
use model::EventName;

use self::shelf::{Label, Shelf, name_of};
pub(crate) use self::{copier::Copier, disks::other_disks};
use super::{
    Computer, DataFolder,
    files::{read_backup, write_private},
    machine::CopyPlace,
};

/// How the name of a damaged data file begins, once it has been put aside.
const WRECK: &str = "quermesse-danificado-";

impl Computer {
    pub(crate) fn write_backup(&self, event: &EventName, file: &Path) -> Result<()> {
        self.data.require_not_the_data_file(file)?;
        write_private(file, &self.app.checked_backup(event)?)?;
        self.data.note_backup(event, file);
        Ok(())
    }
}

impl DataFolder {
    /// So that a recovery finds it, and a removal names it.
    pub(crate) fn note_backup(&self, event: &EventName, file: &Path) {
        if let (Ok(file), true) = (path::absolute(file), file.is_file()) {
            self.note_copy(event, CopyPlace::File(file));
        }
    }

    pub(super) fn name_for_a_wreck(&self) -> PathBuf {
        let mut names = (1..).map(|number| self.file_named(&format!("{WRECK}{number}.sqlite")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }
}

pub(super) fn set_aside(data: &DataFolder, event: &OpenEvent) -> Result<PathBuf> {
    Shelf::of_replaced(data).put(&Label::of(event), &safety::backup(event)?, |_| true)
}

pub(super) fn has_local(data: &DataFolder) -> bool {
    !Shelf::local(data).copies().is_empty()
}

/// Newest first.
pub(super) fn all(data: &DataFolder) -> Vec<KnownCopy> {
    let on = |shelf: Shelf| shelf.copies().into_iter().map(|copy| (copy.label.event, copy.path));
    let mut files: Vec<_> = on(Shelf::local(data)).collect();
    for (event, place) in data.known_copies() {
        match place {
            CopyPlace::File(file) => files.push((event, file)),
            CopyPlace::Folder(folder) => {
                files.extend(on(Shelf::at(&folder)).filter(|copy| copy.0 == event));
            }
            CopyPlace::Downloads => {}
        }
    }
    let dated = |(event, file): (EventName, PathBuf)| {
        let written = file.metadata().ok()?.modified().ok()?.try_into().ok()?;
        let place = file.display().to_string();
        Some(KnownCopy { event, place, written, open: Box::new(move || read_backup(&file)) })
    };
    let mut all: Vec<_> = files.into_iter().filter_map(dated).collect();
    all.sort_by_key(|copy| std::cmp::Reverse(copy.written));
    all
}

/// Removes those in the data folder, and returns the places that may still hold the event.
pub(super) fn erase(data: &DataFolder, event: &EventName) -> impl Iterator<Item = CopyPlace> {
    let stuck = [Shelf::local(data), Shelf::of_replaced(data)].map(|shelf| shelf.remove(event));
    let files = fs::read_dir(data.path()).into_iter().flatten().flatten().map(|entry| entry.path());
    let wrecks = files.filter(|path| name_of(path).is_some_and(|name| name.starts_with(WRECK)));
    let outside = data.forget_copies(event).into_iter().filter(CopyPlace::may_exist);
    stuck.into_iter().flatten().chain(wrecks).map(CopyPlace::File).chain(outside)
}

#[cfg(test)]
mod tests {
    use app::{
        UNWATCHED,
        bingo::{Actor, Command, Order},
        refuse,
    };

    use super::*;

    #[test]
    fn a_cancelled_download_is_not_listed_among_the_copies() {
        let folder = tempfile::tempdir().unwrap();
        let Computer { app, data } = Computer::new(Some(folder.path().into())).unwrap();
        app.execute(Order::by(Actor::Organiser, Command::Demo { reuse: false })).unwrap();
        let name = "demo".parse().unwrap();

        assert!(app.backup_to_download(&name, &|_, _| refuse!("Cancelado.")).is_err());
        assert_eq!(data.known_copies().count(), 0);
        app.backup_to_download(&name, UNWATCHED).unwrap();
        assert_eq!(data.known_copies().count(), 1);
    }
}
