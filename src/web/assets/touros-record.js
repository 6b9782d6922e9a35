// The best result of each level, kept only in this browser.

import { one } from "./dom.js";
import { recall, remember } from "./storage.js";
import { request } from "./swap.js";
import { closeNotebook } from "./touros-notebook.js";

const LAST_SEEN = "touros:ultima";

/**
 * @param {string} level
 * @returns {{ guesses: number, round: string } | null}
 */
function recordOf(level) {
  const [guesses, round] = (recall(`touros:recorde:${level}`) ?? "").split(" ");
  return Number(guesses) >= 1 ? { guesses: Number(guesses), round } : null;
}

/**
 * @param {number} guesses
 * @returns {string}
 */
const tries = (guesses) => `${guesses} ${guesses === 1 ? "tentativa" : "tentativas"}`;

export function showRecords() {
  const records = ["3", "4"].flatMap((level) => {
    const record = recordOf(level);
    return record ? [`${tries(record.guesses)} com ${level} dígitos`] : [];
  });
  if (records.length > 0) one("#recordes", HTMLElement).textContent = `Seu recorde: ${records.join("; ")}.`;
}

/** @param {Document} result The page of a round's result. */
export function keepRecord(result) {
  const { round = "", level = "" } = one(".outcome", HTMLElement, result).dataset;
  closeNotebook(round);
  remember(LAST_SEEN, round);
  const line = result.getElementById("recorde");
  if (!line) return;
  const guesses = Number(line.dataset.guesses);
  if (guesses < (recordOf(level)?.guesses ?? Infinity)) remember(`touros:recorde:${level}`, `${guesses} ${round}`);
  const record = recordOf(level);
  if (!record) return;
  line.classList.toggle("new", record.round === round);
  line.textContent = record.round === round ? "Novo recorde!" : `Seu recorde: ${tries(record.guesses)}.`;
}

/**
 * The result of the last round, if its reply was lost and this browser never showed it.
 * @returns {Promise<Document | undefined>}
 */
export async function unseenResult() {
  const link = document.getElementById("ultima");
  if (!(link instanceof HTMLAnchorElement) || link.dataset.round === recall(LAST_SEEN)) return undefined;
  const reply = await request(link.href);
  return reply?.ok ? reply.page : undefined;
}
