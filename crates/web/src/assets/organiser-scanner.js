// A bar code scanner is a keyboard that types digits and presses Enter, sometimes twice.

import { all, one } from "./dom.js";
import { lastBarCode } from "./organiser-bar-code.js";
import { queueEntries } from "./organiser-entries.js";

const ECHO_MS = 250;

let lastScan = -ECHO_MS;

// In a list, a scan waits for the next one. In fields that are filled in turn, Enter moves on.
document.addEventListener("keydown", (event) => {
  const field = event.target;
  // Only an Enter straight after a scan is its echo.
  if (event.key !== "Enter") lastScan = -ECHO_MS;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
  const [turns, gathers] = [field.closest("[data-in-turn]"), field.closest("[data-gathers]")];
  if (!turns && !gathers) return;
  if (event.timeStamp - lastScan < ECHO_MS && !/\S$/.test(field.value)) return event.preventDefault();
  const scan = lastBarCode(field.value);
  if (scan) lastScan = event.timeStamp;
  const fields = turns ? all("input", turns) : [];
  const next = fields[fields.indexOf(field) + 1];
  if (scan && fields.indexOf(field) > 0) turnAway(field, scan.before);
  else if (next) next.focus();
  else if (gathers && scan) field.value = `${field.value.replace(/^\D+/, "")} `;
  else return;
  event.preventDefault();
});

/**
 * The next stub was scanned before this one's name or phone was ended with Enter.
 * @param {HTMLInputElement} field
 * @param {string} typed What it held before the scan.
 */
function turnAway(field, typed) {
  field.value = typed;
  one(".problem", HTMLElement, field.form ?? document).textContent =
    "Essa leitura não entrou. Termine este canhoto com Enter, e passe o leitor de novo.";
  buzz();
}

/** Whoever scans is looking at the paper. */
function buzz() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: 180 });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.addEventListener("ended", () => audio.close());
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

/** @param {HTMLFormElement} form */
export function startPile(form) {
  const field = one("[data-queued] input", HTMLInputElement, form);
  queueEntries();
  field.focus();
  // With the focus on a button, the scanner's Enter would press it.
  document.addEventListener("keydown", ({ key }) => /^\d$/.test(key) && field.focus());
  document.addEventListener("missed", buzz);
}
