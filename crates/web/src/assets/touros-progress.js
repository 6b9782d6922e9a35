// The outcomes of this browser's rounds. The server writes each one, and draws them when asked.
import { addressOf } from "./address.js";
import { all, one } from "./dom.js";
import { update } from "./pane.js";
import { recall, remember } from "./storage.js";
import { request } from "./swap.js";

const KEY = "touros:progresso";
const [DAYS_KEPT, OTHERS_KEPT] = [1500, 500];

/** @returns {string[][]} The start of each round's name, and its outcome; oldest first. */
const kept = () => (recall(KEY) ?? "").split(" ").filter(Boolean).map((entry) => entry.split(":"));

/** @param {Document} result The page of a round's result. */
export function keepOutcome(result) {
  const { round = "", outcome } = one(".outcome", HTMLElement, result).dataset;
  const [name, entries] = [round.slice(0, 8), kept()];
  if (!outcome || entries.some(([other]) => other === name)) return;
  entries.push([name, outcome]);
  // Many free rounds must not push a streak out.
  const days = entries.filter(([, text]) => !text.endsWith("_")).slice(-DAYS_KEPT);
  const others = entries.filter(([, text]) => text.endsWith("_")).slice(-OTHERS_KEPT);
  const staying = new Set([...days, ...others]);
  remember(KEY, entries.filter((entry) => staying.has(entry)).map((entry) => entry.join(":")).join(" "));
}

/** @returns {Promise<boolean>} Whether it is on view. */
export async function showProgress() {
  if (all(".streak").length === 0) return true;
  const body = new URLSearchParams({ rodadas: kept().map(([, outcome]) => outcome).join(" ") });
  const reply = await request(addressOf("/touros/progresso"), { method: "POST", body });
  if (reply?.ok) update(reply.page, [], false);
  return reply?.ok ?? false;
}
