// An entry of a list that was not recorded goes back into its form. If the next one has begun there,
// it is set aside under the form instead, until it is corrected or discarded.

import { all } from "./dom.js";
import { lastBarCode } from "./organiser-bar-code.js";
import { controlsOf, draftOf, fillIn, inWords } from "./organiser-drafts.js";

/** @typedef {import("./organiser-drafts.js").Draft} Draft */

const aside = Object.assign(document.createElement("div"), { id: "nao-entraram", className: "stack" });
aside.setAttribute("role", "alert");

/**
 * The one that was put back, until it is touched.
 * @type {{ form: HTMLFormElement, draft: Draft, fate: string } | undefined}
 */
let returned;

/** @param {HTMLFormElement} form */
const firstField = (form) => controlsOf(form).values().next().value;

export const hasSetAside = () => aside.childElementCount > 0;

export function showSetAside() {
  if (aside.childElementCount === 0) aside.remove();
  else document.forms.namedItem(aside.dataset.form ?? "")?.after(aside);
}

/**
 * @param {string} id Its form's.
 * @param {Draft} draft
 * @param {string} fate What follows its text in a sentence.
 */
export function setAside(id, draft, fate) {
  const item = aside.appendChild(Object.assign(document.createElement("div"), { className: "stack" }));
  item.appendChild(document.createElement("p")).textContent = `“${inWords(draft)}” ${fate}`;
  const buttons = item.appendChild(Object.assign(document.createElement("div"), { className: "links" }));
  for (const words of ["Corrigir", "Descartar"]) {
    const button = buttons.appendChild(Object.assign(document.createElement("button"), { className: "small", textContent: words }));
    button.addEventListener("click", () => {
      item.remove();
      if (words === "Corrigir") takeUp(id, draft);
      showSetAside();
    });
  }
  aside.dataset.form = id;
  for (const problem of all(`[id="${id}"] .problem`)) problem.textContent = "";
  showSetAside();
}

/**
 * @param {string} id
 * @param {Draft} draft
 */
function takeUp(id, draft) {
  const form = document.forms.namedItem(id);
  if (!form) return;
  const begun = draftOf(form);
  if (begun.size > 0) setAside(id, begun, "ainda não foi enviado.");
  form.reset();
  putBack(form, draft);
  goOnIn(form);
}

/**
 * @param {HTMLFormElement} form
 * @param {Draft} draft
 * @param {string} [fate] Why it was not recorded, if it was meant to be.
 */
export function putBack(form, draft, fate) {
  fillIn(form, draft);
  form.dispatchEvent(new Event("change", { bubbles: true }));
  returned = fate ? { form, draft, fate } : undefined;
}

/**
 * Brings the field that a refusal marked into view, with the reason under it.
 * @param {HTMLFormElement} form
 * @returns {HTMLElement | undefined}
 */
function showWrongField(form) {
  const wrong = all("[aria-invalid]", form)[0];
  const row = wrong?.closest(".pair, .inline") ?? wrong?.closest(".field");
  row?.closest("details")?.setAttribute("open", "");
  row?.after(...all(".problem", form));
  row?.scrollIntoView({ block: "nearest" });
  return wrong;
}

/**
 * What is typed or scanned next joins a list of cards, and replaces anything else.
 * @param {HTMLFormElement} form
 */
export function goOnIn(form) {
  // In a list, the next entry may already be on its way to the first field. Elsewhere, that one may be right as it is.
  const field = "forLists" in form.dataset ? firstField(form) : (showWrongField(form) ?? all("input:focus", form)[0]);
  (field ?? firstField(form))?.focus({ preventScroll: true });
  form.querySelector("#recado, .problem:not(:empty)")?.scrollIntoView({ block: "nearest" });
  if (!(field instanceof HTMLInputElement) || field.type !== "text") return;
  if (!field.closest("[data-gathers]")) return field.select();
  if (lastBarCode(field.value)) field.value += " ";
  field.setSelectionRange(field.value.length, field.value.length);
}

// Whoever types straight over the first field has gone on to the next entry, perhaps without looking.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (!returned || ["Shift", "CapsLock"].includes(key)) return;
  const { form, draft, fate } = returned;
  returned = undefined;
  const isTyping = (key.length === 1 || key === "Dead") && !ctrlKey && !metaKey;
  if (!isTyping || !(target instanceof HTMLInputElement) || target !== firstField(form) || !target.value) return;
  if (target.closest("[data-gathers]")) return void (target.value = `${target.value.trimEnd()} `);
  setAside(form.id, draft, fate);
  form.reset();
});
document.addEventListener("pointerdown", () => (returned = undefined));
