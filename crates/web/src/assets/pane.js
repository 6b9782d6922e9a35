// Brings a page up to date from a newer drawing of it. Nothing here reads or writes what a person
// has typed: a pane that changes by itself holds no field.
//
// - data-pane: replaced, when the server draws it differently.
// - data-pane="live": changed in place, so that a button outlives a refresh while it is pressed.
// - data-pane="reply": the same, but it stays until another reply comes or its data-stamp changes.
// - data-mirror: only whether it is offered, and where its form goes.

import { all } from "./dom.js";

const MIRRORED = ["hidden", "disabled", "action"];

/** Each replaced pane as the server last drew it. The page's own copy will not do, since scripts mark it. */
const drawings = new Map(all('[data-pane=""]').map((pane) => [pane.id, pane.outerHTML]));

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {string[]} names
 */
function copyAttributes(old, fresh, names) {
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

/**
 * A node stands in only for one that does the same thing.
 * @param {Node} node
 * @returns {string}
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.getAttribute("id"), node instanceof HTMLButtonElement && node.value].join();
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const names = [...old.getAttributeNames(), ...fresh.getAttributeNames()];
  // A form stays busy, and a drawer stays open.
  copyAttributes(old, fresh, names.filter((name) => name !== "aria-busy" && (name !== "open" || fresh.hasAttribute(name))));
  const left = Array.from(old.childNodes);
  for (const wanted of Array.from(fresh.childNodes)) {
    const index = left.findIndex((node) => identity(node) === identity(wanted));
    if (index < 0) {
      old.insertBefore(wanted.cloneNode(true), left[0] ?? null);
      continue;
    }
    for (const gone of left.splice(0, index)) gone.remove();
    const kept = /** @type {ChildNode} */ (left.shift());
    if (!(wanted instanceof HTMLElement && wanted.dataset.pane === "reply")) morph(kept, wanted);
  }
  for (const gone of left) gone.remove();
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function replace(old, fresh) {
  if (drawings.get(fresh.id) === fresh.outerHTML) return;
  drawings.set(fresh.id, fresh.outerHTML);
  const focused = old.contains(document.activeElement) ? document.activeElement?.getAttribute("id") : null;
  old.replaceWith(fresh.cloneNode(true));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {Document} page
 * @param {string[]} only The ids of the panes; empty means all.
 * @param {boolean} isReply
 * @returns {string[]} What screen readers are to be told.
 */
export function update(page, only, isReply) {
  const news = [];
  for (const fresh of all("[data-pane]", page)) {
    const old = document.getElementById(fresh.id);
    if (!old || (only.length > 0 && !only.includes(fresh.id))) continue;
    if (fresh.dataset.pane === "reply" && !isReply && fresh.dataset.stamp === old.dataset.stamp) continue;
    if (drawings.get(fresh.id) === fresh.outerHTML && !isReply) continue;
    const isNews = (isReply && fresh.dataset.pane !== "live") || fresh.textContent !== old.textContent;
    if (isNews) news.push(...all("[data-announce]", fresh).map((note) => note.textContent));
    if (fresh.dataset.pane) morph(old, fresh);
    else replace(old, fresh);
  }
  for (const fresh of all("[data-mirror]", page)) {
    const old = document.getElementById(fresh.getAttribute("id") ?? "");
    if (old) copyAttributes(old, fresh, MIRRORED);
  }
  return news;
}
