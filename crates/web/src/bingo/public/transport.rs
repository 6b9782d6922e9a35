//! The two ways in which a feed's views travel.
//!
//! Pages use a WebSocket: a browser keeps only six HTTP connections to a host, so six open event
//! streams would leave none for an action. Server-sent events serve programs, and pages behind a
//! proxy that passes no WebSocket.

use std::{convert::Infallible, pin::pin};

use axum::{
    body::{Body, Bytes},
    extract::ws::{self, Utf8Bytes, WebSocket, WebSocketUpgrade},
    http::{HeaderName, header},
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt};

use crate::seat::Seat;

/// Pages send nothing but the frame that closes.
const LARGEST_INCOMING: usize = 256;

/// A view, made once for all who follow it.
#[derive(Clone)]
pub(super) struct Message {
    pub(super) text: Utf8Bytes,
    event: Bytes,
}

pub(super) enum Update {
    View(Message),
    /// Lets a page notice a dead connection.
    Beat,
}

impl Message {
    pub(super) fn new(text: String) -> Self {
        // Neither JSON nor markup made of names has a line break.
        Self { event: format!("data: {text}\n\n").into(), text: text.into() }
    }
}

/// `beat` is what is written when nothing has changed for a while.
pub(super) fn as_events(
    updates: impl Stream<Item = Update> + Send + 'static,
    beat: &'static str,
) -> Response {
    let bytes = updates.map(move |update| match update {
        Update::View(message) => Ok::<_, Infallible>(message.event),
        Update::Beat => Ok(Bytes::from_static(beat.as_bytes())),
    });
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        // Or nginx would hold the balls back.
        (HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, Body::from_stream(bytes)).into_response()
}

pub(super) fn as_socket(
    updates: impl Stream<Item = Update> + Send + 'static,
    upgrade: WebSocketUpgrade,
    seat: Seat,
) -> Response {
    // The usual buffers would take 256 KB a phone.
    let upgrade = upgrade.read_buffer_size(LARGEST_INCOMING).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(LARGEST_INCOMING).max_message_size(LARGEST_INCOMING);
    upgrade.on_upgrade(|socket| seat.hold_during(relay(updates, socket)))
}

/// A beat is an empty message.
async fn relay(updates: impl Stream<Item = Update>, mut socket: WebSocket) {
    let mut updates = pin!(updates);
    loop {
        let text = tokio::select! {
            biased;
            update = updates.next() => match update {
                Some(Update::View(message)) => message.text,
                Some(Update::Beat) => Utf8Bytes::default(),
                None => return,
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
