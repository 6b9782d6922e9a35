// Follows the server's views of an event, and comes back by itself after any break.

import { setOffline } from "./dom.js";

/** The server beats every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 35000;
const RETRY_MS = 1500;

/**
 * @param {string} url
 * @param {(data: string) => void} handle
 * @param {() => void} [onBreak]
 */
export function follow(url, handle, onBreak) {
  /** @type {WebSocket | EventSource | undefined} */
  let source;
  let hasBeenHeard = false;
  let usesSocket = true;
  let timer = 0;
  let lastHeard = 0;

  /** @param {number} delay */
  const connectIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };
  const hangUp = () => {
    for (const end of ["error", "close"]) source?.removeEventListener(end, cutOff);
    source?.close();
  };
  const cutOff = () => {
    hangUp();
    // A socket that fails from the very start is stopped by a proxy or by an old browser's policy.
    if (!hasBeenHeard) usesSocket = !usesSocket;
    setOffline("Sem conexão com a quermesse. Tentando de novo…");
    onBreak?.();
    // At random, so that a whole hall does not knock at once.
    connectIn(RETRY_MS * (0.5 + Math.random()));
  };
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(cutOff, SILENCE_MS);
  };
  const heard = () => {
    hasBeenHeard = true;
    lastHeard = Date.now();
    setOffline(null);
    listen();
  };
  function connect() {
    hangUp();
    try {
      source = usesSocket ? new WebSocket(location.origin.replace("http", "ws") + url) : new EventSource(url);
    } catch {
      return cutOff();
    }
    for (const end of ["error", "close"]) source.addEventListener(end, cutOff);
    source.addEventListener("pulso", heard);
    source.addEventListener("message", (event) => {
      const { data } = /** @type {MessageEvent<string>} */ (event);
      heard();
      if (data) handle(data);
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

/**
 * Where the browser allows it; over plain HTTP it does not.
 * @param {() => void} [otherwise]
 */
export function keepAwake(otherwise = () => {}) {
  const ask = () => document.hidden || (navigator.wakeLock ? navigator.wakeLock.request().catch(otherwise) : otherwise());
  document.addEventListener("visibilitychange", ask);
  ask();
}
