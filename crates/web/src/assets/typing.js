// Typing a card's numbers into its boxes without reaching for the mouse.

import { all } from "./dom.js";

const SEPARATOR = /[\s,;]+/;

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
  // Whatever does not fit stays in the last box, separators and all, for the server to count.
  if (boxes.length < 2 || !SEPARATOR.test(boxes[0].value)) return;
  const pieces = boxes[0].value.split(SEPARATOR);
  const numbers = pieces.slice(pieces[0] === "" ? 1 : 0);
  const last = Math.min(numbers.length, boxes.length) - 1;
  numbers.push(numbers.splice(last).join(" "));
  numbers.forEach((number, index) => (number || index === 0) && (boxes[index].value = number));
  boxes[last].focus();
  if (!numbers[last]) boxes[last].select();
});

document.addEventListener("keydown", (event) => {
  const [, next] = boxesFrom(event.target);
  if (event.key !== "Enter" || !next || next.value) return;
  event.preventDefault();
  next.focus();
});
