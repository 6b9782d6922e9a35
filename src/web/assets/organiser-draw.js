// The space bar and the timed draw. Both only press the big button.

import { onClick, one } from "./dom.js";
import { keepAwake } from "./live.js";
import { afterSending } from "./swap.js";

const bigButton = () => document.getElementById("botao-sortear");

export function startDrawing() {
  listenToSpaceBar();
  runTimer();
  keepAwake();
  // The second click of a double click would draw a second ball.
  onClick("#botao-sortear", (_, event) => event.detail > 1 && event.preventDefault());
  // A clicked control never keeps the focus, or the space bar would press it again.
  onClick("button, summary", (control, event) => event.detail > 0 && control.blur());
}

function listenToSpaceBar() {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const focused = document.activeElement;
    const isIdle = focused instanceof HTMLInputElement && focused.type === "text" && focused.value === "";
    const isTaken = !isIdle && focused !== bigButton() && focused?.matches("input, textarea, select, button, summary");
    if (event.key !== " " || isTaken || !bigButton()) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) bigButton()?.click();
  };
  document.addEventListener("keydown", handle);
  document.addEventListener("keyup", handle);
}

function runTimer() {
  const [bar, toggle] = [one("#automatico", HTMLElement), one("#pausa", HTMLElement)];
  let timer = 0;

  /** @param {boolean} isOn */
  const set = (isOn) => {
    clearTimeout(timer);
    timer = 0;
    toggle.setAttribute("aria-pressed", String(isOn));
    toggle.textContent = isOn ? "Pausar" : "Sortear sozinho";
    if (isOn) timer = setTimeout(draw, Number(one("select", HTMLSelectElement, bar).value) * 1000);
  };
  function draw() {
    set(true);
    bigButton()?.click();
  }
  // Whatever needs the organiser's attention stops the timer, and only the organiser restarts it.
  const review = () => {
    bar.hidden = !bigButton();
    if (bar.hidden || document.querySelector("#recado .win, #chamadas[data-due]")) set(false);
  };

  toggle.addEventListener("click", () => (timer ? set(false) : draw()));
  document.addEventListener("keydown", (event) => event.key === "Escape" && set(false));
  document.addEventListener("input", ({ target }) => bar.contains(/** @type {Node} */ (target)) || set(false));
  onClick("#imprevistos summary", () => set(false));
  afterSending((_, outcome) => outcome === "accepted" || set(false));
  document.addEventListener("swapped", review);
  review();
}
