// The round's tab: its keys, its focus, and what follows a form's reply.

import { all, fieldsOf, onClick } from "./dom.js";
import { keepAwake } from "./live.js";
import { queueEntries } from "./organiser-entries.js";
import { afterSending, send } from "./swap.js";

const bigButton = () => document.getElementById("botao-sortear");
const question = () => all("#recado .question")[0];

export function startRound() {
  keepAwake();
  listenToSpaceBar();
  sendTheWordFirst();
  tidyAfterReplies();
  queueEntries();
  withdrawQuestions();
  const timer = document.forms.namedItem("sozinho");
  if (timer) steer(timer);
  // A clicked control never keeps the focus, or the space bar would press it again.
  onClick("button, summary", (control, event) => event.detail > 0 && control.blur());
}

function listenToSpaceBar() {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const focused = document.activeElement;
    const isIdle = focused instanceof HTMLInputElement && focused.type === "text" && focused.value === "";
    const isTaken = !isIdle && focused?.matches("input, textarea, select:not(#sozinho *), button:not(#botao-sortear), summary");
    if (event.key !== " " || isTaken || !bigButton()) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat && !question()) bigButton()?.click();
  };
  document.addEventListener("keydown", handle);
  document.addEventListener("keyup", handle);
}

/** The first ball shuts the word out, so one that was typed and not sent goes in its place. */
function sendTheWordFirst() {
  /** @param {SubmitEvent} event */
  const handle = (event) => {
    const word = document.forms.namedItem("palavra");
    const draws = all("#sortear, #sozinho, #ate-o-fim").some((form) => form === event.target);
    if (!draws || !word || word.hidden || !fieldsOf(word).get("palavra")?.trim()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    word.querySelector("button")?.click();
  };
  window.addEventListener("submit", handle, { capture: true });
}

function tidyAfterReplies() {
  /** Each form's fields when it was last sent. A question may come between that and its result. */
  const sentAs = new Map();
  afterSending((sender, outcome, sent) => {
    sentAs.set(sender.id, sent);
    const notice = document.getElementById("recado");
    const form = document.forms.namedItem(notice?.dataset.form ?? "");
    const keepsItself = form?.id === "sozinho" || form?.querySelector("[data-queued]");
    if (outcome === "accepted" && form && !keepsItself && fieldsOf(form).toString() === sentAs.get(form.id)) {
      form.reset();
      form.closest("details")?.removeAttribute("open");
    }
    // One more ball is no reason to take the board from under a finger.
    const isRoutine = sender.id === "bolas" && all("#recado .said, #pedras:not([hidden])").length === 0;
    const shown = all(".problem:not(:empty), #pedras:not([hidden]), #recado:not(:empty)");
    if (!isRoutine) (outcome === "refused" ? shown.find((part) => part.matches(".problem")) : shown[0])?.scrollIntoView({ block: "nearest" });
    if (outcome === "asked" && !sender.querySelector("[data-queued]")) question()?.focus({ preventScroll: true });
  });
}

/** A question is about its form as it was sent, so it goes when that form is changed. */
function withdrawQuestions() {
  document.addEventListener("input", ({ target }) => {
    const asker = document.forms.namedItem(document.getElementById("recado")?.dataset.form ?? "");
    if (asker?.contains(/** @type {Node} */ (target))) question()?.remove();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && question()?.querySelector("button")?.click());
}

/**
 * The server keeps the pace; it is told when the organiser turns to something else.
 * @param {HTMLFormElement} form
 */
function steer(form) {
  const isRunning = () => all("#pausa:enabled").length > 0;
  /** @param {string} [wish] With none, only the interval is set. */
  const tell = (wish) => {
    const fields = fieldsOf(form);
    if (wish) fields.append("ritmo", wish);
    send(form, fields);
  };
  const pause = () => isRunning() && tell("pausar");
  // Unlike other forms, it never waits for its last reply.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    tell(event.submitter?.getAttribute("value") ?? undefined);
  });
  form.addEventListener("change", () => tell());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && pause());
  document.addEventListener("input", ({ target }) => form.contains(/** @type {Node} */ (target)) || pause());
  onClick("#imprevistos summary", pause);
}
