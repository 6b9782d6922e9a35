//! The user's own files: read within a limit, and written whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use app::{
    Error, LARGEST_OWN_FILE, Result,
    bingo::{Listed, lesson::Words, safety::Backup},
    refuse,
};
use model::{Picture, words::io_cause};
use paper::{
    import::{LARGEST_FILE, ListChoices, may_be_an_export},
    picture::{LARGEST_PICTURE, Purpose},
};

use super::data_file::has_log;

/// How the name of a file that is still being written begins.
pub(super) const DRAFT: &str = ".quermesse-rascunho-";

pub(crate) fn read_whole(path: &Path) -> Result<Vec<u8>> {
    read_within(path, LARGEST_FILE, "200 MB; divida-o")
}

pub(crate) fn read_table(path: &Path) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    // A pipe would lose what is read of it here.
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(32).read_to_end(&mut head));
    }
    if may_be_an_export(&head) { read_own(path) } else { read_whole(path) }
}

pub(crate) fn read_own(path: &Path) -> Result<Vec<u8>> {
    read_within(path, LARGEST_OWN_FILE, "2 GB; confira se é o arquivo certo")
}

pub(crate) fn read_picture(path: &Path, purpose: Purpose) -> Result<Picture> {
    Ok(purpose.read(&read_within(path, LARGEST_PICTURE, "40 MB; reduza a imagem")?)?)
}

/// The pictures that the list names are beside it.
pub(crate) fn read_words(path: &Path, choices: &ListChoices) -> Result<Listed<Words>> {
    let beside = |name: &str| read_picture(&path.with_file_name(name), Purpose::Item);
    Words::read(&read_whole(path)?, choices, &[], beside)
}

pub(crate) fn read_backup(path: &Path) -> Result<Backup> {
    if has_log(path) {
        refuse!(
            "Parte desse arquivo está no -wal ao lado dele. Feche o programa que o usa; \
             ou abra a pasta dele com --dados, e faça um backup."
        );
    }
    Backup::open(&read_own(path)?)
}

fn read_within(path: &Path, limit: u64, in_words: &str) -> Result<Vec<u8>> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let file = File::open(path)?;
        let stated = file.metadata()?;
        if stated.len() > limit {
            return Ok(None);
        }
        // A pipe or a device has no length to ask for, and may never end.
        let limit = if stated.is_file() { limit } else { LARGEST_FILE };
        let mut bytes = Vec::with_capacity(stated.len() as usize);
        let length = file.take(limit + 1).read_to_end(&mut bytes)?;
        Ok((length as u64 <= limit).then_some(bytes))
    };
    match read() {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => refuse!("O arquivo {} passa do limite de {in_words}.", path.display()),
        Err(error) => refuse!("Não consegui ler {}: {}.", path.display(), io_cause(&error)),
    }
}

pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, 0o666).map_err(|error| not_written(path, error))
}

/// The same, for its owner's eyes alone.
pub(super) fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_privately(path, bytes).map_err(|error| not_written(path, error))
}

pub(super) fn replace_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, 0o600)
}

/// Tries what [`write_whole`] needs, and leaves nothing behind.
pub(crate) fn require_writable(path: &Path) -> Result<()> {
    let tried = match path.metadata() {
        Ok(target) if target.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe can only be tried by writing to it.
        Ok(target) if !target.is_file() => Ok(()),
        _ => tempfile::tempfile_in(folder_of(path)).map(drop),
    };
    tried.map_err(|error| not_written(path, error))
}

/// For the data, which holds phone numbers and the secrets of draws.
pub(super) fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn not_written(path: &Path, error: io::Error) -> Error {
    Error::io(format!("gravar {}", path.display()), error)
}

/// Writes beside the target and renames, so that a failure leaves what was there.
fn replace(
    path: &Path,
    bytes: &[u8],
    #[cfg_attr(not(unix), expect(unused))] mode: u32,
) -> io::Result<()> {
    // Renaming onto a device such as /dev/stdout would replace it.
    if path.metadata().is_ok_and(|target| !target.is_file()) {
        return File::create(path)?.write_all(bytes);
    }
    let folder = folder_of(path);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let create = |path: &Path| options.write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    // The new name must be on a stick before it is pulled. Windows cannot open a folder so.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
