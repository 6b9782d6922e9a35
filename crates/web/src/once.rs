//! A request that comes twice, from a double tap or a retry, gets the first one's result.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, PoisonError},
};

use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::{Result, Site};

const REMEMBERED: usize = 4096;

/// A digest of a request, its form's ticket included.
type RequestId = [u8; 32];

pub(super) fn request_id(parts: &[&[u8]]) -> RequestId {
    let add =
        |all: Sha256, part: &&[u8]| all.chain_update(part.len().to_be_bytes()).chain_update(part);
    parts.iter().fold(Sha256::new(), add).finalize().into()
}

struct Recent<T> {
    results: HashMap<RequestId, Arc<OnceCell<T>>>,
    oldest_first: VecDeque<RequestId>,
}

pub(super) struct Once<T>(Mutex<Recent<T>>);

impl<T: Clone + Send + Sync + 'static> Once<T> {
    pub(super) fn new() -> Self {
        Self(Mutex::new(Recent { results: HashMap::new(), oldest_first: VecDeque::new() }))
    }

    /// A refusal is not remembered, since its cause may pass.
    pub(super) async fn once(
        &self,
        site: &Site,
        request: RequestId,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let cell = self.cell(request);
        site.see_through(async move { cell.get_or_try_init(|| work).await.cloned() }).await
    }

    fn cell(&self, request: RequestId) -> Arc<OnceCell<T>> {
        let Recent { results, oldest_first } =
            &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !results.contains_key(&request) {
            oldest_first.push_back(request);
        }
        if oldest_first.len() > REMEMBERED {
            oldest_first.pop_front().map(|oldest| results.remove(&oldest));
        }
        Arc::clone(results.entry(request).or_default())
    }
}
