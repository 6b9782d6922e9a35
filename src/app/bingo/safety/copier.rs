//! Backups that make themselves: a second copy for another laptop, and a local one against damage.

use std::{
    collections::HashMap,
    fs,
    path::{self, Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use super::{backup::Backup, shelf::Shelf};
use crate::{
    app::{
        App, Error, Result,
        bingo::OpenEvent,
        disks::is_same_disk,
        error::refuse,
        machine::{CopyFolder, Whereabouts},
    },
    model::EventName,
    store::create_private_folder,
};

#[derive(Default)]
pub(crate) struct Copier {
    state: Mutex<State>,
    /// Held through a pass, which may hang on a bad stick while the state stays readable.
    passing: Mutex<()>,
}

#[derive(Default)]
struct State {
    shelf: Option<Shelf>,
    is_on_another_disk: bool,
    /// For each event, a copy that is ahead of it, and the revision at which it was found so.
    rivals: HashMap<EventName, (PathBuf, (i64, i64))>,
    /// Under `None`, what keeps every event from being copied.
    troubles: HashMap<Option<EventName>, String>,
    copied: HashMap<EventName, Copied>,
    version: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Copied {
    pub(crate) revision: (i64, i64),
    pub(crate) at: SystemTime,
    file: PathBuf,
}

/// How the second copy stands, for one event or for none.
#[derive(Debug, Clone)]
pub(crate) struct CopyStatus {
    pub(crate) folder: PathBuf,
    pub(crate) is_on_another_disk: bool,
    pub(crate) trouble: Option<String>,
    pub(crate) last: Option<Copied>,
}

impl App {
    /// The folder in full, once it has been made and found to take files.
    pub(crate) fn folder_for_copies(&self, folder: &Path) -> Result<CopyFolder> {
        let prepare = || {
            create_private_folder(self.data_folder())?;
            fs::create_dir_all(folder)?;
            tempfile::tempfile_in(folder)?;
            let is_on_another_disk = !is_same_disk(folder, self.data_folder());
            path::absolute(folder).map(|path| CopyFolder { path, is_on_another_disk })
        };
        prepare().map_err(|error| Error::io(format!("gravar em {}", folder.display()), error))
    }
}

impl Copier {
    pub(crate) fn local(app: &App) -> Self {
        let state = State { shelf: Some(Shelf::local(app)), ..State::default() };
        Self { state: state.into(), ..Self::default() }
    }

    /// `None` stops it.
    pub(crate) fn aim_at(&self, folder: Option<&CopyFolder>) {
        let mut state = self.state();
        *state = State {
            shelf: folder.map(|folder| Shelf::at(&folder.path)),
            is_on_another_disk: folder.is_some_and(|folder| folder.is_on_another_disk),
            version: state.version + 1,
            ..State::default()
        };
    }

    pub(crate) fn status(&self, event: &EventName) -> Option<CopyStatus> {
        let state = self.state();
        let trouble = state.troubles.get(&None).or(state.troubles.get(&Some(event.clone())));
        Some(CopyStatus {
            folder: state.shelf.as_ref()?.folder.clone(),
            is_on_another_disk: state.is_on_another_disk,
            trouble: trouble.cloned(),
            last: state.copied.get(event).cloned(),
        })
    }

    /// Grows whenever a status changes.
    pub(crate) fn version(&self) -> u64 {
        self.state().version
    }

    /// Copies each event that has changed, or whose copy is gone. It only reads the data file.
    pub(crate) fn pass(&self, app: &App) {
        let _passing = self.passing.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(shelf) = self.state().shelf.clone() else { return };
        let failures =
            self.copy_changes(app, &shelf).unwrap_or_else(|error| HashMap::from([(None, error)]));
        let troubles =
            failures.iter().map(|(event, error)| (event.clone(), error.to_string())).collect();
        if self.state().troubles != troubles {
            failures.values().for_each(Error::log);
            self.update(&shelf, |state| state.troubles = troubles);
        }
    }

    /// An event that fails does not keep the others out, and is returned with its error.
    fn copy_changes(&self, app: &App, shelf: &Shelf) -> Result<HashMap<Option<EventName>, Error>> {
        if !shelf.is_in_data_folder {
            self.require_present(app, shelf)?;
        }
        let mut failures = HashMap::new();
        for event in app.read(|tables| Ok(tables.events()?))? {
            let last = self.state().copied.get(&event.name).cloned();
            if !last.is_some_and(|last| last.revision == event.revision() && last.file.is_file())
                && let Err(error) = self.copy(app, shelf, &event.name)
            {
                failures.insert(Some(event.name), error);
            }
        }
        Ok(failures)
    }

    /// A folder that has come to be on the data's own disk is the place where a stick was.
    fn require_present(&self, app: &App, Shelf { folder, .. }: &Shelf) -> Result<()> {
        let was_apart = self.state().is_on_another_disk;
        if !folder.is_dir() || was_apart && is_same_disk(folder, app.data_folder()) {
            refuse!("A pasta {} sumiu; ponha o pendrive de volta.", folder.display());
        }
        Ok(())
    }

    /// A laptop that was left behind must not bury the copies of the one that went on.
    fn require_not_behind(&self, shelf: &Shelf, event: &OpenEvent) -> Result<()> {
        let (name, label) = (&event.row.name, event.label());
        let newest =
            shelf.copies().into_iter().find(|copy| copy.label == label).map(|copy| copy.path);
        let own = self.state().copied.get(name).map(|own| own.file.clone());
        let Some(file) = newest.filter(|file| Some(file) != own.as_ref()) else { return Ok(()) };
        let rival = (file, event.revision());
        let is_known = self.state().rivals.get(name) == Some(&rival);
        if is_known || Backup::read(&rival.0).is_ok_and(|copy| copy.is_ahead_of(event)) {
            self.state().rivals.insert(name.clone(), rival.clone());
            refuse!(
                "A cópia {} tem lances que este computador não tem; restaure-a, ou use outra pasta.",
                rival.0.display()
            );
        }
        Ok(())
    }

    fn copy(&self, app: &App, shelf: &Shelf, name: &EventName) -> Result<()> {
        let at = SystemTime::now();
        let taken = app.look(name, |event| {
            if !shelf.is_in_data_folder {
                self.require_not_behind(shelf, event)?;
            }
            Ok((event.label(), event.revision(), event.backup()?))
        });
        let (label, revision, bytes) = match taken {
            Err(Error::NotFound(_)) => return Ok(()),
            taken => taken?,
        };
        let file = shelf.put(&label, &bytes)?;
        if let Err(Error::NotFound(_)) = app.look(name, |_| Ok(())) {
            // It was removed meanwhile, and whoever did that has not seen this file.
            let _ = fs::remove_file(file);
            return Ok(());
        }
        if !shelf.is_in_data_folder {
            app.note_copy(name, Whereabouts::Folder(shelf.folder.clone()));
        }
        self.update(shelf, |state| {
            drop(state.copied.insert(name.clone(), Copied { revision, at, file }));
        });
        Ok(())
    }

    /// Unless the organiser has picked another folder meanwhile.
    fn update(&self, shelf: &Shelf, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        if state.shelf.as_ref().is_some_and(|now| now.folder == shelf.folder) {
            change(&mut state);
            state.version += 1;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
