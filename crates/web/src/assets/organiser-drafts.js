// What a person has typed, ticked and chosen in a form, held apart from the page that drew it.

import { all } from "./dom.js";

/**
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {Map<string, string | boolean | File[]>} Draft By the keys of `controlsOf`.
 */

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isATick = (control) => control.type === "checkbox" || control.type === "radio";

/**
 * Each under a key that it has again when its form is redrawn.
 * @param {Element} form
 * @returns {Map<string, Control>}
 */
export function controlsOf(form) {
  const controls = /** @type {Control[]} */ (all("[name]:not(button, [type=hidden])", form));
  const namesakes = (/** @type {Control} */ control) => controls.filter(({ name }) => name === control.name);
  return new Map(controls.map((each) => [`${each.name} ${isATick(each) ? each.value : namesakes(each).indexOf(each)}`, each]));
}

/** @param {Control} control */
function isChanged(control) {
  if (isATick(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  return control.selectedIndex > 0 ? !control.selectedOptions[0].defaultSelected : !!control.querySelector("option + [selected]");
}

/**
 * All that differs from a new drawing. A form that came `data-filled` was drawn as it had been sent.
 * @param {HTMLElement} form
 * @returns {Draft}
 */
export function draftOf(form) {
  /** @type {Draft} */
  const draft = new Map();
  for (const [key, control] of controlsOf(form)) {
    if (!isChanged(control) && !("filled" in form.dataset)) continue;
    if (control instanceof HTMLInputElement && control.files) draft.set(key, Array.from(control.files));
    else draft.set(key, isATick(control) ? control.checked : control.value);
  }
  return draft;
}

/**
 * Puts a draft back, and opens the drawers around it.
 * @param {HTMLElement} form
 * @param {Draft} draft
 */
export function fillIn(form, draft) {
  for (const [key, control] of controlsOf(form)) {
    const value = draft.get(key);
    if (value === undefined) continue;
    if (typeof value === "boolean") Object.assign(control, { checked: value });
    else if (typeof value !== "string") Object.assign(control, { files: listOf(value) });
    else if (control.value !== value && isOnOffer(control, value)) control.value = value;
    if (!isChanged(control)) continue;
    for (const drawer of all("details")) if (drawer.contains(control)) drawer.setAttribute("open", "");
  }
}

/**
 * @param {Control} control
 * @param {string} value
 */
function isOnOffer(control, value) {
  return !(control instanceof HTMLSelectElement) || Array.from(control.options).some((option) => option.value === value);
}

/** @param {File[]} files */
function listOf(files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer.files;
}

/**
 * All that a server cannot draw back into a form.
 * @param {Draft} draft
 * @returns {Draft}
 */
export const filesOf = (draft) => new Map(Array.from(draft).filter(([, value]) => Array.isArray(value)));

/** @param {Draft} draft */
export function inWords(draft) {
  const texts = Array.from(draft.values()).flat().filter((value) => typeof value !== "boolean");
  return texts.map((value) => (typeof value === "string" ? value.trim() : value.name)).join(" · ");
}
