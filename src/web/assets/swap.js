// Sends each form[data-swap] without leaving the page, and swaps in the panes of the reply.
// The attribute, on the form or on its button, may list the ids of the panes; empty means all.

import { all, announce, screenOf, setOffline } from "./dom.js";
import { replacePane } from "./pane.js";

// A player's request is quick or lost. The organiser's may be a million cards.
const PATIENCE_MS = location.pathname.startsWith("/organizador") ? 600_000 : 15_000;

/** Counts requests, so that a late reply to an old one never covers a newer page. */
let sent = 0;
let shown = 0;
let isSending = false;

/**
 * @typedef {{ page: Document, url: string, ok: boolean, order: number, file?: File }} Reply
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
    const name = response.headers.get("content-disposition")?.split('"')[1];
    const file = name ? new File([await response.blob()], name) : undefined;
    const page = new DOMParser().parseFromString(file ? "" : await response.text(), "text/html");
    return { page, url: response.url, ok: response.ok, order, file };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Reply} reply
 * @param {string[]} only
 * @param {HTMLFormElement} [sender]
 */
function show({ page, url, order }, only, sender) {
  if (screenOf(page) !== screenOf()) return location.assign(url);
  if (order < shown) return;
  shown = order;
  const news = [];
  for (const pane of all("[data-pane]", page)) {
    const old = document.getElementById(pane.id);
    if (!old || (only.length > 0 && !only.includes(pane.id))) continue;
    news.push(...all("[data-announce]", pane).map((note) => note.textContent));
    replacePane(old, pane, sender);
  }
  if (news.length > 0) announce(news.join(" "));
  history.replaceState(null, "", url);
  document.dispatchEvent(new Event("swapped"));
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<Reply>}
 */
function submit(form, button) {
  const data = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) data.append(button.name, button.value);
  if (form.enctype === "multipart/form-data") return request(form.action, { method: "POST", body: data });
  const fields = new URLSearchParams();
  data.forEach((value, name) => fields.append(name, String(value)));
  return form.method === "post"
    ? request(form.action, { method: "POST", body: fields })
    : request(`${form.action}?${fields}`);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} reason
 */
function showProblem(form, reason) {
  // A live pane may have replaced the form while its request was on the way.
  const current = form.isConnected ? form : document.getElementById(form.id);
  const problem = current?.querySelector(".problem") ?? document.querySelector(".problem");
  if (!problem) return;
  problem.textContent = reason;
  problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<"accepted" | "refused" | "lost">}
 */
async function send(form, button) {
  for (const old of all(".problem")) old.textContent = "";
  const reply = await submit(form, button).catch(() => null);
  setOffline(reply ? null : "Sem conexão com a quermesse. Confira o Wi-Fi e tente de novo.");
  if (!reply) {
    // The banner goes when the server is back; this stays, since nothing is sent again by itself.
    showProblem(form, "Este pedido ficou sem resposta. Veja se valeu; se não, repita-o.");
    return "lost";
  }
  if (!reply.ok) showProblem(form, reply.page.getElementById("motivo")?.textContent ?? "Não deu certo; tente de novo.");
  else if (reply.file) download(reply.file);
  else show(reply, (button?.dataset.swap ?? form.dataset.swap ?? "").split(" ").filter(Boolean), form);
  return reply.ok ? "accepted" : "refused";
}

/**
 * Brings the panes up to date with the server, unless a form is about to.
 * @param {string[]} [only]
 */
export async function refresh(only = []) {
  if (isSending) return;
  const reply = await request(location.href).catch(() => null);
  setOffline(reply ? null : "Sem conexão com a quermesse. Tentando de novo…");
  if (reply) show(reply, only);
}

/**
 * Calls back each time a form has had its answer, or has given up waiting.
 * @param {(form: HTMLFormElement, outcome: "accepted" | "refused" | "lost") => void} handle
 */
export function afterSending(handle) {
  listeners.push(handle);
}

/** @type {Parameters<typeof afterSending>[0][]} */
const listeners = [];

/** The globe's next ball may be tapped before the last one has had its answer. */
const queued = /** @type {string[]} */ ([]);

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function holdBack(form, button) {
  const problem = form.querySelector(".problem");
  if (button?.dataset.queued !== undefined) queued.push(button.dataset.queued);
  else if (problem && !form.hasAttribute("aria-busy")) problem.textContent = "Espere o pedido anterior terminar, e tente de novo.";
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.dataset.swap === undefined) return;
  event.preventDefault();
  if (isSending) return holdBack(form, event.submitter);
  isSending = true;
  form.setAttribute("aria-busy", "true");
  const outcome = await send(form, event.submitter).finally(() => (isSending = false));
  form.removeAttribute("aria-busy");
  for (const handle of listeners) handle(form, outcome);
  // A ball that is out has no button any more, so a double tap comes to nothing.
  for (const next of queued.splice(0)) if (outcome === "accepted") all(`[data-queued="${next}"]`)[0]?.click();
});

// The back button may bring a page out of the browser's memory, as it was long ago.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
