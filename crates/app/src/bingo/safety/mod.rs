//! Losing nothing: backups, and the way back from damage.

pub(super) mod backup;
pub(super) mod erasure;
pub(super) mod latest;
mod links;
pub(super) mod recovery;
mod soundness;
mod version;

pub use self::{
    backup::{Backup, backup},
    soundness::{require_unaltered, require_unaltered_sums},
    version::{kinship, last_step, last_step_in, tag, word_lists_version},
};
pub use crate::store::{Kinship, Step};
