// A round's keys and clock. The server judges every guess.

import { all, announce, fieldsOf, onClick, one } from "./dom.js";
import { catchUp, refresh, send } from "./swap.js";
import { isMarking, openNotebook } from "./touros-notebook.js";

/**
 * On a slow network the player runs ahead of the replies. The moves go in order, and one that
 * is lost takes those behind it along.
 * @type {(() => Promise<boolean>)[]}
 */
const moves = [];

export function startRound() {
  const form = one("#jogada", HTMLFormElement);
  const entry = one("#palpite", HTMLInputElement);
  listenToKeys(form, entry);
  sendGuesses(form, entry);
  if (document.getElementById("desistir")) offerGivingUp(form);
  openNotebook();
  runClock();
  showLastGuess();
  // Only when the list has changed, so that a duel's refreshes do not undo the player's scrolling.
  new MutationObserver(showLastGuess).observe(one("#palpites", HTMLElement).parentElement ?? document, { childList: true });
  addEventListener("online", () => refresh());
}

/** @param {(typeof moves)[0]} move */
async function inTurn(move) {
  if (moves.push(move) > 1) return;
  while (moves.length > 0 && (await moves[0]())) moves.shift();
  // A move may have reached the server although its reply never came back.
  if (moves.splice(0).length > 0) catchUp();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} entry
 */
function sendGuesses(form, entry) {
  const [problem, button] = [one(".problem", HTMLElement, form), one("#palpitar", HTMLButtonElement)];
  /** The guess that came back into the entry because its reply was lost. */
  let unanswered = "";
  /** Why a guess was refused while others were waiting behind it. */
  let passedOver = "";
  /** @param {string} guess */
  const giveBack = (guess) => entry.value || (entry.value = guess);

  /** @param {string} guess */
  async function play(guess) {
    // In a duel, the guess before this one has passed the turn.
    if (button.disabled) return Boolean(giveBack(guess));
    const fields = fieldsOf(form);
    fields.set("palpite", guess);
    const { outcome, reason } = await send(form, fields);
    if (outcome === "accepted") problem.textContent = passedOver;
    const isOvertaken = outcome === "refused" && moves.length > 1;
    passedOver = isOvertaken ? `${guess} não valeu. ${reason}` : "";
    if (outcome !== "accepted" && !isOvertaken) giveBack(guess);
    if (outcome === "lost") unanswered = guess;
    return outcome === "accepted" || isOvertaken;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const guess = entry.value;
    if (guess === "" && moves.length > 0) return;
    entry.value = unanswered = "";
    inTurn(() => play(guess));
  });
  document.addEventListener("swapped", () => {
    if (!all("#palpites .tiles").some((tiles) => tiles.textContent === unanswered)) return;
    if (entry.value === unanswered) entry.value = "";
    problem.textContent = unanswered = "";
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} entry
 */
function listenToKeys(form, entry) {
  /** @param {string} text */
  const write = (text) => {
    entry.value = text.slice(0, entry.maxLength);
    entry.dispatchEvent(new Event("input", { bubbles: true }));
  };
  onClick(".keys button", (key) => isMarking() || write(entry.value + key.dataset.digit));
  onClick("#apagar", () => write(entry.value.slice(0, -1)));
  entry.addEventListener("input", () => (one(".problem", HTMLElement, form).textContent = ""));

  // A tapped button never keeps the focus, so Enter cannot fire it again. One reached by Tab does.
  onClick("main button", (button, event) => event.detail > 0 && button.blur());

  document.addEventListener("keydown", (event) => {
    if (event.target === entry || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key) || event.key === "Backspace") {
      entry.focus();
      entry.setSelectionRange(entry.value.length, entry.value.length);
    } else if (event.key === "Enter" && !document.activeElement?.matches("a, button, summary")) {
      one(".primary", HTMLButtonElement, form).click();
    }
  });
  if (matchMedia("(pointer: fine)").matches) entry.focus();
}

/** @param {HTMLFormElement} keypad */
function offerGivingUp(keypad) {
  const form = one("#desistir", HTMLFormElement);
  const button = one("#botao-desistir", HTMLButtonElement);
  /** @param {boolean} isArmed */
  const arm = (isArmed) => {
    Object.assign(button, isArmed ? { value: "2", textContent: "Desistir mesmo?" } : { value: "1", textContent: "Desistir" });
    button.classList.toggle("danger", isArmed);
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new URLSearchParams({ desistir: button.value });
    if (button.value === "1") announce("Toque em Desistir de novo para ver o número.");
    arm(true);
    inTurn(async () => (await send(form, fields)).outcome === "accepted");
  });
  for (const action of ["input", "submit"]) keypad.addEventListener(action, () => arm(false));
  onClick(".desk button, [data-digit]", () => arm(false));
}

function showLastGuess() {
  const list = one("#palpites", HTMLElement);
  list.scrollTop = list.scrollHeight;
}

function runClock() {
  for (const clock of all("#relogio")) {
    // The wall clock, since timers stop while a phone sleeps.
    const end = Date.now() + Number(clock.dataset.left);
    const tick = async () => {
      const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      clock.classList.toggle("short", seconds <= 20);
      if (seconds === 0) await refresh();
      setTimeout(tick, seconds === 0 ? 1000 : 200);
    };
    tick();
  }
}
