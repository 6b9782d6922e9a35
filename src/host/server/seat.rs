//! A connection's place among the few that the server takes.

use std::{sync::Arc, time::Duration};

use tokio::sync::OwnedSemaphorePermit;

/// Frees the seat of a client that stopped reading. A live page just connects again.
const LONGEST_CONNECTION: Duration = Duration::from_secs(6 * 60 * 60);

/// Shared, since a connection that becomes a WebSocket goes on in another task.
#[derive(Clone)]
pub(super) struct Seat {
    _permit: Arc<OwnedSemaphorePermit>,
}

impl Seat {
    pub(super) fn new(permit: OwnedSemaphorePermit) -> Self {
        Self { _permit: Arc::new(permit) }
    }

    pub(super) async fn hold_during(self, conversation: impl Future) {
        // A connection that fails concerns nobody but its client.
        let _ = tokio::time::timeout(LONGEST_CONNECTION, conversation).await;
    }
}
