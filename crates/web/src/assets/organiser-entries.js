// Balls, stones and serials are taken as fast as they are typed or tapped, and sent one at a time.
// One that was not recorded stays listed until the organiser has seen it.

import { all, fieldsOf, onClick, one } from "./dom.js";
import { lastBarCode } from "./organiser-bar-code.js";
import { send } from "./swap.js";

/** A number typed sooner after a tie was most likely meant as the next ball. */
const NOTICE_A_TIE_MS = 1500;

/**
 * The first is on its way.
 * @type {{ form: HTMLFormElement, fields: URLSearchParams, text: string }[]}
 */
const waiting = [];

/** @param {string} text */
function listAsMissed(text) {
  const missed = one("#nao-entraram", HTMLElement);
  const list = one("ul", HTMLElement, missed);
  if (list.lastChild?.textContent !== text) list.append(Object.assign(document.createElement("li"), { textContent: text }));
  missed.hidden = false;
  list.scrollTop = list.scrollHeight;
  document.dispatchEvent(new Event("missed"));
  missed.scrollIntoView({ block: "nearest" });
}

/** @param {(typeof waiting)[0]} entry */
async function take(entry) {
  if (waiting.push(entry) > 1) return;
  for (; waiting.length > 0; waiting.shift()) {
    const { form, fields, text } = waiting[0];
    const { outcome, reason } = await send(form, fields);
    if (outcome === "asked" && waiting.length > 1) listAsMissed(`“${text}” ficou sem confirmar; digite de novo.`);
    if (outcome !== "refused" && outcome !== "lost") continue;
    one(".problem", HTMLElement, form).textContent = "";
    listAsMissed(`“${text}” ${outcome === "lost" ? "pode não ter entrado" : "não entrou"}. ${reason}`);
  }
}

/** @param {HTMLInputElement} field */
function queueFrom(field) {
  const form = /** @type {HTMLFormElement} */ (field.form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [fields, text, button] = [fieldsOf(form), field.value.trim(), event.submitter];
    if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
    form.reset();
    // A bar code is told by its serial, which is what the paper shows.
    if (text) take({ form, fields, text: lastBarCode(text)?.serial ?? text });
  });
  // A digit left in a hidden field would join the next number.
  new MutationObserver(() => {
    if (!form.hidden || !field.value) return;
    listAsMissed(`“${field.value}” não entrou: a rodada parou enquanto você digitava.`);
    form.reset();
  }).observe(form, { attributeFilter: ["hidden"] });
}

/**
 * A digit typed outside any field goes to the globe's, or is said to have gone nowhere.
 * @param {HTMLFormElement} balls
 * @param {HTMLFormElement} stones
 */
function catchDigits(balls, stones) {
  let quietSince = 0;
  new MutationObserver(() => (quietSince = Date.now())).observe(stones, { attributeFilter: ["hidden"] });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const isInAField = document.activeElement?.matches("input, textarea, select") && !document.activeElement.closest("[hidden]");
    if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || isInAField) return;
    const form = [balls, stones].find((each) => !each.hidden);
    if (form && (form === balls || Date.now() - quietSince > NOTICE_A_TIE_MS)) return one("input", HTMLElement, form).focus();
    quietSince = Date.now();
    listAsMissed("Os números digitados agora não entraram: a rodada não está esperando bola.");
  });
}

export function queueEntries() {
  for (const field of all("[data-queued] input")) queueFrom(/** @type {HTMLInputElement} */ (field));
  onClick("#nao-entraram button", () => {
    one("#nao-entraram ul", HTMLElement).textContent = "";
    one("#nao-entraram", HTMLElement).hidden = true;
  });
  addEventListener("beforeunload", (event) => waiting.length > 1 && event.preventDefault());

  const [balls, stones] = [document.forms.namedItem("bolas"), document.forms.namedItem("pedras")];
  if (!balls || !stones) return;
  catchDigits(balls, stones);
  onClick("#quadro button", (button, event) => {
    // The first tap of two may have moved another number under the finger.
    if (event.defaultPrevented) return;
    event.preventDefault();
    const text = button.getAttribute("value") ?? "";
    const isRepeat = waiting.some((entry) => entry.form === balls && entry.text === text);
    if (!isRepeat) take({ form: balls, fields: new URLSearchParams({ bolas: text }), text });
  });
  if (matchMedia("(pointer: fine)").matches) one("input", HTMLElement, balls).focus({ preventScroll: true });
}
