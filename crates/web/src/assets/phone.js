// A phone marks its own cards from the balls that the stream brings. It hints at what is missing
// only on a card that the server says can win; the organiser's computer decides who has.

import { all, announce, onClick, one } from "./dom.js";
import { fitAll } from "./fit.js";
import { follow, keepAwake } from "./live.js";
import { sendTaps, tellTheTeacher } from "./phone-marks.js";
import { recall, remember } from "./storage.js";
import { afterSending, refresh, sleep } from "./swap.js";

/** @typedef {{ lacking: number, among: HTMLElement[] }} Way */

const pane = one("#vivo", HTMLElement);
const now = () => /** @type {HTMLElement} */ (pane.firstElementChild).dataset;
const hasQuestions = "questions" in pane.dataset;
const isAutomatic = () => !hasQuestions && recall("bingo:manual") !== "sim";
const numberOf = (/** @type {HTMLElement} */ cell) => cell.getAttribute("value") ?? "";
const ballsOut = () => new Set((now().balls ?? "").split(" "));

/**
 * @param {HTMLElement} card
 * @returns {string}
 */
const marksKey = (card) => `bingo:${location.pathname}:${card.dataset.pass}`;

/**
 * The marks made by hand in this round.
 * @param {HTMLElement} card
 * @returns {Set<string>}
 */
function handMarks(card) {
  const [round, ...numbers] = (recall(marksKey(card)) ?? "").split(" ");
  return new Set(round === now().round ? numbers : []);
}

/**
 * @param {HTMLElement} card
 * @param {Iterable<string>} marks
 */
const keepMarks = (card, marks) => remember(marksKey(card), [now().round, ...marks].join(" "));

/**
 * @param {HTMLElement} card
 * @returns {boolean}
 */
const isInRound = (card) => card.dataset.round === now().round && card.dataset.standing !== "espera";

/**
 * @param {HTMLElement} card
 * @param {string} [serials] As in `3,10-12`.
 * @returns {boolean}
 */
function isAmong(card, serials = "") {
  const [serial, ranges] = [Number(card.dataset.card), serials.split(",").filter((range) => range.trim())];
  return ranges.map((range) => range.split("-").map(Number)).some(([first, last = first]) => first <= serial && serial <= last);
}

/**
 * @param {HTMLElement} card
 * @returns {boolean} Whether it is out of the prize being played.
 */
const isBarred = (card) => isAmong(card, now().barred);

/**
 * The way to win that lacks the fewest numbers.
 * @param {HTMLElement[]} cells
 * @param {(cell: HTMLElement) => boolean} counts
 * @returns {Way | undefined}
 */
function nearest(cells, counts) {
  const ways = (now().ways ?? "").split(" ").filter(Boolean).map((way) => {
    const [need, slots] = way.split(":");
    const own = slots.split(",").map((slot) => cells[Number(slot)]);
    const among = own.filter((cell) => !counts(cell));
    return { lacking: Math.max(0, Number(need) - (own.length - among.length)), among };
  });
  return ways.sort((a, b) => a.lacking - b.lacking)[0];
}

/**
 * @param {Way} way
 * @returns {string}
 */
function inWords({ lacking, among }) {
  if (lacking === 0) return "Completou! Grite bingo!";
  if (hasQuestions) return `Pelas suas marcas, ${lacking === 1 ? "falta 1" : `faltam ${lacking}`}`;
  // A picture's name is often what the pupil is there to learn.
  const areNamed = lacking === among.length && lacking <= 5 && among.every((cell) => !cell.querySelector("img"));
  const numbers = areNamed ? `: ${among.map((cell) => cell.textContent).join(", ")}` : "";
  return lacking === 1 ? `Na boa! Falta 1${numbers}` : `Faltam ${lacking}${numbers}`;
}

/**
 * @param {HTMLElement} card
 * @param {Set<string>} out
 * @returns {number} How many balls it lacks.
 */
function markCard(card, out) {
  const cells = all(".face button", card);
  const marks = isInRound(card) ? (isAutomatic() ? out : handMarks(card)) : new Set();
  const canWin = isInRound(card) && !isBarred(card);
  const way = canWin ? nearest(cells, (cell) => marks.has(numberOf(cell)) && out.has(numberOf(cell))) : undefined;
  for (const cell of cells) {
    cell.setAttribute("aria-pressed", String(marks.has(numberOf(cell))));
    cell.classList.toggle("early", marks.has(numberOf(cell)) && !out.has(numberOf(cell)));
    cell.classList.toggle("wanted", way?.lacking === 1 && way.among.includes(cell));
  }
  card.classList.toggle("complete", way?.lacking === 0);
  one(".lacking", HTMLElement, card).textContent = way && card.dataset.standing === "joga" ? inWords(way) : "";
  for (const call of all(".call", card)) call.hidden = now().ways === "";
  return way?.lacking ?? Infinity;
}

