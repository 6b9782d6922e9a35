//! What is known about the sets met so far. Keys are whole sets, never a hash alone.

use std::{
    collections::HashMap,
    hash::BuildHasher,
    sync::{Mutex, MutexGuard, PoisonError},
};

use foldhash::fast::FixedState;

use super::space::Id;

const SHARDS: usize = 64;
/// A shard that grows past this starts over, which keeps the cache under about 500 MB.
const ENTRIES_A_SHARD: usize = 57_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Known {
    /// A lower bound; with a guess, the least total.
    pub(crate) total: u32,
    pub(crate) guess: Option<Id>,
}

impl Known {
    pub(super) fn at_least(total: u32) -> Self {
        Self { total, guess: None }
    }

    /// Takes in more news, and returns how much the total rose.
    pub(super) fn raise_to(&mut self, news: Self) -> u32 {
        let before = self.total;
        *self = Self { total: news.total.max(before), ..news };
        self.total - before
    }
}

type Shard = HashMap<Box<[Id]>, (u8, Known), FixedState>;

pub(super) struct Cache(Vec<Mutex<Shard>>);

impl Cache {
    pub(super) fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    fn shard(&self, secrets: &[Id]) -> MutexGuard<'_, Shard> {
        let index = FixedState::with_seed(1).hash_one(secrets) as usize % SHARDS;
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What was learnt with another number of guesses left does not apply.
    pub(super) fn get(&self, secrets: &[Id], depth: u8) -> Option<Known> {
        self.shard(secrets).get(secrets).filter(|entry| entry.0 == depth).map(|entry| entry.1)
    }

    pub(super) fn learn(&self, secrets: &[Id], depth: u8, news: Known) {
        let mut shard = self.shard(secrets);
        match shard.get_mut(secrets) {
            Some((old_depth, old))
                if *old_depth == depth && (old.guess.is_some() || old.total > news.total) => {}
            Some(entry) => *entry = (depth, news),
            None => {
                if shard.len() >= ENTRIES_A_SHARD {
                    shard.clear();
                }
                shard.insert(secrets.into(), (depth, news));
            }
        }
    }
}
