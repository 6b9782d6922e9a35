//! Losing nothing: backups, the copies that are made unasked, and the way back from damage.

pub(super) mod backup;
#[path = "../../../../../src/host/copies/copier.rs"]
pub(super) mod copier;
pub(super) mod erasure;
pub(super) mod latest;
#[path = "../../../../../src/host/copies/lineage.rs"]
mod lineage;
mod links;
pub(super) mod recovery;
#[path = "../../../../../src/host/copies/shelf.rs"]
mod shelf;
mod soundness;
#[path = "../../../../../src/host/copies/stick.rs"]
mod stick;

pub use self::{
    backup::Backup,
    copier::{Copier, CopyStatus},
    soundness::{require_unaltered, require_unaltered_sums},
};
