//! What belongs to this computer and not to the data, which may move to another: where copies go,
//! where they went, and how the server was last reached. It is a small file beside the data, so
//! that it can be read when the data cannot.

use std::{collections::BTreeMap, fmt, fs, net::Ipv4Addr, path::PathBuf, sync::Mutex};

use app::{Error, Result};
use model::EventName;
use serde::{Deserialize, Serialize};

use super::{
    DataFolder,
    files::{create_private_folder, write_private},
    lock,
};

const FILE_NAME: &str = "computador.json";
const MOST_COPIES: usize = 500;

static CHANGING: Mutex<()> = Mutex::new(());

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Machine {
    #[serde(rename = "segunda_copia")]
    pub(crate) second_copy: Option<CopyFolder>,
    /// For each folder of copies that was on a disk of its own, where that disk was.
    #[serde(rename = "discos")]
    pub(super) disks: BTreeMap<PathBuf, PathBuf>,
    /// Of the server that last started.
    #[serde(rename = "porta")]
    pub(crate) port: Option<u16>,
    /// Whether the server that holds the lock has that port yet.
    #[serde(rename = "atendendo")]
    pub(super) is_listening: bool,
    /// Seconds since 1970, until which a restart is open to phones.
    #[serde(rename = "aberto_ate")]
    pub(crate) open_until: Option<i64>,
    /// The interface that the organiser picked for the QR code, and its address then.
    #[serde(rename = "rede")]
    pub(crate) interface: Option<(String, Ipv4Addr)>,
    /// By event's name, oldest first.
    #[serde(rename = "copias")]
    copies: Vec<(String, CopyPlace)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CopyFolder {
    #[serde(rename = "pasta")]
    pub(super) path: PathBuf,
    /// When it was chosen.
    #[serde(rename = "em_outro_disco")]
    pub(super) is_on_another_disk: bool,
}

/// Where a backup went.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CopyPlace {
    #[serde(rename = "arquivo")]
    File(PathBuf),
    #[serde(rename = "pasta")]
    Folder(PathBuf),
    #[serde(rename = "baixado")]
    Downloads,
}

impl CopyPlace {
    /// A file is known to be gone only if its folder can be seen.
    pub(super) fn may_exist(&self) -> bool {
        let Self::File(file) = self else { return true };
        file.exists() || !file.parent().is_some_and(|folder| folder.is_dir())
    }
}

impl fmt::Display for CopyPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(f),
            Self::Folder(folder) => write!(f, "as cópias em {}", folder.display()),
            Self::Downloads => f.write_str("o backup baixado pelo navegador"),
        }
    }
}

impl DataFolder {
    /// With no file, or an unreadable one, nothing is remembered.
    pub(crate) fn machine(&self) -> Machine {
        let bytes = fs::read(self.file_named(FILE_NAME)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(crate) fn change_machine(&self, change: impl FnOnce(&mut Machine)) -> Result<()> {
        let _changing = lock(&CHANGING);
        let old = self.machine();
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return Ok(());
        }
        let json = serde_json::to_vec_pretty(&new)
            .map_err(|cause| Error::failed("O nome da pasta não serve; escolha outro.", cause))?;
        create_private_folder(self.path())
            .map_err(|error| Error::io(format!("criar {}", self.path().display()), error))?;
        write_private(&self.file_named(FILE_NAME), &json)
    }

    /// A backup is no worse for being made from a folder that cannot take this note.
    pub(super) fn note_copy(&self, event: &EventName, place: CopyPlace) {
        let copy = (event.to_string(), place);
        let _ = self.change_machine(|Machine { copies, .. }| {
            if !copies.contains(&copy) {
                copies.push(copy);
                copies.drain(..copies.len().saturating_sub(MOST_COPIES));
            }
        });
    }

    pub(super) fn known_copies(&self) -> impl Iterator<Item = (EventName, CopyPlace)> {
        let all = self.machine().copies.into_iter();
        all.filter_map(|(event, place)| Some((event.parse().ok()?, place)))
    }

    /// Returns where they were.
    pub(super) fn forget_copies(&self, event: &EventName) -> Vec<CopyPlace> {
        let own = self.known_copies().filter(|copy| copy.0 == *event).map(|copy| copy.1).collect();
        let _ =
            self.change_machine(|machine| machine.copies.retain(|copy| copy.0 != event.as_str()));
        own
    }
}