/** The card that is nearest to winning, and how many balls it lacked when last looked at. */
let best = { pass: "", lacking: Infinity };

function markAll() {
  const out = ballsOut();
  for (const number of all("#painel li")) number.classList.toggle("out", out.has(number.textContent));
  one("#automatico", HTMLInputElement).checked = isAutomatic();
  const cards = all("[data-card]").map((card) => ({ card, pass: card.dataset.pass ?? "", lacking: markCard(card, out) }));
  const fewest = Math.min(...cards.map(({ lacking }) => lacking));
  const nearestOnes = cards.filter(({ lacking }) => lacking === fewest);
  const first = nearestOnes.find(({ pass }) => pass === best.pass) ?? nearestOnes[0];
  // Cards that are marked by hand stay where the finger expects them.
  for (const { card } of cards) card.classList.toggle("nearest", isAutomatic() && card === first.card);
  if (first && fewest <= 1 && fewest < best.lacking && cards.length > 1) first.card.scrollIntoView({ block: "start" });
  best = first ?? best;
}

/**
 * Whether the server has more to say about these cards than the stream can.
 * @param {DOMStringMap} before
 * @returns {boolean}
 */
function isOutdated(before) {
  const hasChanged = (/** @type {string} */ name) => now()[name] !== before[name];
  const differs = (/** @type {HTMLElement} */ card) =>
    card.dataset.round !== now().round ||
    hasChanged("start") ||
    isAmong(card, now().news) !== isAmong(card, before.news) ||
    (hasQuestions && card.dataset.standing === "bateu" && (hasChanged("drawn") || hasChanged("balls"))) ||
    (hasChanged("drawn") && card.matches(".complete") && card.querySelector("[data-early]") !== null) ||
    (isInRound(card) ? isBarred(card) !== (card.dataset.standing === "fora") : hasChanged("cards")) ||
    (hasChanged("rulings") && (isAmong(card, now().news) || card.matches(".complete") || card.querySelector(".account") !== null));
  return hasChanged("free") || hasChanged("nextEvent") || all("[data-card]").some(differs);
}

let isDue = false;
let isAsking = false;

async function askAgain() {
  isDue = true;
  if (isAsking) return;
  isAsking = true;
  while (isDue) {
    isDue = false;
    // At random, so that a whole hall does not ask at once.
    await sleep(100 + Math.random() * 900);
    const repeated = navigator.cookieEnabled ? "" : `?${one("#cartelas", HTMLElement).dataset.repeated}`;
    if (!(await refresh([], location.pathname + repeated))) isDue = true;
  }
  isAsking = false;
}

follow(pane.dataset.stream ?? "", (markup) => {
  const before = { ...now() };
  pane.innerHTML = markup;
  if (now().balls !== before.balls) pane.querySelector(".last")?.classList.add("fresh");
  if (now().say !== before.say) announce(now().say ?? "");
  fitAll();
  markAll();
  if (isOutdated(before)) askAgain();
});

onClick("[data-card] .face button", (cell) => {
  const card = /** @type {HTMLElement} */ (cell.closest("[data-card]"));
  if (isAutomatic() || !now().round) return;
  const marks = handMarks(card);
  if (!marks.delete(numberOf(cell))) marks.add(numberOf(cell));
  keepMarks(card, marks);
  markAll();
  if (hasQuestions) tellTheTeacher(card.dataset.pass ?? "", numberOf(cell), marks.has(numberOf(cell)), now());
});
onClick("#automatico", () => {
  if (isAutomatic()) for (const card of all("[data-card]")) keepMarks(card, ballsOut());
  remember("bingo:manual", isAutomatic() ? "sim" : "não");
  markAll();
});
onClick(".call", (button) => button.setAttribute("value", now().drawn ?? ""));
afterSending((form, outcome) => {
  // It may have arrived all the same.
  if (outcome === "lost") askAgain();
  if (outcome !== "accepted") return;
  form.reset();
  form.closest("details")?.removeAttribute("open");
});
document.addEventListener("swapped", markAll);

markAll();
sendTaps();
keepAwake(() => (one("#sono", HTMLElement).hidden = false));
one("#parado", HTMLElement).remove();
