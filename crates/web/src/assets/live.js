// Follows the server's views of an event, says when it is cut off, and comes back by itself.

import { IS_PUBLISHED } from "./address.js";
import { setOffline } from "./dom.js";

export const CUT_OFF = IS_PUBLISHED ? "O Quermesse está ocupado, ou recomeçando. Um instante…" : "Sem conexão com a quermesse. Tentando de novo…";

/** The server's heartbeat: it is never silent for longer. */
export const BEAT_MS = 3000;
/** A page starts to knock when the server is this late, */
export const DOUBT_MS = 1000;
/** and says that it is cut off when it is this late. */
export const ALARM_MS = 4000;
const KNOCK_MS = 1000;
/** So few knocks wait at once that they leave some of the browser's six connections free. */
const KNOCK_PATIENCE_MS = 3000;

/** Well inside the 30 s that a browser lets a worker rest. */
const KEEP_AWAKE_MS = 5000;

/** @param {AbortSignal} [signal] */
function tap(signal) {
  const icon = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "/";
  return fetch(icon, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
}

/**
 * Tries the way to the server, about once a second, without waiting for the last try: one that was
 * sent into a dead network may take many seconds to come out. These are plain requests, since a
 * browser delays each WebSocket more as more of them fail.
 * @param {number} delay Before the first.
 * @param {(wasCut: boolean) => void} onAnswer Its argument says whether a knock before went unanswered.
 * @returns {() => void} Stops it.
 */
export function knock(delay, onAnswer) {
  // At random, so that a whole hall does not knock at once.
  const jitter = () => (Math.random() * KNOCK_MS) / 2;
  let [sent, answered] = [0, 0];
  let timer = setTimeout(next, delay + jitter());

  async function next() {
    const [number, abort] = [++sent, new AbortController()];
    timer = setTimeout(next, KNOCK_MS - jitter());
    setTimeout(() => abort.abort(), KNOCK_PATIENCE_MS);
    const answer = await tap(abort.signal);
    if (!answer?.ok || number < answered) return;
    const wasCut = number > answered + 1;
    answered = number;
    onAnswer(wasCut);
  }

  return () => {
    clearTimeout(timer);
    answered = Infinity;
  };
}

/**
 * @param {string} url
 * @param {(data: string) => void} handle
 * @param {() => void} [onBreak] For a stream that is closed or refused, rather than silent.
 */
export function follow(url, handle, onBreak) {
  /** @type {WebSocket | EventSource | undefined} */
  let source;
  let usesSocket = !IS_PUBLISHED;
  let lastHeard = 0;
  let lastTap = 0;
  let alarm = 0;
  let stopKnocking = () => {};

  /** @param {number} delay */
  const knockIn = (delay) => {
    stopKnocking();
    stopKnocking = knock(delay, connect);
  };
  const awaitBeat = () => {
    clearInterval(alarm);
    alarm = setInterval(setOffline, BEAT_MS + ALARM_MS, CUT_OFF);
    knockIn(BEAT_MS + DOUBT_MS);
  };
  const heard = () => {
    lastHeard = Date.now();
    setOffline(null);
    awaitBeat();
    // A browser stops a worker that gets no request, even in the middle of a stream.
    if (IS_PUBLISHED && lastHeard - lastTap > KEEP_AWAKE_MS) {
      lastTap = lastHeard;
      tap();
    }
  };
  const hangUp = () => {
    for (const end of ["error", "close"]) source?.removeEventListener(end, broke);
    source?.close();
  };
  const broke = () => {
    hangUp();
    setOffline(CUT_OFF);
    onBreak?.();
    knockIn(KNOCK_MS / 2);
  };
  function connect() {
    hangUp();
    knockIn(BEAT_MS + DOUBT_MS);
    // A socket that fails from the very start is stopped by a proxy or by an old browser's policy.
    if (source && !lastHeard && !IS_PUBLISHED) usesSocket = !usesSocket;
    try {
      source = usesSocket ? new WebSocket(location.origin.replace("http", "ws") + url) : new EventSource(url);
    } catch {
      source = new EventSource(url);
    }
    for (const end of ["error", "close"]) source.addEventListener(end, broke);
    source.addEventListener("pulso", heard);
    source.addEventListener("message", (event) => {
      const { data } = /** @type {MessageEvent<string>} */ (event);
      heard();
      if (data) handle(data);
    });
  }

  addEventListener("offline", () => IS_PUBLISHED || location.hostname === "127.0.0.1" || broke());
  addEventListener("online", connect);
  // A phone that slept may hold a connection that died meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && lastHeard && Date.now() - lastHeard > BEAT_MS) connect();
  });
  awaitBeat();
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
