//! The host inside a browser. Its service worker, in `worker/`, carries requests, storage and time.

#![cfg(target_arch = "wasm32")]

mod data;
mod exchange;
mod worker;

use std::sync::Arc;

use app::{App, Token};
use axum::Router;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use self::{
    data::{Changes, Data},
    worker::{OneThread, Worker},
};

/// Whoever holds the browser is the one player and the organiser, so there is nothing to guess.
const OWNER: Token = Token([1; 16]);

/// One run of the program. The worker throws it away whenever what it holds could not be stored.
#[wasm_bindgen]
pub struct Site {
    address: String,
    router: Router,
    data: Arc<Data>,
}

#[wasm_bindgen]
impl Site {
    /// `file` and `notes` are as the last [`Changes`] left them, and empty at first.
    #[wasm_bindgen(constructor)]
    pub fn new(worker: Worker, address: String, file: Vec<u8>, notes: &str) -> Self {
        worker::serve(worker);
        let data = Arc::new(Data::open(file, notes));
        let router = web::router(web::Setup {
            app: Arc::new(App::new(data.clone())),
            host: Arc::new(OneThread),
            key: OWNER,
            phones: None,
            second_copy: None,
            published: Some(address.clone()),
            alarm: None,
        });
        Self { address, router, data }
    }

    /// Resolves to a `Reply`, which nobody may see before its [`Self::changes`] are stored.
    /// With a `refusal`, the browser's name for why it has just stored nothing, writes fail.
    pub fn answer(
        &self,
        method: String,
        query: String,
        kind: String,
        body: Vec<u8>,
        refusal: Option<String>,
    ) -> Promise {
        let (router, site, data) = (self.router.clone(), self.address.clone(), self.data.clone());
        future_to_promise(async move {
            let request = exchange::request(&method, &query, &kind, body)?;
            data.refuse(refusal);
            let reply = exchange::reply(router, request, &site).await;
            data.refuse(None);
            Ok(reply?.into())
        })
    }

    /// All that was written since the last call.
    pub fn changes(&self) -> Option<Changes> {
        self.data.changes()
    }
}
