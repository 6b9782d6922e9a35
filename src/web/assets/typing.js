// Typing a card's numbers into its boxes without reaching for the mouse.

import { all } from "./dom.js";

/**
 * This box and the ones after it.
 * @param {EventTarget | null} target
 * @returns {HTMLInputElement[]}
 */
function boxesFrom(target) {
  if (!(target instanceof HTMLInputElement) || !target.form || !target.closest(".face")) return [];
  const boxes = /** @type {HTMLInputElement[]} */ (all(".face input", target.form));
  return boxes.slice(boxes.indexOf(target));
}

// A separator moves on, and a pasted list spreads over the boxes.
document.addEventListener("input", ({ target }) => {
  const boxes = boxesFrom(target);
  const numbers = boxes[0]?.value.trimStart().split(/[\s,;]+/) ?? [];
  if (numbers.length < 2) return;
  // Whatever does not fit stays in the last box, for the server to count.
  numbers.push(numbers.splice(boxes.length - 1).join(" ").trim());
  const filled = numbers.filter(Boolean);
  filled.forEach((number, index) => (boxes[index].value = number));
  boxes[Math.min(filled.length, boxes.length - 1)].focus();
  boxes[filled.length]?.select();
});

document.addEventListener("keydown", (event) => {
  const [, next] = boxesFrom(event.target);
  if (event.key !== "Enter" || !next || next.value) return;
  event.preventDefault();
  next.focus();
});
