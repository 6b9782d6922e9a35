// Replaces a page that is not live by a newer drawing of it, and keeps what is in its forms.

import { all, announce, one } from "./dom.js";
import { controlsOf, draftOf, filesOf, fillIn } from "./organiser-drafts.js";
import { morph } from "./pane.js";

/**
 * By their forms' ids, until those are on view again: a question takes the whole page.
 * @type {Map<string, import("./organiser-drafts.js").Draft>}
 */
const drafts = new Map(history.state?.drafts);

const forms = () => all("main form[id]:not(.question)");

/**
 * From an element up to a child of `main`.
 * @param {Element | null} element
 * @returns {Element[]}
 */
const wayUp = (element) => (!element || element.matches("main") ? [] : [element, ...wayUp(element.parentElement)]);

/**
 * Replaces all but the elements on one way up, which never leave the page and so keep the focus.
 * @param {Element[]} old
 * @param {Element[]} fresh
 */
function replaceAround(old, fresh) {
  old.forEach((kept, level) => {
    const siblings = Array.from(fresh[level].parentNode?.childNodes ?? []);
    const place = siblings.indexOf(fresh[level]);
    for (const node of Array.from(kept.parentNode?.childNodes ?? [])) if (node !== kept) node.remove();
    kept.before(...siblings.slice(0, place));
    kept.after(...siblings.slice(place + 1));
  });
}

/** @returns {() => void} Gives the focus back to the field that has it now. */
function noteFocus() {
  const form = document.activeElement?.closest("form[id]");
  const [key] = (form && Array.from(controlsOf(form)).find(([, control]) => control === document.activeElement)) ?? [];
  return () => {
    const fresh = form && document.getElementById(form.id);
    if (key && fresh) controlsOf(fresh).get(key)?.focus({ preventScroll: true });
  };
}

/**
 * @param {Document} page
 * @param {string} sender The id of the form that it answers, which goes on in place if it is for lists.
 * @param {boolean} isSpent Whether what is in that form has done its work.
 */
export function redraw(page, sender, isSpent) {
  const [giveFocusBack, heading, jobs] = [noteFocus(), document.getElementById("topo"), all("#trabalhos")];
  for (const form of forms()) drafts.set(form.id, draftOf(form));
  if (isSpent) drafts.delete(sender);

  let [old, fresh] = [document, page].map((each) => wayUp(each.getElementById(sender)));
  const list = old.length === fresh.length && old[0]?.matches("[data-for-lists]") && /** @type {HTMLFormElement} */ (old[0]);
  if (list) morph(list, fresh[0]);
  else [old, fresh] = [document, page].map((each) => wayUp(each.getElementById("anuncio")));
  replaceAround(old, fresh);

  // Other scripts hold these two.
  const newHeading = document.getElementById("topo");
  if (heading && newHeading) {
    morph(heading, newHeading);
    newHeading.replaceWith(heading);
  }
  one("main", HTMLElement).append(...jobs);

  if (list && !drafts.get(sender)?.size) list.reset();
  restoreDrafts();
  for (const question of all(".question")) fillIn(question, filesOf(drafts.get(sender) ?? new Map()));
  giveFocusBack();
  announce(all("#recado [data-announce]").map((note) => note.textContent).join(" "));
  document.dispatchEvent(new Event("redrawn"));
}

export function restoreDrafts() {
  for (const form of forms()) {
    const draft = drafts.get(form.id);
    if (draft) fillIn(form, "filled" in form.dataset ? filesOf(draft) : draft);
    drafts.delete(form.id);
  }
}

/**
 * Puts a draft in the place of the one that waits for a form.
 * @param {string} id
 * @param {import("./organiser-drafts.js").Draft} draft
 */
export function swapDraft(id, draft) {
  const old = drafts.get(id);
  drafts.set(id, draft);
  return old;
}

/** For `history.state`, by which a reload, or coming back to this page, finds its forms as they are now. */
export function allDrafts() {
  const onView = forms().map((form) => /** @type {const} */ ([form.id, draftOf(form)]));
  return [...drafts, ...onView].filter(([, draft]) => draft.size > 0);
}
