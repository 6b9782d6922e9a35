// Replaces a pane without losing what the person was doing in it.

import { all } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

const CONTROLS = "input:not([type=hidden]), textarea, select";

/**
 * A name that an element keeps from one rendering to the next.
 * @param {HTMLElement} element
 * @returns {string | null}
 */
function identity(element) {
  if (element.id) return element.id;
  const owner = element.closest("form[id], details[id]");
  const siblings = owner && all(element.localName, owner).filter((other) => !other.matches("[type=hidden]"));
  return siblings && `${owner.id} ${element.localName} ${siblings.indexOf(element)}`;
}

/**
 * @param {Control} from
 * @param {Control} to
 */
function copyEdits(from, to) {
  if (from instanceof HTMLSelectElement) {
    const isEdited = from.selectedIndex > 0 ? !from.selectedOptions[0].defaultSelected : from.querySelector("[selected]");
    if (isEdited && all("option", to).some((option) => option.getAttribute("value") === from.value)) to.value = from.value;
  } else if (from instanceof HTMLInputElement && to instanceof HTMLInputElement && from.type !== "text") {
    if (from.type === "file") to.files = from.files;
    else if (from.checked !== from.defaultChecked) to.checked = from.checked;
  } else if (from.value !== from.defaultValue) {
    to.value = from.value;
  }
}

/**
 * Typing, open drawers, reasons for refusal and the focus carry over. The form that was just
 * accepted, the `sender`, starts afresh.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @param {HTMLFormElement} [sender]
 */
export function replacePane(old, fresh, sender) {
  const selector = `${CONTROLS}, details, summary, button[id], .problem`;
  const successors = new Map(all(selector, fresh).map((element) => [identity(element), element]));
  /** @type {HTMLElement | undefined} */
  let focus;
  for (const element of all(selector, old)) {
    const name = identity(element);
    const successor = name === null ? undefined : successors.get(name);
    if (!successor || successor.getAttribute("name") !== element.getAttribute("name")) continue;
    if (element === document.activeElement) focus = successor;
    if (sender?.contains(element)) continue;
    if (element.matches(CONTROLS)) copyEdits(/** @type {Control} */ (element), /** @type {Control} */ (successor));
    else if (element.matches(".problem")) successor.textContent = element.textContent;
    else if (element.matches("details")) successor.toggleAttribute("open", element.hasAttribute("open"));
  }
  old.replaceWith(fresh);
  focus?.focus({ preventScroll: true });
  if (focus instanceof HTMLInputElement && focus.type === "text") focus.selectionStart = focus.value.length;
}
