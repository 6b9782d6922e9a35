// A round's keys and clock. The server judges every guess.

import { all, onClick, one } from "./dom.js";
import { afterSending, refresh } from "./swap.js";
import { openNotebook } from "./touros-notebook.js";

export function startRound() {
  const form = one("#jogada", HTMLFormElement);
  const entry = one("#palpite", HTMLInputElement);
  listenToKeys(form, entry);
  openNotebook();
  runClock();

  let sentGuess = "";
  form.addEventListener("submit", () => {
    if (!form.hasAttribute("aria-busy")) sentGuess = entry.value;
  });
  afterSending((sender, outcome) => {
    // On a slow network the player may already be typing the next guess.
    if (sender === form && outcome === "accepted" && entry.value === sentGuess) entry.value = "";
    // A guess may have reached the server although its reply never came back.
    if (outcome === "refused") refresh(["palpites"]);
  });
  for (const action of ["input", "submit"]) form.addEventListener(action, disarmGivingUp);
  onClick(".desk button", disarmGivingUp);

  showLastGuess();
  document.addEventListener("swapped", showLastGuess);
  addEventListener("online", () => refresh());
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
  onClick(".keys button", (key) => write(entry.value + key.dataset.digit));
  onClick("#apagar", () => write(entry.value.slice(0, -1)));
  entry.addEventListener("input", () => (one(".problem", HTMLElement, form).textContent = ""));

  // A tapped button never keeps the focus, so Enter cannot fire it again. One reached by Tab does.
  onClick("main button", (button, event) => event.detail > 0 && button.blur());

  document.addEventListener("keydown", (event) => {
    if (event.target === entry || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key) || event.key === "Backspace") {
      entry.focus();
      entry.setSelectionRange(entry.value.length, entry.value.length);
    } else if (event.key === "Enter" && !document.activeElement?.matches("a, button")) {
      one(".primary", HTMLButtonElement, form).click();
    }
  });
  if (matchMedia("(pointer: fine)").matches) entry.focus();
}

function disarmGivingUp() {
  Object.assign(one("#botao-desistir", HTMLButtonElement), { value: "1", textContent: "Desistir" })
    .classList.remove("danger");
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
