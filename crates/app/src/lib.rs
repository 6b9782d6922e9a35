//! The use cases. This layer supplies the clock and randomness, and returns views.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]

pub mod bingo;
pub mod bixo;
#[path = "../../../src/host/copies/disks.rs"]
mod disks;
mod error;
#[path = "../../../src/host/files.rs"]
mod files;
#[path = "../../../src/host/instance.rs"]
mod instance;
#[path = "../../../src/host/key.rs"]
mod key;
#[path = "../../../src/host/fonts.rs"]
pub mod letters;
#[path = "../../../src/host/log.rs"]
mod log;
#[path = "../../../src/host/machine.rs"]
mod machine;
mod player;
mod store;
pub mod touros;

use std::{
    path::{Path, PathBuf},
    sync::{OnceLock, atomic::AtomicUsize},
};

use etcetera::BaseStrategy;

pub use paper::import::LARGEST_FILE;

pub use self::{
    error::{Error, Result},
    files::{LARGEST_OWN_FILE, read_own, read_whole, write_whole},
    instance::Instance,
    machine::Whereabouts,
    player::Player,
};
pub use crate::store::Token;
use crate::store::{Store, Tables};

/// Told, from any thread, how much of some long work is done and how much there is. Its error
/// stops the work.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) -> Result<()> + Sync);

pub const UNWATCHED: Progress = &|_, _| Ok(());

pub struct App {
    store: Store,
    last_round: bingo::RoundCache,
    /// How many moves of a round are waiting for the data file, or using it.
    moves_in_hand: AtomicUsize,
    forecasts: bingo::ForecastCache,
    /// Found once, since it reads whole backups and every phone will ask.
    way_back: OnceLock<String>,
}

impl App {
    /// Keeps its data in `folder`, or else in the user's data folder.
    pub fn new(folder: Option<PathBuf>) -> Result<Self> {
        let folder = match folder {
            Some(folder) => folder,
            None => etcetera::base_strategy::choose_native_strategy()
                .map_err(|cause| {
                    Error::failed("Não achei a pasta do usuário; indique uma com --dados.", cause)
                })?
                .data_dir()
                .join("quermesse"),
        };
        Ok(Self {
            store: Store::in_folder(&folder),
            last_round: Default::default(),
            moves_in_hand: AtomicUsize::new(0),
            forecasts: Default::default(),
            way_back: OnceLock::new(),
        })
    }

    /// For a server: see [`Store::tend`].
    pub fn tend(&self) -> Result<()> {
        self.store.tend().map_err(|cause| self.explained(cause.into()))
    }

    /// For a server, under which a bit may flip: see [`Store::check`].
    pub fn check_data(&self) -> Result<()> {
        self.store.check().map_err(|cause| self.explained(cause.into()))
    }

    /// The last thing that a process does.
    pub fn close(&self) {
        self.store.close();
    }

    pub fn other_disks(&self) -> Vec<PathBuf> {
        disks::others_than(self.data_folder())
    }

    /// For a file that a person names to be written.
    fn require_not_the_data_file(&self, file: &Path) -> Result<()> {
        if file.canonicalize().is_ok_and(|file| self.store.path().canonicalize().ok() == Some(file))
        {
            return Err(Error::refused("Esse é o próprio arquivo de dados; escolha outro nome."));
        }
        Ok(())
    }

    fn data_folder(&self) -> &Path {
        self.store.path().parent().unwrap_or(Path::new("."))
    }

    fn beside_data(&self, name: &str) -> PathBuf {
        self.data_folder().join(name)
    }

    fn read<T>(&self, work: impl FnOnce(Tables) -> Result<T>) -> Result<T> {
        let stop_if_changed = |error: &Error| {
            if let Error::Store(damage @ store::Error::Changed(_)) = error {
                self.store.condemn(damage.clone());
            }
        };
        let result = self.store.read(|tables| work(tables).inspect_err(stop_if_changed));
        result.map_err(|error| self.explained(error))
    }

    fn write<T>(&self, work: impl FnOnce(Tables) -> Result<T>) -> Result<T> {
        self.store.write(work).map_err(|error| self.explained(error))
    }

    fn explained(&self, error: Error) -> Error {
        let Error::Store(cause) = error else { return error };
        let sentence = format!("O arquivo {} {cause}.", self.store.path().display());
        if !cause.is_damage() {
            return Error::failed(sentence, cause);
        }
        Error::Damaged(
            format!("{sentence} {}", self.way_back.get_or_init(|| self.way_back())),
            cause,
        )
    }
}

fn random_bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|cause| {
        Error::failed("O sistema não forneceu números aleatórios; tente de novo.", cause)
    })?;
    Ok(bytes)
}

pub fn random_token() -> Result<Token> {
    random_bytes().map(Token)
}
