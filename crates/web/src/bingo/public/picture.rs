//! An event's pictures, each at an address that follows from its bytes.

use app::bingo::show;
use axum::{
    extract::{Path, State},
    http::header,
    response::IntoResponse,
};

use super::Event;
use crate::{Failure, Result, Shared};

pub(super) async fn serve(
    State(site): Shared,
    Event(event): Event,
    Path((_, id)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    let id = id.parse().map_err(|_| Failure::not_found())?;
    let picture =
        site.run_for_player(move |app| app.look(&event, |event| show::picture_with(event, id)));
    let jpeg = picture.await?.ok_or_else(Failure::not_found)?.jpeg;
    let headers = [
        (header::CONTENT_TYPE, "image/jpeg"),
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
    ];
    Ok((headers, axum::body::Bytes::from_owner(jpeg)))
}
