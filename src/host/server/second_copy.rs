//! The second copy, as the console is offered it.

use std::path::PathBuf;

use app::Result;
use model::EventName;
use web::host::{CopyStatus, Disk, SecondCopy};

use crate::host::{
    Computer,
    copies::{Copier, other_disks},
};

const EXAMPLE: &str = if cfg!(windows) { r"E:\bingo" } else { "/media/pendrive/bingo" };

pub(super) struct Stick {
    pub(super) computer: Computer,
    pub(super) copier: Copier,
}

impl SecondCopy for Stick {
    fn status(&self, event: &EventName) -> Option<CopyStatus> {
        self.copier.status(event)
    }

    fn version(&self) -> u64 {
        self.copier.version()
    }

    fn disks(&self) -> Vec<Disk> {
        let disk = |root: PathBuf| Disk {
            name: root.display().to_string(),
            folder: root.join("Quermesse").display().to_string(),
        };
        other_disks(self.computer.data.path()).into_iter().map(disk).collect()
    }

    fn objection(&self, folder: &str) -> Option<String> {
        (!path_in(folder).is_absolute()).then(|| format!("Dê o caminho inteiro, como {EXAMPLE}."))
    }

    fn copy_to(&self, folder: Option<&str>) -> Result<()> {
        let data = &self.computer.data;
        let folder = folder.map(|folder| data.folder_for_copies(&path_in(folder))).transpose()?;
        data.change_machine(|machine| machine.second_copy = folder.clone())?;
        self.copier.aim_at(folder.as_ref());
        Ok(())
    }
}

/// “Copy as path” adds the quotes, and `E:` alone is not yet a folder.
fn path_in(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    PathBuf::from(if text.ends_with(':') { format!("{text}\\") } else { text.into() })
}
