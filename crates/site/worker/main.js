// The service worker. A new version waits until every tab of the old one is closed.

import { answer, crashAll } from "./answer.js";
import { SITE, file, forgetOlder, keep, keepAsBefore, worker } from "./files.js";

const PAGES = /^estatico\/|\.(html|wasm)$/;

worker.addEventListener("install", (event) => event.waitUntil(Promise.all([keep(PAGES), keepAsBefore()])));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([forgetOlder(), worker.clients.claim()])));

// A page that is on view asks for the rest, the small program first.
worker.addEventListener("message", (event) => {
  const rest = file("jogos.bin").then(() => file("bingo.bin"));
  event.waitUntil(rest.then(() => event.source?.postMessage({ isComplete: true }), () => {}));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (!url.href.startsWith(SITE)) return;
  const path = (url.origin + url.pathname).slice(SITE.length) || "index.html";
  const page = path === "index.html" && url.searchParams.get("ir")?.replace(/^\/+/, "");
  if (page) event.respondWith(answer(/^(touros|bixo)/.test(page) ? "jogos" : "bingo", event));
  else if (path in FILES) event.respondWith(file(path));
});

worker.addEventListener("error", ({ error }) => crashAll(error));
