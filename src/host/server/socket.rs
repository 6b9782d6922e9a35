//! A stream of server-sent events, relayed through a WebSocket for a page that asks for one.
//!
//! A browser keeps only six HTTP connections to a host, so six open event streams would leave none
//! for an action. The plain stream serves programs, and pages behind a proxy that passes no socket.

use axum::{
    Extension,
    body::{BodyDataStream, Bytes},
    extract::{
        Request,
        ws::{self, Utf8Bytes, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::header,
    middleware::Next,
    response::Response,
};
use futures_util::StreamExt;

use super::seat::Seat;

/// Pages send nothing but the frame that closes.
const LARGEST_INCOMING: usize = 256;

pub(super) async fn offer(
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    Extension(seat): Extension<Seat>,
    request: Request,
    next: Next,
) -> Response {
    let response = next.run(request).await;
    let kind = response.headers().get(header::CONTENT_TYPE);
    let Some(upgrade) =
        upgrade.ok().filter(|_| kind.is_some_and(|kind| kind == "text/event-stream"))
    else {
        return response;
    };
    // The usual buffers would take 256 KB a phone.
    let upgrade = upgrade.read_buffer_size(LARGEST_INCOMING).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(LARGEST_INCOMING).max_message_size(LARGEST_INCOMING);
    let events = response.into_body().into_data_stream();
    upgrade.on_upgrade(|socket| seat.hold_during(relay(events, socket)))
}

async fn relay(mut events: BodyDataStream, mut socket: WebSocket) {
    loop {
        let text = tokio::select! {
            biased;
            event = events.next() => match event {
                Some(Ok(event)) => data_of(&event).unwrap_or_default(),
                _ => return,
            },
            heard = socket.recv() => match heard {
                Some(Ok(ws::Message::Ping(_) | ws::Message::Pong(_))) => continue,
                _ => return,
            },
        };
        if socket.send(ws::Message::Text(text)).await.is_err() {
            return;
        }
    }
}

/// A beat has none, and goes as an empty message.
fn data_of(event: &Bytes) -> Option<Utf8Bytes> {
    event.slice_ref(event.strip_prefix(b"data: ")?.strip_suffix(b"\n\n")?).try_into().ok()
}
