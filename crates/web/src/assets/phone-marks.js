// Tells the teacher's computer of each tap. A tap is kept until it has arrived, even over a reload.

import { recall, remember } from "./storage.js";
import { RETRY_MS, request, sleep } from "./swap.js";

const KEY = `bingo:${location.pathname}:toques`;
const MOST_AT_ONCE = 100;
/** Sending the same again would get the same refusal. */
const FINAL = [400, 404, 422];

/** @returns {string[]} Each is a card's pass, a colon and a tap; oldest first. */
const unsent = () => (recall(KEY) ?? "").split(" ").filter(Boolean);

/** Orders the taps, and lets the server take one that comes twice only once. */
function nextStep() {
  const step = Math.max(Date.now(), Number(recall("bingo:passo") ?? 0) + 1);
  remember("bingo:passo", String(step));
  return step;
}

let isSending = false;

export async function sendTaps() {
  if (isSending) return;
  isSending = true;
  while (unsent().length > 0) {
    const [pass] = unsent()[0].split(":");
    const batch = unsent().filter((entry) => entry.startsWith(`${pass}:`)).slice(0, MOST_AT_ONCE);
    const body = new URLSearchParams({ acao: "marcar", passe: pass, toques: batch.map((entry) => entry.split(":")[1]).join(" ") });
    const reply = await request(location.pathname, { method: "POST", body });
    // Any other reply may be a proxy's, or the page of a Wi-Fi that asks for a login.
    if (reply && [204, ...FINAL].includes(reply.status)) remember(KEY, unsent().filter((entry) => !batch.includes(entry)).join(" "));
    else await sleep(RETRY_MS);
  }
  isSending = false;
}

/**
 * @param {string} pass
 * @param {string} cell
 * @param {boolean} isMarked
 * @param {DOMStringMap} shown The round, as the phone shows it.
 */
export function tellTheTeacher(pass, cell, isMarked, shown) {
  const isLate = (shown.balls ?? "").split(" ").includes(cell);
  const tap = [shown.round, nextStep(), cell, isMarked, shown.drawn, "asking" in shown, isLate];
  remember(KEY, [...unsent(), `${pass}:${tap.join()}`].join(" "));
  sendTaps();
}
