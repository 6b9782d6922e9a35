// The player's own marks on the ten digits. They never leave the browser.

import { all, announce, onClick, one } from "./dom.js";
import { forget, recall, remember } from "./storage.js";

const MARKS = [
  { name: "", said: "sem marca" },
  { name: "fora", said: "fora" },
  { name: "dentro", said: "dentro" },
  { name: "lugar", said: "no lugar" },
];

/**
 * @param {string | undefined} round
 * @returns {string}
 */
const keyOf = (round) => `touros:caderno:${round}`;

/** Whether the keys mark their digits, rather than type them. */
export const isMarking = () => one("#anotar", HTMLElement).getAttribute("aria-pressed") === "true";

/** @param {boolean} isOn */
function setMarking(isOn) {
  one("#anotar", HTMLElement).setAttribute("aria-pressed", String(isOn));
  one(".desk", HTMLElement).classList.toggle("marking", isOn);
}

export function openNotebook() {
  const key = keyOf(one("#caderno", HTMLElement).dataset.round);
  const stored = recall(key) ?? "";
  const marks = Array.from({ length: 10 }, (_, digit) => Number(stored[digit]) % MARKS.length || 0);

  const show = () => {
    remember(key, marks.join(""));
    for (const element of all("[data-digit]")) {
      const digit = Number(element.dataset.digit);
      const { name, said } = MARKS[marks[digit]];
      element.dataset.mark = name;
      if (element.closest(".keys")) element.setAttribute("aria-label", name ? `${digit}: ${said}` : `${digit}`);
    }
  };
  onClick("[data-digit]", (element) => {
    if (element.closest(".keys") && !isMarking()) return;
    const digit = Number(element.dataset.digit);
    marks[digit] = (marks[digit] + 1) % MARKS.length;
    show();
    announce(`${digit}: ${MARKS[marks[digit]].said}`);
  });
  onClick("#anotar", () => setMarking(!isMarking()));
  for (const action of ["input", "submit"]) one("#jogada", HTMLElement).addEventListener(action, () => setMarking(false));
  document.addEventListener("swapped", show);
  show();
}

/** @param {string | undefined} round */
export function closeNotebook(round) {
  forget(keyOf(round));
}
