//! How the copies in a folder stand to an event: behind it, or gone on elsewhere.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

use app::{
    Result,
    bingo::{
        OpenEvent,
        safety::{self, Kinship, Step},
    },
    refuse, storage,
};

use super::shelf::Shelved;
use crate::host::files::read_own;

/// What a file turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents {
    /// A backup whose history ends so.
    Until(Step),
    /// A later version of the program wrote it.
    TooNew,
    /// Nothing can be restored from it now. A synced folder may still be fetching it.
    Unreadable,
}

/// Reads each file once, for as long as its length and its time stay the same.
#[derive(Default)]
pub(super) struct Catalogue(HashMap<PathBuf, (Option<(u64, SystemTime)>, Contents)>);

impl Catalogue {
    pub(super) fn contents(&mut self, file: &Path) -> Contents {
        match self.0.get(file) {
            Some(&(known, contents)) if known == looks(file) => contents,
            _ => {
                let before = looks(file);
                let Ok(bytes) = read_own(file) else { return Contents::Unreadable };
                let contents = match safety::last_step_in(&bytes) {
                    Ok(step) => Contents::Until(step),
                    Err(storage::Error::Newer(_)) => Contents::TooNew,
                    Err(_) => Contents::Unreadable,
                };
                self.0.insert(file.into(), (before, contents));
                contents
            }
        }
    }

    pub(super) fn note(&mut self, file: &Path, last: Step) {
        self.0.insert(file.into(), (looks(file), Contents::Until(last)));
    }

    pub(super) fn keep_only(&mut self, copies: &[Shelved]) {
        self.0.retain(|file, _| copies.iter().any(|copy| copy.path == *file));
    }
}

fn looks(file: &Path) -> Option<(u64, SystemTime)> {
    let file = file.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

#[derive(Default)]
pub(super) struct Lineage {
    /// Newest first. They have nothing that the event lacks, so they alone may be deleted.
    pub(super) ancestors: Vec<PathBuf>,
    /// The newest that went on elsewhere, and what is known of it.
    rival: Option<(PathBuf, &'static str)>,
}

impl Lineage {
    /// `copies` are newest first.
    pub(super) fn of(event: &OpenEvent, copies: &[(PathBuf, Contents)]) -> Result<Self> {
        let (mut lineage, mut is_past_our_own) = (Self::default(), false);
        for (file, contents) in copies {
            let doubt = match *contents {
                Contents::Unreadable => continue,
                Contents::TooNew => "é de um Quermesse mais novo; atualize este",
                Contents::Until(step) => match safety::kinship(event, step)? {
                    Kinship::Stranger if !step.is_origin() => {
                        "tem mudanças que este computador não tem; restaure-a"
                    }
                    // Release 2's copies have no history, so the newest speaks for those before it.
                    Kinship::Stranger if is_past_our_own => continue,
                    Kinship::Stranger => {
                        "pode ter mudanças que este computador não tem; restaure-a"
                    }
                    own => {
                        is_past_our_own = true;
                        lineage.ancestors.extend((own == Kinship::Ancestor).then(|| file.clone()));
                        continue;
                    }
                },
            };
            lineage.rival.get_or_insert((file.clone(), doubt));
        }
        Ok(lineage)
    }

    /// People restore the highest number, so a laptop that was left behind must not write one.
    pub(super) fn require_no_rival(&self) -> Result<()> {
        match &self.rival {
            Some((file, doubt)) => {
                refuse!("A cópia {} {doubt}, ou use outra pasta.", file.display())
            }
            None => Ok(()),
        }
    }
}
