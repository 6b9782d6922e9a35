//! Telling the second copy's folder from the place where a stick was.

use std::{
    fs,
    path::{self, Path},
};

use app::{Error, Result, refuse};

use super::{
    disks::{self, is_same_disk},
    shelf::Shelf,
};
use crate::host::{
    DataFolder,
    files::create_private_folder,
    machine::{CopyFolder, CopyPlace},
};

impl DataFolder {
    /// The folder in full, once it has been made and found to take files. One whose stick is out
    /// is left alone, and waited for.
    pub(crate) fn folder_for_copies(&self, folder: &Path) -> Result<CopyFolder> {
        let prepare = || {
            let path = path::absolute(folder)?;
            create_private_folder(self.path())?;
            if self.is_stick_out(&path) {
                return Ok(CopyFolder { path, is_on_another_disk: false });
            }
            fs::create_dir_all(&path)?;
            tempfile::tempfile_in(&path)?;
            Ok(CopyFolder { is_on_another_disk: self.note_disk_of(&path), path })
        };
        prepare().map_err(|error| Error::io(format!("gravar em {}", folder.display()), error))
    }

    /// Of that folder, or else of the one that is remembered.
    pub(crate) fn trouble_with_copies(&self, folder: Option<&Path>) -> Option<Error> {
        let given = folder.and_then(|folder| self.folder_for_copies(folder).ok());
        self.require_present(&given.or(self.machine().second_copy)?).err()
    }

    /// Returns whether it is on another disk than the data.
    pub(super) fn require_present(&self, folder: &CopyFolder) -> Result<bool> {
        let CopyFolder { path, is_on_another_disk } = folder;
        let has_moved_in = *is_on_another_disk && is_same_disk(path, self.path());
        if !path.is_dir() || has_moved_in || self.is_stick_out(path) {
            refuse!(
                "Não vejo as cópias em {}; ponha o pendrive de volta, ou escolha outra pasta.",
                path.display()
            );
        }
        Ok(self.note_disk_of(path))
    }

    fn is_stick_out(&self, folder: &Path) -> bool {
        let now = disks::root_of(folder);
        if let Some(before) = self.machine().disks.get(folder) {
            // Another stick in the same place will do.
            return now.is_none_or(|now| now != *before && before.starts_with(now));
        }
        let is_apart = now
            .is_some_and(|root| !disks::is_the_systems(&root) && !is_same_disk(&root, self.path()));
        let place = CopyPlace::Folder(folder.into());
        let has_lost_its_copies = self.known_copies().any(|(_, known)| known == place)
            && Shelf::at(folder).copies().is_empty();
        disks::is_bare_mount_point(folder) || !is_apart && has_lost_its_copies
    }

    /// Returns whether that is another disk than the data's.
    fn note_disk_of(&self, folder: &Path) -> bool {
        let is_apart = !is_same_disk(folder, self.path());
        let own = disks::root_of(folder).filter(|root| is_apart && !disks::is_the_systems(root));
        if let Some(root) = own {
            // A copy is no worse for being made from a data folder that is full.
            let _ = self.change_machine(|machine| drop(machine.disks.insert(folder.into(), root)));
        }
        is_apart
    }
}
