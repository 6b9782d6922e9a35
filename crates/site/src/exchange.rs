//! A browser's request as the router's, and the router's response as one for the browser.

use std::rc::Rc;

use axum::{
    Router,
    body::{Body, BodyDataStream, to_bytes},
    extract::Request,
    http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE, COOKIE, LOCATION},
};
use futures_util::StreamExt;
use js_sys::{Array, Promise, Uint8Array};
use tokio::sync::Mutex;
use tower_service::Service;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web::published;

use crate::OWNER;

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub status: u16,
    /// Pairs of a name and a value.
    pub headers: Array,
    /// `None` for a stream of events.
    pub body: Option<Uint8Array>,
    events: Option<Rc<Mutex<BodyDataStream>>>,
}

pub(crate) fn request(
    method: &str,
    query: &str,
    kind: &str,
    body: Vec<u8>,
) -> Result<Request, JsError> {
    let request = Request::builder()
        .method(method)
        .uri(published::path(query))
        .header(CONTENT_TYPE, kind)
        // A service worker sees no cookies, and sets none.
        .header(COOKIE, format!("jogador={OWNER}; organizador={OWNER}"));
    Ok(request.body(body.into())?)
}

pub(crate) async fn reply(
    mut router: Router,
    request: Request,
    site: &str,
) -> Result<Reply, JsError> {
    let (head, body) = router.call(request).await?.into_parts();
    let headers = Array::new();
    for (name, value) in head.headers.iter().filter(|(name, _)| *name != CONTENT_LENGTH) {
        let value = value.to_str()?;
        let value = if name == LOCATION { published::address(site, value) } else { value.into() };
        headers.push(&Array::of2(&name.as_str().into(), &value.into()));
    }
    let is_a_file = head.headers.contains_key(CONTENT_DISPOSITION);
    let kind = head.headers.get(CONTENT_TYPE).map_or(Ok(""), |kind| kind.to_str())?;
    let (body, events) = match kind {
        "text/event-stream" => (None, Some(Rc::new(body.into_data_stream().into()))),
        _ => (Some(whole(body, kind.starts_with("text/html") && !is_a_file).await?), None),
    };
    Ok(Reply { status: head.status.as_u16(), headers, body, events })
}

async fn whole(body: Body, is_a_page: bool) -> Result<Uint8Array, JsError> {
    let bytes = to_bytes(body, usize::MAX).await?;
    Ok(match is_a_page {
        true => published::page(str::from_utf8(&bytes)?).as_bytes().into(),
        false => bytes[..].into(),
    })
}

#[wasm_bindgen]
impl Reply {
    /// Resolves to a stream's next event, or to nothing at its end.
    pub fn next_event(&self) -> Promise {
        let events = self.events.clone();
        future_to_promise(async move {
            let Some(events) = events else { return Ok(JsValue::UNDEFINED) };
            let event = events.lock().await.next().await.and_then(Result::ok);
            Ok(event.map(|event| published::markup(&String::from_utf8_lossy(&event))).into())
        })
    }
}
