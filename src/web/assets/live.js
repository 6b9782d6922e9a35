// Follows a stream of server-sent events, and comes back by itself after any break.

import { setOffline } from "./dom.js";

/** The server beats every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 35_000;
const RETRY_MS = 1500;

/**
 * @param {string} url
 * @param {(data: string) => void} handle
 */
export function follow(url, handle) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let lastHeard = 0;

  /** @param {number} delay */
  const connectIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };
  const cutOff = () => {
    source?.close();
    setOffline("Sem conexão com a quermesse. Tentando de novo…");
    // At random, so that a whole hall does not knock at once.
    connectIn(RETRY_MS * (0.5 + Math.random()));
  };
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(cutOff, SILENCE_MS);
  };
  const heard = () => {
    lastHeard = Date.now();
    setOffline(null);
    listen();
  };
  function connect() {
    source?.close();
    source = new EventSource(url);
    source.addEventListener("pulso", heard);
    source.addEventListener("error", cutOff);
    source.addEventListener("message", (event) => {
      heard();
      handle(event.data);
    });
    listen();
  }

  addEventListener("offline", () => location.hostname === "127.0.0.1" || cutOff());
  addEventListener("online", () => connectIn(0));
  // A phone that slept may hold a connection that died meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - lastHeard > RETRY_MS) connectIn(0);
  });
  connect();
}

/** Where the browser allows it; over plain HTTP it does not. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
