//! The data file, in memory, and what the worker must store for the browser to have it too.

use std::{
    collections::BTreeMap,
    io, mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use app::storage::{
    Error, InMemory, Result, Storage, Turn,
    format::{self, Check},
};
use jiff::Timestamp;
use js_sys::{Map, Uint8Array};
use model::EventName;
use rusqlite::{Connection, MAIN_DB};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// The file is stored in pieces of this many bytes, so that a ball stores few of them.
const BLOCK: usize = 16 * 1024;
/// A phone holds the file twice in memory, and reads it whole whenever its worker starts.
const MOST_MEGABYTES: u32 = 50;

pub(crate) struct Data(Mutex<State>);

struct State {
    tables: Result<Arc<InMemory>>,
    notes: Notes,
    /// The file and the notes as the worker last had them.
    given: (Vec<u8>, Notes),
    is_written: bool,
    refusal: Option<Error>,
}

/// What is about this browser's data, and stays out of its backups.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Notes {
    /// When each event's backup was last downloaded, in seconds since 1970.
    downloads: BTreeMap<String, i64>,
    /// So that the next run checks everything, and finds it again.
    has_seen_damage: bool,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Changes {
    /// How many blocks the file now has.
    pub count: usize,
    /// The bytes of those that differ, by their place.
    pub blocks: Map,
    pub notes: String,
}

fn tables_of(file: &[u8], check: Check) -> Result<Arc<InMemory>> {
    // Only a file that was read from bytes can be looked at again with no copy.
    let connection = match file {
        [] => format::in_memory(&format::empty()?.serialize(MAIN_DB)?)?,
        _ if format::is_cut(file, file.len() as u64) => return Err(Error::Cut),
        _ => format::in_memory(file)?,
    };
    if !format::examine(&connection, check)? {
        format::require_sound(&connection)?;
    }
    let connection = format::up_to_date(connection, Check::Everything)?;
    let page: u32 = connection.query_row("PRAGMA page_size", [], |row| row.get(0))?;
    connection.pragma_update(None, "max_page_count", MOST_MEGABYTES * 1_000_000 / page)?;
    InMemory::new(connection).map(Arc::new)
}

fn trouble(words: String) -> Error {
    Error::System(words.clone(), Arc::new(io::Error::other(words)))
}

/// In words, since comparing bytes one by one would take most of a ball's time.
fn is_same(old: &[u8], new: &[u8]) -> bool {
    let ((old_words, old_rest), (new_words, new_rest)) = (old.as_chunks(), new.as_chunks());
    let is_equal = |(&old, &new)| u64::from_ne_bytes(old) == u64::from_ne_bytes(new);
    old.len() == new.len() && old_rest == new_rest && old_words.iter().zip(new_words).all(is_equal)
}

impl Data {
    pub(crate) fn open(file: Vec<u8>, notes: &str) -> Self {
        let notes: Notes = serde_json::from_str(notes).unwrap_or_default();
        let check = if notes.has_seen_damage { Check::Everything } else { Check::Header };
        let (tables, given) = (tables_of(&file, check), (file, notes.clone()));
        let (is_written, refusal) = Default::default();
        Self(Mutex::new(State { tables, notes, given, is_written, refusal }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tables(&self) -> Result<Arc<InMemory>> {
        self.state().tables.clone()
    }

    fn writable(&self) -> Result<Arc<InMemory>> {
        let state = &mut *self.state();
        state.refusal.clone().map_or(Ok(()), Err)?;
        state.is_written = true;
        state.tables.clone()
    }

    /// A browser that is full must still give a backup, so the note is then dropped.
    fn note(&self, edit: impl FnOnce(&mut Notes)) {
        let state = &mut *self.state();
        if state.refusal.is_none() {
            edit(&mut state.notes);
        }
    }

    pub(crate) fn refuse(&self, error: Option<String>) {
        self.state().refusal = error.map(|error| {
            trouble(match error.as_str() {
                "QuotaExceededError" => {
                    "está cheio, e nada foi mudado; libere espaço no aparelho e repita".into()
                }
                _ => format!(
                    "a gravação foi recusada ({error}), e nada foi mudado; permita que este site \
                     guarde dados, ou feche e abra o navegador"
                ),
            })
        });
    }

    pub(crate) fn changes(&self) -> Option<Changes> {
        let State { tables, notes, given, is_written, .. } = &mut *self.state();
        let (blocks, length) = (Map::new(), given.0.len());
        if let (true, Ok(tables)) = (mem::take(is_written), tables) {
            let compare = |file: &[u8]| {
                let old = &mut given.0;
                old.resize(file.len(), 0);
                for (place, (old, new)) in old.chunks_mut(BLOCK).zip(file.chunks(BLOCK)).enumerate()
                {
                    let has_moved_end =
                        file.len() != length && (place + 1) * BLOCK > length.min(file.len());
                    if has_moved_end || !is_same(old, new) {
                        old.copy_from_slice(new);
                        blocks.set(&place.into(), &Uint8Array::from(new));
                    }
                }
            };
            tables.as_a_file(compare).expect("it is in memory already");
        }
        (*notes != given.1 || blocks.size() > 0 || given.0.len() != length).then(|| {
            given.1 = notes.clone();
            let notes = serde_json::to_string(notes).unwrap_or_default();
            Changes { count: given.0.len().div_ceil(BLOCK), blocks, notes }
        })
    }
}

/// A write is not yet stored when it returns. The worker sees to it that nobody is told of it first.
impl Storage for Data {
    fn trouble_in_words(&self, cause: &Error) -> String {
        match cause {
            Error::Full => format!(
                "Os dados chegaram ao limite de {MOST_MEGABYTES} MB deste navegador, e nada foi \
                 mudado. Baixe o backup de um bingo antigo, e apague-o em Ajustes."
            ),
            _ => format!("O armazenamento deste navegador {cause}."),
        }
    }

    fn exists(&self) -> bool {
        true
    }

    #[cfg(feature = "bingo")]
    fn limits(&self) -> app::storage::Limits {
        app::storage::Limits {
            grids: 30_000,
            file: 20_000_000,
            lesson: 50_000_000,
            own_file: u64::from(MOST_MEGABYTES) * 1_000_000,
            // A browser ends a worker that has been busy for 30 seconds.
            time: Some(std::time::Duration::from_secs(25)),
        }
    }

    fn read(&self, work: &mut dyn FnMut(&Connection)) -> Result<()> {
        self.tables()?.read(work)
    }

    fn write(&self, turn: Turn, work: &mut dyn FnMut(&Connection) -> bool) -> Result<()> {
        self.writable()?.write(turn, work)
    }

    fn check(&self) -> Result<()> {
        self.tables()?.check().inspect_err(|damage| self.condemn(damage.clone()))
    }

    fn condemn(&self, damage: Error) {
        self.state().tables = Err(damage);
        self.note(|notes| notes.has_seen_damage = true);
    }

    fn put_damaged_aside(&self) -> app::Result<(Option<String>, Option<Connection>)> {
        let state = &mut *self.state();
        state.refusal.clone().map_or(Ok(()), Err)?;
        let opened = format::in_memory(&state.given.0)
            .and_then(|old| format::up_to_date(old, Check::Header));
        state.tables = tables_of(&[], Check::Header);
        (state.is_written, state.notes.has_seen_damage) = (true, false);
        Ok((None, opened.ok()))
    }

    fn note_download(&self, event: &EventName) {
        let now = Timestamp::now().as_second();
        self.note(|notes| notes.downloads.extend([(event.to_string(), now)]));
    }

    fn last_download(&self, event: &EventName) -> Option<Timestamp> {
        Timestamp::from_second(*self.state().notes.downloads.get(event.as_str())?).ok()
    }

    fn erase_copies(&self, event: &EventName) -> Vec<String> {
        let was_downloaded = self.state().notes.downloads.remove(event.as_str()).is_some();
        Vec::from_iter(was_downloaded.then(|| "os backups que foram baixados".into()))
    }

    fn scrub(&self) -> Result<()> {
        let mut rebuilt = Ok(());
        self.writable()?.read(&mut |connection| rebuilt = connection.execute_batch("VACUUM"))?;
        Ok(rebuilt?)
    }
}
