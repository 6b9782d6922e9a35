//! Backups that make themselves: a second copy for another laptop, and a local one against damage.

use std::{
    collections::HashMap,
    fs,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use app::{Error, Result, bingo::safety};
use jiff::Timestamp;
use model::EventName;
use web::host::{Copied, CopyStatus};

use super::{
    lineage::{Catalogue, Contents, Lineage},
    shelf::{Label, Shelf, Shelved},
};
use crate::host::{
    Computer, DataFolder, lock,
    machine::{CopyFolder, CopyPlace},
};

#[derive(Default)]
pub(crate) struct Copier {
    state: Mutex<State>,
    /// Held through a pass, which may hang on a bad stick while the state stays readable.
    catalogue: Mutex<Catalogue>,
}

#[derive(Default)]
struct State {
    shelf: Option<Shelf>,
    /// As it was chosen, unless the shelf is in the data folder.
    chosen: Option<CopyFolder>,
    is_on_another_disk: bool,
    /// Under `None`, what keeps every event from being copied.
    troubles: HashMap<Option<EventName>, String>,
    /// With the version of the word lists that went with it.
    copied: HashMap<EventName, (Copied, i64)>,
    version: u64,
}

impl Computer {
    /// For a terminal, which has no server to make local copies. A failure costs it nothing.
    pub(crate) fn copy_locally_if_due(&self, event: &EventName) {
        let (copier, shelf) = (Copier::local(&self.data), Shelf::local(&self.data));
        let shelved = shelf.copies();
        let newest = shelved.iter().find(|copy| copy.label.event == *event);
        let age =
            newest.and_then(|copy| copy.path.metadata().ok()?.modified().ok()?.elapsed().ok());
        if age.is_none_or(|age| age >= Copier::LOCAL_EVERY) {
            let label = self.app.look(event, |event| Ok(Label::of(event)));
            let copy =
                |label| copier.copy(self, &shelf, &label, &shelved, &mut Catalogue::default());
            let _ = label.and_then(copy).inspect_err(Error::log);
        }
    }
}

impl Copier {
    pub(crate) const LOCAL_EVERY: Duration = Duration::from_secs(5 * 60);

    pub(crate) fn local(data: &DataFolder) -> Self {
        let state = State { shelf: Some(Shelf::local(data)), ..State::default() };
        Self { state: state.into(), ..Self::default() }
    }

    /// `None` stops it.
    pub(crate) fn aim_at(&self, folder: Option<&CopyFolder>) {
        let mut state = self.state();
        *state = State {
            shelf: folder.map(|folder| Shelf::at(&folder.path)),
            chosen: folder.cloned(),
            is_on_another_disk: folder.is_some_and(|folder| folder.is_on_another_disk),
            version: state.version + 1,
            ..State::default()
        };
    }

    pub(crate) fn status(&self, event: &EventName) -> Option<CopyStatus> {
        let state = self.state();
        let trouble = state.troubles.get(&None).or(state.troubles.get(&Some(event.clone())));
        Some(CopyStatus {
            folder: state.shelf.as_ref()?.folder.display().to_string(),
            is_on_another_disk: state.is_on_another_disk,
            trouble: trouble.cloned(),
            last: state.copied.get(event).map(|(copied, _)| *copied),
        })
    }

    /// Grows whenever a status changes.
    pub(crate) fn version(&self) -> u64 {
        self.state().version
    }

    /// Copies each event that has changed, or whose copy is gone. It only reads the data file.
    pub(crate) fn pass(&self, computer: &Computer) {
        let mut catalogue = lock(&self.catalogue);
        let Some(shelf) = self.state().shelf.clone() else { return };
        let failures = self
            .copy_changes(computer, &shelf, &mut catalogue)
            .unwrap_or_else(|error| HashMap::from([(None, error)]));
        let troubles =
            failures.iter().map(|(event, error)| (event.clone(), error.to_string())).collect();
        if self.state().troubles != troubles {
            failures.values().for_each(Error::log);
            self.update(&shelf, |state| state.troubles = troubles);
        }
    }

    /// An event that fails does not keep the others out, and is returned with its error.
    fn copy_changes(
        &self,
        computer: &Computer,
        shelf: &Shelf,
        catalogue: &mut Catalogue,
    ) -> Result<HashMap<Option<EventName>, Error>> {
        self.require_present(computer, shelf)?;
        let (shelved, mut failures) = (shelf.copies(), HashMap::new());
        catalogue.keep_only(&shelved);
        for label in computer.app.look_at_each(Label::of)? {
            match self.copy(computer, shelf, &label, &shelved, catalogue) {
                Ok(()) | Err(Error::NotFound(_)) => {}
                Err(error) => drop(failures.insert(Some(label.event), error)),
            }
        }
        Ok(failures)
    }

    fn require_present(&self, computer: &Computer, shelf: &Shelf) -> Result<()> {
        let Some(chosen) = self.state().chosen.clone() else { return Ok(()) };
        let is_apart = computer.data.require_present(&chosen)?;
        if self.state().is_on_another_disk != is_apart {
            self.update(shelf, |state| state.is_on_another_disk = is_apart);
        }
        Ok(())
    }

    /// Even an event that has not changed is held against the shelf, which may have.
    fn copy(
        &self,
        computer: &Computer,
        shelf: &Shelf,
        label: &Label,
        shelved: &[Shelved],
        catalogue: &mut Catalogue,
    ) -> Result<()> {
        let (name, at) = (&label.event, Timestamp::now());
        let own = shelved.iter().filter(|copy| copy.label == *label);
        let copies =
            Vec::from_iter(own.map(|copy| (copy.path.clone(), catalogue.contents(&copy.path))));
        let taken = computer.app.look(name, |event| {
            let lineage = Lineage::of(event, &copies)?;
            if !shelf.is_in_data_folder {
                lineage.require_no_rival()?;
            }
            let (step, word_lists) =
                (safety::last_step(event)?, safety::word_lists_version(event)?);
            let now = (Copied { revision: event.revision(), at }, word_lists);
            let is_unchanged = self.state().copied.get(name).is_some_and(|(last, lists)| {
                (last.revision, *lists) == (event.revision(), word_lists)
            });
            let is_on_top = copies.first().is_some_and(|copy| copy.1 == Contents::Until(step));
            // Another event may have taken the name since the shelf was listed.
            if is_unchanged && is_on_top || Label::of(event) != *label {
                return Ok(None);
            }
            Ok(Some((lineage, step, now, safety::backup(event)?)))
        })?;
        let Some((lineage, step, copied, bytes)) = taken else { return Ok(()) };
        // A large backup takes seconds to make.
        self.require_present(computer, shelf)?;
        let file = shelf.put(label, &bytes, |file| lineage.ancestors.contains(file))?;
        if let Err(Error::NotFound(_)) = computer.app.look(name, |_| Ok(())) {
            // It was removed meanwhile, and whoever did that has not seen this file.
            let _ = fs::remove_file(file);
            return Ok(());
        }
        catalogue.note(&file, step);
        if !shelf.is_in_data_folder {
            computer.data.note_copy(name, CopyPlace::Folder(shelf.folder.clone()));
        }
        self.update(shelf, |state| _ = state.copied.insert(name.clone(), copied));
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
        lock(&self.state)
    }
}
