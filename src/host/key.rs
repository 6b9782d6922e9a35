//! The organiser's key, in a file of its own beside the data. Deleting the file changes the key.

use std::fs;

use super::{App, Result, Token, files::write_private, random_token};
use crate::store::create_private_folder;

const FILE_NAME: &str = "chave-do-organizador.txt";

impl App {
    pub fn organiser_key(&self) -> Result<Token> {
        let path = self.beside_data(FILE_NAME);
        if let Some(key) = fs::read_to_string(&path).ok().and_then(|text| text.trim().parse().ok())
        {
            return Ok(key);
        }
        let key = random_token()?;
        // From a full or read-only folder, the key lasts for this run.
        let _ = create_private_folder(self.data_folder());
        let _ = write_private(&path, format!("{key}\n").as_bytes());
        Ok(key)
    }
}
