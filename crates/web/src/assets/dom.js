// Small helpers over the page.

/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`missing ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return Array.from(/** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)));
}

/**
 * Listens on the document, so that the handler outlives the swapping of panes.
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * @param {Document} [page]
 * @returns {string | undefined}
 */
export function screenOf(page = document) {
  return page.querySelector("main")?.dataset.screen;
}

/**
 * Says something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  one("#anuncio", HTMLElement).textContent = text;
}

/**
 * Shows or hides the banner of a page that is cut off.
 * @param {string | null} text
 */
export function setOffline(text) {
  const shown = document.querySelector(".offline");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text === null) return;
  const banner = Object.assign(document.createElement("p"), { className: "offline", textContent: text });
  banner.setAttribute("role", "alert");
  one("main", HTMLElement).append(banner);
}

/**
 * Says, in or near a form, why it did not go through.
 * @param {HTMLFormElement} form
 * @param {string} reason
 */
export function showProblem(form, reason) {
  // A pane may have replaced the form while its request was on the way.
  const current = form.isConnected ? form : document.getElementById(form.id);
  const problem = current?.querySelector(".problem") ?? document.querySelector(".problem");
  if (!problem) return;
  problem.textContent = reason;
  problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {FormData} data
 * @returns {URLSearchParams}
 */
export function asFields(data) {
  const fields = new URLSearchParams();
  data.forEach((value, name) => fields.append(name, String(value)));
  return fields;
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => asFields(new FormData(form));
