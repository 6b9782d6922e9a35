//! The use cases. They read the clock, draw random numbers, and keep the data in a host's storage.

#![expect(missing_docs, reason = "only the program uses it, and a plain name needs no comment")]
#![cfg_attr(
    not(feature = "bingo"),
    allow(unused, unreachable_pub, reason = "the bingo uses the rest")
)]

#[cfg(feature = "bingo")]
pub mod bingo;
pub mod bixo;
mod error;
#[cfg(feature = "bingo")]
pub mod letters;
mod player;
pub mod storage;
mod store;
pub mod touros;

use std::sync::Arc;

#[cfg(feature = "bingo")]
pub use paper::import::LARGEST_FILE;

pub use self::{
    error::{Error, Result},
    player::Player,
};
pub use crate::store::Token;
use crate::{
    storage::{InMemory, Storage, Turn},
    store::Tables,
};

/// Of a backup or a record. SQLite cannot hold more in one piece of memory.
pub const LARGEST_OWN_FILE: u64 = 2_000_000_000;

/// Told, from any thread, how much of some long work is done and how much there is. Its error
/// stops the work.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) -> Result<()> + Sync);

pub const UNWATCHED: Progress = &|_, _| Ok(());

pub struct App {
    storage: Arc<dyn Storage>,
    #[cfg(feature = "bingo")]
    bingo: bingo::Memory,
}

impl App {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            #[cfg(feature = "bingo")]
            bingo: Default::default(),
        }
    }

    /// With no data yet, and keeping none after the process ends.
    pub fn in_memory() -> Result<Self> {
        Ok(Self::new(Arc::new(InMemory::new(store::format::empty()?)?)))
    }

    #[cfg(feature = "bingo")]
    pub fn limits(&self) -> storage::Limits {
        self.storage.limits()
    }

    /// For a process that runs for long, under which a bit may flip.
    pub fn check_data(&self) -> Result<()> {
        self.storage.check().map_err(|cause| self.explained(cause.into()))
    }

    fn read<T>(&self, work: impl FnOnce(Tables) -> Result<T>) -> Result<T> {
        let (mut work, mut result) = (Some(work), None);
        let read =
            self.storage.read(&mut |data| result = work.take().map(|work| work(Tables(data))));
        if let Some(Err(Error::Store(damage @ store::Error::Changed(_)))) = &result {
            self.storage.condemn(damage.clone());
        }
        self.result_of(read, result)
    }

    fn write<T>(&self, work: impl FnOnce(Tables) -> Result<T>) -> Result<T> {
        self.write_in(Turn::InOrder, work)
    }

    fn write_in<T>(&self, turn: Turn, work: impl FnOnce(Tables) -> Result<T>) -> Result<T> {
        let (mut work, mut result) = (Some(work), None);
        let written = self.storage.write(turn, &mut |data| {
            result = work.take().map(|work| work(Tables(data)));
            matches!(result, Some(Ok(_)))
        });
        self.result_of(written, result)
    }

    /// A failure of the storage comes before whatever the work found.
    fn result_of<T>(&self, stored: store::Result<()>, work: Option<Result<T>>) -> Result<T> {
        let result = stored.map_err(Error::from);
        result
            .and_then(|()| work.expect("the storage calls it"))
            .map_err(|error| self.explained(error))
    }

    fn explained(&self, error: Error) -> Error {
        let Error::Store(cause) = error else { return error };
        let sentence = self.storage.trouble_in_words(&cause);
        if !cause.is_damage() {
            return Error::failed(sentence, cause);
        }
        #[cfg(feature = "bingo")]
        let sentence =
            format!("{sentence} {}", self.bingo.way_back.get_or_init(|| self.way_back()));
        Error::Damaged(sentence, cause)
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
