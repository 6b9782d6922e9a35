// The best result of each level, kept only in this browser.

import { one } from "./dom.js";
import { recall, remember } from "./storage.js";
import { closeNotebook } from "./touros-notebook.js";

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
  const line = result.getElementById("recorde");
  if (!line) return;
  const guesses = Number(line.dataset.guesses);
  if (guesses < (recordOf(level)?.guesses ?? Infinity)) remember(`touros:recorde:${level}`, `${guesses} ${round}`);
  const record = recordOf(level);
  if (!record) return;
  line.classList.toggle("new", record.round === round);
  line.textContent = record.round === round ? "Novo recorde!" : `Seu recorde: ${tries(record.guesses)}.`;
}
