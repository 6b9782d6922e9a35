//! Losing nothing: backups, the copies that are made unasked, and the way back from damage.

pub(super) mod backup;
pub(super) mod copier;
pub(super) mod erasure;
pub(super) mod latest;
mod lineage;
mod links;
pub(super) mod recovery;
mod shelf;
mod soundness;
mod stick;

pub use self::{
    backup::Backup,
    copier::{Copier, CopyStatus},
    soundness::{require_unaltered, require_unaltered_sums},
};
