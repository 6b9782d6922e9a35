//! A small log of the machine's failures, beside the data. Refusals and requests never reach it,
//! so it holds no key and no phone number.

use std::{
    fs::{self, File},
    io::{self, Write},
    panic,
    path::Path,
};

use super::DataFolder;

const FILE_NAME: &str = "erros.log";
const OLDER_FILE_NAME: &str = "erros-antigos.log";
/// In bytes, for each of the two files.
const LARGEST: u64 = 100_000;

impl DataFolder {
    /// From now on, failures and panics are logged. No file is made before the first one.
    pub(crate) fn start_log(&self) {
        let path = self.file_named(FILE_NAME);
        let writer = move || -> Box<dyn Write> {
            // A folder that takes no log has an error of its own on the screen.
            open(&path).map_or_else(|_| Box::new(io::sink()) as _, |file| Box::new(file) as _)
        };
        tracing_subscriber::fmt()
            .with_writer(writer)
            .with_target(false)
            .log_internal_errors(false)
            .init();
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Only the place: the message may quote anything.
            tracing::error!("panic at {}", model::words::or_blank(panic.location()));
            usual(panic);
        }));
    }
}

fn open(path: &Path) -> io::Result<File> {
    if path.metadata().is_ok_and(|file| file.len() >= LARGEST) {
        fs::rename(path, path.with_file_name(OLDER_FILE_NAME))?;
    }
    File::options().create(true).append(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_never_outgrows_its_two_files() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..500 {
            open(&folder.path().join(FILE_NAME)).unwrap().write_all(&[b'x'; 1000]).unwrap();
        }
        let sizes = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().metadata());
        assert_eq!(sizes.map(|file| file.unwrap().len()).collect::<Vec<_>>(), [LARGEST; 2]);
    }
}
