// Sends each form[data-swap] without leaving the page, and swaps in the panes of the reply.
// The attribute may list the ids of the panes to swap; empty means all of them.

import { all, announce, screenOf, setOffline } from "./dom.js";

const PATIENCE_MS = 15_000;

/** Counts requests, so that a late reply to an old one never covers a newer page. */
let sent = 0;
let shown = 0;
let isSending = false;

/**
 * @typedef {{ page: Document, url: string, ok: boolean, order: number }} Reply
 */

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
async function request(url, options = {}) {
  const order = ++sent;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, url: response.url, ok: response.ok, order };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Reply} reply
 * @param {string[]} only
 */
function show({ page, url, order }, only) {
  if (screenOf(page) !== screenOf()) return location.assign(url);
  if (order < shown) return;
  shown = order;
  const focused = document.activeElement?.id;
  const news = [];
  for (const pane of all("[data-pane]", page)) {
    const old = document.getElementById(pane.id);
    if (!old || (only.length > 0 && !only.includes(pane.id))) continue;
    news.push(...all("[data-announce]", pane).map((note) => note.textContent));
    old.replaceWith(pane);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (news.length > 0) announce(news.join(" "));
  history.replaceState(null, "", url);
  document.dispatchEvent(new CustomEvent("swapped"));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<Reply>}
 */
function submit(form, button) {
  const fields = new URLSearchParams();
  new FormData(form).forEach((value, name) => fields.append(name, String(value)));
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  return form.method === "post"
    ? request(form.action, { method: "POST", body: fields })
    : request(`${form.action}?${fields}`);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const problem = form.querySelector(".problem") ?? document.querySelector(".problem");
  for (const old of all(".problem")) old.textContent = "";
  try {
    const reply = await submit(form, button);
    setOffline(null);
    if (reply.ok) {
      form.dispatchEvent(new CustomEvent("accepted"));
      show(reply, (form.dataset.swap ?? "").split(" ").filter(Boolean));
    } else if (problem) {
      problem.textContent = reply.page.getElementById("motivo")?.textContent ?? "Não deu certo; tente de novo.";
      form.dispatchEvent(new CustomEvent("refused"));
    }
  } catch {
    setOffline("Sem conexão com a quermesse. Confira o Wi-Fi e tente de novo.");
  }
}

/**
 * Brings the panes up to date with the server, and says whether it answered.
 * @param {string[]} [only]
 * @returns {Promise<boolean>}
 */
export async function refresh(only = []) {
  if (isSending) return true;
  try {
    const reply = await request(location.href);
    setOffline(null);
    show(reply, only);
    return true;
  } catch {
    setOffline("Sem conexão com a quermesse. Tentando de novo…");
    return false;
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.dataset.swap === undefined || event.defaultPrevented) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  form.setAttribute("aria-busy", "true");
  await send(form, event.submitter);
  form.removeAttribute("aria-busy");
  isSending = false;
});

// The back button may bring a page out of the browser's memory, as it was long ago.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
