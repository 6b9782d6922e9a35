//! The organiser's key, in a file of its own beside the data. Deleting the file changes the key.

use std::fs;

use app::{Result, Token, random_token};

use super::{
    DataFolder,
    files::{create_private_folder, write_private},
};

const FILE_NAME: &str = "chave-do-organizador.txt";

impl DataFolder {
    pub(crate) fn organiser_key(&self) -> Result<Token> {
        let path = self.file_named(FILE_NAME);
        if let Some(key) = fs::read_to_string(&path).ok().and_then(|text| text.trim().parse().ok())
        {
            return Ok(key);
        }
        let key = random_token()?;
        // From a full or read-only folder, the key lasts for this run.
        let _ = create_private_folder(self.path());
        let _ = write_private(&path, format!("{key}\n").as_bytes());
        Ok(key)
    }
}
