// Draws the card that is in the page's address, and keeps its marks. `card_link.rs` writes it.

import { all, onClick, one } from "./dom.js";
import { forget, isLasting, recall, remember } from "./storage.js";

const [VERSION, BLANK, FREE, WORD, FIRST_NUMBER] = [1, 0, 1, 2, 3];

/**
 * @typedef {string | number} Cell What it shows, or else its kind.
 * @typedef {{ rounds: number[], rows: Cell[][] }} Grid
 */

/**
 * Throws for a link that is cut or altered.
 * @param {string} link
 */
function read(link) {
  const bytes = Array.from(atob(link.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt(0));
  let hasWords = false;
  function byte() {
    const next = bytes.shift();
    if (next === undefined) throw new RangeError();
    return next;
  }
  /** @returns {number} */
  function number() {
    const low = byte();
    return low < 128 ? low : low - 128 + 128 * number();
  }
  /** @type {<T>(item: () => T) => T[]} */
  const list = (item) => Array.from({ length: number() }, item);
  const text = () => new TextDecoder().decode(new Uint8Array(list(byte)));
  /** @returns {Cell} */
  function cell() {
    const kind = number();
    hasWords = hasWords || kind === WORD;
    return kind === BLANK || kind === FREE ? kind : kind === WORD ? text() : String(kind - FIRST_NUMBER);
  }
  if (number() !== VERSION) throw new RangeError();
  const [title, marks, serial] = [text(), text(), number()];
  const grids = list(() => ({ rounds: list(number), rows: list(() => list(cell)) }));
  if (number() !== 0 || bytes.length > 0) throw new RangeError();
  return { title, marks, serial, grids, hasWords };
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));

/**
 * @param {HTMLElement} within
 * @param {Cell[][]} rows
 * @param {boolean} hasWords
 */
function drawFace(within, rows, hasWords) {
  const table = add(within, "table", { className: `face${hasWords ? " worded" : rows[0].length > 5 ? " wide" : ""}` });
  if (!hasWords && rows.flat().includes(FREE)) {
    const letters = table.createTHead().insertRow();
    for (const letter of "BINGO") add(letters, "th", { textContent: letter });
  }
  const body = table.createTBody();
  for (const row of rows) {
    const line = body.insertRow();
    for (const cell of row) {
      const box = line.insertCell();
      if (cell === BLANK) box.className = "blank";
      else if (typeof cell === "number") Object.assign(box, { className: "free", textContent: "★" });
      else add(box, "button", { type: "button", textContent: cell });
    }
  }
}

/**
 * @param {Grid} grid
 * @param {number} index
 */
const headingOf = ({ rounds }, index) => (rounds.length > 0 ? `Rodada${rounds.length > 1 ? "s" : ""} ${rounds.join(", ")}` : `${index + 1}ª grade`);

/** A chat may add its own punctuation to the end. */
const link = location.hash.match(/[\w-]+/)?.[0] ?? "";
const KEY = `cartela:${link}`;
const cells = () => all(".face button");

/** Each gets the largest type that keeps its words whole. Only past the smallest is one broken. */
function fitWords() {
  for (const cell of all(".worded button")) {
    cell.classList.remove("broken");
    const fits = (/** @type {number} */ size) => {
      cell.style.fontSize = `${size}px`;
      return cell.scrollWidth <= cell.clientWidth && cell.clientHeight < 2 * cell.clientWidth;
    };
    if (![22, 19, 17, 15, 14, 13, 12, 11].some(fits)) cell.classList.add("broken");
  }
}

function showMarks() {
  const marked = (recall(KEY) ?? "").split(" ");
  cells().forEach((cell, index) => cell.setAttribute("aria-pressed", String(marked.includes(String(index)))));
}

try {
  const { title, marks, serial, grids, hasWords } = read(link);
  document.title = `Cartela ${serial} · ${title}`;
  for (const [id, text] of [["titulo", title], ["numero", `Cartela ${serial}`], ["serie", marks]]) one(`#${id}`, HTMLElement).textContent = text;
  grids.forEach((grid, index) => {
    const card = add(one("#grades", HTMLElement), "section", { className: "card stack own" });
    if (grids.length > 1) add(card, "h2", { textContent: headingOf(grid, index) });
    drawFace(card, grid.rows, hasWords);
  });
  showMarks();
  one("#cartela", HTMLElement).hidden = false;
  fitWords();
  document.fonts.ready.then(fitWords);
} catch {
  one("#defeito", HTMLElement).hidden = false;
}

onClick(".face button", (cell) => {
  cell.setAttribute("aria-pressed", String(cell.getAttribute("aria-pressed") !== "true"));
  remember(KEY, cells().flatMap((own, index) => (own.getAttribute("aria-pressed") === "true" ? [index] : [])).join(" "));
  one("#sem-guardar", HTMLElement).hidden = isLasting(KEY);
});
onClick("#limpar", (button) => {
  forget(KEY);
  showMarks();
  button.closest("details")?.removeAttribute("open");
});
// The same link may be open in another tab, and another link may be opened in this one.
addEventListener("storage", showMarks);
document.addEventListener("visibilitychange", showMarks);
addEventListener("hashchange", () => location.reload());
