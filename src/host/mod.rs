//! The program as a host: this computer's files, fonts, threads and sockets.

mod copies;
mod data_file;
mod data_folder;
pub(crate) mod files;
mod fonts;
mod instance;
mod key;
mod log;
mod machine;
pub(crate) mod server;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use app::{App, Error, Result};
use etcetera::BaseStrategy;

pub(crate) use self::instance::Instance;
use self::{data_file::DataFile, data_folder::DataFolder};

/// The use cases, on a folder of this computer.
#[derive(Clone)]
pub(crate) struct Computer {
    pub(crate) app: Arc<App>,
    pub(crate) data: Arc<DataFolder>,
}

impl Computer {
    /// Keeps its data in `folder`, or else in the user's data folder.
    pub(crate) fn new(folder: Option<PathBuf>) -> Result<Self> {
        let folder = match folder {
            Some(folder) => folder,
            None => etcetera::base_strategy::choose_native_strategy()
                .map_err(|cause| {
                    Error::failed("Não achei a pasta do usuário; indique uma com --dados.", cause)
                })?
                .data_dir()
                .join("quermesse"),
        };
        app::letters::use_fonts(fonts::with_letters);
        let data = Arc::new(DataFolder { file: DataFile::in_folder(&folder) });
        Ok(Self { app: Arc::new(App::new(data.clone())), data })
    }
}

/// A panic elsewhere leaves nothing half done here, since files hold the state.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
